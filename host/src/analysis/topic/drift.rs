//! How likely each stretch of a page is to have left the topic.

use crate::analysis::{
    score::thresholds::{ADJACENT_SUPPORT, DRIFT, DRIFT_BIAS, TYPICAL_STRETCH_SHARE},
    terms::passages::Wording,
    topic::links::Links,
    topic::signals::DriftSignals,
};

/// A term's strongest links to the rest of the page, of which the mean is taken.
const STRONGEST_LINKS: usize = 3;
/// A stretch's means are drawn toward 0 as if it had one more term, of this squared rarity.
const PRIOR_WEIGHT: f32 = 60.0;
/// A context term counts by its relatedness to the topic, plus this.
const UNRELATED_CONTEXT: f32 = 0.3;

impl DriftSignals {
    fn values(&self) -> [f32; 7] {
        [
            self.topic,
            self.context,
            self.strongest,
            self.cohesion,
            self.repeated,
            self.recurrence,
            self.brevity,
        ]
    }

    /// Above 0, the evidence is for drift.
    pub fn weighed(&self) -> f32 {
        self.values().iter().zip(DRIFT.values()).map(|(signal, weight)| signal * weight).sum()
    }

    /// A term's links count the more, the more terms have them: those two are summed, not averaged.
    fn of_stretch(terms: &[Self], rarities: &[f32]) -> Self {
        let total = |power: i32| rarities.iter().map(|rarity| rarity.powi(power)).sum::<f32>();
        let weighted = |power: i32, signal: fn(&Self) -> f32| -> f32 {
            terms.iter().zip(rarities).map(|(term, rarity)| signal(term) * rarity.powi(power)).sum()
        };
        let mean = |signal| weighted(2, signal) / (total(2) + PRIOR_WEIGHT);
        let sum = |signal| weighted(1, signal) / (total(1) * PRIOR_WEIGHT).sqrt();
        Self {
            topic: mean(|term| term.topic),
            context: mean(|term| term.context),
            strongest: sum(|term| term.strongest),
            cohesion: mean(|term| term.cohesion),
            repeated: sum(|term| term.repeated),
            recurrence: mean(|term| term.recurrence),
            brevity: PRIOR_WEIGHT / (total(2) + PRIOR_WEIGHT),
        }
    }
}

/// What is known of each term of the page, wherever it stands.
pub struct TermFacts {
    pub rarity: Vec<f32>,
    pub relatedness: Vec<f32>,
    /// A noun of the query that rarely goes with its topic. A seller's page is full of it.
    pub is_doubtful: Vec<bool>,
}

pub struct StretchDrift {
    pub signals: DriftSignals,
    /// For each of the stretch's terms.
    pub terms: Vec<DriftSignals>,
}

/// Each stretch's log odds of drift. A stretch is judged partly against the page's typical one,
/// since a store knows the wording of some pages better than that of others.
pub fn log_odds(stretches: &[StretchDrift]) -> Vec<f32> {
    let weighed: Vec<f32> = stretches.iter().map(|stretch| stretch.signals.weighed()).collect();
    let mut sorted = weighed.clone();
    sorted.sort_by(f32::total_cmp);
    let median = f32::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]);
    weighed.iter().map(|own| own - TYPICAL_STRETCH_SHARE * median + DRIFT_BIAS).collect()
}

pub fn measure(wording: &Wording, facts: &TermFacts, links: &Links) -> Vec<StretchDrift> {
    let mut stretches_of = vec![Vec::new(); wording.terms.len()];
    for (index, stretch) in wording.stretches.iter().enumerate() {
        stretch.iter().for_each(|&(term, _)| stretches_of[term].push(index));
    }
    // A pitch often runs over neighbouring stretches, which must not vouch for each other.
    let support = |term: usize, here: usize| {
        let (first, last) =
            (stretches_of[term][0], stretches_of[term][stretches_of[term].len() - 1]);
        match first.abs_diff(here).max(last.abs_diff(here)) {
            _ if facts.is_doubtful[term] => 0.0,
            0 => 0.0,
            1 => ADJACENT_SUPPORT,
            _ => 1.0,
        }
    };

    let measure_stretch = |(here, stretch): (usize, &Vec<_>)| {
        let weight_of = |&other: &usize| {
            let on_topic = facts.relatedness[other].max(0.0) + UNRELATED_CONTEXT;
            support(other, here) * facts.rarity[other].powi(2) * on_topic
        };
        let weights: Vec<f32> = links.context.iter().map(weight_of).collect();
        let total = weights.iter().sum::<f32>() + f32::EPSILON;
        let is_here =
            |&(_, &other): &(usize, &usize)| stretches_of[other].binary_search(&here).is_ok();
        let own_weight = |(column, &other): (usize, &usize)| (column, facts.rarity[other].powi(2));
        let own: Vec<(usize, f32)> =
            links.context.iter().enumerate().filter(is_here).map(own_weight).collect();
        let own_total = own.iter().map(|(_, weight)| weight).sum::<f32>() + f32::EPSILON;
        let measure_term = |&(term, _): &(usize, _)| {
            let mut context = 0.0;
            let mut strongest = [0.0_f32; STRONGEST_LINKS];
            for (&link, &weight) in links.of(term).iter().zip(&weights) {
                context += weight * link;
                if link > strongest[0] && weight > 0.0 {
                    strongest[0] = link;
                    strongest.sort_by(f32::total_cmp);
                }
            }
            DriftSignals {
                topic: facts.relatedness[term],
                context: context / total,
                strongest: strongest.iter().sum::<f32>() / STRONGEST_LINKS as f32,
                cohesion: own
                    .iter()
                    .map(|&(column, weight)| weight * links.of(term)[column])
                    .sum::<f32>()
                    / own_total,
                repeated: support(term, here),
                recurrence: links.recurrence[term],
                brevity: 0.0,
            }
        };
        let terms: Vec<_> = stretch.iter().map(measure_term).collect();
        let rarities: Vec<_> = stretch.iter().map(|&(term, _)| facts.rarity[term]).collect();
        StretchDrift { signals: DriftSignals::of_stretch(&terms, &rarities), terms }
    };
    wording.stretches.iter().enumerate().map(measure_stretch).collect()
}
