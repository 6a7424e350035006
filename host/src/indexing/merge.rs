//! Gives documents and nouns their ids, and writes both directions of the store.

use std::{mem, path::Path};

use anyhow::Result;

use super::{
    batch::{Lists, PostingList},
    inversion::{Inverted, Text},
    runs::{Records, Runs},
};
use crate::store::{Origin, StoreWriter, postings};

/// Of nouns that wait to be sorted by their document counts.
const RUN_BYTES: usize = 64 << 20;
/// Documents' noun lists are gathered for this many pairs at a time, which takes 512 MiB.
pub const PAIRS_PER_PASS: u64 = 128 << 20;

pub fn merge(
    folder: &Path,
    Inverted { postings, texts, .. }: Inverted,
    min_documents: u32,
    pairs_per_pass: u64,
    writer: &mut StoreWriter,
) -> Result<()> {
    let (ids, origins) = order_documents(texts);
    let mut ranking = Ranking {
        min_documents,
        sizes: vec![0; ids.len()],
        count: 0,
        waiting: Records::default(),
        nouns: Runs::new(folder)?,
    };
    let (mut name, mut documents) = (Vec::new(), Vec::new());
    postings.merge(|_, record| {
        let posting = PostingList::read(record);
        if posting.name != name {
            ranking.add(&name, &mut documents)?;
            posting.name.clone_into(&mut name);
        }
        postings::decode(posting.documents, |numbers| {
            documents.extend(numbers.iter().map(|&number| ids[number as usize]));
        });
        Ok(())
    })?;
    ranking.add(&name, &mut documents)?;
    drop((postings, ids));
    let Ranking { sizes, waiting, mut nouns, .. } = ranking;
    nouns.add(waiting.sort())?;

    nouns.merge(|key, record| {
        let PostingList { name, documents } = PostingList::read(record);
        writer.add_noun(name, !(key >> 32) as u32, documents)
    })?;
    write_documents(&nouns, &sizes, &origins, pairs_per_pass, writer)
}

/// Orders texts by their hashes. Returns the id of each document number, and each id's origin.
fn order_documents(mut texts: Vec<Text>) -> (Vec<u32>, Vec<Origin>) {
    texts.sort_unstable_by_key(|text| (text.hash, text.is_starter));
    let mut ids = vec![0; texts.iter().map(|text| text.documents as usize).sum()];
    let mut origins = Vec::with_capacity(ids.len());
    for text in texts {
        for number in text.first..text.first + text.documents {
            ids[number as usize] = origins.len() as u32;
            origins.push(match (text.is_starter, number == text.first) {
                (true, _) => Origin::Starter,
                (false, true) => Origin::Text,
                (false, false) => Origin::SameText,
            });
        }
    }
    (ids, origins)
}

/// Sorts nouns by falling document count, and otherwise keeps their order.
struct Ranking {
    min_documents: u32,
    /// How many nouns each document has.
    sizes: Vec<u32>,
    count: u32,
    waiting: Records,
    nouns: Runs,
}

impl Ranking {
    /// Takes a noun's documents, in any order, and leaves the list empty.
    fn add(&mut self, name: &[u8], documents: &mut Vec<u32>) -> Result<()> {
        let count = documents.len() as u32;
        if count >= self.min_documents {
            documents.sort_unstable();
            documents.iter().for_each(|&document| self.sizes[document as usize] += 1);
            let key = u64::from(!count) << 32 | u64::from(self.count);
            self.waiting.push(key, |out| PostingList::write(name, documents, out));
            self.count += 1;
        }
        documents.clear();
        if self.waiting.memory() >= RUN_BYTES {
            self.nouns.add(mem::take(&mut self.waiting).sort())?;
        }
        Ok(())
    }
}

/// Reads all nouns once for each range of documents whose lists fit in memory together.
fn write_documents(
    nouns: &Runs,
    sizes: &[u32],
    origins: &[Origin],
    pairs_per_pass: u64,
    writer: &mut StoreWriter,
) -> Result<()> {
    let mut start = 0;
    while start < sizes.len() {
        let (mut end, mut pairs) = (start, 0);
        while end < sizes.len() && pairs < pairs_per_pass {
            pairs += u64::from(sizes[end]);
            end += 1;
        }
        let mut noun_lists = Lists::with_sizes(&sizes[start..end]);
        let mut noun = 0;
        nouns.merge(|_, record| {
            postings::decode(PostingList::read(record).documents, |documents| {
                for document in documents.iter().map(|&document| document as usize) {
                    if (start..end).contains(&document) {
                        noun_lists.push(document - start, noun);
                    }
                }
            });
            noun += 1;
            Ok(())
        })?;
        for (list, &origin) in origins[start..end].iter().enumerate() {
            writer.add_document(origin, noun_lists.get(list))?;
        }
        start = end;
    }
    Ok(())
}
