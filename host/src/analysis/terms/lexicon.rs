//! From a spelling to its word in the vectors, and to its noun in the store.

use std::{cell::RefCell, ops::Range};

use rustc_hash::FxHashMap;
use smallvec::smallvec;

use crate::{
    analysis::Result,
    language::{Kind, Tokens, fold},
    store::{NounId, Store},
    vectors::{Direction, Senses, Word},
};

/// A word of the vectors joins at most this many tokens.
const MAX_JOINED: usize = 4;
/// The context must favour a rarer sense by this much cosine.
const RARER_SENSE_HANDICAP: f32 = 0.15;

pub struct Lexicon {
    pub store: Store,
    usual: RefCell<FxHashMap<Word, Option<(NounId, &'static str)>>>,
}

impl Lexicon {
    pub fn new(store: Store) -> Self {
        Self { store, usual: RefCell::default() }
    }

    /// A store counts each spelling apart, so its commonest stands for them all.
    pub fn noun(&self, word: Option<Word>, name: &str) -> Result<Option<NounId>> {
        match word.map(|word| self.usual_spelling(word)).transpose()?.flatten() {
            Some((noun, _)) => Ok(Some(noun)),
            None => Ok(self.store.noun_id(name)?),
        }
    }

    /// The spelling that is in most of the store's documents, with its noun.
    pub fn usual_spelling(&self, word: Word) -> Result<Option<(NounId, &'static str)>> {
        if let Some(&known) = self.usual.borrow().get(&word) {
            return Ok(known);
        }
        let mut usual: Option<(NounId, &str)> = None;
        for spelling in word.spellings() {
            let name = fold(spelling);
            let stem = self.store.language().rules.stem(&name);
            let noun = match self.store.noun_id(&name)? {
                None if stem != name => self.store.noun_id(stem)?,
                noun => noun,
            };
            // Ids fall with frequency.
            if let Some(noun) = noun.filter(|&noun| usual.is_none_or(|(best, _)| noun < best)) {
                usual = Some((noun, spelling));
            }
        }
        self.usual.borrow_mut().insert(word, usual);
        Ok(usual)
    }
}

/// What some tokens may stand for as one word, the likeliest first.
pub fn senses_of(tokens: &Tokens, span: Range<usize>) -> Senses {
    let (surface, name) = (tokens.surface(span.clone()), tokens.name(span.clone()));
    let spellings =
        if tokens[span.end - 1].kind.is_inflected() { [name, surface] } else { [surface, name] };
    let vectors = tokens.language.vectors();
    let senses = vectors.senses(spellings[0]);
    if senses.is_empty() && surface != name { vectors.senses(spellings[1]) } else { senses }
}

pub fn choose_sense(senses: &[Word], context: Option<&Direction>) -> Option<Word> {
    let (Some(context), [_, _, ..]) = (context, senses) else { return senses.first().copied() };
    let fit = |&at: &usize| {
        senses[at].direction().cosine(context) - RARER_SENSE_HANDICAP * f32::from(at > 0)
    };
    (0..senses.len()).max_by(|a, b| fit(a).total_cmp(&fit(b))).map(|at| senses[at])
}

/// The nouns, verbs and adjectives of `span`, from left to right: each as long as the vectors know
/// it, with its senses. A word that they lack has none.
pub fn known_parts(tokens: &Tokens, span: Range<usize>) -> Vec<(Range<usize>, Senses)> {
    let rules = tokens.language.rules;
    let continues = |at: usize| at < span.end && tokens[at].is_joined && tokens[at].kind.is_noun();
    let ends_word = |end: usize| {
        !continues(end)
            || !rules.cuts_word(tokens.surface(end - 1..end), tokens.surface(end..end + 1))
    };
    let mut parts = Vec::new();
    let mut start = span.start;
    while start < span.end {
        let kind = tokens[start].kind;
        let joined = match kind {
            Kind::Common | Kind::Name | Kind::Modifier | Kind::Prefix => {
                1 + (start + 1..start + MAX_JOINED).take_while(|&at| continues(at)).count()
            }
            Kind::Verb | Kind::Adjective => 1,
            _ => 0,
        };
        let least = if kind == Kind::Prefix { 2 } else { 1 };
        let ends = (start + least..=start + joined).filter(|&end| ends_word(end));
        let known = |end| Some((end, senses_of(tokens, start..end))).filter(|(_, s)| !s.is_empty());
        let unknown = || ends.clone().next().filter(|_| least == 1).map(|end| (end, Senses::new()));
        match ends.clone().rev().find_map(known).or_else(unknown) {
            Some((end, senses)) => {
                match senses.is_empty().then(|| rules.halves(tokens.surface(start..end))).flatten()
                {
                    Some(halves) => parts.extend(halves.map(|half| (start..end, smallvec![half]))),
                    None => parts.push((start..end, senses)),
                }
                start = end;
            }
            None => start += 1,
        }
    }
    parts
}
