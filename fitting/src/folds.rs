//! Fits one model on all the pages, and one without each fold of owners.

use mayutsuba::analysis::{Model, model::Weights};
use rayon::prelude::*;

use crate::{
    examples::{Example, FOLDS, Page, Texts},
    phrases::{Phrases, Settings},
    regression::write_weights,
    signals,
};

/// The texts of a model's files, in the order of `Model::FILES`.
pub type Files = [String; Model::FILES.len()];

/// `measured` has each page as each store measures it. The last model is the one on all.
pub fn fit(
    subject: &str,
    ware: &Weights,
    texts: &Texts,
    measured: &[&Example],
    settings: &Settings,
) -> Vec<Files> {
    // The signals' weights must be fitted on pages that the table has not seen either, so a table
    // is needed without each pair of folds. `FOLDS` stands for no fold.
    let pairs: Vec<_> =
        (0..=FOLDS).flat_map(|b| (0..b).map(move |a| (a, b))).chain([(FOLDS, FOLDS)]).collect();
    let pages_without = |folds: [usize; 2]| -> Vec<&Page> {
        texts.pages.iter().filter(|page| !folds.contains(&page.example.fold())).collect()
    };
    let tables: Vec<_> = pairs
        .par_iter()
        .map(|&(a, b)| Phrases::fit(&pages_without([a, b]), texts, settings))
        .collect();
    let without = |a: usize, b: usize| {
        &tables[pairs.iter().take_while(|&&pair| pair != (a.min(b), a.max(b))).count()]
    };

    let model_without = |left_out: usize| {
        let pages = pages_without([left_out; 2]);
        let unseen =
            pages.iter().map(|&page| (page, &without(page.example.fold(), left_out).table));
        let unseen: Vec<_> = unseen.collect();
        let mut weights = signals::voice(&unseen);
        weights.0.extend(signals::intents(&unseen, &weights).0);
        weights.0.extend(signals::caution(&pages).0);
        weights.0.extend(ware.0.clone());
        let kept = measured.iter().copied().filter(|example| example.fold() != left_out);
        weights.0.extend(signals::topic_fit(kept).0);
        [subject.into(), write_weights(&weights, 0.0), without(left_out, FOLDS).write()]
    };
    (0..=FOLDS).into_par_iter().map(model_without).collect()
}
