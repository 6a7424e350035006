//! Whether a sentence sells or claims in the writer's own voice. Its own words cannot always tell:
//! a warning may repeat a claim for several sentences, and only then reject it.

use std::array::from_fn;

use super::{Head, Intent, Intents, LogOdds, strength};
use crate::analysis::model::{Features, Weights, probability};

pub const SENTENCE_INTENTS: [Intent; 4] =
    [Intent::Selling, Intent::Claim, Intent::Danger, Intent::Filler];

/// How many sentences on each side are heard with it.
const BEFORE: usize = 2;
const AFTER: usize = 3;
const PLACES: [&str; 3] = ["here", "before", "after"];
const HEADS: usize = Head::OF_SENTENCES.len();
/// Each head in each place, and last the bias.
const SIGNALS: usize = PLACES.len() * HEADS + 1;

/// The signals of one sentence. A page has too many sentences to look each signal up by name.
pub struct Context([f32; SIGNALS]);

impl Context {
    pub fn of_each(sentences: &[LogOdds]) -> Vec<Self> {
        let chances = |own: &LogOdds| Head::OF_SENTENCES.map(|head| probability(own[head]));
        let chances: Vec<_> = sentences.iter().map(chances).collect();
        let context = |at: usize| {
            let before = &chances[at.saturating_sub(BEFORE)..at];
            let after = &chances[at + 1..chances.len().min(at + 1 + AFTER)];
            let among =
                |others: &[[f32; HEADS]], head| strength(others.iter().map(|one| one[head]));
            Self(from_fn(|signal| match (signal / HEADS, signal % HEADS) {
                (0, head) => sentences[at][Head::OF_SENTENCES[head]],
                (1, head) => among(before, head),
                (2, head) => among(after, head),
                _ => 1.0,
            }))
        };
        (0..sentences.len()).map(context).collect()
    }

    pub fn signals(&self) -> Features {
        let mut signals = Features::default();
        let names = |place| Head::OF_SENTENCES.map(|head| format!("{head:?} {place}"));
        let names = PLACES.into_iter().flat_map(names).chain(["any sentence".into()]);
        names.zip(self.0).for_each(|(name, value)| signals.add(name, value));
        signals
    }
}

pub fn intents(sentences: &[LogOdds], weights: &Weights) -> Vec<Intents> {
    let named = Context([0.0; SIGNALS]).signals();
    let rows = SENTENCE_INTENTS.map(|intent| weights.in_order(&named.of(intent)));
    let weigh = |Context(values): Context| {
        let log_odds = |row: &Vec<f32>| row.iter().zip(values).map(|(w, v)| w * v).sum();
        let [selling, claim, danger, filler] = rows.each_ref().map(log_odds);
        // No one sentence makes a shop.
        Intents::of([selling, claim, danger, filler, f32::NEG_INFINITY], 1.0)
    };
    Context::of_each(sentences).into_iter().map(weigh).collect()
}
