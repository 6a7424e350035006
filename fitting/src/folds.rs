//! Fits one model on all the pages, and one without each fold of owners.

use mayutsuba::analysis::persuasion::Persuasion;
use rayon::prelude::*;

use crate::{
    examples::{Example, FOLDS, Sentences, fold_of},
    marks::{self, Review},
    phrases::Phrases,
    regression::write_weights,
    signals,
};

/// The texts of a model's files, in the order of `Model::FILES`.
pub type Files = [String; 5];

/// `by_store` has the same pages as each store measures them. The last model is the one on all.
pub fn fit(
    [subject, asides]: [&str; 2],
    by_store: &[Vec<Example>],
    sentences: &Sentences,
    review: &Review,
) -> Vec<Files> {
    // A store changes only which words are excused, so the first is enough for the phrases.
    let labelled: Vec<_> =
        by_store[0].iter().filter(|example| example.page.label.is_some()).collect();
    let uses = marks::uses(&labelled, &sentences.labelled, |key| review.contains_key(key));

    // The signals' weights must be fitted on pages that the table has not seen either, so a table
    // is needed without each pair of folds. `FOLDS` stands for no fold.
    let pairs: Vec<_> =
        (0..=FOLDS).flat_map(|b| (0..b).map(move |a| (a, b))).chain([(FOLDS, FOLDS)]).collect();
    let fit_without = |&(a, b): &(usize, usize)| {
        let kept =
            labelled.iter().filter(|example| ![a, b].contains(&fold_of(&example.page.owner)));
        Phrases::fit(&kept.copied().collect::<Vec<_>>(), sentences)
    };
    let tables: Vec<Phrases> = pairs.par_iter().map(fit_without).collect();
    let without = |a: usize, b: usize| {
        &tables[pairs.iter().take_while(|&&pair| pair != (a.min(b), a.max(b))).count()]
    };

    let model_without = |left_out: usize| {
        let is_kept = |example: &Example| fold_of(&example.page.owner) != left_out;
        let mut examples = Vec::new();
        for example in by_store.iter().flatten().filter(|example| is_kept(example)) {
            let table = &without(fold_of(&example.page.owner), left_out).table;
            let signals = || {
                example
                    .measured
                    .persuasion_signals(&Persuasion::of(&example.measured.phrases, table))
            };
            examples.push((example, example.page.label.map(|_| signals())));
        }
        [
            subject.into(),
            asides.into(),
            write_weights(&signals::fit(&examples), 0.0),
            without(left_out, FOLDS).write(),
            marks::write(uses.iter().filter(|text| text.page.is_none_or(is_kept)), review),
        ]
    };
    (0..=FOLDS).into_par_iter().map(model_without).collect()
}
