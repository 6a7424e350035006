//! Text to tokens, or to the compounds that a store counts, by a language's segmenter.

use std::iter::from_fn;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Compound, Language, Tokens};

/// Longer lines are cut, so that memory stays small.
const MAX_LINE_BYTES: usize = 8 << 10;

/// Vocabulary that a user adds to the dictionary, a row for each word. It travels with the store.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub(super) rows: String,
}

impl Words {
    pub fn count(&self) -> usize {
        self.rows.lines().count()
    }
}

pub trait Dictionary: Send + Sync {
    fn segmenter(&self) -> Box<dyn Segmenter>;
}

/// The places that it gives are in the text that it was given.
pub trait Segmenter {
    fn read(&mut self, text: &str, found: &mut dyn FnMut(Compound<'_>)) -> Result<()>;
    fn tokenise(&mut self, text: &str, tokens: &mut Tokens) -> Result<()>;
}

/// A dictionary with a store's added words. Share it, and take one reader a thread.
pub struct Analyser {
    language: Language,
    dictionary: Box<dyn Dictionary>,
}

impl Analyser {
    pub fn new(language: Language, added: &Words) -> Result<Self> {
        Ok(Self { language, dictionary: language.rules.dictionary(added)? })
    }

    pub fn reader(&self) -> NounReader {
        NounReader { language: self.language, segmenter: self.dictionary.segmenter() }
    }
}

/// Finds the words of one text after another, reusing its buffers.
pub struct NounReader {
    pub language: Language,
    segmenter: Box<dyn Segmenter>,
}

impl NounReader {
    /// With no added words.
    pub fn new(language: Language) -> Result<Self> {
        Ok(Analyser::new(language, &Words::default())?.reader())
    }

    /// Calls `found` with each compound of `text`, in order.
    pub fn read(&mut self, text: &str, mut found: impl FnMut(Compound<'_>)) -> Result<()> {
        self.segmenter.read(text, &mut found)
    }

    /// Appends the words of `text`, with their places in it.
    pub fn tokenise(&mut self, text: &str, tokens: &mut Tokens) -> Result<()> {
        self.segmenter.tokenise(text, tokens)
    }

    pub fn tokens(&mut self, text: &str) -> Result<Tokens> {
        let mut tokens = Tokens::new(self.language);
        self.tokenise(text, &mut tokens)?;
        Ok(tokens)
    }
}

/// Each line with the byte at which it starts. A very long one is cut, after `pause` if it has one.
pub(super) fn lines(text: &str, pause: char) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    from_fn(move || {
        let (start, rest) = (next, &text[next..]);
        let head = &rest[..rest.floor_char_boundary(MAX_LINE_BYTES)];
        next += match head.find('\n') {
            Some(newline) => newline + 1,
            None if head.len() == rest.len() => head.len(),
            None => head.rfind(pause).map_or(head.len(), |at| at + pause.len_utf8()),
        };
        (next > start).then(|| (start, &text[start..next]))
    })
}
