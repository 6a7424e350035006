//! Every fitted number. `fitting/` writes the files of `host/languages/*/model`, and they are embedded.

mod weights;

use std::sync::{Arc, OnceLock};

pub use weights::{Feature, Features, Weights, chances, odds, probability};

use super::persuasion::PhraseTable;
use crate::language::Language;

#[derive(Clone, Default)]
pub struct Model {
    /// Which of a query's words is its subject.
    pub subject: Weights,
    /// From a page's signals to the probabilities of the formula, and to its caution.
    pub signals: Weights,
    pub phrases: PhraseTable,
}

impl Model {
    pub const FILES: [&str; 3] = ["subject.tsv", "signals.tsv", "phrases.tsv"];

    pub fn embedded(language: Language) -> Arc<Self> {
        static MODELS: [OnceLock<Arc<Model>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let parse = || Model::parse(language.model).expect("the fitting wrote the embedded model");
        MODELS[language as usize].get_or_init(|| parse().into()).clone()
    }

    /// From the texts of [`Self::FILES`].
    pub fn parse([subject, signals, phrases]: [&str; 3]) -> Option<Self> {
        Some(Self {
            subject: Weights::parse(subject)?,
            signals: Weights::parse(signals)?,
            phrases: PhraseTable::parse(phrases)?,
        })
    }
}

/// Each row's first cell, and the rest. A file's first line names its columns.
pub(super) fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().skip(1).filter_map(|line| line.split_once('\t'))
}
