//! A page's score by one of the paper's measures. The paper scores pairs of nouns only, so this is
//! the plainest extension: the mean over the page's nouns, against the query's other neighbours.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{
    abstention::{self, Grounds},
    formula::HIGH_SCORE,
    verdict::{Cited, Fault, Verdict},
};
use crate::{
    analysis::{
        FindingKind, Reason, Result, UnderlineKind,
        terms::{Prose, Spot, matching::read_matches},
        topic::ExactSubject,
    },
    language::{Language, NounReader},
    relatedness::Method,
    statistics::mean,
    store::{NounId, Store},
};

/// A noun in fewer documents is listed as not checked.
const KNOWN_DOCUMENTS: u32 = 5;
const UNDERLINES: usize = 3;
/// How many of the query's neighbours give the mean and the spread that a page is set against.
const YARDSTICK_NOUNS: usize = 64;

/// The nouns of a page. The topic's own are left out, since any page can repeat the query.
#[derive(Default)]
pub struct PageNouns {
    /// Each with its first mention.
    known: IndexMap<NounId, Spot, FxBuildHasher>,
    /// Each with its first mention, and how many there are.
    unchecked: IndexMap<String, (Spot, u32), FxBuildHasher>,
    /// With the nouns that each has, as indexes of `known`.
    sentences: Vec<(Spot, Vec<usize>)>,
    names_topic: bool,
}

impl PageNouns {
    pub fn read(
        prose: &Prose,
        subject: &ExactSubject,
        reader: &mut NounReader,
        store: &Store,
    ) -> Result<Self> {
        let (mut page, own) = (Self::default(), &subject.topic.terms);
        for sentence in prose.running() {
            let mut nouns = Vec::new();
            read_matches(
                prose.at(sentence),
                reader,
                store,
                KNOWN_DOCUMENTS,
                |compound, matches| {
                    let is_main = |name: &str| own.first().is_some_and(|main| main == name);
                    page.names_topic =
                        page.names_topic || compound.nouns().any(|noun| is_main(noun.name));
                    for found in matches {
                        let name = compound.name(found.parts.clone());
                        let spot = sentence.part(compound.place(found.parts.clone()));
                        match found.noun {
                            _ if own.iter().any(|term| compound.language.is_inside(term, name)) => {
                            }
                            Some(noun) => {
                                let entry = page.known.entry(noun);
                                nouns.push(entry.index());
                                entry.or_insert(spot);
                            }
                            None => page.unchecked.entry(name.into()).or_insert((spot, 0)).1 += 1,
                        }
                    }
                },
            )?;
            page.sentences.push((sentence.clone(), nouns));
        }
        Ok(page)
    }

    pub fn abstention(
        &self,
        prose: &Prose,
        subject: &ExactSubject,
        language: Language,
        followed: bool,
    ) -> Option<Reason> {
        let has_topic = subject.topic.documents > 0;
        let has_strayed = followed && !self.names_topic;
        abstention::reason(
            prose,
            Grounds { language, has_topic, has_strayed, known_terms: self.known.len() },
        )
    }

    /// `None` if no noun of the page has a score.
    pub fn judge(
        mut self,
        subject: &ExactSubject,
        method: Method,
        store: &Store,
    ) -> Option<Verdict> {
        let measure = |noun| subject.counts.relatedness(noun, method, store);
        let cite = |(noun, spot)| Cited { spot, noun: Some(noun), relatedness: measure(noun) };
        let nouns: Vec<Cited> = self.known.into_iter().map(cite).collect();
        let mut ranked: Vec<(&Cited, f64)> =
            nouns.iter().filter_map(|noun| Some((noun, noun.relatedness?))).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));

        let neighbours: Vec<f64> =
            subject.counts.spread_of_scored(YARDSTICK_NOUNS, store).filter_map(measure).collect();
        let usual = mean(neighbours.iter().copied())?;
        let spread =
            mean(neighbours.iter().map(|value| (value - usual).powi(2)))?.sqrt().max(f64::EPSILON);
        let standing = (mean(ranked.iter().map(|&(_, value)| value))? - usual) / spread;
        let score = (50.0 + 50.0 * standing.tanh()).round() as u8;

        let sentence_means = self.sentences.into_iter().filter_map(|(spot, own)| {
            Some((spot, mean(own.iter().filter_map(|&noun| nouns[noun].relatedness))?))
        });
        let (weakest, _) = sentence_means.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let (below, above) = ranked.split_at(ranked.partition_point(|&(_, value)| value < usual));
        let underlined = below.iter().take(UNDERLINES);
        self.unchecked.sort_by_key(|_, (_, mentions)| Reverse(*mentions));
        Some(Verdict {
            score,
            weakest_block: Some(weakest.block),
            findings: Vec::from_iter((score < HIGH_SCORE).then_some(Fault {
                kind: FindingKind::OffTopic,
                points: 100 - score,
                sentence: Some(weakest),
                sentences: 1,
            })),
            underlined: underlined
                .map(|&(noun, _)| (UnderlineKind::OffTopic, noun.clone()))
                .collect(),
            least_related: below.iter().map(|&(noun, _)| noun.clone()).collect(),
            supporting: above.iter().rev().map(|&(noun, _)| noun.clone()).collect(),
            unchecked: self.unchecked.into_values().map(|(spot, _)| spot).collect(),
            missing: Vec::new(),
            nouns,
        })
    }
}
