//! What the default method needs to know of a store as a whole, so that its numbers mean the same
//! in every store.

use crate::analysis::{
    Result,
    score::thresholds::{KNOWN_DOCUMENTS, REFERENCE_DOCUMENTS, UNSHRUNK_DOCUMENTS},
};
use crate::store::{DocumentId, NounId, Store};

/// Enough documents to tell their lengths, and what a text on no topic in particular looks like.
const SAMPLED_DOCUMENTS: u32 = 128;

pub struct Scale {
    pub documents: f32,
    pub pairs: f32,
    /// How many nouns a document has, as its nouns see it: long documents have more of them.
    pub usual_length: f32,
    /// The known nouns of some documents taken at random.
    pub random_nouns: Vec<NounId>,
    /// No noun of a small store is as rare as those of the reference, so its scale is stretched.
    rarity_stretch: f32,
    max_rarity: f32,
}

impl Scale {
    pub fn of(store: &Store) -> Result<Self> {
        let count = store.header().documents;
        let known = store.nouns_in_at_least(KNOWN_DOCUMENTS);
        let (mut nouns, mut random_nouns) = (Vec::new(), Vec::new());
        let (mut lengths, mut squares) = (0.0, 0.0);
        for document in (0..count).step_by(count.div_ceil(SAMPLED_DOCUMENTS).max(1) as usize) {
            store.nouns_in(DocumentId(document), &mut nouns)?;
            lengths += nouns.len() as f32;
            squares += (nouns.len() as f32).powi(2);
            random_nouns.extend(nouns.iter().filter(|noun| noun.0 < known).step_by(4));
        }
        let (documents, pairs) = (count as f32, store.header().pairs as f32);
        let rarest = |documents: f32| (1.0 + documents / KNOWN_DOCUMENTS as f32).ln();
        Ok(Self {
            documents,
            pairs,
            usual_length: squares / lengths.max(1.0),
            random_nouns,
            rarity_stretch: (rarest(REFERENCE_DOCUMENTS) / rarest(documents)).max(1.0),
            max_rarity: rarest(REFERENCE_DOCUMENTS),
        })
    }

    /// What counts are multiplied by, so that a store larger than the reference makes them more
    /// exact, and not more impressive. `documents` is that of the rarest noun involved, which must
    /// not shrink to nothing: to know such nouns is what a large store is for.
    pub fn shrink(&self, documents: f32) -> f32 {
        (REFERENCE_DOCUMENTS / self.documents).max(UNSHRUNK_DOCUMENTS / documents).min(1.0)
    }

    /// How much a noun in so many documents says: its inverse document frequency, in nats.
    pub fn rarity(&self, documents: u32) -> f32 {
        (self.rarity_stretch * (1.0 + self.documents / documents as f32).ln()).min(self.max_rarity)
    }
}
