//! Fits the choice of a query's subject, on `queries.tsv`.

use anyhow::{Context, Result};
use mayutsuba::{
    analysis::{
        model::Weights,
        query::{self, Candidate, Keyword, candidates},
    },
    language::{Language, NounReader, fold},
};
use rayon::prelude::*;

use crate::{
    examples::{FOLDS, fold_of},
    regression::{Named, write_weights},
};

const RIDGE: f32 = 0.5;
/// Most words of the queries were seen once, and their weights are noise.
const LEAST_WEIGHT: f32 = 0.1;

struct Labelled<'a> {
    query: &'a str,
    language: Language,
    /// Any of them is right.
    subjects: Vec<String>,
    candidates: Vec<Candidate>,
}

/// The weights, and out of fold the share of subjects that are found, with each subject in one fold.
/// Each row after the first is a query, its form, and its right subjects with | between them.
pub fn fit(table: &str, reader: &mut NounReader) -> Result<(String, f32)> {
    let mut queries = Vec::new();
    for (number, row) in (2..).zip(table.lines().skip(1)) {
        let cells: Vec<_> = row.split('\t').collect();
        let subjects = cells.get(2).with_context(|| format!("line {number} has no subject"))?;
        let (query, subjects) = (cells[0], subjects.split('|').map(fold).collect());
        queries.push(Labelled {
            query,
            language: reader.language,
            subjects,
            candidates: candidates(query, reader)?,
        });
    }
    let weights: Vec<_> =
        (0..=FOLDS).into_par_iter().map(|fold| fit_without(fold, &queries)).collect();
    let mut right = 0;
    for labelled in &queries {
        let keywords = query::read(labelled.query, reader, &weights[labelled.fold()])?;
        right += usize::from(keywords.first().is_some_and(|(found, _)| labelled.is_about(found)));
    }
    Ok((write_weights(&weights[FOLDS], LEAST_WEIGHT), right as f32 / queries.len() as f32))
}

fn fit_without(fold: usize, queries: &[Labelled]) -> Weights {
    let mut regression = Named::default();
    for labelled in queries.iter().filter(|labelled| labelled.fold() != fold) {
        let options =
            labelled.candidates.iter().map(|one| (&one.features, labelled.is_about(&one.keyword)));
        // Where spaces set keywords apart, a subject of two is no candidate.
        if options.clone().any(|(_, is_right)| is_right) {
            regression.choose(options, 1.0);
        }
    }
    regression.fit(RIDGE)
}

impl Labelled<'_> {
    fn fold(&self) -> usize {
        fold_of(&self.subjects[0])
    }

    fn is_about(&self, keyword: &Keyword) -> bool {
        self.subjects.iter().any(|subject| {
            fold(&keyword.text) == *subject
                || keyword.name == *subject
                || keyword
                    .word()
                    .is_some_and(|word| self.language.vectors().word(subject) == Some(word))
        })
    }
}
