//! The `--store FILE` argument of every command that reads a store.

use std::path::{Path, PathBuf};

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
}

pub fn data_folder() -> Result<PathBuf, StoreError> {
    mayutsuba_installer::data_folder()
        .map_err(|cause| StoreError::unavailable(Path::new("the data folder"), cause))
}
