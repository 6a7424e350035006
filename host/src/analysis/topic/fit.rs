//! How likely a page as a whole is to be about the topic.

use crate::analysis::{
    Result,
    score::thresholds::{FIT, MAIN_TERM_SHARE},
    terms::passages::Term,
    topic::nearest::Nearness,
    topic::profile::Profile,
    topic::scale::Scale,
    topic::signals::FitSignals,
};

/// Keeps `forward` finite for a topic whose own passages score little above chance.
const YARDSTICK_FLOOR: f32 = 0.3;

impl FitSignals {
    /// Above 0, the evidence is for the topic.
    pub fn weighed(&self) -> f32 {
        self.forward * FIT.forward
            + self.backward * FIT.backward
            + self.familiarity * FIT.familiarity
            + self.evidence * FIT.evidence
    }

    /// One set of signals from those for each term of the topic, the main one first.
    pub fn blend(terms: &[Self]) -> Self {
        let (main, others) = (terms[0], &terms[1..]);
        let blended = |signal: fn(&Self) -> f32| match others.len() {
            0 => signal(&main),
            count => {
                let others = others.iter().map(signal).sum::<f32>() / count as f32;
                MAIN_TERM_SHARE * signal(&main) + (1.0 - MAIN_TERM_SHARE) * others
            }
        };
        Self { forward: blended(|fit| fit.forward), backward: blended(|fit| fit.backward), ..main }
    }

    pub fn measure(profile: &Profile, page: &PageFacts, scale: &Scale) -> Result<Self> {
        let related = page
            .terms
            .iter()
            .zip(page.weights)
            .map(|(term, weight)| weight * profile.relatedness(term.noun, term.documents));
        let mean = related.sum::<f32>() / page.weights.iter().sum::<f32>();
        Ok(Self {
            forward: (mean - profile.chance)
                / ((profile.usual - profile.chance).max(0.0) + YARDSTICK_FLOOR),
            backward: page.nearness.of_topic(profile)?,
            familiarity: page.familiarity,
            evidence: profile.weight_of_evidence(scale).ln_1p(),
        })
    }
}

pub struct PageFacts<'a> {
    pub terms: &'a [Term],
    /// How telling each term is.
    pub weights: &'a [f32],
    pub nearness: Nearness<'a>,
    pub familiarity: f32,
}
