//! All that depends on a language. Each has a folder here, and its data in `host/languages`.
//! The other files are what they share: folding, punctuation, and the shapes of their results.

mod analyser;
mod compound;
mod cues;
mod demo;
mod english;
mod files;
mod folding;
mod japanese;
mod kind;
mod marks;
mod rules;
mod tokens;
mod wiki;

use std::{iter::from_fn, ops::Deref};

pub use analyser::{Analyser, NounReader, Words};
pub use compound::{Compound, MAX_PARTS, Noun};
pub use cues::Cues;
pub use demo::Demo;
pub use files::Files;
pub use folding::{fold, is_invisible};
pub use kind::Kind;
pub use marks::{Quote, ends_in_period, is_full_stop, is_letter};
pub use rules::Rules;
use serde::{Deserialize, Serialize};
pub use tokens::{Token, Tokens};
pub use wiki::Wiki;

use crate::vectors::Vectors;

/// A language that can be scored. It dereferences to its [`Definition`].
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// Japanese
    #[default]
    Ja,
    /// English
    En,
}

/// Its tables are embedded and read in place, so a language costs nothing until it is used.
pub struct Definition {
    /// As a store's header and the protocol have it.
    pub code: &'static str,
    /// In English.
    pub name: &'static str,
    /// Names what a noun is. A store holds no sentences, so a change here is a new store format.
    pub analyser: &'static str,
    pub vectors: Vectors,
    pub starter: Starter,
    /// The texts of the model's files.
    pub model: [&'static str; 3],
    pub cues: Cues,
    pub wiki: &'static Wiki,
    pub files: Files,
    pub demo: Demo,
    /// The domains under which its readers' public bodies are, for a search.
    pub public_sites: &'static [&'static str],
    pub rules: &'static dyn Rules,
    /// What stands between two words.
    pub joint: &'static str,
    /// What a sentence may end in.
    pub stops: &'static [char],
    /// How many characters say as much as ten of Japanese, in which lengths of text are stated.
    characters_per_ten: usize,
}

/// The documents that a store has before any corpus is added.
pub struct Starter {
    /// `indexing/starter.rs` describes its format.
    pub table: &'static [u8],
    /// The terms that must accompany every copy.
    pub notice: &'static str,
    pub attribution: &'static str,
}

impl Language {
    /// A text that could be in several is taken for the first.
    pub const ALL: [Self; 2] = [Self::Ja, Self::En];

    /// For a query with no page. A name or an acronym alone, such as NISA, is in no language,
    /// and goes to the one in which it is commonest.
    pub fn of_query(query: &str) -> Self {
        let by_words = Self::ALL.into_iter().find(|one| one.rules.own_words(query) > 0);
        let rank = |one: &Self| {
            let words = query.split_whitespace().filter(|word| word.contains(char::is_lowercase));
            let ranks = words.filter_map(|word| Some(one.vectors().word(&fold(word))?.rank()));
            ranks.min().unwrap_or(u32::MAX)
        };
        by_words.or_else(|| Self::ALL.into_iter().min_by_key(rank)).unwrap_or_default()
    }

    pub fn of_query_and_nouns(query: &str, nouns: &[String]) -> Self {
        Self::of_query(&[query, &nouns.join(" ")].join(" "))
    }

    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Ja => &japanese::JAPANESE,
            Self::En => &english::ENGLISH,
        }
    }

    pub fn vectors(self) -> &'static Vectors {
        &self.definition().vectors
    }

    pub fn sentences(self, mut text: &str) -> impl Iterator<Item = &str> {
        from_fn(move || {
            let (sentence, rest) = text.split_at(self.rules.first_sentence_end(text));
            text = rest;
            Some(sentence).filter(|sentence| !sentence.is_empty())
        })
    }

    /// A stated length of text, in this language's characters.
    pub fn characters(self, length: usize) -> usize {
        length * self.characters_per_ten / 10
    }

    /// The reverse of [`Self::characters`].
    pub fn length(self, characters: usize) -> usize {
        characters.saturating_mul(10).div_ceil(self.characters_per_ten)
    }

    /// Whether `words` stand in `compound`, as whole words if the language parts its words.
    pub fn is_inside(self, words: &str, compound: &str) -> bool {
        compound.match_indices(words).any(|(at, _)| {
            let (before, after) = (&compound[..at], &compound[at + words.len()..]);
            (before.is_empty() || before.ends_with(self.joint))
                && (after.is_empty() || after.starts_with(self.joint))
        })
    }
}

impl Deref for Language {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition()
    }
}
