//! What was typed, to its subject and the words around it.

mod candidates;
mod features;
pub(super) mod nouns;
mod operators;

pub use candidates::{Candidate, candidates};
pub use operators::search_words;

use std::iter::once;

use super::{Result, model::Weights, terms::choose_sense};
use crate::{
    language::{NounReader, fold},
    vectors::{Direction, Senses, Sum, Word},
};

/// By then a query is a sentence, and its topic has been named.
const MAX_KEYWORDS: usize = 8;
/// A word counts e times less for each so many nats by which it is less likely to be the subject.
const TEMPERATURE: f32 = 6.0;
/// The most that a word which only says what is wanted counts for, against the subject.
const ASPECT_WEIGHT: f32 = 0.3;
/// What a compound's parts count for, against the vector that it borrows.
const PARTS_WEIGHT: f32 = 0.5;

/// A word of the query, as far as it is known.
#[derive(Clone)]
pub struct Keyword {
    /// As it is shown.
    pub text: String,
    /// Folded, without marks.
    pub surface: String,
    /// As a store would spell it.
    pub name: String,
    /// What it may stand for as a whole, the likeliest first.
    pub senses: Senses,
    /// For a compound, its known words.
    pub parts: Vec<Word>,
    /// Its parts leave too much of it unexplained to say what it means.
    pub is_name: bool,
    /// It only says what kind of answer is wanted.
    pub is_aspect: bool,
}

/// The query's words, its subject first, each with its share of the topic. Their order in the
/// query plays no part.
pub fn read(
    query: &str,
    reader: &mut NounReader,
    weights: &Weights,
) -> Result<Vec<(Keyword, f32)>> {
    let scored = |candidate: Candidate| (weights.log_odds(&candidate.features), candidate);
    let mut ranked: Vec<_> = candidates(query, reader)?.into_iter().map(scored).collect();
    ranked.sort_by(|(a_odds, a), (b_odds, b)| {
        let by_odds = b_odds.total_cmp(a_odds).then_with(|| a.keyword.text.cmp(&b.keyword.text));
        a.is_last_resort.cmp(&b.is_last_resort).then(by_odds)
    });

    let mut chosen: Vec<(f32, Candidate)> = Vec::new();
    for (log_odds, candidate) in ranked {
        let is_free = chosen.iter().all(|(_, other)| !other.overlaps(&candidate));
        let informs = candidate.is_word && candidate.is_last_resort == candidate.keyword.is_aspect;
        if chosen.len() < MAX_KEYWORDS && is_free && (chosen.is_empty() || informs) {
            chosen.push((log_odds, candidate));
        }
    }
    let weight = |(log_odds, candidate): &(f32, Candidate)| {
        let most = if candidate.keyword.is_aspect { ASPECT_WEIGHT } else { 1.0 };
        ((log_odds - chosen[0].0) / TEMPERATURE).exp().min(most)
    };
    let total: f32 = chosen.iter().map(weight).sum();
    Ok(chosen.iter().map(|entry| (entry.1.keyword.clone(), weight(entry) / total)).collect())
}

/// Leaves each word one sense: that which goes best with the other words, and with the page.
pub fn settle_senses(keywords: &mut [(Keyword, f32)], page: Option<Direction>) {
    let plain = keywords.iter().filter(|(keyword, _)| keyword.senses.len() < 2);
    let others = plain.filter_map(|(keyword, share)| Some((keyword.direction()?, *share)));
    let context = others.chain(page.map(|page| (page, 1.0))).collect::<Sum>().direction();
    for (keyword, _) in keywords {
        *keyword = keyword.clone().in_context(context.as_ref());
    }
}

impl Keyword {
    pub fn word(&self) -> Option<Word> {
        self.senses.first().copied()
    }

    /// Folded: as it was typed, and the word's usual ones.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        let usual = self.word().into_iter().flat_map(Word::spellings).map(fold);
        once(self.surface.clone()).chain(usual.filter(|spelling| *spelling != self.surface))
    }

    fn in_context(self, context: Option<&Direction>) -> Self {
        Self { senses: choose_sense(&self.senses, context).into_iter().collect(), ..self }
    }

    /// Its own vector. Failing that, the one that it borrows, and those of its parts.
    pub fn direction(&self) -> Option<Direction> {
        if let Some(word) = self.word().filter(|word| word.has_own_vector()) {
            return Some(*word.direction());
        }
        let parts: Sum = self
            .parts
            .iter()
            .filter(|_| !self.is_name)
            .map(|part| (part.direction(), part.rarity()))
            .collect();
        let borrowed = self.word().map(|word| *word.direction());
        let both = [(borrowed, 1.0), (parts.direction(), PARTS_WEIGHT)];
        both.into_iter()
            .filter_map(|(direction, weight)| Some((direction?, weight)))
            .collect::<Sum>()
            .direction()
    }
}
