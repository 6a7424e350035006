//! An open store. It reads only the pages that a question needs, and any thread may ask.

use std::{
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::Deserialize;

use super::{
    DocumentId, FORMAT, Header, NounId, Recipe, StoreError,
    error::Result,
    lexicon::Lexicon,
    lists::Decoder,
    pages::{Pages, Part},
    shelf::{DOCUMENT_LISTS, NAMES, NOUN_LISTS, Shelf},
    tally::SpareCounters,
};
use crate::text::{ANALYSER, LANGUAGE};

pub struct Store {
    pages: Pages,
    header: Header,
    names: Shelf,
    lexicon: Lexicon,
    document_lists: Shelf,
    noun_lists: Shelf,
    /// Each document count, after the first id that has it.
    counts: Vec<[u32; 2]>,
    source_starts: Vec<u32>,
    starter_documents: Vec<u32>,
    stamp: Option<(u64, SystemTime)>,
    /// The file that named this store as current, and what it held then.
    pub(super) pointer: Option<(PathBuf, Option<Vec<u8>>)>,
    pub(super) spare_counters: SpareCounters,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        let stamp = stamp(path);
        let pages = Pages::open(path)?;
        Ok(Self {
            header: read_header(&pages)?,
            names: Shelf::open(&pages, NAMES)?,
            lexicon: Lexicon::open(&pages)?,
            document_lists: Shelf::open(&pages, DOCUMENT_LISTS)?,
            noun_lists: Shelf::open(&pages, NOUN_LISTS)?,
            counts: pages.read_numbers(Part::Counts)?.as_chunks().0.into(),
            source_starts: pages.read_numbers(Part::SourceStarts)?,
            starter_documents: pages.read_numbers(Part::StarterDocuments)?,
            pages,
            stamp,
            pointer: None,
            spare_counters: SpareCounters::default(),
        })
    }

    /// Also checks every checksum.
    pub fn open_verified(path: &Path) -> Result<Self> {
        Self::open(path).and_then(|store| store.verify().map(|()| store))
    }

    pub fn path(&self) -> &Path {
        &self.pages.path
    }

    /// The size of the file.
    pub fn bytes(&self) -> u64 {
        self.stamp.map_or(0, |(bytes, _)| bytes)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The words that the user added to the dictionary, as the builder serialised them.
    pub fn words<Words: serde::de::DeserializeOwned>(&self) -> Result<Words> {
        let json = self.pages.read_whole(Part::Words)?;
        serde_json::from_slice(&json).map_err(|_| self.pages.damaged())
    }

    /// Whether opening the store again, in the same way, would give another one.
    pub fn is_superseded(&self) -> bool {
        stamp(self.path()) != self.stamp
            || self.pointer.as_ref().is_some_and(|(path, held)| fs::read(path).ok() != *held)
    }

    /// `name` has its spelling folded, as the analyser gives it.
    pub fn noun_id(&self, name: &str) -> Result<Option<NounId>> {
        self.lexicon.find(&self.pages, &self.names, name)
    }

    pub fn noun_name(&self, noun: NounId) -> Result<String> {
        self.names.read_piece(&self.pages, noun.0, |name| String::from_utf8_lossy(name).into())
    }

    /// |D(n)|, from memory.
    pub fn document_count(&self, noun: NounId) -> u32 {
        self.counts[self.counts.partition_point(|&[first, _]| first <= noun.0) - 1][1]
    }

    /// How many nouns are in at least `documents` documents. They have the ids below that number.
    pub fn nouns_in_at_least(&self, documents: u32) -> u32 {
        let rarer = self.counts.partition_point(|&[_, count]| count >= documents);
        self.counts.get(rarer).map_or(self.header.nouns, |&[first, _]| first)
    }

    /// The first `limit` documents that contain a noun, ascending: a fair sample of D(n).
    pub fn documents_with(&self, noun: NounId, limit: usize) -> Result<Vec<DocumentId>> {
        let mut documents = Vec::with_capacity(limit.min(self.document_count(noun) as usize));
        let mut decoder = Decoder::default();
        self.document_lists.read(&self.pages, noun.0, |blocks| {
            decoder.decode(blocks, |ids| {
                documents
                    .extend(ids.iter().take(limit - documents.len()).map(|&id| DocumentId(id)));
                if documents.len() < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        })?;
        Ok(documents)
    }

    /// Replaces `nouns` with those of a document, ascending, and so the commonest first.
    pub fn nouns_in(&self, document: DocumentId, nouns: &mut Vec<NounId>) -> Result<()> {
        nouns.clear();
        self.visit_nouns(document, |ids| nouns.extend(ids.iter().map(|&id| NounId(id))))
    }

    pub(super) fn visit_nouns(
        &self,
        document: DocumentId,
        mut found: impl FnMut(&[u32]),
    ) -> Result<()> {
        let mut decoder = Decoder::default();
        self.noun_lists.read(&self.pages, document.0, |blocks| {
            decoder.decode(blocks, |ids| {
                found(ids);
                ControlFlow::Continue(())
            })
        })
    }

    /// The same number for all passages of one text: the id of its first. From memory.
    pub fn source_of(&self, document: DocumentId) -> u32 {
        let mut word = document.0 / u32::BITS;
        let mut starts = self.source_starts[word as usize] & u32::MAX >> (!document.0 % u32::BITS);
        while starts == 0 && word > 0 {
            word -= 1;
            starts = self.source_starts[word as usize];
        }
        word * u32::BITS + starts.checked_ilog2().unwrap_or(0)
    }

    /// Whether a document is one of the starter's synsets. From memory.
    pub fn is_starter(&self, document: DocumentId) -> bool {
        bit(&self.starter_documents, document.0)
    }

    /// Checks every page that opening did not.
    pub fn verify(&self) -> Result<()> {
        self.pages.read_whole(Part::Words)?;
        [&self.names, &self.lexicon.buckets, &self.document_lists, &self.noun_lists]
            .iter()
            .try_for_each(|shelf| shelf.verify(&self.pages))
    }
}

fn read_header(pages: &Pages) -> Result<Header> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let json = pages.read_whole(Part::Header)?;
    if serde_json::from_slice(&json).is_ok_and(|version: Version| version.format > FORMAT) {
        return Err(StoreError::TooNew(pages.path.clone()));
    }
    let header: Header = serde_json::from_slice(&json).map_err(|_| pages.damaged())?;
    if header.recipe.language != LANGUAGE || header.recipe.analyser != ANALYSER {
        let Recipe { language, analyser, .. } = header.recipe;
        return Err(StoreError::Foreign { path: pages.path.clone(), language, analyser });
    }
    Ok(header)
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn bit(bits: &[u32], index: u32) -> bool {
    bits[(index / u32::BITS) as usize] >> (index % u32::BITS) & 1 == 1
}
