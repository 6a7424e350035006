//! The paper's counts for one query: D(q), what each noun shares with it, and the curve.

use crate::analysis::{Evidence, Result};
use crate::{
    relatedness::{Bins, Column, Counts, Curve, Method, RARE_NOUN_DOCUMENTS},
    store::{DocumentId, NounId, Store},
};

pub struct Cooccurrence {
    /// |D(q)|
    pub documents: u32,
    /// The share of D(q) that was counted.
    pub sampled_share: f64,
    /// Ascending by noun, without the query's own.
    together: Vec<(NounId, u32)>,
    /// Fitted to the part of the store that was counted.
    curve: Curve,
}

impl Cooccurrence {
    /// Counts over the first `limit` documents that contain all of `query`.
    pub fn count(store: &Store, query: &[NounId], limit: usize) -> Result<Self> {
        let (counted, documents) = shared_documents(store, query, limit)?;
        let mut together = store.tally(&counted)?;
        for own in query {
            if let Ok(at) = together.binary_search_by_key(own, |&(noun, _)| noun) {
                together.remove(at);
            }
        }
        let sampled_share =
            if documents == 0 { 1.0 } else { counted.len() as f64 / f64::from(documents) };
        let mut this = Self { documents, sampled_share, together, curve: Curve::default() };
        let columns =
            Column::gather(this.neighbours(store).map(|(_, counts)| this.in_sample(counts)));
        this.curve = Curve::fit(&columns, Bins::Decades);
        Ok(this)
    }

    pub fn is_sampled(&self) -> bool {
        self.sampled_share < 1.0
    }

    /// About `count` of the nouns that have a score, from the commonest to the rarest.
    pub fn spread_of_scored(&self, count: usize, store: &Store) -> impl Iterator<Item = NounId> {
        let end = store.nouns_in_at_least(RARE_NOUN_DOCUMENTS + 1);
        let scored = &self.together[..self.together.partition_point(|(noun, _)| noun.0 < end)];
        scored.iter().step_by(scored.len().div_ceil(count).max(1)).map(|&(noun, _)| noun)
    }

    /// Every noun that shares a counted document with the query, commonest first.
    pub fn neighbours(&self, store: &Store) -> impl Iterator<Item = (NounId, Counts)> {
        // Ids fall with frequency, so one count holds for a whole run of them.
        let (mut documents, mut run_end) = (0, 0);
        self.together.iter().map(move |&(noun, together)| {
            if noun.0 >= run_end {
                documents = store.document_count(noun);
                run_end = store.nouns_in_at_least(documents);
            }
            (noun, Counts { documents, together })
        })
    }

    /// How many of the counted documents contain `noun`.
    pub fn seen(&self, noun: NounId) -> u32 {
        let found = self.together.binary_search_by_key(&noun, |&(noun, _)| noun);
        found.map_or(0, |at| self.together[at].1)
    }

    /// For a noun that is in `documents` documents. From a sample, `together` is an estimate.
    pub fn of(&self, noun: NounId, documents: u32) -> Counts {
        let together = (f64::from(self.seen(noun)) / self.sampled_share) as u32;
        Counts { documents, together: together.min(documents) }
    }

    /// By one of the paper's measures. The default method's is not one, and gets the ratio.
    pub fn relatedness(&self, noun: NounId, method: Method, store: &Store) -> Option<f64> {
        let counts = self.of(noun, store.document_count(noun));
        let all = store.header().documents;
        counts.has_score().then(|| match method {
            Method::Default | Method::Ratio => {
                let seen = if self.is_sampled() { self.seen(noun) } else { counts.together };
                self.in_sample(Counts { together: seen, ..counts })
                    .log_prediction_ratio(&self.curve)
            }
            Method::Logp => counts.log_probability(),
            Method::Ngd => counts.negated_ngd(self.documents, all),
            Method::Npmi => counts.npmi(self.documents, all),
        })
    }

    /// All but the relatedness, which depends on the method.
    pub fn evidence(&self, noun: NounId, store: &Store) -> Evidence {
        let Counts { documents, together } = self.of(noun, store.document_count(noun));
        let ratio = self.relatedness(noun, Method::Ratio, store).map(|log| 10_f64.powf(log));
        Evidence { relatedness: None, ratio, documents, together }
    }

    /// The curve's corners, with x as in the whole store.
    pub fn corners(&self) -> Vec<(f64, f64)> {
        self.curve.corners.iter().map(|&(x, y)| (x - self.sampled_share.log10(), y)).collect()
    }

    /// A sample of D(q) is all of D(q) in a store that much smaller.
    fn in_sample(&self, counts: Counts) -> Counts {
        if !self.is_sampled() {
            return counts;
        }
        Counts {
            documents: (f64::from(counts.documents) * self.sampled_share).ceil() as u32,
            ..counts
        }
    }
}

/// The first `limit` documents that contain all of `nouns`, and how many there are in all. With a
/// limit only the start of each list is read, and for several common nouns the total is an estimate.
pub fn shared_documents(
    store: &Store,
    nouns: &[NounId],
    limit: usize,
) -> Result<(Vec<DocumentId>, u32)> {
    const READ_FOR_EACH_SHARED: usize = 64;
    let (rarest, all) = match nouns.iter().max() {
        None => return Ok((Vec::new(), 0)),
        Some(&only) if nouns.len() == 1 => {
            return Ok((store.documents_with(only, limit)?, store.document_count(only)));
        }
        Some(&rarest) => (rarest, store.header().documents),
    };
    // Every list is whole below this document.
    let mut reach = all;
    let mut read = |noun| -> Result<Vec<DocumentId>> {
        let documents = store.documents_with(noun, limit.saturating_mul(READ_FOR_EACH_SHARED))?;
        if let Some(last) =
            documents.last().filter(|_| documents.len() < store.document_count(noun) as usize)
        {
            reach = reach.min(last.0 + 1);
        }
        Ok(documents)
    };
    let mut shared = read(rarest)?;
    for &noun in nouns.iter().filter(|&&noun| noun != rarest) {
        let mut others = read(noun)?.into_iter().peekable();
        shared.retain(|document| {
            while others.next_if(|other| other < document).is_some() {}
            others.peek() == Some(document)
        });
    }
    let total = (shared.len() as u64 * u64::from(all) / u64::from(reach)) as u32;
    shared.truncate(limit);
    Ok((shared, total))
}
