//! Chooses the few words and phrases to underline: first the sentence is judged, then the phrase.

use std::ops::Range;

use super::{findings::Evidence, formula::Probabilities, verdict::Cited};
use crate::analysis::{
    UnderlineKind,
    model::probability,
    persuasion::{Head, PASSAGE_TOKENS},
};

const MOST_A_PAGE: usize = 6;
const MOST_A_SENTENCE: usize = 2;
const MOST_OFF_TOPIC: usize = 3;
/// A phrase is underlined if the chances of its passage, itself and its page multiply to this.
const MIN_CERTAINTY: f32 = 0.025;
/// Words are underlined as off the topic only where that is this likely,
const MIN_OFF_TOPIC: f32 = 0.85;
/// and only if they are no everyday words, and are less near than this to the rest of the page.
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
    if 1.0 - chances.on_topic >= MIN_OFF_TOPIC && !evidence.page.names_subject {
        candidates.extend(off_topic(evidence, false));
    } else if chances.digression >= MIN_OFF_TOPIC {
        candidates.extend(off_topic(evidence, true));
    }

    let text = &evidence.page.text;
    let sentence = |found: &Underline| text.sentence_of(found.tokens.start).tokens.start;
    let surface = |found: &Underline| text.tokens.surface(found.tokens.clone());
    let mut chosen: Vec<Underline> = Vec::new();
    for candidate in candidates {
        let repeats = |other: &Underline| {
            surface(other).contains(surface(&candidate))
                || surface(&candidate).contains(surface(other))
                || other.tokens.start < candidate.tokens.end
                    && candidate.tokens.start < other.tokens.end
        };
        let beside = chosen.iter().filter(|other| sentence(other) == sentence(&candidate)).count();
        if chosen.len() < MOST_A_PAGE && beside < MOST_A_SENTENCE && !chosen.iter().any(repeats) {
            chosen.push(candidate);
        }
    }
    chosen
}

fn phrases(
    Evidence { page, persuasion, model }: &Evidence,
    chances: &Probabilities,
) -> Vec<Underline> {
    let persuades: f32 = chances.intents.iter().sum();
    let mut found = Vec::new();
    for sentence in &page.text.sentences {
        let Range { start, end } = sentence.tokens;
        for (tokens, kind, sureness) in model.marks.find(&page.text.tokens, start..end) {
            // What follows a phrase may quote or deny it.
            let passage = tokens.start.saturating_sub(PASSAGE_TOKENS / 2).max(start)
                ..end.min(tokens.end + PASSAGE_TOKENS);
            let is_excused = || persuasion.is_predicted(&tokens);
            let head = match kind {
                UnderlineKind::Claim => Head::ClaimingPassage,
                _ if is_excused() => continue,
                _ => Head::SellingPassage,
            };
            let certainty = probability(persuasion.log_odds(head, &passage)).sqrt()
                * sureness
                * persuades.powi(3);
            if certainty >= MIN_CERTAINTY {
                let cited =
                    Cited { spot: page.text.spot(tokens.clone()), noun: None, relatedness: None };
                found.push((certainty, Underline { kind, tokens, cited }));
            }
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, underline)| underline).collect()
}

/// Of the passage that digresses, or else the words that the whole page is about.
fn off_topic(evidence: &Evidence, is_digression: bool) -> Vec<Underline> {
    let page = evidence.page;
    let passage = evidence.worst_passage().filter(|_| is_digression);
    let mentions =
        passage.map_or(0..page.vocabulary.mentions.len(), |passage| passage.mentions.clone());
    let mut found = Vec::new();
    for mention in &page.vocabulary.mentions[mentions] {
        let (term, fit) = (&page.vocabulary.terms[mention.term], page.fits[mention.term]);
        let surface = page.text.tokens.surface(mention.tokens.clone());
        // One kanji has too many meanings, and the vectors are no judge of English.
        let is_plain = page.can_be_shown(mention.term)
            && surface.chars().nth(1).is_some()
            && !surface.is_ascii();
        let Some(word) = term.word.filter(|word| is_plain && word.rarity() >= MIN_RARITY) else {
            continue;
        };
        let telling = match passage {
            Some(passage) => MAX_COSINE - word.direction().cosine(&passage.rest),
            None if mention.tokens == term.first => fit.weight * term.mentions as f32,
            None => 0.0,
        };
        if telling > 0.0 && fit.weight > 0.0 && fit.relatedness < 0.0 {
            let (tokens, cited) =
                (mention.tokens.clone(), page.cite(mention.term, mention.tokens.clone()));
            found.push((
                telling * fit.weight,
                Underline { kind: UnderlineKind::OffTopic, tokens, cited },
            ));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().take(MOST_OFF_TOPIC).map(|(_, underline)| underline).collect()
}
