//! All that the default method measures of a page under a query, and its verdict.

use std::ops::Range;

use super::{
    abstention::{self, Grounds},
    formula::{Accusation, Chances, MIN_FILLER_CHANCE},
    term_lists::term_lists,
    underlines,
    verdict::{Cited, Fault, Verdict},
};
use crate::{
    analysis::{
        FindingKind, Model, Publisher, Reason,
        caution::Gist,
        model::Features,
        persuasion::{Head, Key, Persuasion, Phrases},
        terms::{Prose, Sentence, Term, Text, Vocabulary},
        topic::{Naming, Subject, TermFit, fit_signals},
    },
    language::Kind,
    relatedness::in_decades,
    store::Store,
};

/// An everyday word, such as 場合, is at home under any topic.
const MIN_RARITY: f32 = 2.0;
/// In nats. A noun that is less related meets the topic about as often as chance predicts.
const MAX_RELATEDNESS: f32 = 0.5;

pub struct Measurement {
    pub text: Text,
    /// Those of each sentence.
    pub phrases: Vec<Vec<Key>>,
    pub fit: Option<Features>,
    pub gist: Gist,
    pub(super) vocabulary: Vocabulary,
    /// For each term.
    pub(super) fits: Vec<TermFit>,
    names_subject: bool,
    knows_subject: bool,
}

impl Measurement {
    pub(in crate::analysis) fn take(
        prose: &Prose,
        text: Text,
        vocabulary: Vocabulary,
        subject: &Subject,
        store: &Store,
    ) -> Self {
        let naming = Naming::of(subject, &text, &vocabulary);
        let fits = TermFit::of_each(subject, &vocabulary, &naming, store);
        let phrases = |Sentence { spot, tokens, .. }: &Sentence| {
            Phrases::of(prose.at(spot), &text.tokens, tokens.clone()).keys()
        };
        Self {
            phrases: text.sentences.iter().map(phrases).collect(),
            fit: fit_signals(subject, &vocabulary, &naming, &fits, store),
            gist: Gist { query: subject.direction, page: vocabulary.centre },
            names_subject: naming.named.first().is_some_and(|&named| named > 0.5),
            knows_subject: subject.known().is_some(),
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
            language: self.text.tokens.language,
            has_topic: !subject.profiles.is_empty(),
            has_strayed: followed && !self.names_subject && self.fit.is_some(),
            known_terms: self.fits.iter().filter(|fit| fit.weight > 0.0).count(),
        };
        abstention::reason(prose, grounds)
    }

    pub(in crate::analysis) fn judge(
        &self,
        subject: &Subject,
        publisher: Option<Publisher>,
        model: &Model,
    ) -> Verdict {
        let persuasion =
            Persuasion::of(self.phrases.iter().map(Vec::as_slice), &model.phrases, &model.signals);
        let treats_subject =
            self.names_subject && !subject.known().is_some_and(|main| main.is_well_known());
        let chances =
            Chances::of(self.fit.as_ref(), treats_subject, &persuasion, publisher, &model.signals);
        let mut accused = chances.accusations(&persuasion.sentences);
        let (score, costs) = chances.score(&accused);
        let is_told = |kind| costs.iter().any(|&(told, _)| told == kind);
        accused.retain(|one| is_told(one.kind));
        // Where a page names the subject, it is more often the subject's vector that is wrong.
        let is_stray = is_told(FindingKind::OffTopic) && !self.names_subject;

        let fault = |&(kind, points): &(FindingKind, u8)| {
            let shown = self.sentences_that_show(kind, &accused, &persuasion);
            let sentence = shown.first().map(|sentence| sentence.spot.clone());
            Fault { kind, points, sentence, sentences: shown.len() }
        };
        let findings: Vec<_> = costs.iter().map(fault).collect();
        Verdict {
            score,
            weakest_block: findings.iter().find_map(|one| Some(one.sentence.as_ref()?.block)),
            findings,
            underlined: underlines::choose(self, &accused, is_stray, &model.signals),
            ..term_lists(self, subject)
        }
    }

    /// The best first.
    fn sentences_that_show(
        &self,
        kind: FindingKind,
        accused: &[Accusation],
        persuasion: &Persuasion,
    ) -> Vec<&Sentence> {
        let sentences = &self.text.sentences;
        let best = |value: &dyn Fn(usize) -> f32, least: f32| {
            let each = sentences.iter().enumerate().map(|(at, sentence)| (sentence, value(at)));
            let ranked = each.filter(|&(_, value)| value >= least);
            let rank = |(one, value): &(&Sentence, f32)| (one.is_statement && one.is_main, *value);
            let best =
                ranked.reduce(|best, next| if rank(&next) > rank(&best) { next } else { best });
            Vec::from_iter(best.map(|(sentence, _)| sentence))
        };
        let surprise = |at: usize| {
            let mentions = self.vocabulary.mentions_in(&sentences[at].tokens).iter();
            mentions.filter_map(|mention| self.surprise(mention.term)).sum()
        };
        match kind {
            FindingKind::Selling | FindingKind::Claim => {
                let own = accused.iter().filter(|one| one.kind == kind);
                own.map(|one| &sentences[one.sentence]).collect()
            }
            FindingKind::Filler => best(&|at| persuasion.sentences[at].filler, MIN_FILLER_CHANCE),
            FindingKind::Shop => best(&|at| persuasion.wordings[at][Head::ShopPage], f32::MIN),
            FindingKind::OffTopic => best(&surprise, f32::MIN),
            FindingKind::Resemblance => Vec::new(),
        }
    }

    /// How little the topic predicts a noun that is worth showing, or `None` if it does predict it.
    pub(super) fn surprise(&self, term: usize) -> Option<f32> {
        let TermFit { relatedness, weight } = self.fits[term];
        let Term { word, first, .. } = &self.vocabulary.terms[term];
        let rarity = word.filter(|word| word.is_common_noun() && weight > 0.0)?.rarity();
        let tokens = &self.text.tokens;
        let is_plain =
            self.can_be_shown(term) && tokens.language.rules.is_thing(tokens, first.clone());
        (self.knows_subject && is_plain && rarity >= MIN_RARITY && relatedness < MAX_RELATEDNESS)
            .then_some((1.0 - relatedness) * rarity)
    }

    /// The most surprising first.
    pub(super) fn least_related(&self) -> Vec<usize> {
        let each = (0..self.fits.len()).filter_map(|term| Some((term, self.surprise(term)?)));
        let mut ranked: Vec<_> = each.collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|(term, _)| term).collect()
    }

    pub(super) fn cite(&self, term: usize, tokens: Range<usize>) -> Cited {
        let relatedness = Some(in_decades(self.fits[term].relatedness));
        Cited { spot: self.text.spot(tokens), noun: self.vocabulary.terms[term].noun, relatedness }
    }

    /// A reader learns nothing from seeing verbs, modifiers and scraps.
    pub(super) fn can_be_shown(&self, term: usize) -> bool {
        let term = &self.vocabulary.terms[term];
        matches!(term.kind, Kind::Common | Kind::Name)
            && self
                .text
                .tokens
                .language
                .rules
                .is_readable(self.text.tokens.surface(term.first.clone()))
    }
}
