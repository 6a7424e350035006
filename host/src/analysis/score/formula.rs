//! The default method's formula:
//!
//! score = 100 × P(on topic) × (1 − cost × P(digression)) × (P(informs) + worth × P(shop))
//!
//! Each probability is a logistic regression whose weights were fitted. The constants were chosen.

use crate::analysis::{
    Band, FindingKind,
    model::{Feature, Features, Weights, probability},
    persuasion::Head,
    topic::Passage,
};

pub const HIGH_SCORE: u8 = 75;
const MEDIUM_SCORE: u8 = 35;
/// A sure digression takes a page just out of the high band, and a sure shop into mid-medium.
const DIGRESSION_COST: f32 = 0.35;
const SHOP_WORTH: f32 = 0.55;
/// Multiplies the log odds of a digression. Sound pages wander a little, and must not pay for that.
const DIGRESSION_SHARPNESS: f32 = 2.0;

/// What a page may be doing, if it is not informing.
pub const INTENTS: [FindingKind; 4] =
    [FindingKind::Selling, FindingKind::Filler, FindingKind::Claim, FindingKind::Shop];

pub struct Probabilities {
    pub on_topic: f32,
    pub digression: f32,
    /// For each of [`INTENTS`]. What they leave of 1 is the chance that the page informs.
    pub intents: [f32; INTENTS.len()],
}

impl Probabilities {
    pub fn of(
        fit: &Features,
        worst_passage: Option<&WorstPassage>,
        persuasion: &Features,
        weights: &Weights,
    ) -> Self {
        let odds =
            INTENTS.map(|intent| weights.log_odds(&of_intent(intent, persuasion)).min(50.0).exp());
        let total = 1.0 + odds.iter().sum::<f32>();
        Self {
            on_topic: probability(weights.log_odds(fit)),
            digression: worst_passage.map_or(0.0, |worst| {
                probability(DIGRESSION_SHARPNESS * weights.log_odds(&worst.signals))
            }),
            intents: odds.map(|odds| odds / total),
        }
    }

    pub fn persuades(&self) -> f32 {
        self.intents.iter().sum()
    }

    /// The points that each finding costs. The score is 100 less their sum.
    pub fn costs(&self) -> Vec<(FindingKind, f32)> {
        let worth = |intent| if intent == FindingKind::Shop { SHOP_WORTH } else { 0.0 };
        let lost =
            |(intent, chance): (FindingKind, f32)| (intent, 100.0 * chance * (1.0 - worth(intent)));
        let mut costs: Vec<_> = INTENTS.into_iter().zip(self.intents).map(lost).collect();
        let factors = [
            (FindingKind::OffTopic, 1.0 - self.on_topic),
            (FindingKind::Digression, DIGRESSION_COST * self.digression),
        ];
        for (kind, share) in factors {
            let left = 100.0 - costs.iter().map(|(_, points)| points).sum::<f32>();
            costs.push((kind, share * left));
        }
        costs
    }
}

/// The signals of persuasion, under the names of one intent's weights.
pub fn of_intent(intent: FindingKind, signals: &Features) -> Features {
    let named = |(name, values): &Feature| {
        (format!("{intent:?}: {name}").to_lowercase().into(), values.clone())
    };
    // A pitch is selling or a claim, though it may stand on a page of filler.
    let is_of_passage = |name: &str| Head::OF_PASSAGES.iter().any(|head| head.name() == name);
    let own =
        signals.0.iter().filter(|(name, _)| intent != FindingKind::Filler || !is_of_passage(name));
    Features(own.map(named).collect())
}

/// The passage that is likeliest to be a digression.
pub struct WorstPassage<'a> {
    pub passage: &'a Passage,
    /// Of a digression anywhere on the page: its odds, and how many had the chance to be the worst.
    pub signals: Features,
}

impl<'a> WorstPassage<'a> {
    pub fn among(passages: &'a [Passage], weights: &Weights) -> Option<Self> {
        let weighed = passages.iter().map(|passage| (passage, weights.log_odds(&passage.signals)));
        let (passage, log_odds) = weighed.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let mut signals = Features::default();
        signals.flag("digression: page");
        signals.add("digression: worst passage", log_odds);
        signals.add("digression: passages", (passages.len() as f32).ln());
        Some(Self { passage, signals })
    }
}

pub fn band(score: u8) -> Band {
    match score {
        HIGH_SCORE.. => Band::High,
        MEDIUM_SCORE.. => Band::Medium,
        _ => Band::Low,
    }
}
