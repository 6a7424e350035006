//! The terms that a text on a topic can be expected to mention.

use crate::analysis::{
    Result, score::thresholds::TOPIC_DOCUMENTS, topic::cooccurrence::Cooccurrence,
    topic::profile::Profile, topic::scale::Scale,
};
use crate::{
    relatedness::{Meetings, Method},
    store::{DocumentId, NounId, Store},
    text::{is_hiragana, is_katakana},
};

/// The topic's passages that are read, and how many of them may come from one source.
const PASSAGES: usize = 512;
const PASSAGES_A_SOURCE: usize = 4;
/// The starter lists synonyms that nobody writes, so it is left out if a corpus has this many.
const ENOUGH_FROM_CORPUS: usize = 20;
/// A key term is met at least twice, and at least e times as often as its frequency predicts.
const MIN_MEETINGS: u32 = 2;
const MIN_RELATEDNESS: f32 = 1.0;
/// Candidates that are looked at for each one listed.
const CANDIDATES_EACH: usize = 4;
/// A noun that has this share of another's meetings is taken to come with it always.
const INSEPARABLE: f32 = 0.75;

#[derive(Clone)]
pub struct KeyTerm {
    pub noun: NounId,
    pub name: String,
}

/// In the default method, nouns that are both frequent in the topic and particular to it.
pub fn key_terms(
    profiles: &[Profile],
    count: usize,
    store: &Store,
    scale: &Scale,
) -> Result<Vec<KeyTerm>> {
    let Some((main, others)) = profiles.split_first() else { return Ok(Vec::new()) };
    let tally = store.tally(&passages(main, store))?;
    let rate = tally.iter().map(|&(_, seen)| seen).sum::<u32>() as f32 / scale.pairs;
    let keyness = |&(noun, seen): &(NounId, u32)| {
        let documents = (seen >= MIN_MEETINGS).then(|| store.document_count(noun))?;
        let excess = Meetings { seen: seen as f32, expected: rate * documents as f32 }.log_ratio()
            - MIN_RELATEDNESS;
        let with_others: f32 =
            others.iter().map(|other| other.relatedness(noun, documents).max(0.0)).sum();
        let keyness = (seen as f32).sqrt() * excess * (1.0 + with_others);
        (excess > 0.0 && documents >= TOPIC_DOCUMENTS).then_some((noun, f64::from(keyness)))
    };
    let candidates =
        named_best(tally.iter().filter_map(keyness).collect(), count * CANDIDATES_EACH, store)?;

    let seen =
        |term: &KeyTerm| tally[tally.partition_point(|&(noun, _)| noun < term.noun)].1 as f32;
    // 見当 that is always part of 見当識 is no term, nor is 東北地方太平洋, which runs on into 太平洋沖.
    let is_fragment = |term: &KeyTerm| {
        let mut companions = candidates
            .iter()
            .filter(|other| other.noun != term.noun && seen(other) >= INSEPARABLE * seen(term));
        // A longer noun that names the topic is never listed, so it cannot take the term's place.
        let replaces =
            |other: &KeyTerm| other.name.contains(&term.name) && !other.name.contains(&main.name);
        companions.any(|other| replaces(other) || run_together(&term.name, &other.name))
    };
    let mut listed: Vec<KeyTerm> = Vec::new();
    for term in &candidates {
        // 最大震度 after 震度 says the same again.
        let repeats = |other: &str| term.name.contains(other) || other.contains(&term.name);
        let mut said = profiles
            .iter()
            .map(|profile| &profile.name)
            .chain(listed.iter().map(|other| &other.name));
        if listed.len() < count
            && is_readable(&term.name)
            && !said.any(|other| repeats(other))
            && !is_fragment(term)
        {
            listed.push(term.clone());
        }
    }
    // Acronyms were folded to lower case with everything else.
    listed
        .iter_mut()
        .filter(|term| term.name.len() <= 4)
        .for_each(|term| term.name.make_ascii_uppercase());
    Ok(listed)
}

/// By one of the paper's measures, the nouns that score highest.
pub fn closest_terms(
    shared: &Cooccurrence,
    method: Method,
    count: usize,
    store: &Store,
) -> Result<Vec<KeyTerm>> {
    let scored = shared.neighbours(store).take_while(|(_, counts)| counts.has_score());
    let candidates =
        scored.filter_map(|(noun, _)| Some((noun, shared.relatedness(noun, method, store)?)));
    named_best(candidates.collect(), count, store)
}

/// One or two kana or Latin letters are seldom a word, and a reader learns nothing from them.
pub fn is_readable(name: &str) -> bool {
    name.chars().nth(2).is_some()
        || !name.chars().all(|c| c.is_ascii() || is_hiragana(c) || is_katakana(c))
}

fn passages(profile: &Profile, store: &Store) -> Vec<DocumentId> {
    let mut passages: Vec<_> = profile
        .sources(store)
        .flat_map(|source| source.iter().take(PASSAGES_A_SOURCE))
        .copied()
        .collect();
    if passages.iter().filter(|&&passage| !store.is_starter(passage)).count() >= ENOUGH_FROM_CORPUS
    {
        passages.retain(|&passage| !store.is_starter(passage));
    }
    passages.truncate(PASSAGES);
    passages
}

/// Whether one name ends with the two or more letters that start the other, as two overlapping
/// joins of one long compound do.
fn run_together(a: &str, b: &str) -> bool {
    let leads_into = |first: &str, second: &str| {
        let mut tails = first
            .char_indices()
            .rev()
            .skip(1)
            .filter(|&(at, _)| at > 0)
            .map(|(at, _)| &first[at..]);
        tails.any(|tail| second.len() > tail.len() && second.starts_with(tail))
    };
    leads_into(a, b) || leads_into(b, a)
}

fn named_best(mut scored: Vec<(NounId, f64)>, count: usize, store: &Store) -> Result<Vec<KeyTerm>> {
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored
        .into_iter()
        .take(count)
        .map(|(noun, _)| Ok(KeyTerm { noun, name: store.noun_name(noun)? }))
        .collect()
}
