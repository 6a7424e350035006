//! Puts a verdict into a report that a reader can check.

use crate::analysis::{
    Band, Evidence, PageTerm, Plot, PlottedNoun, Report,
    score::thresholds::{HIGH_SCORE, MEDIUM_SCORE},
    score::verdict::Verdict,
    terms::passages::{Spot, Wording},
    topic::subject::Subject,
};
use crate::{page::Block, store::Store};

/// How many terms each list of a report has at most.
const LISTED_TERMS: usize = 8;
const PLOTTED_NOUNS: usize = 80;

pub struct Explanation<'a> {
    pub blocks: &'a [Block],
    pub wording: &'a Wording<'a>,
    pub subject: &'a Subject,
    pub verdict: &'a Verdict,
    pub store: &'a Store,
}

impl Explanation<'_> {
    pub fn fill(&self, report: Report) -> Report {
        let Self { wording, verdict, .. } = self;
        let score = (100.0 * verdict.fit).round() as u8;
        let weak: Vec<_> =
            verdict.weak.iter().map(|(term, spot)| self.page_term(*term, spot)).collect();
        let mut underlines: Vec<_> = weak.iter().map(|term| term.place.clone()).collect();
        underlines.sort_by_key(|place| (place.block, place.start));
        let supporting = verdict.supporting.iter().take(LISTED_TERMS);
        let mut unchecked: Vec<_> = wording
            .unchecked
            .iter()
            .filter(|(name, _)| name.chars().count() > 1)
            .map(|(_, found)| found)
            .collect();
        unchecked.sort_by_key(|(spot, mentions)| (std::cmp::Reverse(*mentions), spot.order()));
        Report {
            score: Some(score),
            band: Some(match score {
                HIGH_SCORE.. => Band::High,
                MEDIUM_SCORE.. => Band::Medium,
                _ => Band::Low,
            }),
            underlines,
            weak,
            supporting: supporting
                .map(|&term| self.page_term(term, &wording.terms[term].first))
                .collect(),
            unchecked: unchecked
                .iter()
                .take(LISTED_TERMS)
                .map(|(spot, _)| spot.place(self.blocks))
                .collect(),
            // A stretch may open with a heading, so its middle says best where it is.
            weakest_block: verdict
                .weakest_stretch
                .map(|at| &wording.stretches[at])
                .map(|terms| terms[terms.len() / 2].1.block),
            plot: Some(self.plot()),
            ..report
        }
    }

    fn evidence(&self, term: usize) -> Evidence {
        let counted = self.subject.counts.evidence(self.wording.terms[term].noun, self.store);
        Evidence { relatedness: self.verdict.relatedness[term], ..counted }
    }

    fn page_term(&self, term: usize, spot: &Spot) -> PageTerm {
        PageTerm { place: spot.place(self.blocks), evidence: self.evidence(term) }
    }

    fn plot(&self) -> Plot {
        let terms = &self.wording.terms;
        let step = terms.len().div_ceil(PLOTTED_NOUNS);
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
        let plotted = |term: usize| {
            let weak = self.verdict.weak.iter().any(|&(weak, _)| weak == term);
            (weak || term.is_multiple_of(step)).then(|| {
                let counts = self.subject.counts.of(terms[term].noun, terms[term].documents);
                let y = (counts.together > 0).then(|| rounded(counts.log_probability()));
                PlottedNoun {
                    term: terms[term].name.clone(),
                    x: rounded(counts.log_documents()),
                    y,
                    weak,
                }
            })
        };
        Plot {
            curve: self.subject.counts.corners(),
            nouns: (0..terms.len()).filter_map(plotted).collect(),
        }
    }
}
