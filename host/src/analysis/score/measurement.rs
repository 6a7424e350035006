//! All that the default method measures of a page under a query, and its verdict.

use std::ops::Range;

use super::{
    abstention::{self, Grounds},
    findings,
    formula::{HIGH_SCORE, Probabilities, WorstPassage},
    term_lists::term_lists,
    underlines,
    verdict::{Cited, Verdict},
};
use crate::{
    analysis::{
        Model, Reason,
        model::Features,
        persuasion::Persuasion,
        terms::{Phrase, Prose, Text, Vocabulary, phrases},
        topic::{Naming, Passage, Subject, TermFit, fit_signals, is_readable, passages},
    },
    relatedness::in_decades,
    store::Store,
    text::Kind,
    vectors::Sum,
};

/// A noun that meets the topic this much more often than its frequency predicts, in nats, is no
/// sign of selling, whatever it would be elsewhere.
const EXCUSING_RELATEDNESS: f32 = 2.0;
/// The larger, the less the fitting's penalty holds back the weights of a page's mean vector.
const VOCABULARY_SCALE: f32 = 2.0;

pub struct Measurement {
    pub text: Text,
    pub phrases: Vec<Phrase>,
    pub fit: Features,
    pub passages: Vec<Passage>,
    pub(super) vocabulary: Vocabulary,
    /// For each term.
    pub(super) fits: Vec<TermFit>,
    pub(super) names_subject: bool,
}

impl Measurement {
    pub(in crate::analysis) fn take(
        text: Text,
        vocabulary: Vocabulary,
        subject: &Subject,
        store: &Store,
    ) -> Self {
        let naming = Naming::of(subject, &text, &vocabulary);
        let fits = TermFit::of_each(subject, &vocabulary, &naming, store);
        let mut is_predicted = vec![false; text.tokens.len()];
        for mention in &vocabulary.mentions {
            let is_noun = vocabulary.terms[mention.term].kind.is_noun();
            let is_excused = is_noun && fits[mention.term].relatedness >= EXCUSING_RELATEDNESS;
            is_predicted[mention.tokens.clone()].fill(is_excused);
        }
        let flagged = |phrase: Phrase| Phrase {
            is_predicted: is_predicted[phrase.end - phrase.length..phrase.end].contains(&true),
            ..phrase
        };
        Self {
            phrases: phrases(&text.tokens, 0..text.tokens.len()).map(flagged).collect(),
            fit: fit_signals(subject, &vocabulary, &naming, &fits, store),
            passages: passages(&vocabulary, &fits),
            names_subject: naming.named.first().is_some_and(|&named| named > 0.5),
            text,
            vocabulary,
            fits,
        }
    }

    pub(in crate::analysis) fn abstention(
        &self,
        prose: &Prose,
        subject: &Subject,
        followed: bool,
    ) -> Option<Reason> {
        let grounds = Grounds {
            has_topic: !subject.profiles.is_empty(),
            has_strayed: followed && !self.names_subject,
            known_terms: self.fits.iter().filter(|fit| fit.weight > 0.0).count(),
        };
        abstention::reason(prose, grounds)
    }

    pub(in crate::analysis) fn judge(&self, subject: &Subject, model: &Model) -> Verdict {
        let persuasion = Persuasion::of(&self.phrases, &model.phrases);
        let worst = WorstPassage::among(&self.passages, &model.signals);
        let chances = Probabilities::of(
            &self.fit,
            worst.as_ref(),
            &self.persuasion_signals(&persuasion),
            &model.signals,
        );
        let costs = chances.costs();
        let score = (100.0 - costs.iter().map(|(_, points)| points).sum::<f32>()).round() as u8;
        let worst_passage = worst.map(|worst| worst.passage);
        let evidence =
            findings::Evidence { page: self, persuasion: &persuasion, model, worst_passage };
        let mut verdict = Verdict { score, ..term_lists(self, subject) };
        // The high band says that nothing stood out.
        if score < HIGH_SCORE {
            let underlines = underlines::choose(&evidence, &chances);
            let costs = findings::share_out(
                costs,
                &underlines,
                evidence.has_pitch(&underlines),
                100 - score,
            );
            verdict.findings = evidence.findings(&costs, &underlines);
            verdict.underlined =
                underlines.into_iter().map(|found| (found.kind, found.cited)).collect();
        }
        let weakest = verdict.findings.first().map(|(.., spot)| spot.block);
        let worst = worst_passage.map(|passage| self.text.sentence_of(middle(passage)).spot.block);
        Verdict { weakest_block: weakest.or(worst), ..verdict }
    }

    /// Those of the phrases, and what kind of words the page uses, which reaches past the table.
    pub fn persuasion_signals(&self, persuasion: &Persuasion) -> Features {
        let mut signals = persuasion.signals();
        let terms = self.vocabulary.terms.iter().zip(&self.fits);
        let unexcused = terms.filter(|(_, fit)| fit.relatedness < EXCUSING_RELATEDNESS);
        let words: Sum = unexcused.filter_map(|(term, _)| Some((term.direction()?, 1.0))).collect();
        signals.0.extend(words.direction().map(|mean| {
            (
                "vocabulary".into(),
                mean.coordinates().iter().map(|value| VOCABULARY_SCALE * value).collect(),
            )
        }));
        signals
    }

    pub(super) fn cite(&self, term: usize, tokens: Range<usize>) -> Cited {
        let relatedness = Some(in_decades(self.fits[term].relatedness));
        Cited { spot: self.text.spot(tokens), noun: self.vocabulary.terms[term].noun, relatedness }
    }

    /// A reader learns nothing from seeing verbs, modifiers and scraps.
    pub(super) fn can_be_shown(&self, term: usize) -> bool {
        let term = &self.vocabulary.terms[term];
        matches!(term.kind, Kind::Common | Kind::Name)
            && is_readable(self.text.tokens.surface(term.first.clone()))
    }
}

pub(super) fn middle(passage: &Passage) -> usize {
    passage.tokens.start.midpoint(passage.tokens.end)
}
