//! The nouns of as many documents as fit one worker's memory, inverted into sorted postings.

use std::{mem, ops::Range};

use hashbrown::{HashTable, hash_table::Entry};
use xxhash_rust::xxh3::xxh3_64;

use super::runs::{Records, Run};
use crate::store::postings;

/// With these, a worker holds about 90 MB.
const MAX_PAIRS: usize = 3 << 20;
const MAX_NOUNS: usize = 400_000;
const MAX_WAITING: usize = 50_000;

/// A noun and the documents that contain it, as a record of a run.
pub struct PostingList<'a> {
    pub name: &'a [u8],
    /// As [`postings::encode`] gives them.
    pub documents: &'a [u8],
}

impl<'a> PostingList<'a> {
    /// The name comes first, so that the records of one noun sort together.
    pub fn write(name: &[u8], documents: &[u32], out: &mut Vec<u8>) {
        out.extend((name.len() as u16).to_le_bytes());
        out.extend_from_slice(name);
        postings::encode(documents, out);
    }

    pub fn read(record: &'a [u8]) -> Self {
        let length = u16::from_le_bytes([record[0], record[1]]);
        let (name, documents) = record[2..].split_at(length.into());
        Self { name, documents }
    }
}

#[derive(Default)]
pub struct Batch {
    /// Nouns wait here and are looked up many at a time. Otherwise the table and the dictionary
    /// would push each other out of the processor's cache.
    waiting: Vec<Occurrence>,
    waiting_names: Vec<u8>,
    table: HashTable<TermEntry>,
    /// Each noun's hash, and its name's place in `names`, by its number in this batch.
    nouns: Vec<(u64, Range<u32>)>,
    names: Vec<u8>,
    /// Nouns by number, and documents by index.
    pairs: Vec<(u32, u32)>,
    /// Each document's number in the build.
    documents: Vec<u32>,
}

struct Occurrence {
    hash: u64,
    name: Range<u32>,
    document: u32,
}

/// The hash stands for the name. Two names of a batch share one once in 200 million batches.
struct TermEntry {
    hash: u64,
    number: u32,
    last_document: u32,
}

impl Batch {
    /// Adds a noun to the document that is being read. Saying it again changes nothing.
    pub fn add(&mut self, name: &str) {
        self.waiting.push(Occurrence {
            hash: xxh3_64(name.as_bytes()),
            name: append(&mut self.waiting_names, name.as_bytes()),
            document: self.documents.len() as u32,
        });
        if self.waiting.len() >= MAX_WAITING {
            self.look_up();
        }
    }

    fn look_up(&mut self) {
        for Occurrence { hash, name, document } in self.waiting.drain(..) {
            match self.table.entry(hash, |term| term.hash == hash, |term| term.hash) {
                Entry::Occupied(entry) => {
                    let term = entry.into_mut();
                    if mem::replace(&mut term.last_document, document) != document {
                        self.pairs.push((term.number, document));
                    }
                }
                Entry::Vacant(entry) => {
                    let number = self.nouns.len() as u32;
                    entry.insert(TermEntry { hash, number, last_document: document });
                    self.nouns.push((hash, append(&mut self.names, at(&self.waiting_names, name))));
                    self.pairs.push((number, document));
                }
            }
        }
        self.waiting_names.clear();
    }

    /// Ends a document, whose number is above those before it.
    pub fn end_document(&mut self, number: u32) {
        self.documents.push(number);
    }

    pub fn is_full(&self) -> bool {
        self.pairs.len() >= MAX_PAIRS || self.nouns.len() >= MAX_NOUNS
    }

    /// Empties the batch into postings, keyed by the hashes of their names.
    pub fn drain(&mut self) -> Run {
        self.look_up();
        let mut sizes = vec![0; self.nouns.len()];
        self.pairs.iter().for_each(|&(noun, _)| sizes[noun as usize] += 1);
        let mut lists = Lists::with_sizes(&sizes);
        for (noun, document) in self.pairs.drain(..) {
            lists.push(noun as usize, self.documents[document as usize]);
        }
        let mut records = Records::default();
        for (number, (hash, name)) in self.nouns.drain(..).enumerate() {
            records.push(hash, |out| {
                PostingList::write(at(&self.names, name), lists.get(number), out)
            });
        }
        self.table.clear();
        self.names.clear();
        self.documents.clear();
        records.sort()
    }
}

fn append(names: &mut Vec<u8>, name: &[u8]) -> Range<u32> {
    let start = names.len() as u32;
    names.extend_from_slice(name);
    start..names.len() as u32
}

fn at(names: &[u8], place: Range<u32>) -> &[u8] {
    &names[place.start as usize..place.end as usize]
}

/// Lists of known sizes in one allocation, which can be filled in any order.
pub struct Lists {
    /// Where each list's next id goes, which is where the next list starts once it is full.
    ends: Vec<u32>,
    ids: Vec<u32>,
}

impl Lists {
    pub fn with_sizes(sizes: &[u32]) -> Self {
        let mut total = 0;
        let ends = sizes
            .iter()
            .map(|size| {
                let start = total;
                total += size;
                start
            })
            .collect();
        Self { ends, ids: vec![0; total as usize] }
    }

    pub fn push(&mut self, list: usize, id: u32) {
        let end = &mut self.ends[list];
        self.ids[*end as usize] = id;
        *end += 1;
    }

    /// Only once every list is full.
    pub fn get(&self, list: usize) -> &[u32] {
        let start = list.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.ids[start as usize..self.ends[list] as usize]
    }
}
