//! The distinct words of a page's statements, and where each is mentioned.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Lexicon, Sentence, Text, choose_sense, known_parts};
use crate::{
    analysis::Result,
    language::Kind,
    store::NounId,
    vectors::{Direction, Sum, Word},
};

pub struct Vocabulary {
    pub terms: Vec<Term>,
    /// In reading order.
    pub mentions: Vec<Mention>,
    /// What the page is about, which chooses among a spelling's senses.
    pub centre: Option<Direction>,
}

pub struct Term {
    pub word: Option<Word>,
    pub noun: Option<NounId>,
    /// A join of several words is common.
    pub kind: Kind,
    /// The tokens of its first mention.
    pub first: Range<usize>,
    /// In the main text.
    pub mentions: u32,
    /// How much it says of what a text is about.
    pub weight: f32,
}

pub struct Mention {
    pub term: usize,
    pub tokens: Range<usize>,
}

impl Vocabulary {
    pub fn of(text: &Text, lexicon: &Lexicon) -> Result<Self> {
        let Text { tokens, sentences } = text;
        let statements = sentences.iter().filter(|sentence| sentence.is_statement);
        let known = |sentence: &Sentence| {
            let is_main = sentence.is_main;
            let parts = known_parts(tokens, sentence.tokens.clone()).into_iter();
            parts.map(move |(span, senses)| (span, senses, is_main))
        };
        let parts: Vec<_> = statements.flat_map(known).collect();
        let plain = parts.iter().filter_map(|(_, senses, is_main)| match senses[..] {
            [only] if *is_main => Some((only.direction(), only.rarity())),
            _ => None,
        });
        let centre = plain.collect::<Sum>().direction();

        let (mut terms, mut mentions) = (Vec::new(), Vec::new());
        let mut indexes = FxHashMap::with_capacity_and_hasher(parts.len(), FxBuildHasher);
        for (span, senses, is_main) in parts {
            let (word, name) = (choose_sense(&senses, centre.as_ref()), tokens.name(span.clone()));
            let term = *indexes.entry(word.map(Word::rank).ok_or(name)).or_insert(terms.len());
            if term == terms.len() {
                let kind = if span.len() == 1 { tokens[span.start].kind } else { Kind::Common };
                let noun = if kind.is_noun() { lexicon.noun(word, name)? } else { None };
                let weight = weight(word, noun);
                terms.push(Term { word, noun, kind, first: span.clone(), mentions: 0, weight });
            }
            terms[term].mentions += u32::from(is_main);
            mentions.push(Mention { term, tokens: span });
        }
        Ok(Self { terms, mentions, centre })
    }

    pub fn mentions_in(&self, tokens: &Range<usize>) -> &[Mention] {
        let before = |token| self.mentions.partition_point(|mention| mention.tokens.start < token);
        &self.mentions[before(tokens.start)..before(tokens.end)]
    }

    pub fn has(&self, word: Word) -> bool {
        self.terms.iter().any(|term| term.word == Some(word) && term.mentions > 0)
    }
}

impl Term {
    pub fn direction(&self) -> Option<&'static Direction> {
        self.word.map(Word::direction)
    }
}

/// A borrowed vector is less to be trusted.
fn weight(word: Option<Word>, noun: Option<NounId>) -> f32 {
    const BORROWED: f32 = 2.5;
    match word {
        Some(word) if word.has_own_vector() => word.rarity(),
        None if noun.is_none() => 0.0,
        _ => BORROWED,
    }
}
