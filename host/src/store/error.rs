//! Why a store cannot be used, and what to do about it.

use std::path::{Path, PathBuf};

use super::Catalogue;

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error(
        "{} is damaged, or is not a store. Give your corpus to store build again. If browsers \
         use it, you can also go back to a sound one with `{}`, or get a new one with `{}`",
        .0.display(), Catalogue::command_for(.0, "rollback"), Catalogue::command_for(.0, "fetch")
    )]
    Damaged(PathBuf),
    #[error(
        "{} was written by a newer version of mayutsuba. Upgrade, go back to an earlier store \
         with `{}`, or get one for this version with `{}`",
        .0.display(), Catalogue::command_for(.0, "rollback"), Catalogue::command_for(.0, "fetch")
    )]
    TooNew(PathBuf),
    /// Its nouns are not those that this program finds in a page.
    #[error(
        "{} was built for the language {language:?} with the analyser {analyser:?}, which this \
         program does not have. Build it again from its corpus",
        path.display()
    )]
    Foreign { path: PathBuf, language: String, analyser: String },
    #[error(
        "cannot use {}: {cause}. Check the path, its permissions and the free space on its disk",
        path.display()
    )]
    Unavailable { path: PathBuf, cause: String },
}

impl StoreError {
    pub fn unavailable(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Unavailable { path: path.into(), cause: format!("{cause:#}") }
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
