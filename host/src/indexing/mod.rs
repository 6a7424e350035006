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
pub mod starter;

use std::path::Path;

use anyhow::{Result, ensure};

use self::merge::PAIRS_PER_PASS;
use crate::{
    corpus::{self, Sink},
    store::{Catalogue, Draft, Provenance, Source, Store, StoreError, StoreWriter, Unit},
    text::{ANALYSER, LANGUAGE, Words},
};

/// How a store is to be built.
#[derive(Debug, Clone)]
pub struct Plan {
    pub unit: Unit,
    /// Adds the starter's synsets to the documents.
    pub starter: bool,
    pub words: Words,
}

impl Default for Plan {
    fn default() -> Self {
        Self { unit: Unit::Passage, starter: true, words: Words::default() }
    }
}

impl Plan {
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

/// The current store of a data folder, or else the starter, which is built on first use.
pub fn current_store(data_folder: &Path) -> Result<Store, StoreError> {
    Catalogue::new(data_folder)
        .open(&starter::edition(), |draft| write(draft, &Plan::default(), |_| Ok(Vec::new())))
}

/// As [`current_store`], but the starter is read through first, and built again if it is damaged.
pub fn verified_store(data_folder: &Path) -> Result<Store, StoreError> {
    Catalogue::new(data_folder).discard_damaged_starter(&starter::edition())?;
    current_store(data_folder)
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
        language: LANGUAGE.into(),
        analyser: ANALYSER.into(),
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
