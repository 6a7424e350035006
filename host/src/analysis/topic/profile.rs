//! What the store knows of one noun of a query: what goes with it, and how texts on it score.

use std::{cell::OnceCell, rc::Rc};

use crate::analysis::{
    Result,
    score::thresholds::{
        COMPANY_SAMPLE, KNOWN_DOCUMENTS, LIKENESS_SHARE, TOPIC_SAMPLE, UNSHRUNK_DOCUMENTS,
    },
    topic::cooccurrence::Cooccurrence,
    topic::scale::Scale,
    topic::second_order::Company,
};
use crate::{
    relatedness::Meetings,
    store::{DocumentId, NounId, Store},
};

/// How many of the noun's own sources are scored to learn what is usual.
const YARDSTICK_SOURCES: usize = 32;

pub struct Profile {
    pub name: String,
    pub noun: NounId,
    /// A sample of the documents that contain the noun, ascending.
    pub documents: Vec<DocumentId>,
    pub counts: Rc<Cooccurrence>,
    /// A noun is expected in the sample this often for each document that it is in.
    rate: f32,
    shrink: f32,
    /// The mean relatedness of the store's own passages on the noun, each judged without its source.
    pub usual: f32,
    /// The mean relatedness of passages taken at random.
    pub chance: f32,
    /// Found when first needed, which a page does not.
    company: OnceCell<Company>,
}

impl Profile {
    pub fn of(name: &str, noun: NounId, store: &Store, scale: &Scale) -> Result<Self> {
        let counts = Cooccurrence::count(store, &[noun], TOPIC_SAMPLE)?;
        let meetings: u64 =
            counts.neighbours(store).map(|(_, counts)| u64::from(counts.together)).sum();
        let mut profile = Self {
            name: name.into(),
            noun,
            documents: store.documents_with(noun, TOPIC_SAMPLE)?,
            rate: meetings as f32 / scale.pairs,
            shrink: (scale.shrink(counts.documents as f32) / counts.sampled_share as f32).min(1.0),
            counts: counts.into(),
            usual: 0.0,
            chance: 0.0,
            company: OnceCell::new(),
        };
        profile.chance =
            profile.mean(scale.random_nouns.iter().map(|&noun| (noun, 0)), store, scale);
        profile.usual = profile.mean(profile.own_nouns(store)?.into_iter(), store, scale);
        Ok(profile)
    }

    /// With a noun that is in `documents` documents, of which `seen` are in the sample.
    pub fn meetings(&self, seen: u32, documents: u32) -> Meetings {
        Meetings { seen: seen as f32, expected: self.rate * documents as f32 }
            .scaled(self.shrink.max(UNSHRUNK_DOCUMENTS / documents as f32).min(1.0))
    }

    pub fn relatedness(&self, noun: NounId, documents: u32) -> f32 {
        self.meetings(self.counts.seen(noun), documents).log_ratio()
    }

    /// For one noun by itself, which has no page around it to tell more: its relatedness, and far
    /// more how alike their company is.
    pub fn closeness(
        &self,
        noun: NounId,
        company: &Company,
        store: &Store,
        scale: &Scale,
    ) -> Result<f32> {
        let own = match self.company.get() {
            Some(own) => own,
            None => {
                let own = Company::of(self.noun, COMPANY_SAMPLE, store, scale)?;
                self.company.get_or_init(|| own)
            }
        };
        let direct = self.relatedness(noun, store.document_count(noun));
        Ok(own
            .likeness(company)
            .map_or(direct, |alike| LIKENESS_SHARE * alike + (1.0 - LIKENESS_SHARE) * direct))
    }

    /// How many noun-document pairs the sample holds, as the reference store would count them.
    pub fn weight_of_evidence(&self, scale: &Scale) -> f32 {
        self.rate * scale.pairs * self.shrink
    }

    /// As much of the sample as the reference store would hold.
    pub fn comparable_documents(&self) -> &[DocumentId] {
        &self.documents[..(self.documents.len() as f32 * self.shrink).ceil() as usize]
    }

    /// The sample, source by source.
    pub fn sources(&self, store: &Store) -> impl Iterator<Item = &[DocumentId]> {
        self.documents.chunk_by(|&a, &b| store.source_of(b) <= a.0)
    }

    /// The known nouns of one passage from each of a few sources, with how many of that source's
    /// passages in the sample contain them.
    fn own_nouns(&self, store: &Store) -> Result<Vec<(NounId, u32)>> {
        let known = store.nouns_in_at_least(KNOWN_DOCUMENTS);
        let (mut own, mut nouns) = (Vec::new(), Vec::new());
        for passages in self.sources(store).take(YARDSTICK_SOURCES) {
            store.nouns_in(passages[0], &mut nouns)?;
            let start = own.len();
            own.extend(
                nouns
                    .iter()
                    .filter(|&&noun| noun.0 < known && noun != self.noun)
                    .map(|&noun| (noun, 1)),
            );
            for &passage in &passages[1..] {
                store.nouns_in(passage, &mut nouns)?;
                for (noun, count) in &mut own[start..] {
                    *count += u32::from(nouns.binary_search(noun).is_ok());
                }
            }
        }
        Ok(own)
    }

    /// The mean relatedness of nouns, weighted by rarity, each with some meetings left out.
    fn mean(
        &self,
        nouns: impl Iterator<Item = (NounId, u32)>,
        store: &Store,
        scale: &Scale,
    ) -> f32 {
        let (mut sum, mut weights) = (0.0, f32::EPSILON);
        for (noun, left_out) in nouns {
            let documents = store.document_count(noun);
            let weight = scale.rarity(documents);
            sum += weight * self.meetings(self.counts.seen(noun) - left_out, documents).log_ratio();
            weights += weight;
        }
        sum / weights
    }
}
