//! A page's main text as the store sees it: its terms, in stretches of a paragraph or so.

use std::{cell::OnceCell, ops::Range};

use rustc_hash::FxHashMap;

use crate::analysis::Place;
use crate::{
    page::Block,
    store::NounId,
    text::{Kind, fold},
};

/// A noun of the page that the store knows.
pub struct Term {
    pub name: String,
    pub noun: NounId,
    pub documents: u32,
    /// A join of several words is common.
    pub kind: Kind,
    pub mentions: u32,
    pub first: Spot,
}

/// Bytes of a block.
#[derive(Debug, Clone)]
pub struct Spot {
    pub block: usize,
    pub bytes: Range<usize>,
}

/// Each term's first mention in a stretch, as an index into [`Wording::terms`].
pub type Stretch = Vec<(usize, Spot)>;

#[derive(Default)]
pub struct Wording<'a> {
    pub terms: Vec<Term>,
    pub stretches: Vec<Stretch>,
    /// Nouns that the store knows too little, with their first mention and how many there are.
    pub unchecked: FxHashMap<String, (Spot, u32)>,
    /// The sentences that were read.
    pub prose: Vec<&'a str>,
    folded_prose: OnceCell<String>,
    pub main_blocks: Vec<usize>,
    pub truncated: bool,
}

impl Wording<'_> {
    /// Whether the prose has a term, however its long vowels are spelt.
    pub fn mentions(&self, term: &str) -> bool {
        let plain = |text: &str| fold(text).replace('ー', "");
        self.folded_prose.get_or_init(|| plain(&self.prose.join("\n"))).contains(&plain(term))
    }
}

impl Spot {
    pub fn place(&self, blocks: &[Block]) -> Place {
        let text = &blocks[self.block].text;
        let term = &text[self.bytes.clone()];
        let start = text[..self.bytes.start].encode_utf16().count();
        Place {
            block: self.block,
            start,
            end: start + term.encode_utf16().count(),
            term: term.into(),
        }
    }

    pub fn order(&self) -> (usize, usize) {
        (self.block, self.bytes.start)
    }
}
