//! The record of what `install` was asked for and what it wrote.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{installation::Installation, machine::Registration, manifest::ExtensionId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Receipt {
    pub registrations: Vec<Registration>,
    /// Browsers that `--browser` passed over, and whose lack of a host is no fault.
    pub left_out: BTreeSet<String>,
    pub extension_ids: BTreeSet<ExtensionId>,
    /// Relative to the data folder, so that they stay true when it is moved or copied.
    pub files: BTreeSet<PathBuf>,
    /// The folders that did not exist before.
    pub folders: BTreeSet<PathBuf>,
}

impl Receipt {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join("installation.json")
    }

    /// A receipt that cannot be read counts as none, and so does another program's file.
    pub fn read(folder: &Path) -> Option<Self> {
        let receipt: Self = serde_json::from_slice(&fs::read(Self::path(folder)).ok()?).ok()?;
        receipt.files.contains(&Installation::program_file()).then_some(receipt)
    }
}
