//! Tells notices, disclosures and greetings from what a page has to say. They are not read, so that
//! no page gains by one, and none loses by disclosing what another hides.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Phrase, phrases};
use crate::{analysis::model::rows, text::Tokens};

/// To skip a sentence too many costs little. A notice often runs over several.
const MIN_LOG_ODDS: f32 = -0.7;
const MIN_AFTER_ANOTHER: f32 = -2.0;

/// The weight of each phrase.
#[derive(Clone, Default)]
pub struct Asides(FxHashMap<u64, f32>);

impl Asides {
    /// The log odds of a sentence with no known phrase.
    pub const BIAS: f32 = -3.0;

    pub(in crate::analysis) fn parse(file: &str) -> Option<Self> {
        let row =
            |(phrase, weight): (&str, &str)| Some((Phrase::key_of(phrase), weight.parse().ok()?));
        rows(file).map(row).collect::<Option<_>>().map(Self)
    }

    /// What each phrase of a sentence of so many tokens counts for. Less than at unit length, so
    /// that a page cannot hide a long sentence behind the words of a notice.
    pub fn value(tokens: usize) -> f32 {
        (tokens as f32).powf(-0.75)
    }

    pub(super) fn contains(
        &self,
        tokens: &Tokens,
        sentence: Range<usize>,
        follows_one: bool,
    ) -> bool {
        let value = Self::value(sentence.len());
        let weights = phrases(tokens, sentence).filter_map(|phrase| self.0.get(&phrase.key));
        Self::BIAS + value * weights.sum::<f32>()
            > if follows_one { MIN_AFTER_ANOTHER } else { MIN_LOG_ODDS }
    }
}
