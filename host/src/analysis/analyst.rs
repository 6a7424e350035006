//! Answers questions from one store, and remembers the last few queries.

use std::{num::NonZeroUsize, rc::Rc};

use lru::LruCache;

use super::{
    Evidence, Reason, Relation, Relations, Report, Result,
    limits::{self, MAX_NOUN_CHARS, MAX_NOUNS_ASKED, MAX_QUERY_CHARS},
    query::nouns::{QueryNouns, noun_named},
    report::explanation::Explanation,
    score::abstention,
    score::formula::{Measurement, Signals},
    score::paper,
    score::thresholds::{COMPANY_SAMPLE, TOPIC_DOCUMENTS},
    terms::reading::read_page,
    topic::key_terms::{KeyTerm, closest_terms, key_terms},
    topic::scale::Scale,
    topic::subject::Subject,
};
use crate::{
    page::Block,
    relatedness::{Counts, Method, in_decades},
    store::{NounId, Store},
    text::{Analyser, NounReader},
};

const REMEMBERED_QUERIES: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// How many terms `relate` lists when it is given none.
const CLOSEST_TERMS: usize = 20;
/// How many of a topic's key terms a page is expected to mention.
const EXPECTED_TERMS: usize = 8;

pub struct Analyst {
    store: Store,
    scale: Scale,
    reader: NounReader,
    /// By query, and whether the method is the default one.
    subjects: LruCache<(String, bool), Rc<Subject>>,
}

impl Analyst {
    pub fn new(store: Store) -> Result<Self> {
        Ok(Self {
            reader: Analyser::new(&store.words()?)?.reader(),
            scale: Scale::of(&store)?,
            subjects: LruCache::new(REMEMBERED_QUERIES),
            store,
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// `followed` says that the page is not a search result, but was reached by links from one.
    pub fn score(
        &mut self,
        query: &str,
        blocks: &[Block],
        method: Method,
        followed: bool,
    ) -> Result<Report> {
        let subject = self.subject(query, method)?;
        let wording = read_page(blocks, &subject, &mut self.reader, &self.store)?;
        let Self { store, scale, .. } = self;
        let report = Report {
            reason: abstention::reason(blocks, &wording, &subject, followed),
            method,
            topic: subject.topic.clone(),
            main_blocks: wording.main_blocks.clone(),
            truncated: wording.truncated,
            starter_only: store.header().is_starter_only(),
            ..Report::default()
        };
        let verdict = match method {
            _ if report.reason.is_some() => return Ok(report),
            Method::Default => Some(Measurement::take(&wording, &subject, store, scale)?.judge()?),
            _ => paper::judge(&wording, &subject, method, store),
        };
        let Some(verdict) = verdict else {
            return Ok(Report { reason: Some(Reason::TooLittleEvidence), ..report });
        };
        let expected = subject.key_terms.iter().take(EXPECTED_TERMS).map(|term| &term.name);
        let missing = expected.filter(|name| !wording.mentions(name)).cloned().collect();
        let explanation =
            Explanation { blocks, wording: &wording, subject: &subject, verdict: &verdict, store };
        Ok(explanation.fill(Report { missing, ..report }))
    }

    /// What the default method measures on a page, or `None` where it abstains.
    pub fn signals(&mut self, query: &str, blocks: &[Block]) -> Result<Option<Signals>> {
        let subject = self.subject(query, Method::Default)?;
        let wording = read_page(blocks, &subject, &mut self.reader, &self.store)?;
        if abstention::reason(blocks, &wording, &subject, false).is_some() {
            return Ok(None);
        }
        Ok(Some(Measurement::take(&wording, &subject, &self.store, &self.scale)?.signals()))
    }

    /// How related each of `nouns` is to `query`. With none, the nouns that are closest to it.
    pub fn relate(&mut self, query: &str, nouns: &[String], method: Method) -> Result<Relations> {
        limits::check("nouns", nouns.len(), MAX_NOUNS_ASKED)?;
        let longest = nouns.iter().map(|noun| noun.chars().count()).max().unwrap_or(0);
        limits::check("characters in a noun", longest, MAX_NOUN_CHARS)?;
        let subject = self.subject(query, method)?;
        let mut terms = Vec::new();
        for term in nouns {
            let noun = noun_named(term, &mut self.reader, &self.store)?;
            let evidence = noun.map(|noun| self.evidence(&subject, noun, method)).transpose()?;
            terms.push(Relation { term: term.clone(), evidence: evidence.unwrap_or_default() });
        }
        if nouns.is_empty() {
            let closest = match method {
                Method::Default => subject.key_terms.clone(),
                _ => closest_terms(&subject.counts, method, CLOSEST_TERMS, &self.store)?,
            };
            for KeyTerm { noun, name: term } in closest {
                terms.push(Relation { term, evidence: self.evidence(&subject, noun, method)? });
            }
            let rank = |term: &Relation| term.evidence.relatedness.unwrap_or(f64::MIN);
            terms.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        }
        Ok(Relations { topic: subject.topic.clone(), terms })
    }

    /// Every noun that shares a document with `query`, commonest first: the paper's figure 2.
    pub fn neighbours(&mut self, query: &str) -> Result<Vec<Counts>> {
        let subject = self.subject(query, Method::Ratio)?;
        Ok(subject.counts.neighbours(&self.store).map(|(_, counts)| counts).collect())
    }

    fn evidence(&self, subject: &Subject, noun: NounId, method: Method) -> Result<Evidence> {
        let Self { store, scale, .. } = self;
        let relatedness = match method {
            Method::Default if subject.nouns.is_empty() || subject.nouns.contains(&noun) => None,
            Method::Default if store.document_count(noun) < TOPIC_DOCUMENTS => None,
            Method::Default => {
                Some(in_decades(subject.closeness(noun, COMPANY_SAMPLE, store, scale)?))
            }
            _ => subject.counts.relatedness(noun, method, store),
        };
        Ok(Evidence { relatedness, ..subject.counts.evidence(noun, store) })
    }

    fn subject(&mut self, query: &str, method: Method) -> Result<Rc<Subject>> {
        limits::check("characters in the query", query.chars().count(), MAX_QUERY_CHARS)?;
        let Self { store, scale, reader, subjects } = self;
        let is_default = method == Method::Default;
        let subject = subjects.try_get_or_insert((query.into(), is_default), || -> Result<_> {
            Ok(Rc::new(if is_default {
                let mut subject = Subject::profiled(
                    QueryNouns::read(query, reader, store, TOPIC_DOCUMENTS)?,
                    store,
                    scale,
                )?;
                subject.key_terms = key_terms(&subject.profiles, CLOSEST_TERMS, store, scale)?;
                subject
            } else {
                Subject::exact(QueryNouns::read(query, reader, store, 1)?, store)?
            }))
        })?;
        Ok(subject.clone())
    }
}
