//! Answers questions from one store, in its language, and remembers the last few queries.

use std::{cell::OnceCell, num::NonZeroUsize, rc::Rc, sync::Arc};

use lru::LruCache;

use super::{
    Evidence, Model, Page, Publisher, Reason, Relation, Relations, Report, Result,
    limits::{self, MAX_NOUN_CHARS, MAX_NOUNS_ASKED, MAX_QUERY_CHARS},
    query::{
        self, Keyword,
        nouns::{QueryNouns, noun_named},
    },
    report::explanation::Explanation,
    score::{Measurement, paper::PageNouns},
    terms::{Lexicon, Prose, Text, Vocabulary},
    topic::{ExactSubject, Subject},
};
use crate::{
    language::{Analyser, NounReader},
    relatedness::{Counts, Method, in_decades},
    store::Store,
    vectors::{Direction, Word},
};

const REMEMBERED_QUERIES: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// How many terms `relate` lists by one of the paper's measures when it is given none.
const CLOSEST_TERMS: usize = 20;

pub struct Analyst {
    lexicon: Lexicon,
    reader: NounReader,
    /// Read when it is first needed, which it is not by the paper's measures.
    model: OnceCell<Arc<Model>>,
    keywords: LruCache<String, Vec<(Keyword, f32)>>,
    /// By query, and the sense that each of its words was taken in.
    subjects: LruCache<(String, Vec<Option<Word>>), Rc<Subject>>,
    exact_subjects: LruCache<String, Rc<ExactSubject>>,
}

impl Analyst {
    pub fn new(store: Store) -> Result<Self> {
        Ok(Self {
            reader: Analyser::new(store.language(), &store.words()?)?.reader(),
            lexicon: Lexicon::new(store),
            model: OnceCell::new(),
            keywords: LruCache::new(REMEMBERED_QUERIES),
            subjects: LruCache::new(REMEMBERED_QUERIES),
            exact_subjects: LruCache::new(REMEMBERED_QUERIES),
        })
    }

    /// With another model than the embedded one.
    pub fn with_model(store: Store, model: Arc<Model>) -> Result<Self> {
        Ok(Self { model: model.into(), ..Self::new(store)? })
    }

    pub fn store(&self) -> &Store {
        &self.lexicon.store
    }

    pub fn score(&mut self, query: &str, page: &Page, method: Method) -> Result<Report> {
        let &Page { ref prose, url, followed, .. } = page;
        let publisher = url.and_then(Publisher::of);
        let report = Report {
            method,
            language: prose.language,
            publisher,
            main_blocks: prose.main_blocks.clone(),
            truncated: prose.truncated,
            starter_only: self.store().header().is_starter_only(),
            ..Report::default()
        };
        let finish = |verdict, topic, counts, store| match verdict {
            Ok(verdict) => {
                Explanation { prose, counts, store }.fill(verdict, Report { topic, ..report })
            }
            Err(reason) => Report { reason: Some(reason), topic, ..report },
        };
        if method == Method::Default {
            let (subject, page) = self.read(query, prose)?;
            let reason = page.abstention(prose, &subject, followed);
            let model = self.model();
            let verdict = reason.map_or_else(|| Ok(page.judge(&subject, publisher, &model)), Err);
            let report = finish(verdict, subject.topic.clone(), subject.counts(), self.store());
            Ok(Report { caution: page.gist.caution(&model.signals), ..report })
        } else {
            let subject = self.exact_subject(query)?;
            let store = &self.lexicon.store;
            let page = PageNouns::read(prose, &subject, &mut self.reader, store)?;
            let verdict = match page.abstention(prose, &subject, store.language(), followed) {
                Some(reason) => Err(reason),
                None => page.judge(&subject, method, store).ok_or(Reason::TooLittleEvidence),
            };
            Ok(finish(verdict, subject.topic.clone(), &subject.counts, store))
        }
    }

    /// What the default method measures on a page, or `None` where it abstains.
    pub fn measure(
        &mut self,
        query: &str,
        Page { prose, .. }: &Page,
    ) -> Result<Option<Measurement>> {
        let (subject, page) = self.read(query, prose)?;
        Ok(page.abstention(prose, &subject, false).is_none().then_some(page))
    }

    /// How related each of `nouns` is to `query`. With none, the nouns that are closest to it.
    pub fn relate(&mut self, query: &str, nouns: &[String], method: Method) -> Result<Relations> {
        limits::check("nouns", nouns.len(), MAX_NOUNS_ASKED)?;
        let longest = nouns.iter().map(|noun| noun.chars().count()).max().unwrap_or(0);
        limits::check("characters in a noun", longest, MAX_NOUN_CHARS)?;
        match method {
            Method::Default => self.relate_by_default(query, nouns),
            _ => self.relate_exactly(query, nouns, method),
        }
    }

