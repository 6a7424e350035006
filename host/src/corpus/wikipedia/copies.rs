//! The folder that keeps what has been downloaded until the store is built.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::shard::Shard;
use crate::language::Language;

const LOCK: &str = "lock";
const EXTENSION: &str = ".part";

#[derive(Debug, thiserror::Error)]
#[error("another `store fetch` is using {0}; let it finish")]
pub struct Busy(PathBuf);

/// One run at a time has the folder. It goes when nothing is left in it.
pub struct Copies {
    folder: PathBuf,
    lock: File,
}

impl Copies {
    /// Where an unfinished download for the browser's store waits for the next run.
    pub fn folder_in(data_folder: &Path, language: Language) -> PathBuf {
        data_folder.join(language.folder("downloads"))
    }

    pub fn open(folder: PathBuf) -> Result<Self> {
        let open =
            |()| File::options().append(true).read(true).create(true).open(folder.join(LOCK));
        let lock = fs::create_dir_all(&folder).and_then(open);
        let lock = lock.with_context(|| format!("cannot write in {}", folder.display()))?;
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        ensure!(!is_taken, Busy(folder));
        Ok(Self { folder, lock })
    }

    pub fn are_in(folder: &Path) -> bool {
        list(folder).next().is_some()
    }

    pub fn free_bytes(&self) -> Option<u64> {
        fs4::available_space(&self.folder).ok()
    }

    pub fn remove(self) -> Result<()> {
        self.keep_only(&[]).map(drop)
    }

    /// It differs for each address, size and version, so that no copy mixes two files.
    pub(super) fn path_of(&self, shard: &Shard) -> PathBuf {
        let identity = format!("{} {:?} {:?}", shard.place, shard.bytes, shard.version);
        let hash = crc32fast::hash(identity.as_bytes());
        self.folder.join(format!("{}-{hash:08x}{EXTENSION}", shard.language.wikipedia()))
    }

    /// Returns the bytes that are kept.
    pub(super) fn keep_only(&self, shards: &[Shard]) -> Result<u64> {
        let cannot_tidy = || format!("cannot tidy {}", self.folder.display());
        let mut kept = 0;
        for path in list(&self.folder) {
            if shards.iter().any(|shard| self.path_of(shard) == path) {
                kept += fs::metadata(path).with_context(cannot_tidy)?.len();
            } else {
                fs::remove_file(path).with_context(cannot_tidy)?;
            }
        }
        Ok(kept)
    }
}

impl Drop for Copies {
    fn drop(&mut self) {
        // A lock is empty. Any other file of that name is the user's.
        if !Self::are_in(&self.folder) && self.lock.metadata().is_ok_and(|lock| lock.len() == 0) {
            let _ = fs::remove_file(self.folder.join(LOCK));
            let _ = fs::remove_dir(&self.folder);
        }
    }
}

fn list(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_copy = |name: &str| {
        let parts = name.strip_suffix(EXTENSION).and_then(|stem| stem.split_once('-'));
        parts.is_some_and(|(wiki, hash)| {
            Language::ALL.iter().any(|language| language.wikipedia() == wiki)
                && hash.len() == 8
                && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter(move |file| is_copy(&file.file_name().to_string_lossy())).map(|file| file.path())
}
