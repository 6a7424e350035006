//! The `--store FILE` argument of every command that reads a store.

use std::path::{Path, PathBuf};

use super::output::check_is_no_input;
use crate::{
    indexing,
    store::{Store, StoreError},
};

#[derive(clap::Args, Debug, Clone, Default)]
pub struct StoreChoice {
    /// Use this store, and leave the browser's alone
    #[arg(long = "store", value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl StoreChoice {
    /// The chosen store, else the current one. The starter is built when missing or damaged.
    pub fn open(&self) -> Result<Store, StoreError> {
        match &self.file {
            Some(file) => Store::open(file),
            None => indexing::verified_store(&data_folder()?),
        }
    }

    /// For a command that is about to write `output`.
    pub fn open_beside(&self, output: Option<&Path>) -> anyhow::Result<Store> {
        let store = self.open()?;
        output.map_or(Ok(()), |output| check_is_no_input(output, &[store.path()]))?;
        Ok(store)
    }
}

pub fn data_folder() -> Result<PathBuf, StoreError> {
    mayutsuba_installer::data_folder()
        .map_err(|cause| StoreError::unavailable(Path::new("the data folder"), cause))
}
