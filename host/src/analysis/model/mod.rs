//! Every fitted number. `fitting/` writes the files of `host/model`, and they are embedded.

mod weights;

use std::sync::{Arc, LazyLock};

pub use weights::{Feature, Features, Weights, probability};

use super::{
    persuasion::{Marks, PhraseTable},
    terms::Asides,
};

#[derive(Clone, Default)]
pub struct Model {
    /// Which of a query's words is its subject.
    pub subject: Weights,
    pub asides: Asides,
    /// From a page's signals to the probabilities of the formula.
    pub signals: Weights,
    pub phrases: PhraseTable,
    pub marks: Marks,
}

impl Model {
    pub const FILES: [&str; 5] =
        ["subject.tsv", "asides.tsv", "signals.tsv", "phrases.tsv", "marks.tsv"];

    pub fn embedded() -> Arc<Self> {
        static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
            let model = Model::parse([
                include_str!("../../../model/subject.tsv"),
                include_str!("../../../model/asides.tsv"),
                include_str!("../../../model/signals.tsv"),
                include_str!("../../../model/phrases.tsv"),
                include_str!("../../../model/marks.tsv"),
            ]);
            Arc::new(model.expect("the embedded model was written by the fitting"))
        });
        MODEL.clone()
    }

    /// From the texts of [`Self::FILES`].
    pub fn parse([subject, asides, signals, phrases, marks]: [&str; 5]) -> Option<Self> {
        Some(Self {
            subject: Weights::parse(subject)?,
            asides: Asides::parse(asides)?,
            signals: Weights::parse(signals)?,
            phrases: PhraseTable::parse(phrases)?,
            marks: Marks::parse(marks)?,
        })
    }
}

/// Each row's first cell, and the rest. A file's first line names its columns.
pub(super) fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().skip(1).filter_map(|line| line.split_once('\t'))
}
