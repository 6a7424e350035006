//! A query as the default method understands it.

use super::{
    Cooccurrence, Profile,
    key_terms::{KEY_TERMS, KeyTerm, key_terms},
};
use crate::{
    analysis::{Result, Topic, query::Keyword, terms::Lexicon},
    language::Language,
    store::{NounId, Store},
    vectors::{Direction, Sum},
};

/// A word that counts for less than this share of what the subject does is not shown.
const SHOWN_SHARE: f32 = 0.4;
/// The rest are evidence of topic fit, but too loosely tied to the subject to show.
const SHOWN_KEY_TERMS: usize = 8;

pub struct Subject {
    pub topic: Topic,
    /// Each word with its share of the topic, the subject first. Empty for a query with no word.
    pub profiles: Vec<(Profile, f32)>,
    /// Of all the words together.
    pub direction: Option<Direction>,
    pub key_terms: Vec<KeyTerm>,
    /// The query seems meant for pages in another language.
    pub is_misdirected: bool,
    nothing: Cooccurrence,
}

impl Subject {
    pub fn of(query: &str, keywords: Vec<(Keyword, f32)>, lexicon: &Lexicon) -> Result<Self> {
        let profile = |(keyword, share)| Ok((Profile::of(keyword, lexicon)?, share));
        let profiles: Vec<_> = keywords.into_iter().map(profile).collect::<Result<_>>()?;
        let mut topic = Topic::default();
        for (index, (profile, share)) in profiles.iter().enumerate() {
            let text = &profile.keyword.text;
            if index == 0 || *share >= SHOWN_SHARE * profiles[0].1 && profile.is_known() {
                topic.terms.push(text.clone());
            }
            if !profile.is_known() {
                topic.unknown.push(text.clone());
            }
            if index == 0 && profile.noun.is_some() {
                topic.counted.push(text.clone());
                (topic.documents, topic.sampled) =
                    (profile.counts.documents, profile.counts.is_sampled());
            }
        }
        let known = profiles.iter().filter_map(|(word, share)| Some((word.direction?, *share)));
        let direction = known.collect::<Sum>().direction();
        let nothing = Cooccurrence::exact(&lexicon.store, &[])?;
        let rules = lexicon.store.language().rules;
        // A language knows many of another's words as loans, but does not write queries in them.
        let is_foreign_phrase = || Language::ALL.iter().any(|one| one.rules.own_words(query) > 1);
        let is_unknown = |(main, _): &(Profile, f32)| {
            !main.is_known() && rules.is_misdirected(&main.keyword.surface)
        };
        let is_misdirected = profiles.first().is_some_and(is_unknown)
            || rules.own_words(query) == 0 && is_foreign_phrase();
        let mut subject =
            Self { topic, profiles, direction, key_terms: Vec::new(), is_misdirected, nothing };
        subject.key_terms = key_terms(&subject, lexicon)?;
        Ok(subject)
    }

    /// The subject itself, if anything is known of it. No other word may stand in for it.
    pub fn known(&self) -> Option<&Profile> {
        self.profiles.first().map(|(main, _)| main).filter(|main| main.is_known())
    }

    pub fn shown_key_terms(&self) -> impl Iterator<Item = &KeyTerm> {
        let sure = self.key_terms.iter().filter(|term| term.is_sure);
        // Where hardly any is sure, the subject's sense is in doubt.
        let is_settled = sure.clone().count() >= *KEY_TERMS.start();
        sure.take(if is_settled { SHOWN_KEY_TERMS } else { 0 })
    }

    /// The paper's counts, for `topic.counted`.
    pub fn counts(&self) -> &Cooccurrence {
        self.profiles.first().map_or(&self.nothing, |(main, _)| &main.counts)
    }

    /// The mean over the query's words of the natural log of the prediction ratio.
    pub fn relatedness(
        &self,
        direction: Option<&Direction>,
        noun: Option<NounId>,
        store: &Store,
    ) -> f32 {
        let each =
            |(word, share): &(Profile, f32)| share * word.relatedness(direction, noun, store);
        self.profiles.iter().map(each).sum()
    }
}
