//! Chooses the few words and phrases to underline: first the sentence is judged, then the phrase.

use std::ops::Range;

use super::{findings::Evidence, formula::Probabilities, verdict::Cited};
use crate::analysis::{
    UnderlineKind,
    model::probability,
    persuasion::{Head, PASSAGE_TOKENS},
    terms::{Mention, Term},
};

const MAX_PER_PAGE: usize = 6;
const MAX_PER_SENTENCE: usize = 2;
const MAX_OFF_TOPIC: usize = 3;
/// A phrase is underlined if the chances of its passage, itself and its page multiply to this,
const MIN_CERTAINTY: f32 = 0.015;
/// and to this share of what the page's most certain phrase of its kind has.
const MIN_SHARE_OF_BEST: f32 = 0.4;
/// Words are off the topic only where a stray page or a digression is this likely.
const MIN_OFF_TOPIC: f32 = 0.85;
/// They are no everyday words, and are less near than this to the rest of the page.
const MIN_RARITY: f32 = 2.0;
const MAX_COSINE: f32 = 0.15;

pub struct Underline {
    pub kind: UnderlineKind,
    pub tokens: Range<usize>,
    pub cited: Cited,
}

/// The most telling first.
pub fn choose(evidence: &Evidence, chances: &Probabilities) -> Vec<Underline> {
    let mut candidates = phrases(evidence, chances);
    candidates.extend(off_topic(evidence, chances));

    let text = &evidence.page.text;
    let sentence = |found: &Underline| text.sentence_of(found.tokens.start).tokens.start;
    let surface = |found: &Underline| text.tokens.surface(found.tokens.clone());
    let repeats = |a: &Underline, b: &Underline| {
        let overlap = a.tokens.start < b.tokens.end && b.tokens.start < a.tokens.end;
        overlap || surface(a).contains(surface(b)) || surface(b).contains(surface(a))
    };
    let mut chosen: Vec<Underline> = Vec::new();
    for candidate in candidates {
        let beside = chosen.iter().filter(|other| sentence(other) == sentence(&candidate)).count();
        let is_new = !chosen.iter().any(|other| repeats(other, &candidate));
        if chosen.len() < MAX_PER_PAGE && beside < MAX_PER_SENTENCE && is_new {
            chosen.push(candidate);
        }
    }
    chosen
}

fn phrases(
    Evidence { page, persuasion, model, .. }: &Evidence,
    chances: &Probabilities,
) -> Vec<Underline> {
    let mut found = Vec::new();
    for sentence in &page.text.sentences {
        let Range { start, end } = sentence.tokens;
        for (tokens, kind, sureness) in model.marks.find(&page.text.tokens, start..end) {
            let head = match kind {
                UnderlineKind::Claim => Head::ClaimingPassage,
                _ if persuasion.is_predicted(&tokens) => continue,
                _ => Head::SellingPassage,
            };
            // What follows a phrase may quote or deny it.
            let passage = tokens.start.saturating_sub(PASSAGE_TOKENS / 2).max(start)
                ..end.min(tokens.end + PASSAGE_TOKENS);
            let in_passage = probability(persuasion.log_odds(head, &passage));
            let certainty = in_passage.sqrt() * sureness.powi(2) * chances.persuades().powi(3);
            let cited =
                Cited { spot: page.text.spot(tokens.clone()), noun: None, relatedness: None };
            found.push((certainty, Underline { kind, tokens, cited }));
        }
    }
    for kind in [UnderlineKind::Selling, UnderlineKind::Claim] {
        let own = found.iter().filter(|(_, underline)| underline.kind == kind);
        let least =
            own.map(|(certainty, _)| MIN_SHARE_OF_BEST * certainty).fold(MIN_CERTAINTY, f32::max);
        found.retain(|(certainty, underline)| underline.kind != kind || *certainty >= least);
    }
    ranked(found).collect()
}

/// What a stray page is about instead, or the foreign words of a digression.
fn off_topic(evidence: &Evidence, chances: &Probabilities) -> Vec<Underline> {
    let page = evidence.page;
    let (terms, mentions) = (&page.vocabulary.terms, &page.vocabulary.mentions);
    // Where a page names the subject, it is more often the subject's vector that is wrong.
    let is_stray = 1.0 - chances.on_topic >= MIN_OFF_TOPIC && !page.names_subject;
    let digression = evidence.worst_passage.filter(|_| chances.digression >= MIN_OFF_TOPIC);
    let telling: Vec<(&Mention, f32)> = if is_stray {
        let firsts = mentions.iter().filter(|mention| mention.tokens == terms[mention.term].first);
        firsts.map(|mention| (mention, terms[mention.term].mentions as f32)).collect()
    } else if let Some(passage) = digression {
        let foreignness = |term: &Term| {
            term.direction().map_or(0.0, |word| MAX_COSINE - word.cosine(&passage.rest))
        };
        let inside = mentions[passage.mentions.clone()].iter();
        inside.map(|mention| (mention, foreignness(&terms[mention.term]))).collect()
    } else {
        Vec::new()
    };

    let underline = |(Mention { term, tokens }, telling): (&Mention, f32)| {
        let (fit, surface) = (page.fits[*term], page.text.tokens.surface(tokens.clone()));
        // One kanji has too many meanings, and the vectors are no judge of English.
        let is_plain =
            page.can_be_shown(*term) && surface.chars().nth(1).is_some() && !surface.is_ascii();
        let is_foreign = telling > 0.0 && fit.weight >= MIN_RARITY && fit.relatedness < 0.0;
        let cited = page.cite(*term, tokens.clone());
        let underline = Underline { kind: UnderlineKind::OffTopic, tokens: tokens.clone(), cited };
        (is_plain && is_foreign).then_some((telling * fit.weight, underline))
    };
    ranked(telling.into_iter().filter_map(underline).collect()).take(MAX_OFF_TOPIC).collect()
}

fn ranked(mut found: Vec<(f32, Underline)>) -> impl Iterator<Item = Underline> {
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, underline)| underline)
}
