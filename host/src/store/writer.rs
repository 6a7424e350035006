//! Writes a store: first every noun, then every document.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::{
    FORMAT, Header, Provenance,
    format::{
        lexicon,
        paged_array::{FORWARD_INDEX, INVERTED_INDEX, NAMES, PagedArrayWriter},
        pages::{self, PageWriter, Section},
        postings,
    },
};

/// Where a document came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A whole text, or its first passage.
    Text,
    /// The same text as the document before.
    SameText,
    Starter,
}

pub struct StoreWriter<'a> {
    pages: PageWriter<'a>,
    names: PagedArrayWriter,
    inverted_index: PagedArrayWriter,
    forward_index: PagedArrayWriter,
    hashes: Vec<(u32, u32)>,
    /// Run-length encoded: the first noun of each run, and the document count of all in the run.
    counts: Vec<[u32; 2]>,
    source_starts: Vec<u32>,
    starter_documents: Vec<u32>,
    pairs: u64,
    encoded: Vec<u8>,
}

impl StoreWriter<'_> {
    /// Makes a new file of what `fill` adds. `words` are kept for the analyser.
    pub fn create(
        path: &Path,
        provenance: Provenance,
        words: &impl Serialize,
        fill: impl FnOnce(&mut StoreWriter) -> Result<()>,
    ) -> Result<()> {
        pages::create(path, |pages| {
            let mut writer = StoreWriter {
                pages,
                names: PagedArrayWriter::new(NAMES),
                inverted_index: PagedArrayWriter::new(INVERTED_INDEX),
                forward_index: PagedArrayWriter::new(FORWARD_INDEX),
                hashes: Vec::new(),
                counts: Vec::new(),
                source_starts: Vec::new(),
                starter_documents: Vec::new(),
                pairs: 0,
                encoded: Vec::new(),
            };
            fill(&mut writer)?;
            writer.finish(provenance, &serde_json::to_vec(words)?)
        })
    }

    /// Adds the next noun, which is in no more documents than the last. `documents` is a list
    /// of `count` ids, as [`postings::encode`] gives it.
    pub fn add_noun(&mut self, name: &[u8], count: u32, documents: &[u8]) -> Result<()> {
        let id = self.names.item_count;
        if self.counts.last().is_none_or(|&[_, last]| last != count) {
            self.counts.push([id, count]);
        }
        self.hashes.push((lexicon::name_hash(name), id));
        self.pairs += u64::from(count);
        self.names.push(&mut self.pages, [name])?;
        self.inverted_index.push(&mut self.pages, postings::blocks(documents))
    }

    /// Adds the next document, with its nouns' ids in ascending order.
    pub fn add_document(&mut self, origin: Origin, nouns: &[u32]) -> Result<()> {
        let id = self.forward_index.item_count;
        push_bit(&mut self.source_starts, id, origin != Origin::SameText);
        push_bit(&mut self.starter_documents, id, origin == Origin::Starter);
        self.encoded.clear();
        postings::encode(nouns, &mut self.encoded);
        self.forward_index.push(&mut self.pages, postings::blocks(&self.encoded))
    }

    fn finish(mut self, provenance: Provenance, words: &[u8]) -> Result<()> {
        let header = Header {
            format: FORMAT,
            documents: self.forward_index.item_count,
            nouns: self.names.item_count,
            pairs: self.pairs,
            provenance,
        };
        let pages = &mut self.pages;
        lexicon::write(self.hashes, pages)?;
        for array in [self.names, self.inverted_index, self.forward_index] {
            array.finish(pages)?;
        }
        pages.write_numbers(Section::Counts, self.counts.as_flattened())?;
        pages.write_numbers(Section::SourceStarts, &self.source_starts)?;
        pages.write_numbers(Section::StarterDocuments, &self.starter_documents)?;
        pages.write_whole(Section::Words, words)?;
        pages.write_whole(Section::Header, &serde_json::to_vec(&header)?)
    }
}

fn push_bit(bits: &mut Vec<u32>, index: u32, bit: bool) {
    let word = (index / u32::BITS) as usize;
    bits.resize(word + 1, 0);
    bits[word] |= u32::from(bit) << (index % u32::BITS);
}
