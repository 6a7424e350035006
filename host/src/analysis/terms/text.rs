//! The main text as one stream of words, so that line breaks and marks make no difference.

use std::ops::Range;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::{Asides, Prose, Spot};
use crate::{
    analysis::Result,
    text::{Kind, NounReader, Tokens},
};

/// So many nouns with no verb among them are a list of keywords, whatever joins them.
const LISTED_NOUNS: usize = 6;

pub struct Text {
    pub tokens: Tokens,
    /// Without the asides. A repeated one is here once.
    pub sentences: Vec<Sentence>,
}

pub struct Sentence {
    pub spot: Spot,
    /// Never empty.
    pub tokens: Range<usize>,
    /// It says something. Any page can list a topic's keywords.
    pub is_statement: bool,
}

impl Text {
    /// A sentence that names the `subject` is no aside: people also search for cookies and PDF.
    pub fn read(
        prose: &Prose,
        subject: Option<&str>,
        asides: &Asides,
        reader: &mut NounReader,
    ) -> Result<Self> {
        let (mut tokens, mut sentences) = (Tokens::default(), Vec::new());
        let (mut seen, mut is_aside) = (FxHashSet::default(), false);
        for (spot, is_running) in &prose.sentences {
            let start = tokens.len();
            reader.tokenise(prose.at(spot), &mut tokens)?;
            let span = start..tokens.len();
            if span.is_empty() {
                continue;
            }
            let surface = tokens.surface(span.clone());
            is_aside = asides.contains(&tokens, span.clone(), is_aside)
                && subject.is_none_or(|subject| !surface.contains(subject));
            if is_aside || !seen.insert(xxh3_64(surface.as_bytes())) {
                tokens.truncate(start);
                continue;
            }
            let kinds = || tokens[span.clone()].iter().map(|token| token.kind);
            let is_list = kinds().filter(|kind| kind.is_noun()).count() >= LISTED_NOUNS
                && !kinds().any(|kind| kind.is_inflected() || kind == Kind::Auxiliary);
            let is_statement = *is_running && !is_list;
            sentences.push(Sentence { spot: spot.clone(), tokens: span, is_statement });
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
