//! A page's own text as one stream of words, so that line breaks make no difference.

use std::ops::Range;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::{Prose, Spot};
use crate::{
    analysis::Result,
    language::{Kind, NounReader, Tokens},
};

/// So many nouns with no verb among them are a list of keywords, whatever joins them.
const LISTED_NOUNS: usize = 6;

pub struct Text {
    pub tokens: Tokens,
    /// A repeated one is here once.
    pub sentences: Vec<Sentence>,
}

pub struct Sentence {
    pub spot: Spot,
    /// Never empty.
    pub tokens: Range<usize>,
    /// It says something. Any page can list a topic's keywords.
    pub is_statement: bool,
    pub is_main: bool,
}

impl Text {
    pub fn read(prose: &Prose, reader: &mut NounReader) -> Result<Self> {
        let (mut tokens, mut sentences) = (Tokens::new(reader.language), Vec::<Sentence>::new());
        let mut seen = FxHashMap::default();
        for (spot, is_running) in &prose.sentences {
            let start = tokens.len();
            reader.tokenise(prose.at(spot), &mut tokens)?;
            let span = start..tokens.len();
            if span.is_empty() {
                continue;
            }
            let is_main = prose.is_main(spot);
            let digest = xxh3_64(tokens.surface(span.clone()).as_bytes());
            let first = *seen.entry(digest).or_insert(sentences.len());
            if let Some(earlier) = sentences.get_mut(first) {
                earlier.is_main |= is_main;
                tokens.truncate(start);
                continue;
            }
            let kinds = || tokens[span.clone()].iter().map(|token| token.kind);
            let is_list = kinds().filter(|kind| kind.is_noun()).count() >= LISTED_NOUNS
                && !kinds().any(|kind| kind.is_inflected() || kind == Kind::Auxiliary);
            let is_statement = *is_running && !is_list;
            sentences.push(Sentence { spot: spot.clone(), tokens: span, is_statement, is_main });
        }
        Ok(Self { tokens, sentences })
    }

    pub fn sentence_of(&self, token: usize) -> &Sentence {
        &self.sentences[self.sentences.partition_point(|sentence| sentence.tokens.end <= token)]
    }

    /// Where some tokens of one sentence stand.
    pub fn spot(&self, span: Range<usize>) -> Spot {
        self.sentence_of(span.start).spot.part(self.tokens.place(span))
    }
}
