//! What an analysis finds, as the command line and the browser receive it.

use serde::{Deserialize, Serialize};

use crate::relatedness::Method;

/// How well a page fits a query, and why.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// From 0 to 100, or null with a `reason`.
    pub score: Option<u8>,
    pub band: Option<Band>,
    pub reason: Option<Reason>,
    pub method: Method,
    pub topic: Topic,
    /// Where the `weak` terms stand, in reading order.
    pub underlines: Vec<Place>,
    /// The page's terms that belong to the topic, strongest first.
    pub supporting: Vec<PageTerm>,
    /// The underlined terms, weakest first.
    pub weak: Vec<PageTerm>,
    /// Terms that the store knows too little to judge.
    pub unchecked: Vec<Place>,
    /// Key terms of the topic that the page never mentions.
    pub missing: Vec<String>,
    /// The index of the block that fits the topic least.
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

/// Why a page has no score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The store knows none of the query's nouns well enough.
    UnknownQuery,
    /// The main text is too short.
    TooLittleText,
    /// The store knows too few of the page's nouns.
    TooLittleEvidence,
    /// The page is not in Japanese.
    UnsupportedLanguage,
    /// The reader followed links from a result, and this page never mentions the topic.
    AnotherTopic,
}

/// How the query was understood.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    /// The query's nouns that stood for the topic, the main one first.
    pub terms: Vec<String>,
    /// The query's nouns that the store knows too little to use.
    pub unknown: Vec<String>,
    /// The query's nouns that rarely go together with `terms`. They earn the page nothing.
    pub rarely_together: Vec<String>,
    /// The leading `terms` that share enough documents to be counted together.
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
