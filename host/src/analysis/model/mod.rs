//! Every fitted number. `fitting/` writes the files of `host/model`, and they are embedded.

mod weights;

use std::sync::{Arc, LazyLock};

pub use weights::{Feature, Features, Weights, chances, odds, probability};

use super::persuasion::PhraseTable;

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

    pub fn embedded() -> Arc<Self> {
        static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
            let model = Model::parse([
                include_str!("../../../model/subject.tsv"),
                include_str!("../../../model/signals.tsv"),
                include_str!("../../../model/phrases.tsv"),
            ]);
            Arc::new(model.expect("the embedded model was written by the fitting"))
        });
        MODEL.clone()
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
