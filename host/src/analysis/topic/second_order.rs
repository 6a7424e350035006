//! Second-order co-occurrence: how alike the nouns are that each of two nouns meets.

use crate::analysis::Result;
use crate::store::{DocumentId, NounId, Store};

/// The starter tells what a noun means, and a corpus what it is used with. They are compared apart,
/// since a corpus would drown the starter. For each, the median cosine of two common nouns.
const CHANCE_COSINES: [f32; 2] = [0.004, 0.04];
/// Documents that are read for each of those views.
const SAMPLE: usize = 400;
/// A view's documents are looked for among this many times as many: the starter's may be few.
const SEARCHED_EACH: usize = 256;
/// Added to a cosine, so that the log of none at all is finite.
const COSINE_FLOOR: f32 = 0.01;
/// Added to a document's length, so that the shortest do not outweigh all the rest.
const LENGTH_FLOOR: f32 = 5.0;

/// For each view, how far each noun's presence exceeds its prediction: ascending, of unit length.
pub struct Company([Vec<(NounId, f32)>; 2]);

impl Company {
    pub fn of(noun: NounId, store: &Store) -> Result<Self> {
        let documents = store.documents_with(noun, SEARCHED_EACH * SAMPLE)?;
        let view = |starter: bool| {
            let own =
                documents.iter().copied().filter(|&document| store.is_starter(document) == starter);
            excesses(own.take(SAMPLE), store)
        };
        Ok(Self([view(true)?, view(false)?]))
    }

    /// The natural log of the cosine over that of chance, averaged over the views that have both.
    pub fn likeness(&self, other: &Self) -> Option<f32> {
        let (mut sum, mut views) = (0.0, 0.0);
        for ((ours, theirs), chance) in self.0.iter().zip(&other.0).zip(CHANCE_COSINES) {
            if !ours.is_empty() && !theirs.is_empty() {
                let (ours, theirs) =
                    if ours.len() < theirs.len() { (ours, theirs) } else { (theirs, ours) };
                let shared = |&(noun, excess): &(NounId, f32)| {
                    Some(
                        excess
                            * theirs[theirs.binary_search_by_key(&noun, |entry| entry.0).ok()?].1,
                    )
                };
                let cosine: f32 = ours.iter().filter_map(shared).sum();
                sum += ((cosine + COSINE_FLOOR) / (chance + COSINE_FLOOR)).ln();
                views += 1.0;
            }
        }
        (views > 0.0).then(|| sum / views)
    }
}

fn excesses(
    documents: impl Iterator<Item = DocumentId>,
    store: &Store,
) -> Result<Vec<(NounId, f32)>> {
    let (mut meetings, mut nouns) = (Vec::new(), Vec::new());
    let mut rate = 0.0;
    for document in documents {
        store.nouns_in(document, &mut nouns)?;
        // Nouns of a short document are more surely about each other.
        let weight = (nouns.len() as f32 + LENGTH_FLOOR).powi(-2);
        rate += weight * nouns.len() as f32 / store.header().pairs as f32;
        meetings.extend(nouns.iter().map(|&noun| (noun, weight)));
    }
    radsort::sort_by_key(&mut meetings, |&(noun, _)| noun.0);

    let excess = |same: &[(NounId, f32)]| {
        let seen: f32 = same.iter().map(|&(_, weight)| weight).sum();
        let expected = rate * store.document_count(same[0].0) as f32;
        (seen > expected).then(|| (same[0].0, seen.sqrt() - expected.sqrt()))
    };
    let mut excesses: Vec<_> = meetings.chunk_by(|a, b| a.0 == b.0).filter_map(excess).collect();
    let length = excesses.iter().map(|(_, excess)| excess * excess).sum::<f32>().sqrt();
    excesses.iter_mut().for_each(|(_, excess)| *excess /= length);
    Ok(excesses)
}
