//! A page's phrases to how far it sells, pads or claims, and which of its sentences do.

mod phrases;
mod table;
mod voice;

pub use phrases::{Key, Phrases};
pub use table::{Head, LogOdds, PhraseTable, Row, Vector};
pub use voice::{Context, SENTENCE_INTENTS};

use super::model::{Features, Weights, chances, odds};

/// A page is judged by this many of its most telling sentences, however long it is.
const TELLING_SENTENCES: usize = 3;
/// Keeps the logarithm of some chances finite, and small chances from telling texts apart.
const LEAST_CHANCE: f32 = 0.02;

/// What a page or a sentence may be doing, if it is not informing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Selling,
    Claim,
    /// Advice that may cost health or money. It is often worded calmly, so it has its own weights.
    Danger,
    Filler,
    Shop,
}

pub const PAGE_INTENTS: [Intent; 5] =
    [Intent::Selling, Intent::Claim, Intent::Danger, Intent::Filler, Intent::Shop];

/// The chance of each intent. What they leave of 1 is the chance that the text informs.
#[derive(Clone, Copy)]
pub struct Intents {
    pub selling: f32,
    /// With `danger`, which a reader is told of as a claim.
    pub claim: f32,
    pub danger: f32,
    pub filler: f32,
    pub shop: f32,
}

impl Intents {
    /// From the log odds of [`PAGE_INTENTS`].
    fn of(log_odds: [f32; PAGE_INTENTS.len()], odds_of_informing: f32) -> Self {
        let [selling, claim, danger, filler, shop] = chances(log_odds, odds_of_informing);
        Self { selling, claim: claim + danger, danger, filler, shop }
    }

    /// The chance that the text sells or claims.
    pub fn persuades(&self) -> f32 {
        self.selling + self.claim
    }

    /// The chance that it does either, or pads.
    pub fn dubious(&self) -> f32 {
        self.persuades() + self.filler
    }
}

pub struct Persuasion {
    page: LogOdds,
    /// Each sentence by its own words.
    pub wordings: Vec<LogOdds>,
    /// Each sentence among its neighbours.
    pub sentences: Vec<Intents>,
}

impl Persuasion {
    pub fn of<'a>(
        sentences: impl Iterator<Item = &'a [Key]>,
        table: &PhraseTable,
        weights: &Weights,
    ) -> Self {
        let mut all = Vec::new();
        let weigh = |phrases| {
            let found: Vec<_> = table.find(phrases).collect();
            all.extend(&found);
            table.log_odds(found)
        };
        let wordings: Vec<_> = sentences.map(weigh).collect();
        Self { page: table.log_odds(all), sentences: voice::intents(&wordings, weights), wordings }
    }

    /// Of the whole page. `trust` multiplies the odds that it informs.
    pub fn intents(&self, trust: f32, weights: &Weights) -> Intents {
        let signals = self.signals();
        Intents::of(PAGE_INTENTS.map(|intent| weights.log_odds(&signals.of(intent))), trust)
    }

    /// What those rest on: the page's wording, and its most telling sentences.
    pub fn signals(&self) -> Features {
        let mut signals = Features::default();
        signals.flag("any page");
        for head in Head::OF_PAGES {
            signals.add(format!("{head:?}"), self.page[head]);
        }
        signals.add("selling sentences", self.most_telling(|one| one.selling));
        signals.add("claiming sentences", self.most_telling(|one| one.claim));
        signals.add("dangerous sentences", self.most_telling(|one| one.danger));
        signals.add("filler sentences", self.most_telling(|one| one.filler));
        signals
    }

    /// Whether some sentence more likely than not reports or rejects a pitch or a claim.
    pub fn warns(&self) -> bool {
        self.wordings.iter().any(|sentence| sentence[Head::Warning] > 0.0)
    }

    fn most_telling(&self, chance: impl Fn(&Intents) -> f32) -> f32 {
        let mut chances: Vec<_> = self.sentences.iter().map(chance).collect();
        chances.sort_unstable_by(|a, b| b.total_cmp(a));
        // As odds, so that one sure sentence can outweigh a long, sound article around it.
        strength(chances.into_iter().take(TELLING_SENTENCES).map(odds))
    }
}

/// How strongly some sentences say a thing, given the chance or the odds of each.
fn strength(chances: impl Iterator<Item = f32>) -> f32 {
    (LEAST_CHANCE + chances.sum::<f32>()).ln()
}
