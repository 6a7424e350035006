//! A text's words and pairs of words.

use std::{iter::once, ops::Range};

use xxhash_rust::xxh3::xxh3_64;

use crate::text::{Kind, Tokens};

#[derive(Clone, Copy)]
pub struct Phrase {
    pub key: u64,
    /// The index after its last token, and how many it has.
    pub end: usize,
    pub length: usize,
    /// It has a noun that the topic predicts, as is found later.
    pub is_predicted: bool,
}

/// Those of some tokens, in the order of their ends.
pub fn phrases(tokens: &Tokens, span: Range<usize>) -> impl Iterator<Item = Phrase> {
    let mut previous = None;
    span.flat_map(move |at| {
        let phrase = |key, length| Phrase { key, end: at + 1, length, is_predicted: false };
        let key = hash(word(tokens, at));
        once(phrase(key, 1)).chain(previous.replace(key).map(|first| phrase(pair(first, key), 2)))
    })
}

impl Phrase {
    /// As the table writes it.
    pub fn text(&self, tokens: &Tokens) -> String {
        (self.end - self.length..self.end).map(|at| word(tokens, at)).collect::<Vec<_>>().join(" ")
    }

    pub fn key_of(text: &str) -> u64 {
        text.split([' ']).map(hash).reduce(pair).unwrap_or(0)
    }
}

/// All numbers are one word, and so are all names: no site, brand or date may decide.
fn word(tokens: &Tokens, at: usize) -> &str {
    match (tokens[at].kind, tokens.surface(at..at + 1)) {
        (Kind::Number, _) => "0",
        (_, surface) if surface.is_ascii() => "<latin>",
        (Kind::Name, _) => "<name>",
        (_, surface) => surface,
    }
}

fn hash(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

fn pair(first: u64, second: u64) -> u64 {
    first.rotate_left(17).wrapping_mul(31) ^ second
}