    /// Every noun that shares a document with `query`, commonest first: the paper's figure 2.
    pub fn neighbours(&mut self, query: &str) -> Result<Vec<Counts>> {
        let subject = self.exact_subject(query)?;
        Ok(subject.counts.neighbours(self.store()).map(|(_, counts)| counts).collect())
    }

    fn relate_by_default(&mut self, query: &str, nouns: &[String]) -> Result<Relations> {
        let keywords = self.keywords(query)?;
        let subject = self.subject(query, keywords, None)?;
        let key_terms =
            subject.shown_key_terms().map(|term| term.text).filter(|_| nouns.is_empty());
        let Self { lexicon, reader, .. } = self;
        let mut terms = Vec::new();
        for term in nouns.iter().map(String::as_str).chain(key_terms) {
            let mut evidence = Evidence::default();
            if let Some(keyword) = Keyword::named(term, subject.direction, reader)? {
                let noun = lexicon.noun(keyword.word(), &keyword.name)?;
                let counted = noun.map(|noun| subject.counts().evidence(noun, &lexicon.store));
                // As on a page, a word that the vectors know is not taken apart.
                let direction =
                    keyword.word().map(|word| *word.direction()).or(keyword.direction());
                let is_known = subject.known().is_some() && (direction.is_some() || noun.is_some());
                let nats = || subject.relatedness(direction.as_ref(), noun, &lexicon.store);
                let relatedness = is_known.then(nats).map(in_decades);
                evidence = Evidence { relatedness, ..counted.unwrap_or_default() };
            }
            terms.push(Relation { term: term.into(), evidence });
        }
        if nouns.is_empty() {
            let rank = |term: &Relation| term.evidence.relatedness.unwrap_or(f64::MIN);
            terms.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        }
        Ok(Relations { topic: subject.topic.clone(), terms })
    }

    fn relate_exactly(
        &mut self,
        query: &str,
        nouns: &[String],
        method: Method,
    ) -> Result<Relations> {
        let subject = self.exact_subject(query)?;
        let (store, counts) = (&self.lexicon.store, &subject.counts);
        let evidence = |noun| Evidence {
            relatedness: counts.relatedness(noun, method, store),
            ..counts.evidence(noun, store)
        };
        let mut terms = Vec::new();
        for term in nouns {
            let noun = noun_named(term, &mut self.reader, store)?;
            terms.push(Relation {
                term: term.clone(),
                evidence: noun.map(evidence).unwrap_or_default(),
            });
        }
        if nouns.is_empty() {
            for noun in subject.closest(method, CLOSEST_TERMS, store) {
                terms.push(Relation { term: store.noun_name(noun)?, evidence: evidence(noun) });
            }
        }
        Ok(Relations { topic: subject.topic.clone(), terms })
    }

    fn read(&mut self, query: &str, prose: &Prose) -> Result<(Rc<Subject>, Measurement)> {
        let keywords = self.keywords(query)?;
        let text = Text::read(prose, &mut self.reader)?;
        let vocabulary = Vocabulary::of(&text, &self.lexicon)?;
        let subject = self.subject(query, keywords, vocabulary.centre)?;
        let page = Measurement::take(prose, text, vocabulary, &subject, self.store());
        Ok((subject, page))
    }

    fn keywords(&mut self, query: &str) -> Result<Vec<(Keyword, f32)>> {
        check_query(query)?;
        let model = self.model();
        let read = || query::read(query, &mut self.reader, &model.subject);
        Ok(self.keywords.try_get_or_insert(query.into(), read)?.clone())
    }

    fn model(&self) -> Arc<Model> {
        self.model.get_or_init(|| Model::embedded(self.reader.language)).clone()
    }

    /// `page` is what the page is about, if there is one.
    fn subject(
        &mut self,
        query: &str,
        mut keywords: Vec<(Keyword, f32)>,
        page: Option<Direction>,
    ) -> Result<Rc<Subject>> {
        query::settle_senses(&mut keywords, page);
        let key = (query.into(), keywords.iter().map(|(keyword, _)| keyword.word()).collect());
        Ok(self
            .subjects
            .try_get_or_insert(key, || Subject::of(query, keywords, &self.lexicon).map(Rc::new))?
            .clone())
    }

    fn exact_subject(&mut self, query: &str) -> Result<Rc<ExactSubject>> {
        check_query(query)?;
        let Self { lexicon: Lexicon { store, .. }, reader, exact_subjects, .. } = self;
        let find = || ExactSubject::of(QueryNouns::read(query, reader, store)?, store).map(Rc::new);
        Ok(exact_subjects.try_get_or_insert(query.into(), find)?.clone())
    }
}

fn check_query(query: &str) -> Result<()> {
    limits::check("characters in the query", query.chars().count(), MAX_QUERY_CHARS)
}
