//! A query as the paper has it: the documents that contain all of its nouns, counted exactly.

use super::Cooccurrence;
use crate::{
    analysis::{Result, Topic, query::nouns::QueryNouns},
    relatedness::Method,
    store::{NounId, Store},
};

pub struct ExactSubject {
    pub topic: Topic,
    pub counts: Cooccurrence,
}

impl ExactSubject {
    pub fn of(query: QueryNouns, store: &Store) -> Result<Self> {
        let (terms, nouns): (Vec<_>, Vec<_>) =
            query.known.into_iter().map(|word| (word.name, word.noun)).unzip();
        let counts = Cooccurrence::exact(store, &nouns)?;
        let topic = Topic {
            counted: terms.clone(),
            terms,
            unknown: query.unknown,
            documents: counts.documents,
            ..Topic::default()
        };
        Ok(Self { topic, counts })
    }

    /// The nouns that score highest.
    pub fn closest(&self, method: Method, count: usize, store: &Store) -> Vec<NounId> {
        let scored = self.counts.neighbours(store).take_while(|(_, counts)| counts.has_score());
        let mut scored: Vec<_> = scored
            .filter_map(|(noun, _)| Some((noun, self.counts.relatedness(noun, method, store)?)))
            .collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.into_iter().take(count).map(|(noun, _)| noun).collect()
    }
}
