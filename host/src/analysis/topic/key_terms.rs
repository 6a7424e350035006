//! The everyday words that a reader would tie to a topic.

use std::ops::RangeInclusive;

use super::{Profile, Subject};
use crate::{
    analysis::{Result, terms::Lexicon},
    language::fold,
    vectors::{Sum, Word},
};

/// Fewer than the first are no pattern, and more than the last are a strain.
pub const KEY_TERMS: RangeInclusive<usize> = 3..=12;
/// The subject's nearest words, which the store's counts and the query's other words then rank.
const CANDIDATES: usize = 80;
/// A key term is at least this near to the subject, and is no less near than this share of the
/// nearest. So a subject that is thinly known has few.
const MIN_COSINE: f32 = 0.36;
const MIN_SHARE_OF_NEAREST: f32 = 0.55;
/// What each nat of rank costs a term: of two as related, a reader knows the commoner.
const RARITY_COST: f32 = 0.5;
/// The vectors put a subject's kin nearest, as rugby for football, though a page on one need not
/// name the other. A word gains this much for each nat of the documents that it shares.
const MEETING_GAIN: f32 = 0.6;
/// A term that is further than this from the query's other words may go with another sense of
/// the subject, as "kitchen" does with the decorators of "python decorators".
const MIN_CONTEXT_COSINE: f32 = 0.14;
/// Commoner words, such as "child", go with any sense.
const MIN_CONTEXT_RARITY: f32 = 2.5;

pub struct KeyTerm {
    pub word: Word,
    pub text: &'static str,
    /// Nothing suggests that it goes with another sense of the subject.
    pub is_sure: bool,
}

pub fn key_terms(subject: &Subject, lexicon: &Lexicon) -> Result<Vec<KeyTerm>> {
    // 5月病 is not about May.
    let is_attested = |main: &&Profile| main.keyword.word().is_some() || main.noun.is_some();
    let known =
        subject.known().filter(is_attested).and_then(|main| Some((main, main.direction.as_ref()?)));
    let Some((main, direction)) = known else { return Ok(Vec::new()) };
    let is_typed = |word| subject.profiles.iter().any(|(own, _)| own.keyword.word() == Some(word));
    let language = lexicon.store.language();
    let mut near: Vec<(Word, f32)> = (language.vectors().words_with_own())
        .filter(|word| word.is_common_noun())
        .map(|word| (word, direction.cosine(word.direction())))
        .filter(|&(word, cosine)| cosine >= MIN_COSINE && !is_typed(word))
        .collect();
    near.sort_by(|a, b| b.1.total_cmp(&a.1));

    let is_telling = |(other, _): &&(Profile, f32)| {
        let is_rare = other.keyword.word().is_some_and(|word| word.rarity() >= MIN_CONTEXT_RARITY);
        is_rare && subject.topic.terms.contains(&other.keyword.text)
    };
    let others = subject.profiles[1..].iter().filter(is_telling);
    let context = others.filter_map(|(other, share)| Some((other.direction?, *share)));
    let context = context.collect::<Sum>().direction();
    // Only single words have vectors. That of "food stamps" is a guess, until the store confirms it.
    let is_guessed = main.keyword.surface.contains(' ') && !main.is_well_known();

    let mut ranked = Vec::new();
    let is_near = |(_, cosine): &&(Word, f32)| *cosine >= MIN_SHARE_OF_NEAREST * near[0].1;
    for &(word, _) in near.iter().take(CANDIDATES).take_while(is_near) {
        // What the store has never seen is slang, a brand or a name.
        let Some((noun, text)) = lexicon.usual_spelling(word)? else { continue };
        let relatedness = subject.relatedness(Some(word.direction()), Some(noun), &lexicon.store);
        let meetings = main.counts.seen(noun) as f32;
        // One letter may be a suffix, or have many meanings.
        if text.chars().nth(1).is_some() || meetings > 1.0 {
            let rank = relatedness + MEETING_GAIN * meetings.ln_1p() - RARITY_COST * word.rarity();
            let suits =
                context.is_none_or(|rest| rest.cosine(word.direction()) >= MIN_CONTEXT_COSINE);
            let is_sure = suits && (meetings > 0.0 || !is_guessed);
            ranked.push((rank, KeyTerm { word, text, is_sure }));
        }
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut said: Vec<String> =
        subject.profiles.iter().flat_map(|(own, _)| own.keyword.spellings()).collect();
    let mut listed = Vec::new();
    for (_, term) in ranked {
        // 最大震度 after 震度 says the same again.
        let name = fold(term.text);
        let repeats = said.iter().any(|other| name.contains(other) || other.contains(&name));
        if listed.len() < *KEY_TERMS.end() && language.rules.is_readable(&name) && !repeats {
            said.push(name);
            listed.push(term);
        }
    }
    Ok(if KEY_TERMS.contains(&listed.len()) { listed } else { Vec::new() })
}
