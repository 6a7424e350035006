//! Documents to a store, on all cores and in bounded memory.
//!
//! Workers find nouns and spill sorted batches of them (`inversion`, `batch`, `runs`). Merging the
//! batches gives each noun's documents, and turning those round gives each document's nouns
//! (`merge`). Ids depend on the texts alone, never on their order or on the threads.

mod batch;
mod inversion;
mod merge;
mod passages;
mod runs;
mod starter;

use std::path::Path;

use anyhow::{Result, ensure};

use self::merge::PAIRS_PER_PASS;
use crate::{
    corpus::{self, Sink},
    language::{Language, Words},
    store::{Catalogue, Draft, Provenance, Source, Store, StoreError, StoreWriter, Unit},
};

/// How a store is to be built.
#[derive(Debug, Clone)]
pub struct Plan {
    pub language: Language,
    pub unit: Unit,
    /// Adds the starter's synsets to the documents.
    pub starter: bool,
    pub words: Words,
}

impl Plan {
    pub fn usual(language: Language) -> Self {
        Self { language, unit: Unit::Passage, starter: true, words: Words::default() }
    }

    /// The paper's curve counts every noun. Otherwise a noun seen once is no evidence of
    /// anything, and most nouns are such.
    fn min_documents(&self) -> u32 {
        match self.unit {
            Unit::Passage => 2,
            Unit::Document => 1,
        }
    }
}

/// Writes into `draft` a store of the documents that `read` gives its sink.
pub fn build(
    draft: &Draft,
    plan: &Plan,
    read: impl FnOnce(&mut Sink) -> Result<Vec<corpus::Source>>,
) -> Result<()> {
    write(draft, plan, |sink| {
        let sources = read(sink)?;
        let is_empty = sources.iter().all(|source| source.documents == 0);
        ensure!(!is_empty, "the input holds no documents, so no store was built");
        Ok(sources)
    })
}

/// A language's current store in a data folder, or else the starter, which is built on first use.
pub fn current_store(data_folder: &Path, language: Language) -> Result<Store, StoreError> {
    Catalogue::new(data_folder, language).open(&starter::edition(language), |draft| {
        write(draft, &Plan::usual(language), |_| Ok(Vec::new()))
    })
}

/// As [`current_store`], but the starter is read through first, and built again if it is damaged.
pub fn verified_store(data_folder: &Path, language: Language) -> Result<Store, StoreError> {
    Catalogue::new(data_folder, language).discard_damaged_starter(&starter::edition(language))?;
    current_store(data_folder, language)
}

fn write(
    draft: &Draft,
    plan: &Plan,
    read: impl FnOnce(&mut Sink) -> Result<Vec<corpus::Source>>,
) -> Result<()> {
    let (inverted, sources) = inversion::invert(draft.folder(), plan, read)?;
    let kept =
        |corpus::Source { name, documents, attribution }| Source { name, documents, attribution };
    let provenance = Provenance {
        language: plan.language.code.into(),
        analyser: plan.language.analyser.into(),
        built_by: env!("CARGO_PKG_VERSION").into(),
        built_at: jiff::Timestamp::now().as_second().try_into().unwrap_or(0),
        unit: plan.unit,
        starter: plan.starter,
        min_documents: plan.min_documents(),
        added_words: plan.words.count(),
        duplicates: inverted.duplicates,
        sources: sources.into_iter().map(kept).collect(),
    };
    StoreWriter::create(&draft.file(), provenance, &plan.words, |writer| {
        merge::merge(draft.folder(), inverted, plan.min_documents(), PAIRS_PER_PASS, writer)
    })
    .map_err(|cause| cannot_write(draft.folder(), cause.root_cause()).into())
}

/// Names the folder that the user knows, not the draft's.
fn cannot_write(draft_folder: &Path, cause: impl std::fmt::Display) -> StoreError {
    StoreError::unavailable(draft_folder.parent().unwrap_or(draft_folder), cause)
}

#[cfg(test)]
mod tests;
