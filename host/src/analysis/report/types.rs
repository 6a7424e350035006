//! What an analysis finds, as the command line and the browser receive it.

use serde::{Deserialize, Serialize};

use crate::{language::Language, relatedness::Method};

/// What stood out on a page, given the query that led to it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// From 0 to 100, or null with a `reason`.
    pub score: Option<u8>,
    pub band: Option<Band>,
    pub reason: Option<Reason>,
    pub method: Method,
    pub topic: Topic,
    /// The page's language, if it is one that can be scored.
    pub language: Option<Language>,
    pub publisher: Option<Publisher>,
    pub caution: Option<Caution>,
    /// What cost the points, the costliest first. Empty in the high band.
    pub findings: Vec<Finding>,
    /// Where the `weak` terms stand, in reading order.
    pub underlines: Vec<Underline>,
    /// The page's terms that belong to the topic, strongest first.
    pub supporting: Vec<PageTerm>,
    /// The underlined sentences and words, the most telling first.
    pub weak: Vec<PageTerm>,
    /// A few of the page's nouns that the topic predicts least. They cost nothing.
    pub least_related: Vec<PageTerm>,
    /// Terms that are too little known to judge.
    pub unchecked: Vec<Place>,
    /// Key terms of the topic that the page never mentions.
    pub missing: Vec<String>,
    /// The index of the block that speaks most against the page.
    pub weakest_block: Option<usize>,
    /// The page's nouns against the prediction curve.
    pub plot: Option<Plot>,
    /// The indexes of the blocks judged to be main text.
    pub main_blocks: Vec<usize>,
    /// The page was so long that only its first part was scored.
    pub truncated: bool,
    /// The store holds the starter and nothing else.
    pub starter_only: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Band {
    High,
    Medium,
    Low,
}

/// The kind of body that a domain registry says the page's address belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Publisher {
    Public,
    /// It does not count towards the score, since anyone at a university can publish there.
    Academic,
}

/// A subject on which bad advice is costly, and may be worded like good advice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Caution {
    Health,
    /// With work and consumer trouble.
    Money,
}

/// Why a page has no score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The query has no word, or for the paper's measures none that the store knows.
    UnknownQuery,
    /// The main text is too short.
    TooLittleText,
    /// Too few of the page's words are known.
    TooLittleEvidence,
    /// The page is in none of the languages.
    UnsupportedLanguage,
    /// The reader followed links from a result, and this page never mentions the topic.
    AnotherTopic,
}

/// How the query was understood.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    /// The query's words that stood for the topic, its subject first.
    pub terms: Vec<String>,
    /// The query's words that nothing is known of. One may be the subject all the same.
    pub unknown: Vec<String>,
    /// Always empty.
    pub rarely_together: Vec<String>,
    /// The `terms` that `together` and `ratio` refer to.
    pub counted: Vec<String>,
    /// How many of the store's documents contain all of `counted`.
    pub documents: u32,
    /// The topic is so common that `together` and `ratio` are estimated from a sample.
    pub sampled: bool,
}

/// A term on the page. `start` and `end` count UTF-16 units, and `term` is the text between them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub block: usize,
    pub start: usize,
    pub end: usize,
    pub term: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Underline {
    #[serde(flatten)]
    pub place: Place,
    pub kind: UnderlineKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum UnderlineKind {
    /// A noun that the topic does not predict: what a pitch pushes, or what a stray page is about.
    OffTopic,
    /// A sentence in which the writer sells or lures.
    Selling,
    /// A sentence in which the writer claims what cannot be shown, or gives dangerous advice.
    Claim,
}

/// One thing that cost the page points.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finding {
    pub kind: FindingKind,
    /// A report's findings add up to 100 less its score.
    pub points: u8,
    /// The sentence that shows it, or part of a very long one. Null if no one sentence does.
    pub sentence: Option<Place>,
    /// How many sentences show it. Of several, `sentence` is the one that could do most harm.
    pub sentences: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    /// The page as a whole seems not to be about the query.
    OffTopic,
    /// A sentence advertises, or leads the reader to buy or sign up.
    Selling,
    /// It is worded like a seller's own page, which may well be honest.
    Shop,
    /// It is worded like pages that fill space and say little.
    Filler,
    /// A sentence claims what cannot be shown, or gives dangerous advice.
    Claim,
    /// It resembles dubious pages, but no sentence of its own sells or claims.
    Resemblance,
}

/// What the store says about a noun and the topic.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evidence {
    /// By the method asked for. Higher is closer, and null is no score.
    pub relatedness: Option<f64>,
    /// The paper's prediction ratio, where it exists.
    pub ratio: Option<f64>,
    /// Documents that contain the noun.
    pub documents: u32,
    /// Documents that contain both the noun and the topic.
    pub together: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageTerm {
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub evidence: Evidence,
}

/// How related some nouns are to a query.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Relations {
    pub topic: Topic,
    pub terms: Vec<Relation>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Relation {
    pub term: String,
    #[serde(flatten)]
    pub evidence: Evidence,
}

/// The paper's figure 2: x is log10 |D(n)|, and y is log10 P(q|n).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plot {
    /// The corners of the prediction curve, as (x, y).
    pub curve: Vec<(f64, f64)>,
    pub nouns: Vec<PlottedNoun>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlottedNoun {
    pub term: String,
    pub x: f64,
    /// Null for a noun that never shares a document with the topic.
    pub y: Option<f64>,
    pub weak: bool,
}
