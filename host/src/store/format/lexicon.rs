//! From a noun's name to its id: a hash table whose buckets are the items of a paged array.
//!
//! An entry is a byte of the hash and an id. It holds no name, which keeps the table small enough
//! to stay in memory, and the names of common nouns lie together anyway.

use std::{
    ops::ControlFlow,
    sync::{Mutex, PoisonError},
};

use rayon::slice::ParallelSliceMut;

use super::{
    paged_array::{LEXICON, PagedArray, PagedArrayWriter},
    pages::{PageWriter, Pages},
};
use crate::{
    memo::Memo,
    store::{NounId, error::Result},
};

const NOUNS_PER_BUCKET: usize = 4;
const ENTRY_BYTES: usize = 5;

pub fn name_hash(name: &[u8]) -> u32 {
    xxhash_rust::xxh3::xxh3_64(name) as u32
}

fn bucket_of(hash: u32, buckets: u32) -> u32 {
    ((u64::from(hash) * u64::from(buckets)) >> 32) as u32
}

pub struct Lexicon {
    pub buckets: PagedArray,
    recent: Mutex<Memo<Option<NounId>>>,
}

impl Lexicon {
    pub fn open(pages: &Pages) -> Result<Self> {
        let buckets = PagedArray::open(pages, LEXICON)?;
        Ok(Self { buckets, recent: Mutex::default() })
    }

    pub fn find(&self, pages: &Pages, names: &PagedArray, name: &str) -> Result<Option<NounId>> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        match recent.get(name) {
            Some(found) => Ok(found),
            None => Ok(recent.insert(name, self.search(pages, names, name.as_bytes())?)),
        }
    }

    fn search(&self, pages: &Pages, names: &PagedArray, name: &[u8]) -> Result<Option<NounId>> {
        let hash = name_hash(name);
        let mut candidates = Vec::new();
        self.buckets.read(pages, bucket_of(hash, self.buckets.item_count()), |entries| {
            let entries = entries.as_chunks::<ENTRY_BYTES>().0.iter();
            let alike = entries.filter(|entry| entry[0] == hash as u8);
            candidates.extend(alike.map(|&[_, id @ ..]| u32::from_le_bytes(id)));
            ControlFlow::Continue(())
        })?;
        for id in candidates {
            if names.read_piece(pages, id, |stored| stored == name)? {
                return Ok(Some(NounId(id)));
            }
        }
        Ok(None)
    }
}

/// Writes the table of `(name_hash, id)` pairs.
pub fn write(mut nouns: Vec<(u32, u32)>, pages: &mut PageWriter) -> anyhow::Result<()> {
    nouns.par_sort_unstable_by_key(|&(hash, id)| u64::from(hash) << 32 | u64::from(id));
    let buckets = (nouns.len() / NOUNS_PER_BUCKET + 1) as u32;
    let mut array = PagedArrayWriter::new(LEXICON);
    let mut nouns = nouns.into_iter().peekable();
    let mut entries = Vec::new();
    for bucket in 0..buckets {
        entries.clear();
        while let Some((hash, id)) = nouns.next_if(|noun| bucket_of(noun.0, buckets) == bucket) {
            entries.push(hash as u8);
            entries.extend(id.to_le_bytes());
        }
        array.push(pages, entries.chunks(ENTRY_BYTES))?;
    }
    array.finish(pages)
}
