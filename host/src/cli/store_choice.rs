//! The `--store FILE` argument of every command that reads a store.

use std::path::{Path, PathBuf};

use super::output::check_is_no_input;
use crate::{
    indexing,
    language::Language,
    store::{Store, StoreError},
};

#[derive(clap::Args, Debug, Clone, Default)]
pub struct StoreChoice {
    /// Use this store, and leave the browser's alone
    #[arg(long = "store", value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl StoreChoice {
    /// The chosen store, else the language's current one. The starter is built when missing or
    /// damaged.
    pub fn open(&self, language: Language) -> Result<Store, StoreError> {
        match &self.file {
            Some(file) => Store::open(file),
            None => indexing::verified_store(&data_folder()?, language),
        }
    }

    /// For a page. The chosen store stands in only for its own language's.
    pub fn open_only(&self, language: Language) -> Result<Store, StoreError> {
        let store = self.open(language)?;
        if store.language() == language { Ok(store) } else { Self::default().open(language) }
    }

    /// For a command that is about to write `output`.
    pub fn open_beside(&self, language: Language, output: Option<&Path>) -> anyhow::Result<Store> {
        let store = self.open(language)?;
        output.map_or(Ok(()), |output| check_is_no_input(output, &[store.path()]))?;
        Ok(store)
    }
}

/// A store's file, or else the browser's store of a language.
#[derive(clap::Args)]
pub struct StoreOrLanguage {
    /// The language whose store is meant
    #[arg(long, value_enum, default_value_t, conflicts_with = "file")]
    language: Language,
    #[command(flatten)]
    store: StoreChoice,
}

impl StoreOrLanguage {
    pub fn open(&self) -> Result<Store, StoreError> {
        self.store.open(self.language)
    }
}

pub fn data_folder() -> Result<PathBuf, StoreError> {
    mayutsuba_installer::data_folder()
        .map_err(|cause| StoreError::unavailable(Path::new("the data folder"), cause))
}
