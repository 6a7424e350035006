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
    /// Over all the documents that contain all of `query`.
    pub fn exact(store: &Store, query: &[NounId]) -> Result<Self> {
        let shared = shared_documents(store, query)?;
        Self::count(store, query, &shared, shared.len() as u32)
    }

    /// Over the first `limit` documents that contain `noun`.
    pub fn sampled(store: &Store, noun: NounId, limit: usize) -> Result<Self> {
        Self::count(store, &[noun], &store.documents_with(noun, limit)?, store.document_count(noun))
    }

    fn count(
        store: &Store,
        query: &[NounId],
        counted: &[DocumentId],
        documents: u32,
    ) -> Result<Self> {
        let mut together = store.count_nouns(counted)?;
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
        let mut documents = store.ascending_document_counts();
        let counts =
            move |&(noun, together)| (noun, Counts { documents: documents(noun), together });
        self.together.iter().map(counts)
    }

    /// How many of the counted documents contain `noun`.
    pub fn seen(&self, noun: NounId) -> u32 {
        let found = self.together.binary_search_by_key(&noun, |&(noun, _)| noun);
        found.map_or(0, |at| self.together[at].1)
    }

    /// How many of the counted documents the curve expects to contain a noun that is in `documents`.
    pub fn predicted(&self, documents: u32) -> f64 {
        let counts = self.in_sample(Counts { documents, together: 0 });
        f64::from(counts.documents) * 10_f64.powf(self.curve.at(counts.log_documents()))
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

/// The documents that contain all of `nouns`.
fn shared_documents(store: &Store, nouns: &[NounId]) -> Result<Vec<DocumentId>> {
    let Some(&rarest) = nouns.iter().max() else { return Ok(Vec::new()) };
    let mut shared = store.documents_with(rarest, usize::MAX)?;
    for &noun in nouns.iter().filter(|&&noun| noun != rarest) {
        let mut others = store.documents_with(noun, usize::MAX)?.into_iter().peekable();
        shared.retain(|document| {
            while others.next_if(|other| other < document).is_some() {}
            others.peek() == Some(document)
        });
    }
    Ok(shared)
}
