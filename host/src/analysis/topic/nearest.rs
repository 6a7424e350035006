//! Looks from the page to the topic: are the passages nearest to the page the topic's own?

use rustc_hash::FxHashMap;

use crate::analysis::{Result, topic::profile::Profile, topic::scale::Scale};
use crate::store::{DocumentId, NounId, Store};

/// How many of a set's nearest passages are averaged, and how many are read to find them.
const NEAREST_PASSAGES: usize = 5;
const READ_PASSAGES: usize = 24;
/// Added to a passage's length, so that the shortest do not come nearest by their brevity.
const LENGTH_FLOOR: f32 = 20.0;

/// A passage, and how much of a page's wording it shares.
pub type Overlap = (DocumentId, f32);

pub struct Nearness<'a> {
    /// What each of the page's nouns adds to an overlap.
    pub shares: FxHashMap<NounId, f32>,
    /// Ascending. They come from samples, so they only pick the passages that are worth reading.
    pub rough: &'a [Overlap],
    pub store: &'a Store,
    pub scale: &'a Scale,
}

impl Nearness<'_> {
    /// From 0 to 1: how near the topic's passages come, against the nearest in the store.
    pub fn of_topic(&self, profile: &Profile) -> Result<f32> {
        let rough_overlap = |&document: &DocumentId| {
            let found = self.rough.binary_search_by_key(&document, |&(other, _)| other);
            (document, found.map_or(0.0, |at| self.rough[at].1))
        };
        let own = profile.comparable_documents();
        let count = (own.len() / 3).clamp(1, NEAREST_PASSAGES);
        let topic = self.nearest(own.iter().map(rough_overlap).collect(), count)?;
        let best = self.nearest(self.rough.to_vec(), count)?;
        Ok(topic / best.max(topic).max(f32::EPSILON))
    }

    /// The mean overlap of the `count` nearest. A long passage shares more with any page.
    fn nearest(&self, mut passages: Vec<Overlap>, count: usize) -> Result<f32> {
        keep_largest(&mut passages, READ_PASSAGES);
        let mut nouns = Vec::new();
        for (passage, overlap) in &mut passages {
            self.store.nouns_in(*passage, &mut nouns)?;
            let length =
                (nouns.len() as f32 + LENGTH_FLOOR) / (self.scale.usual_length + LENGTH_FLOOR);
            *overlap =
                nouns.iter().filter_map(|noun| self.shares.get(noun)).sum::<f32>() / length.sqrt();
        }
        keep_largest(&mut passages, count);
        Ok(passages.iter().map(|&(_, overlap)| overlap).sum::<f32>() / count as f32)
    }
}

fn keep_largest(overlaps: &mut Vec<Overlap>, count: usize) {
    if overlaps.len() > count {
        overlaps.select_nth_unstable_by(count, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        overlaps.truncate(count);
    }
}
