//! The redb file: numbered, checksummed values that each fill one of redb's pages.
//!
//! redb verifies nothing as it reads. But every page is asked for by its exact key, and its
//! checksum covers that key, so damage anywhere in the file shows as a missing or a bad page.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Once,
        atomic::{AtomicUsize, Ordering},
    },
};

use redb::{
    CompactionMode, Database, ReadOnlyDatabase, ReadOnlyTable, ReadableDatabase, ReadableTable,
    Table, TableDefinition,
};

use crate::store::{StoreError, error::Result};

/// What redb's 4 KiB page holds, less its own 16 bytes and the checksum.
pub const PAGE_BYTES: usize = 4096 - 16 - size_of::<u32>();
/// Enough for redb's branch pages. The arrays cache the pages that they have verified.
const REDB_CACHE_BYTES: usize = 4 << 20;
/// The most that all the arrays cache together. Each method reads mostly from a different one.
const KEPT_PAGES: usize = (80 << 20) / PAGE_BYTES;
const TABLE: TableDefinition<u64, &[u8]> = TableDefinition::new("mayutsuba");

/// A series of pages. The numbers are part of the format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Header = 0,
    Words = 1,
    Counts = 2,
    SourceStarts = 3,
    StarterDocuments = 4,
    Names = 5,
    NamesOffsets = 6,
    Lexicon = 7,
    LexiconOffsets = 8,
    InvertedIndex = 9,
    InvertedIndexOffsets = 10,
    ForwardIndex = 11,
    ForwardIndexOffsets = 12,
}

fn key(section: Section, number: usize) -> u64 {
    (section as u64) << 32 | number as u64
}

fn checksum(key: u64, page: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&key.to_le_bytes());
    hasher.update(page);
    hasher.finalize().to_le_bytes()
}

pub struct Pages {
    pub path: PathBuf,
    table: ReadOnlyTable<u64, &'static [u8]>,
    _database: ReadOnlyDatabase,
    kept: AtomicUsize,
}

impl Pages {
    pub fn open(path: &Path) -> Result<Self> {
        guarded(path, || {
            let database =
                Database::builder().set_cache_size(REDB_CACHE_BYTES).open_read_only(path)?;
            let table = database.begin_read()?.open_table(TABLE)?;
            Ok(Some(Self { path: path.into(), table, _database: database, kept: 0.into() }))
        })
    }

    pub fn read(&self, section: Section, number: usize) -> Result<Box<[u8]>> {
        let key = key(section, number);
        guarded(&self.path, || {
            Ok(self.table.get(key)?.and_then(|value| {
                let (page, sum) = value.value().split_last_chunk()?;
                (*sum == checksum(key, page)).then(|| page.into())
            }))
        })
    }

    /// All of a section that [`PageWriter::write_whole`] wrote.
    pub fn read_whole(&self, section: Section) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        loop {
            let page = self.read(section, bytes.len() / PAGE_BYTES)?;
            bytes.extend_from_slice(&page);
            if page.len() < PAGE_BYTES {
                return Ok(bytes);
            }
        }
    }

    pub fn read_numbers(&self, section: Section) -> Result<Vec<u32>> {
        Ok(self
            .read_whole(section)?
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .collect())
    }

    /// Whether an array may keep one more page in memory, which is then counted.
    pub fn may_keep_another(&self) -> bool {
        let one_more = |kept| (kept < KEPT_PAGES).then_some(kept + 1);
        self.kept.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_ok()
    }

    pub fn damaged(&self) -> StoreError {
        StoreError::Damaged(self.path.clone())
    }
}

thread_local! {
    static IS_READING: Cell<bool> = const { Cell::new(false) };
}

/// Runs a read by redb, which panics on some damage. Such a panic prints nothing.
fn guarded<T>(
    path: &Path,
    read: impl FnOnce() -> std::result::Result<Option<T>, redb::Error>,
) -> Result<T> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_READING.get() {
                print(panic);
            }
        }));
    });
    IS_READING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    IS_READING.set(false);
    match outcome {
        Ok(Ok(Some(value))) => Ok(value),
        Ok(Err(redb::Error::Io(cause))) if cause.raw_os_error().is_some() => {
            Err(StoreError::unavailable(path, cause))
        }
        Ok(Err(cause @ redb::Error::DatabaseAlreadyOpen)) => {
            Err(StoreError::unavailable(path, cause))
        }
        _ => Err(StoreError::Damaged(path.into())),
    }
}

pub struct PageWriter<'a> {
    table: Table<'a, u64, &'static [u8]>,
    value: Vec<u8>,
}

impl PageWriter<'_> {
    pub fn write(&mut self, section: Section, number: usize, page: &[u8]) -> anyhow::Result<()> {
        let key = key(section, number);
        self.value.clear();
        self.value.extend_from_slice(page);
        self.value.extend(checksum(key, page));
        self.table.insert(key, self.value.as_slice())?;
        Ok(())
    }

    /// Writes bytes of any length. The first page that is not full is the last.
    pub fn write_whole(&mut self, section: Section, bytes: &[u8]) -> anyhow::Result<()> {
        let (full, rest) = bytes.as_chunks::<PAGE_BYTES>();
        for (number, page) in full.iter().enumerate() {
            self.write(section, number, page)?;
        }
        self.write(section, full.len(), rest)
    }

    pub fn write_numbers(&mut self, section: Section, numbers: &[u32]) -> anyhow::Result<()> {
        self.write_whole(section, &numbers.iter().flat_map(|n| n.to_le_bytes()).collect::<Vec<_>>())
    }
}

/// Makes a file of the pages that `fill` writes, and returns once it is on the disk.
pub fn create(
    path: &Path,
    fill: impl FnOnce(PageWriter) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut database = Database::builder().set_cache_size(REDB_CACHE_BYTES).create(path)?;
    let transaction = database.begin_write()?;
    fill(PageWriter { table: transaction.open_table(TABLE)?, value: Vec::new() })?;
    transaction.commit()?;
    // redb grows its file by doubling.
    database.compact(CompactionMode::Balanced)?;
    Ok(database.close()?)
}
