//! Which of a query's nouns stand for its topic, and what the store knows of that topic.

use std::rc::Rc;

use crate::analysis::{
    Result, Topic,
    query::nouns::QueryNouns,
    query::operators::is_aspect,
    score::thresholds::{
        COMPANION_CLOSENESS, COMPANY_SAMPLE, COUNTED_DOCUMENTS, TOPIC_SAMPLE,
        UNMET_COMPANION_CLOSENESS,
    },
    topic::cooccurrence::{Cooccurrence, shared_documents},
    topic::key_terms::KeyTerm,
    topic::profile::Profile,
    topic::scale::Scale,
    topic::second_order::Company,
};
use crate::store::{NounId, Store};

/// A query as one method understands it.
pub struct Subject {
    pub topic: Topic,
    /// The nouns of `topic.terms`.
    pub nouns: Vec<NounId>,
    /// For the nouns of `topic.counted`.
    pub counts: Rc<Cooccurrence>,
    /// For each of `topic.terms`, in the default method.
    pub profiles: Vec<Profile>,
    /// In the default method, the terms that a text on the topic can be expected to mention.
    pub key_terms: Vec<KeyTerm>,
}

impl Subject {
    /// As the paper has it: the documents that contain all of the nouns, counted exactly.
    pub fn exact(query: QueryNouns, store: &Store) -> Result<Self> {
        let (terms, nouns): (Vec<_>, Vec<_>) =
            query.known.into_iter().map(|word| (word.name, word.noun)).unzip();
        let counts = Cooccurrence::count(store, &nouns, usize::MAX)?;
        let topic = Topic {
            counted: terms.clone(),
            terms,
            unknown: query.unknown,
            documents: counts.documents,
            ..Topic::default()
        };
        Ok(Self {
            topic,
            nouns,
            counts: counts.into(),
            profiles: Vec::new(),
            key_terms: Vec::new(),
        })
    }

    /// One main noun, and the others that go with it. Few documents contain all the words of a
    /// real query, so each noun keeps a profile of its own.
    pub fn profiled(query: QueryNouns, store: &Store, scale: &Scale) -> Result<Self> {
        let QueryNouns { known, unknown } = query;
        let (mut words, others): (Vec<_>, Vec<_>) =
            known.into_iter().partition(|word| !word.is_modifier && !is_aspect(&word.name));
        // 効果 may be a subject itself, but not in place of the word before it that the store lacks.
        if words.is_empty() && unknown.is_empty() {
            words = others;
        }
        if words.is_empty() {
            return Self::exact(QueryNouns { known: words, unknown }, store);
        }

        // People name their subject first.
        let mut topic = Topic { unknown, ..Topic::default() };
        let mut profiles = Vec::new();
        for word in words {
            if profiles.is_empty() || goes_with(&profiles, word.noun, store, scale)? {
                profiles.push(Profile::of(&word.name, word.noun, store, scale)?);
            } else {
                topic.rarely_together.push(word.name);
            }
        }

        let nouns: Vec<NounId> = profiles.iter().map(|profile| profile.noun).collect();
        let mut counted = 1;
        while counted < nouns.len()
            && shared_documents(store, &nouns[..=counted], TOPIC_SAMPLE)?.0.len()
                >= COUNTED_DOCUMENTS
        {
            counted += 1;
        }
        let counts = match counted {
            1 => profiles[0].counts.clone(),
            _ => Cooccurrence::count(store, &nouns[..counted], TOPIC_SAMPLE)?.into(),
        };
        topic.terms = profiles.iter().map(|profile| profile.name.clone()).collect();
        topic.counted = topic.terms[..counted].into();
        (topic.documents, topic.sampled) = (counts.documents, counts.is_sampled());
        Ok(Self { topic, nouns, counts, profiles, key_terms: Vec::new() })
    }

    /// Whether a noun is one of the topic's own, or a compound of one.
    pub fn is_named_by(&self, name: &str) -> bool {
        self.topic.terms.iter().any(|term| name.contains(term.as_str()))
    }

    /// In the default method: a noun belongs to the topic as far as it belongs to any of its terms.
    pub fn relatedness(&self, noun: NounId, documents: u32) -> f32 {
        self.profiles
            .iter()
            .map(|profile| profile.relatedness(noun, documents))
            .fold(f32::MIN, f32::max)
    }

    /// See [`Profile::closeness`].
    pub fn closeness(
        &self,
        noun: NounId,
        sample: usize,
        store: &Store,
        scale: &Scale,
    ) -> Result<f32> {
        let company = Company::of(noun, sample, store, scale)?;
        self.profiles.iter().try_fold(f32::MIN, |best, profile| {
            Ok(best.max(profile.closeness(noun, &company, store, scale)?))
        })
    }
}

/// Any term will do: 食べ物 belongs to 認知症 予防 by way of 予防.
fn goes_with(terms: &[Profile], noun: NounId, store: &Store, scale: &Scale) -> Result<bool> {
    let company = Company::of(noun, COMPANY_SAMPLE, store, scale)?;
    for term in terms {
        let meets = term.relatedness(noun, store.document_count(noun)) > 0.0;
        let needed = if meets { COMPANION_CLOSENESS } else { UNMET_COMPANION_CLOSENESS };
        if term.closeness(noun, &company, store, scale)? >= needed {
            return Ok(true);
        }
    }
    Ok(false)
}
