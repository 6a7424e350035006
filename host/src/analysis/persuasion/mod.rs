//! A page's phrases to how far it sells, fills space or claims too much, and where.

mod marks;
mod table;

use std::ops::Range;

pub use marks::{MAX_MARK_TOKENS, Marks, mark_key};
use rustc_hash::FxHashSet;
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
        let found = phrases.iter().filter_map(|phrase| Some((*phrase, table.row(phrase.key)?)));
        Self { found: found.collect(), tokens: phrases.last().map_or(0, |last| last.end) }
    }

    /// What the page's odds rest on.
    pub fn signals(&self) -> Features {
        let mut signals = Features::default();
        signals.flag("page");
        let distinct = self.distinct();
        for head in Head::OF_PAGES {
            signals.add(head.name(), weigh(head, &distinct));
        }
        for head in Head::OF_PASSAGES {
            signals.add(head.name(), self.pitch(head));
        }
        signals
    }

    /// Each phrase once, so that neither length nor repetition counts.
    pub fn distinct(&self) -> Vec<(Phrase, &'a Row)> {
        let mut seen = FxHashSet::default();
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
        weigh(head, self.within(tokens))
    }

    /// How many passages' worth of the worst paragraph is of the kind.
    fn pitch(&self, head: Head) -> f32 {
        const STRIDE: usize = 2;
        // Passages hang over both ends, so that the first and last words are in as many as any.
        let ends = (PASSAGE_TOKENS / 2..self.tokens + PASSAGE_TOKENS / 2).step_by(STRIDE);
        let each = |end: usize| {
            probability(self.log_odds(head, &(end.saturating_sub(PASSAGE_TOKENS)..end)))
        };
        let chances: Vec<f32> = ends.map(each).collect();
        let runs = chances.windows((PITCH_TOKENS / STRIDE).min(chances.len()).max(1));
        runs.map(|run| run.iter().sum()).fold(0.0, f32::max) * STRIDE as f32 / PASSAGE_TOKENS as f32
    }
}

/// What each of some phrases counts for with a head: its IDF, at unit length. The topic excuses
/// a phrase that it predicts, but never of a claim.
pub fn values<'a>(
    head: Head,
    found: &'a [(Phrase, &'a Row)],
) -> impl Iterator<Item = (&'a (Phrase, &'a Row), f32)> {
    let length = found.iter().map(|(_, row)| row.idf * row.idf).sum::<f32>() + head.padding();
    let scale = length.sqrt().recip();
    let counts = move |(phrase, _): &&(Phrase, &Row)| !(phrase.is_predicted && head.is_excusable());
    found.iter().filter(counts).map(move |entry| (entry, entry.1.idf * scale))
}

fn weigh(head: Head, found: &[(Phrase, &Row)]) -> f32 {
    head.bias()
        + values(head, found)
            .map(|((_, row), value)| value * row.weights[head as usize])
            .sum::<f32>()
}
