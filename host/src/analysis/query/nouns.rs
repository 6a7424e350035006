//! A query's words to the nouns that the store knows, for the paper's measures.

use crate::analysis::{
    Result,
    query::operators::runs,
    terms::matching::{known, read_matches},
};
use crate::{
    language::{Kind, NounReader, fold},
    store::{NounId, Store},
};

/// Later nouns of a query are passed over: by then it is a sentence, and its topic has been named.
const MAX_QUERY_NOUNS: usize = 8;

#[derive(Debug, Clone)]
pub struct QueryNoun {
    pub name: String,
    pub noun: NounId,
}

#[derive(Debug, Default)]
pub struct QueryNouns {
    /// In the order typed.
    pub known: Vec<QueryNoun>,
    pub unknown: Vec<String>,
}

impl QueryNouns {
    pub fn read(query: &str, reader: &mut NounReader, store: &Store) -> Result<Self> {
        let mut nouns = Self::default();
        let words = runs(query, reader.language);
        for word in &words {
            // Out of a sentence, a noun such as 笑い is often taken for a verb.
            let may_be_noun = words.len() == 1 || !reader.language.rules.may_be_grammar(word);
            let count = nouns.known.len();
            read_matches(word, reader, store, 1, |compound, matches| {
                let whole = compound.name(0..compound.part_count());
                // Only 水素 of 水素水 is known: say so, since the topic is then not what was asked.
                let matched: usize = matches.iter().map(|found| found.parts.len()).sum();
                if matched < compound.part_count() && compound.kind(0) != Kind::Suffix {
                    nouns.add_unknown(whole);
                }
                for found in matches {
                    match found.noun {
                        Some(noun) => nouns.add(compound.name(found.parts.clone()), noun),
                        None => nouns.add_unknown(compound.name(found.parts.clone())),
                    }
                }
            })?;
            let is_one_noun =
                matches!(&nouns.known[count..], [only] if only.name.len() >= word.len());
            if let Some(noun) = known(store, word, 1)?.filter(|_| may_be_noun && !is_one_noun) {
                nouns.known.truncate(count);
                nouns.unknown.retain(|name| !word.contains(name));
                nouns.add(word, noun);
            }
        }
        Ok(nouns)
    }

    fn add(&mut self, name: &str, noun: NounId) {
        if self.known.len() < MAX_QUERY_NOUNS && self.known.iter().all(|other| other.noun != noun) {
            self.known.push(QueryNoun { name: name.into(), noun });
        }
    }

    fn add_unknown(&mut self, name: &str) {
        if self.unknown.len() < MAX_QUERY_NOUNS
            && !self.unknown.iter().any(|other| other.contains(name))
        {
            self.unknown.push(name.into());
        }
    }
}

/// The store's noun for a word that is asked about by name.
pub fn noun_named(word: &str, reader: &mut NounReader, store: &Store) -> Result<Option<NounId>> {
    let word = word.trim();
    let mut name = fold(word);
    reader.read(word, |compound| {
        let all = 0..compound.part_count();
        if compound.place(all.clone()).len() == word.len() {
            name = compound.name(all).into();
        }
    })?;
    Ok(store.noun_id(&name)?)
}
