//! A folder of its own in which a build works, beside the place that its store will take.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::StoreError;

const PREFIX: &str = ".mayutsuba-draft-";
/// Locked for as long as the build lives. The system frees the lock of a killed one.
const LOCK: &str = "lock";

/// Dropping a draft removes it.
pub struct Draft {
    _lock: File,
    folder: TempDir,
}

impl Draft {
    /// Also removes what killed builds have left in `parent`.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        sweep(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        // Locked before it has its name, or another build could take this one for dead.
        let unnamed = folder.path().join("new");
        let lock = File::create(&unnamed)?;
        lock.lock()?;
        fs::rename(unnamed, folder.path().join(LOCK))?;
        Ok(Self { _lock: lock, folder })
    }

    /// A draft for [`Self::save_as`].
    pub fn beside(file: &Path) -> Result<Self> {
        let parent = parent_of(file);
        Ok(Self::inside(parent).map_err(|cause| StoreError::unavailable(parent, cause))?)
    }

    /// For temporary files.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where the store is to be written.
    pub fn file(&self) -> PathBuf {
        self.folder().join("store")
    }

    /// Gives the finished store its name, in one step.
    pub fn save_as(self, file: &Path) -> Result<()> {
        rename_durably(&self.file(), file)
            .with_context(|| format!("cannot write {}", file.display()))
    }
}

pub(super) fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_dead = || File::open(entry.path().join(LOCK)).is_ok_and(|l| l.try_lock().is_ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_dead() {
            // What cannot be removed now harms nothing, and the next build tries again.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Renames a file that is on the disk, and sees that its new name is too.
pub(super) fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // Windows and some network file systems cannot sync a folder.
    let _ = File::open(parent_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn parent_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
