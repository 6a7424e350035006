//! Chooses what to underline: the accused sentences, and the paper's low-relatedness terms.

use std::cmp::Reverse;

use super::{Measurement, formula::Accusation, verdict::Cited};
use crate::{
    analysis::{
        FindingKind, UnderlineKind,
        model::{Features, Weights, probability},
        terms::{Mention, Spot},
    },
    vectors::Direction,
};

/// With the pushed term, which may cut one of them in two, these make the protocol's six.
const MAX_SENTENCES: usize = 4;
/// A pitch often names its ware this many sentences away from its loudest one, in one paragraph.
const PASSAGE_REACH: usize = 2;
const MIN_WARE_CHANCE: f32 = 0.35;
/// On a page that is about something else.
const MAX_STRAY_TERMS: usize = 3;

/// The most telling first. No two overlap.
pub(super) fn choose(
    page: &Measurement,
    accused: &[Accusation],
    is_stray: bool,
    weights: &Weights,
) -> Vec<(UnderlineKind, Cited)> {
    // Each finding's own sentence comes before any further example.
    let is_first = |at: usize| accused[..at].iter().all(|other| other.kind != accused[at].kind);
    let mut ranked: Vec<_> = (0..accused.len()).collect();
    ranked.sort_by_key(|&at| !is_first(at));
    let shown: Vec<_> = ranked.into_iter().take(MAX_SENTENCES).map(|at| &accused[at]).collect();

    let terms = match shown[..] {
        [] if is_stray => stray_terms(page),
        _ => Vec::from_iter(pushed_term(page, &shown, weights)),
    };
    let mut underlines = Vec::new();
    for Accusation { sentence, kind, .. } in shown {
        let is_selling = *kind == FindingKind::Selling;
        let kind = if is_selling { UnderlineKind::Selling } else { UnderlineKind::Claim };
        let pieces = around(&page.text.sentences[*sentence].spot, terms.first());
        let cite = |spot| (kind, Cited { spot, noun: None, relatedness: None });
        underlines.extend(pieces.into_iter().map(cite));
    }
    underlines.extend(terms.into_iter().map(|term| (UnderlineKind::OffTopic, term)));
    underlines
}

/// Of whether a noun names something that can be pushed, as 水晶 does and 半額 does not.
pub fn ware_signals(noun: &Direction) -> Features {
    Features::of_vector("ware", noun)
}

/// What the accused passages push: of the wares in them, the one that the topic predicts least.
fn pushed_term(page: &Measurement, accused: &[&Accusation], weights: &Weights) -> Option<Cited> {
    let Measurement { text, vocabulary, .. } = page;
    let passage = |&&Accusation { sentence, .. }: &&Accusation| {
        let near = text.sentences.iter().take(sentence + PASSAGE_REACH + 1);
        let block = text.sentences[sentence].spot.block;
        near.skip(sentence.saturating_sub(PASSAGE_REACH)).filter(move |one| one.spot.block == block)
    };
    let sentences = accused.iter().flat_map(passage);
    let weigh = |mention: &Mention| {
        let surprise = page.surprise(mention.term)?;
        let signals = ware_signals(vocabulary.terms[mention.term].direction()?);
        let chance = probability(weights.log_odds(&signals));
        (chance >= MIN_WARE_CHANCE).then_some(chance * surprise)
    };
    let mentions = sentences.flat_map(|sentence| vocabulary.mentions_in(&sentence.tokens));
    let weighed = mentions.filter_map(|mention| Some((mention, weigh(mention)?)));
    let (pushed, _) = weighed.min_by(|a, b| b.1.total_cmp(&a.1))?;
    Some(page.cite(pushed.term, pushed.tokens.clone()))
}

/// What the page is about instead.
fn stray_terms(page: &Measurement) -> Vec<Cited> {
    let terms = &page.vocabulary.terms;
    let mut unexpected = page.least_related();
    unexpected.sort_by_key(|&term| Reverse(terms[term].mentions));
    let cite = |term: usize| page.cite(term, terms[term].first.clone());
    unexpected.into_iter().take(MAX_STRAY_TERMS).map(cite).collect()
}

/// The pieces of `sentence` that `term` leaves.
fn around(sentence: &Spot, term: Option<&Cited>) -> Vec<Spot> {
    let Spot { block, bytes } = sentence.clone();
    let is_inside = |term: &&Spot| term.block == block && bytes.contains(&term.bytes.start);
    let Some(term) = term.map(|term| &term.spot).filter(is_inside) else {
        return vec![sentence.clone()];
    };
    let pieces = [bytes.start..term.bytes.start, term.bytes.end..bytes.end];
    pieces.into_iter().map(|bytes| Spot { block, bytes }).collect()
}
