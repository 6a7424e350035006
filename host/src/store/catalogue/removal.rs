//! Deleting stores, which happens only when the user asks for it.

use std::{fs, io};

use anyhow::{Context, ensure};
use mayutsuba_installer::own_command;

use super::{Catalogue, LOCK, StoreName, pointer};
use crate::store::{Store, StoreError, draft::sweep};

impl Catalogue {
    /// Returns the bytes that this frees.
    pub fn remove(&self, name: &StoreName) -> anyhow::Result<u64> {
        ensure!(*name != StoreName::Starter, "the starter is built in, and cannot be removed");
        let entry = self.find(name)?;
        let _lock = self.lock()?;
        ensure!(
            self.current()?.as_ref() != Some(name),
            "{name} is in use. Choose another with `{}` first",
            own_command("store use NAME")
        );
        fs::remove_file(&entry.file).with_context(|| {
            format!("cannot remove {}: close your browsers and try again", entry.file.display())
        })?;
        Ok(entry.bytes)
    }

    /// Whether this program has kept stores in the folder. The names of files do not show that.
    pub fn is_established(&self) -> bool {
        let current = self.current().ok().flatten().filter(|name| *name != StoreName::Starter);
        self.entries().iter().any(|entry| {
            current.as_ref() == Some(&entry.name)
                || matches!(Store::open(&entry.file), Ok(_) | Err(StoreError::TooNew(_)))
        })
    }

    /// Removes what killed builds have left.
    pub fn sweep_drafts(&self) {
        sweep(&self.folder);
    }

    /// Removes the starter, which is built again when it is needed.
    pub fn remove_starter(&self) -> io::Result<()> {
        self.remove_where(|name| *name == StoreName::Starter)
    }

    /// Removes every store and the starter, and nothing that the user put beside them.
    pub fn remove_all(&self) -> io::Result<()> {
        self.remove_where(|_| true)
    }

    fn remove_where(&self, is_unwanted: impl Fn(&StoreName) -> bool) -> io::Result<()> {
        for entry in self.entries().iter().filter(|entry| is_unwanted(&entry.name)) {
            fs::remove_file(&entry.file)?;
        }
        if self.entries().is_empty() {
            self.sweep_drafts();
            let files = [pointer::FILE, pointer::NEW_FILE, LOCK].map(|name| self.folder.join(name));
            files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
            // The folder stays if it holds something of the user's.
            let _ = fs::remove_dir(&self.folder);
        }
        Ok(())
    }
}
