//! Puts a verdict into a report that a reader can check.

use crate::{
    analysis::{
        Evidence, Finding, PageTerm, Plot, PlottedNoun, Report, Underline,
        score::{
            formula::band,
            verdict::{Cited, Fault, Verdict},
        },
        terms::Prose,
        topic::Cooccurrence,
    },
    language::is_letter,
    store::Store,
};

/// How many terms each list of a report has at most.
const LISTED_TERMS: usize = 8;
const LEAST_RELATED_TERMS: usize = 5;
const PLOTTED_NOUNS: usize = 80;

pub struct Explanation<'a> {
    pub prose: &'a Prose<'a>,
    pub counts: &'a Cooccurrence,
    pub store: &'a Store,
}

impl Explanation<'_> {
    pub fn fill(&self, mut verdict: Verdict, report: Report) -> Report {
        let prose = self.prose;
        let can_be_underlined =
            |Cited { spot, .. }: &Cited| prose.is_shown(spot) && prose.at(spot).contains(is_letter);
        verdict.underlined.retain(|(_, cited)| can_be_underlined(cited));
        verdict.least_related.retain(can_be_underlined);
        let underline =
            |(kind, cited): &(_, Cited)| Underline { place: prose.place(&cited.spot), kind: *kind };
        let mut underlines: Vec<_> = verdict.underlined.iter().map(underline).collect();
        underlines.sort_by_key(|underline| (underline.place.block, underline.place.start));
        let finding = |Fault { kind, points, sentence, sentences }: &Fault| Finding {
            kind: *kind,
            points: *points,
            sentence: sentence.as_ref().map(|spot| prose.place(spot)),
            sentences: *sentences,
        };
        let unchecked =
            verdict.unchecked.iter().filter(|spot| prose.at(spot).chars().nth(1).is_some());
        Report {
            score: Some(verdict.score),
            band: Some(band(verdict.score)),
            findings: verdict.findings.iter().map(finding).collect(),
            underlines,
            weak: verdict.underlined.iter().map(|(_, cited)| self.page_term(cited)).collect(),
            supporting: verdict
                .supporting
                .iter()
                .take(LISTED_TERMS)
                .map(|cited| self.page_term(cited))
                .collect(),
            least_related: (verdict.least_related.iter().take(LEAST_RELATED_TERMS))
                .map(|cited| self.page_term(cited))
                .collect(),
            unchecked: unchecked.take(LISTED_TERMS).map(|spot| prose.place(spot)).collect(),
            plot: Some(self.plot(&verdict)),
            weakest_block: verdict.weakest_block,
            missing: verdict.missing,
            ..report
        }
    }

    fn page_term(&self, cited: &Cited) -> PageTerm {
        let counted = cited.noun.map(|noun| self.counts.evidence(noun, self.store));
        let evidence = Evidence { relatedness: cited.relatedness, ..counted.unwrap_or_default() };
        PageTerm { place: self.prose.place(&cited.spot), evidence }
    }

    fn plot(&self, verdict: &Verdict) -> Plot {
        let step = verdict.nouns.len().div_ceil(PLOTTED_NOUNS);
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
        let plotted = |(index, cited): (usize, &Cited)| {
            let weak = verdict.underlined.iter().any(|(_, weak)| weak.noun == cited.noun);
            let noun = cited.noun.filter(|_| weak || index.is_multiple_of(step))?;
            let counts = self.counts.of(noun, self.store.document_count(noun));
            Some(PlottedNoun {
                term: self.prose.at(&cited.spot).into(),
                x: rounded(counts.log_documents()),
                y: (counts.together > 0).then(|| rounded(counts.log_probability())),
                weak,
            })
        };
        Plot {
            curve: self.counts.corners(),
            nouns: verdict.nouns.iter().enumerate().filter_map(plotted).collect(),
        }
    }
}
