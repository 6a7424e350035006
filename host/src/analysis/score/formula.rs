//! The default method: a page scores high if it is about the topic, and no part of it drifts.

use serde::Serialize;

use crate::analysis::{
    Result,
    score::thresholds::*,
    score::underlines::{self, can_be_shown},
    score::verdict::Verdict,
    terms::passages::Wording,
    topic::drift::{self, StretchDrift, TermFacts},
    topic::fit::PageFacts,
    topic::links::Links,
    topic::nearest::Nearness,
    topic::scale::Scale,
    topic::signals::{DriftSignals, FitSignals},
    topic::subject::Subject,
};
use crate::{relatedness::in_decades, store::Store};

/// What the weights of `tuning` are fitted on.
#[derive(Debug, Serialize)]
pub struct Signals {
    pub fit: FitSignals,
    /// For each stretch, the block of each of its terms, and its signals.
    pub stretches: Vec<(Vec<usize>, DriftSignals)>,
}

pub struct Measurement<'a> {
    wording: &'a Wording<'a>,
    subject: &'a Subject,
    store: &'a Store,
    scale: &'a Scale,
    facts: TermFacts,
    fit: FitSignals,
    stretches: Vec<StretchDrift>,
}

impl<'a> Measurement<'a> {
    pub fn take(
        wording: &'a Wording<'a>,
        subject: &'a Subject,
        store: &'a Store,
        scale: &'a Scale,
    ) -> Result<Self> {
        let terms = &wording.terms;
        let is_doubtful = |name: &str| {
            subject.topic.rarely_together.iter().any(|word| name.contains(word.as_str()))
        };
        let facts = TermFacts {
            rarity: terms.iter().map(|term| scale.rarity(term.documents)).collect(),
            relatedness: terms
                .iter()
                .map(|term| subject.relatedness(term.noun, term.documents))
                .collect(),
            is_doubtful: terms.iter().map(|term| is_doubtful(&term.name)).collect(),
        };
        let weights: Vec<f32> = terms
            .iter()
            .zip(&facts.rarity)
            .map(|(term, rarity)| rarity * (term.mentions as f32).sqrt())
            .collect();
        // A rare term counts twice over in an overlap: once in the page and once in the passage.
        let shares: Vec<f32> =
            weights.iter().zip(&facts.rarity).map(|(weight, rarity)| weight * rarity).collect();
        let links = Links::find(terms, &shares, store, scale)?;
        let stretches = drift::measure(wording, &facts, &links);

        let strongest: Vec<f32> = stretches
            .iter()
            .flat_map(|stretch| &stretch.terms)
            .map(|term| term.strongest)
            .collect();
        let familiarity = strongest.iter().sum::<f32>() / strongest.len() as f32;
        let shares = terms.iter().map(|term| term.noun).zip(shares).collect();
        let nearness = Nearness { shares, rough: &links.overlaps, store, scale };
        let page = PageFacts { terms, weights: &weights, nearness, familiarity };
        let fits =
            subject.profiles.iter().map(|profile| FitSignals::measure(profile, &page, scale));
        Ok(Self {
            wording,
            subject,
            store,
            scale,
            facts,
            fit: FitSignals::blend(&fits.collect::<Result<Vec<_>>>()?),
            stretches,
        })
    }

    pub fn signals(&self) -> Signals {
        let blocks = self
            .wording
            .stretches
            .iter()
            .map(|stretch| stretch.iter().map(|(_, spot)| spot.block).collect());
        Signals {
            fit: self.fit,
            stretches: blocks.zip(self.stretches.iter().map(|stretch| stretch.signals)).collect(),
        }
    }

    pub fn judge(&self) -> Result<Verdict> {
        let Self { wording, subject, store, scale, .. } = self;
        let fit = self.fit.weighed() + FIT_BIAS;
        let log_odds = drift::log_odds(&self.stretches);
        // The mean of the odds, not their sum, or a long page would be suspect for its length.
        let page_odds = log_odds.iter().map(|log| log.exp()).sum::<f32>() / log_odds.len() as f32;
        let drifts = probability(page_odds.ln() + PAGE_DRIFT_BIAS);

        let mut by_drift: Vec<usize> = (0..log_odds.len()).collect();
        by_drift.sort_by(|&a, &b| log_odds[b].total_cmp(&log_odds[a]));
        let drifting =
            by_drift.partition_point(|&stretch| probability(log_odds[stretch]) >= UNDERLINED_DRIFT);
        // A page that is off the topic throughout has no stretch that stands out.
        let underlined = drifting.max(usize::from(probability(fit) < UNDERLINED_FIT));
        let closeness = |noun| subject.closeness(noun, QUICK_COMPANY_SAMPLE, store, scale);
        let weak = underlines::choose(
            &by_drift[..underlined],
            wording,
            &self.stretches,
            &self.facts,
            closeness,
        )?;

        Ok(Verdict {
            fit: probability(FIT_TRUST * fit + RESULT_PRIOR) * (1.0 - DRIFT_COST * drifts),
            relatedness: self
                .facts
                .relatedness
                .iter()
                .map(|&value| Some(in_decades(value)))
                .collect(),
            supporting: self.supporting_terms(),
            weak,
            weakest_stretch: by_drift.first().copied().filter(|_| by_drift.len() > 1),
        })
    }

    fn supporting_terms(&self) -> Vec<usize> {
        let Self { wording, facts, .. } = self;
        let supports = |&term: &usize| {
            facts.relatedness[term] >= SUPPORTING_RELATEDNESS
                && can_be_shown(&wording.terms[term])
                && !facts.is_doubtful[term]
        };
        let mut terms: Vec<usize> = (0..wording.terms.len()).filter(supports).collect();
        terms.sort_by(|&a, &b| facts.relatedness[b].total_cmp(&facts.relatedness[a]));
        terms
    }
}

fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
