//! What a method concludes about a page, before it is put into a report.

use crate::{
    analysis::{FindingKind, UnderlineKind, terms::Spot},
    store::NounId,
};

#[derive(Default)]
pub struct Verdict {
    pub score: u8,
    pub findings: Vec<Fault>,
    /// The most telling first.
    pub underlined: Vec<(UnderlineKind, Cited)>,
    /// The terms that speak for the page, strongest first.
    pub supporting: Vec<Cited>,
    /// The terms that the topic predicts least, weakest first.
    pub least_related: Vec<Cited>,
    /// Words that nothing is known of, the commonest first.
    pub unchecked: Vec<Spot>,
    /// Every noun of the page that the store knows.
    pub nouns: Vec<Cited>,
    pub missing: Vec<String>,
    pub weakest_block: Option<usize>,
}

/// A finding, before its sentence is given a place.
pub struct Fault {
    pub kind: FindingKind,
    pub points: u8,
    pub sentence: Option<Spot>,
    pub sentences: usize,
}

/// A word or sentence of the page.
#[derive(Clone)]
pub struct Cited {
    pub spot: Spot,
    pub noun: Option<NounId>,
    /// By the method.
    pub relatedness: Option<f64>,
}
