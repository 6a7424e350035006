//! A page's phrases to how far it sells, fills space or claims too much, and where.

mod marks;
mod table;

use std::ops::Range;

pub use marks::{MAX_MARK_TOKENS, Marks, mark_key};
use rustc_hash::{FxBuildHasher, FxHashSet};
pub use table::{Head, PhraseTable, Row};

use super::{
    model::{Features, probability},
    terms::Phrase,
};

/// A passage is so many tokens, about a sentence, wherever it starts.
pub const PASSAGE_TOKENS: usize = 24;
/// A pitch is the worst run of passages over so many tokens, about a paragraph.
const PITCH_TOKENS: usize = 72;

/// The phrases of a text that the table knows, in reading order.
pub struct Persuasion<'a> {
    found: Vec<(Phrase, &'a Row)>,
    tokens: usize,
}

impl<'a> Persuasion<'a> {
    pub fn of(phrases: &[Phrase], table: &'a PhraseTable) -> Self {
        let mut found = Vec::with_capacity(phrases.len());
        found.extend(phrases.iter().filter_map(|phrase| Some((*phrase, table.row(phrase.key)?))));
        Self { found, tokens: phrases.last().map_or(0, |last| last.end) }
    }

    /// What the page's odds rest on.
    pub fn signals(&self) -> Features {
        let mut signals = Features::default();
        signals.flag("page");
        let distinct = self.distinct();
        for head in Head::OF_PAGES {
            signals.add(head.name(), Totals::of(head, &distinct).log_odds(head));
        }
        for head in Head::OF_PASSAGES {
            signals.add(head.name(), self.pitch(head));
        }
        signals
    }

    /// Each phrase once, so that neither length nor repetition counts.
    pub fn distinct(&self) -> Vec<(Phrase, &'a Row)> {
        let mut seen = FxHashSet::with_capacity_and_hasher(self.found.len(), FxBuildHasher);
        self.found.iter().copied().filter(|(phrase, _)| seen.insert(phrase.key)).collect()
    }

    /// The phrases that end in `tokens`.
    pub fn within(&self, tokens: &Range<usize>) -> &[(Phrase, &'a Row)] {
        let up_to = |end| self.found.partition_point(|(phrase, _)| phrase.end <= end);
        &self.found[up_to(tokens.start)..up_to(tokens.end)]
    }

    /// Whether all the known words of `tokens` are ones that the topic predicts.
    pub fn is_predicted(&self, tokens: &Range<usize>) -> bool {
        let mut words =
            self.within(tokens).iter().filter(|(phrase, _)| phrase.length == 1).peekable();
        words.peek().is_some() && words.all(|(phrase, _)| phrase.is_predicted)
    }

    pub fn log_odds(&self, head: Head, tokens: &Range<usize>) -> f32 {
        Totals::of(head, self.within(tokens)).log_odds(head)
    }

    /// How many passages' worth of the worst paragraph is of the kind.
    fn pitch(&self, head: Head) -> f32 {
        const STRIDE: usize = 2;
        // Passages overlap, so each is taken as the difference of two running totals.
        let (mut total, mut found) = (Totals::default(), self.found.iter().peekable());
        let up_to = |token| {
            while let Some(entry) = found.next_if(|(phrase, _)| phrase.end <= token) {
                total = total.with(head, entry);
            }
            total
        };
        // They hang over both ends, so that the first and last words are in as many as any.
        let ends = PASSAGE_TOKENS / 2..self.tokens + PASSAGE_TOKENS / 2;
        let totals: Vec<_> = (0..ends.end).map(up_to).collect();
        let each = |end: usize| {
            let before = totals[end.saturating_sub(PASSAGE_TOKENS)];
            probability(totals[end].since(before).log_odds(head))
        };
        let chances: Vec<f32> = ends.step_by(STRIDE).map(each).collect();
        let runs = chances.windows((PITCH_TOKENS / STRIDE).min(chances.len()).max(1));
        runs.map(|run| run.iter().sum()).fold(0.0, f32::max) * STRIDE as f32 / PASSAGE_TOKENS as f32
    }
}

/// What each of some phrases counts for with a head: its IDF, at unit length.
pub fn values<'a>(
    head: Head,
    found: &'a [(Phrase, &'a Row)],
) -> impl Iterator<Item = (&'a (Phrase, &'a Row), f32)> {
    let length = Totals::of(head, found).length(head);
    let counted = found.iter().filter(move |(phrase, _)| !head.excuses(phrase));
    counted.map(move |entry| (entry, entry.1.idf / length))
}

/// The sums over some phrases from which a head's log odds follow.
#[derive(Clone, Copy, Default)]
struct Totals {
    weighted: f64,
    squares: f64,
}

impl Totals {
    fn of(head: Head, found: &[(Phrase, &Row)]) -> Self {
        found.iter().fold(Self::default(), |totals, entry| totals.with(head, entry))
    }

    fn with(self, head: Head, (phrase, row): &(Phrase, &Row)) -> Self {
        let weight = if head.excuses(phrase) { 0.0 } else { row.weights[head as usize] };
        Self {
            weighted: self.weighted + f64::from(row.idf * weight),
            squares: self.squares + f64::from(row.idf * row.idf),
        }
    }

    fn since(self, before: Self) -> Self {
        Self { weighted: self.weighted - before.weighted, squares: self.squares - before.squares }
    }

    fn length(self, head: Head) -> f32 {
        (self.squares as f32 + head.padding()).sqrt()
    }

    fn log_odds(self, head: Head) -> f32 {
        head.bias() + self.weighted as f32 / self.length(head)
    }
}
