//! Counts the nouns of many documents: |D(q) ∩ D(n)| for every n at once.

use std::{
    mem,
    sync::{Mutex, PoisonError},
};

use rayon::{iter::ParallelIterator, slice::ParallelSlice};

use super::{DocumentId, NounId, Store, error::Result};

/// Fewer documents are counted sooner than another thread wakes.
const DOCUMENTS_PER_THREAD: usize = 500;
/// Each has counters of its own, to be kept and added up.
const MAX_THREADS: usize = 4;
/// Counters are searched for this many at a time, since most stay zero.
const GROUP: usize = size_of::<u128>();

/// Counters that are all zero, kept because fresh memory is slow to touch.
#[derive(Default)]
pub(super) struct SpareCounters(Mutex<Vec<Counters>>);

/// A byte for each noun, so that all stay near the processor. Only common nouns can overflow one.
struct Counters {
    bytes: Vec<[u8; GROUP]>,
    overflow: Vec<u32>,
}

impl Store {
    /// Every noun of `documents`, which are distinct, with how many contain it. By ascending id.
    pub fn count_nouns(&self, documents: &[DocumentId]) -> Result<Vec<(NounId, u32)>> {
        let mut shares = if documents.len() < 2 * DOCUMENTS_PER_THREAD {
            vec![self.count(documents)?]
        } else {
            let threads = rayon::current_num_threads().min(MAX_THREADS);
            let size = documents.len().div_ceil(threads).max(DOCUMENTS_PER_THREAD);
            documents.par_chunks(size).map(|share| self.count(share)).collect::<Result<_>>()?
        };

        let mut counts = Vec::new();
        for group in 0..shares[0].bytes.len() {
            let bits = |share: &Counters| u128::from_le_bytes(share.bytes[group]);
            let mut unread = shares.iter().fold(0, |any, share| any | bits(share));
            while unread != 0 {
                let byte = unread.trailing_zeros() as usize / 8;
                unread &= !(0xFF << (byte * 8));
                let noun = group * GROUP + byte;
                let count = shares.iter_mut().map(|share| share.take(noun)).sum();
                counts.push((NounId(noun as u32), count));
            }
        }
        self.spare_counters.0.lock().unwrap_or_else(PoisonError::into_inner).extend(shares);
        Ok(counts)
    }

    fn count(&self, documents: &[DocumentId]) -> Result<Counters> {
        let spare = self.spare_counters.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut counters = spare.unwrap_or_else(|| Counters {
            bytes: vec![[0; GROUP]; (self.header().nouns as usize).div_ceil(GROUP)],
            overflow: vec![0; self.nouns_in_at_least(u32::from(u8::MAX) + 1) as usize],
        });
        for &document in documents {
            self.visit_nouns(document, |nouns| counters.add(nouns))?;
        }
        Ok(counters)
    }
}

impl Counters {
    fn add(&mut self, nouns: &[u32]) {
        let bytes = self.bytes.as_flattened_mut();
        for &noun in nouns {
            let byte = &mut bytes[noun as usize];
            if *byte == u8::MAX {
                self.overflow[noun as usize] += u32::from(mem::take(byte));
            }
            *byte += 1;
        }
    }

    fn take(&mut self, noun: usize) -> u32 {
        let byte = mem::take(&mut self.bytes.as_flattened_mut()[noun]);
        u32::from(byte) + self.overflow.get_mut(noun).map_or(0, mem::take)
    }
}
