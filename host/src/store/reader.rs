//! An open store. It reads only the pages that a question needs, and any thread may ask.

use std::{
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::Deserialize;

use super::{
    DocumentId, FORMAT, Header, NounId, Provenance, StoreError,
    counting::SpareCounters,
    error::Result,
    format::{
        lexicon::Lexicon,
        paged_array::{FORWARD_INDEX, INVERTED_INDEX, NAMES, PagedArray},
        pages::{Pages, Section},
        postings::Decoder,
    },
};
use crate::language::Language;

pub struct Store {
    pages: Pages,
    header: Header,
    language: Language,
    names: PagedArray,
    lexicon: Lexicon,
    /// Each noun's documents.
    inverted_index: PagedArray,
    /// Each document's nouns.
    forward_index: PagedArray,
    /// Run-length encoded: the first noun of each run, and the document count of all in the run.
    counts: Vec<[u32; 2]>,
    /// A bit for each document: it is the first passage of its text.
    source_starts: Vec<u32>,
    /// A bit for each document: it is one of the starter's.
    starter_documents: Vec<u32>,
    /// Of the file when it was opened.
    size_and_time: Option<(u64, SystemTime)>,
    /// The file that named this store as current, and what it held then.
    pub(super) pointer: Option<(PathBuf, Option<Vec<u8>>)>,
    pub(super) spare_counters: SpareCounters,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        let size_and_time = size_and_time(path);
        let pages = Pages::open(path)?;
        let (header, language) = read_header(&pages)?;
        Ok(Self {
            header,
            language,
            names: PagedArray::open(&pages, NAMES)?,
            lexicon: Lexicon::open(&pages)?,
            inverted_index: PagedArray::open(&pages, INVERTED_INDEX)?,
            forward_index: PagedArray::open(&pages, FORWARD_INDEX)?,
            counts: pages.read_numbers(Section::Counts)?.as_chunks().0.into(),
            source_starts: pages.read_numbers(Section::SourceStarts)?,
            starter_documents: pages.read_numbers(Section::StarterDocuments)?,
            pages,
            size_and_time,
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
        self.size_and_time.map_or(0, |(bytes, _)| bytes)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The words that the user added to the dictionary, as the builder serialised them.
    pub fn words<Words: serde::de::DeserializeOwned>(&self) -> Result<Words> {
        let json = self.pages.read_whole(Section::Words)?;
        serde_json::from_slice(&json).map_err(|_| self.pages.damaged())
    }

    /// Whether opening the store again, in the same way, would give another one.
    pub fn is_superseded(&self) -> bool {
        size_and_time(self.path()) != self.size_and_time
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

    /// The same for nouns that are asked about in ascending order, without a search for each.
    pub fn ascending_document_counts(&self) -> impl FnMut(NounId) -> u32 {
        let mut runs = &self.counts[..];
        move |noun| {
            while runs.get(1).is_some_and(|&[first, _]| first <= noun.0) {
                runs = &runs[1..];
            }
            runs[0][1]
        }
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
        self.inverted_index.read(&self.pages, noun.0, |blocks| {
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

    /// Calls `found` with the ids of a document's nouns, ascending, some at a time.
    pub(super) fn visit_nouns(
        &self,
        document: DocumentId,
        mut found: impl FnMut(&[u32]),
    ) -> Result<()> {
        let mut decoder = Decoder::default();
        self.forward_index.read(&self.pages, document.0, |blocks| {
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
        self.pages.read_whole(Section::Words)?;
        [&self.names, &self.lexicon.buckets, &self.inverted_index, &self.forward_index]
            .iter()
            .try_for_each(|array| array.verify(&self.pages))
    }
}

fn read_header(pages: &Pages) -> Result<(Header, Language)> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let json = pages.read_whole(Section::Header)?;
    if serde_json::from_slice(&json).is_ok_and(|version: Version| version.format > FORMAT) {
        return Err(StoreError::TooNew(pages.path.clone()));
    }
    let header: Header = serde_json::from_slice(&json).map_err(|_| pages.damaged())?;
    let Provenance { language, analyser, .. } = header.provenance.clone();
    match Language::ALL.into_iter().find(|one| one.code == language && one.analyser == analyser) {
        Some(language) => Ok((header, language)),
        None => Err(StoreError::Foreign { path: pages.path.clone(), language, analyser }),
    }
}

fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn bit(bits: &[u32], index: u32) -> bool {
    bits[(index / u32::BITS) as usize] >> (index % u32::BITS) & 1 == 1
}
