//! What the vectors and the store know of one word of a query.

use super::Cooccurrence;
use crate::{
    analysis::{Result, query::Keyword, terms::Lexicon},
    relatedness::Meetings,
    store::{NounId, Store},
    vectors::{Direction, Sum, Word},
};

/// Documents that are read for a word. More changed no figure.
const SAMPLE: usize = 2_048;
/// The vectors predict a log ratio of this many nats for each unit of cosine above that of chance.
const NATS_A_COSINE: f32 = 7.0;
const CHANCE_COSINE: f32 = 0.08;
/// How many of its most telling collocates correct a word's vector.
const COLLOCATES: usize = 32;
/// They count in full only for a word in many more documents than this,
const SOME_DOCUMENTS: f32 = 8.0;
/// and then so much, against a vector of the word's own and against one that it borrows.
const AGAINST_OWN_VECTOR: f32 = 0.2;
const AGAINST_BORROWED_VECTOR: f32 = 1.0;
/// A noun in fewer documents says nothing by them.
const MIN_COUNTED_DOCUMENTS: u32 = 3;

pub struct Profile {
    pub keyword: Keyword,
    pub noun: Option<NounId>,
    pub counts: Cooccurrence,
    pub direction: Option<Direction>,
}

impl Profile {
    pub fn of(keyword: Keyword, lexicon: &Lexicon) -> Result<Self> {
        let store = &lexicon.store;
        let noun = lexicon.noun(keyword.word(), &keyword.name)?;
        let noun = noun.filter(|&noun| store.document_count(noun) >= MIN_COUNTED_DOCUMENTS);
        let counts = match noun {
            Some(noun) => Cooccurrence::sampled(store, noun, SAMPLE)?,
            None => Cooccurrence::exact(store, &[])?,
        };
        let mut profile = Self { direction: keyword.direction(), keyword, noun, counts };

        // The vectors are some years old, and lend some words another's sense.
        let has_own = profile.keyword.word().is_some_and(Word::has_own_vector);
        let documents = profile.counts.documents as f32;
        let trust = if has_own { AGAINST_OWN_VECTOR } else { AGAINST_BORROWED_VECTOR };
        let from_store = (
            profile.direction_of_collocates(store)?,
            trust * documents / (documents + SOME_DOCUMENTS),
        );
        let both = [(profile.direction, 1.0), from_store].into_iter();
        profile.direction =
            both.filter_map(|(d, weight)| Some((d?, weight))).collect::<Sum>().direction();
        Ok(profile)
    }

    pub fn is_known(&self) -> bool {
        self.direction.is_some() || self.noun.is_some()
    }

    /// A borrowed vector may be of another sense, as that of ポモドーロ is a sauce's.
    pub fn is_well_known(&self) -> bool {
        self.keyword.word().is_some_and(Word::has_own_vector)
            || self.counts.documents as f32 >= SOME_DOCUMENTS
    }

    /// The natural log of the prediction ratio: what the vectors predict, as the counts correct it.
    pub fn relatedness(
        &self,
        direction: Option<&Direction>,
        noun: Option<NounId>,
        store: &Store,
    ) -> f32 {
        let cosine = self.direction.as_ref().zip(direction).map(|(own, other)| own.cosine(other));
        let prior = cosine.map_or(0.0, |cosine| NATS_A_COSINE * (cosine - CHANCE_COSINE));
        self.meetings(noun, store).log_ratio(prior)
    }

    pub fn meetings(&self, noun: Option<NounId>, store: &Store) -> Meetings {
        let Some(noun) = noun.filter(|&noun| self.noun.is_some_and(|own| own != noun)) else {
            return Meetings::default();
        };
        let expected = self.counts.predicted(store.document_count(noun)) as f32;
        Meetings { seen: self.counts.seen(noun) as f32, expected }
    }

    /// The mean direction of the nouns that are both frequent with the word and particular to it.
    fn direction_of_collocates(&self, store: &Store) -> Result<Option<Direction>> {
        // The curve is too dear to look up for every neighbour.
        let meetings: u64 = self.counts.neighbours(store).map(|(_, c)| u64::from(c.together)).sum();
        let rate = meetings as f32 / store.header().pairs.max(1) as f32;
        let mut keyness: Vec<_> = (self.counts.neighbours(store))
            .filter(|(_, counts)| {
                counts.together > 1 || self.counts.documents < SOME_DOCUMENTS as u32
            })
            .map(|(noun, counts)| {
                let (seen, expected) = (counts.together as f32, rate * counts.documents as f32);
                (noun, seen.sqrt() * ((seen + 2.0) / (expected + 2.0)).ln())
            })
            .filter(|&(_, keyness)| keyness > 0.0)
            .collect();
        if keyness.len() > COLLOCATES {
            keyness
                .select_nth_unstable_by(COLLOCATES, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        }
        let mut sum = Sum::ZERO;
        for &(noun, keyness) in keyness.iter().take(COLLOCATES) {
            if let Some(word) = store.language().vectors().word(&store.noun_name(noun)?) {
                sum.add(word.direction(), keyness);
            }
        }
        Ok(sum.direction())
    }
}
