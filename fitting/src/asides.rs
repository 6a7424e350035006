//! Fits the table that tells notices, disclosures and greetings from the sentences of written pages.

use std::{collections::BTreeMap, fmt::Write};

use anyhow::Result;
use indexmap::IndexSet;
use mayutsuba::{
    analysis::terms::{Asides, phrases},
    evaluation::LabelledPage,
    text::{NounReader, Tokens, sentences},
};

use crate::regression::{self, Choice};

const RIDGE: f32 = 0.1;
/// The pages have some asides too, which must not outvote those that were written as such.
const ASIDE_WEIGHT: f32 = 12.0;
const LEAST_WEIGHT: f32 = 0.5;

pub fn fit(asides: &str, pages: &[LabelledPage], reader: &mut NounReader) -> Result<String> {
    let of_pages =
        pages.iter().flat_map(|page| &page.blocks).flat_map(|block| sentences(&block.text));
    let labelled =
        sentences(asides).map(|aside| (aside, true)).chain(of_pages.map(|own| (own, false)));
    let (mut columns, mut choices) = (IndexSet::new(), Vec::new());
    for (sentence, is_aside) in labelled {
        let mut tokens = Tokens::default();
        reader.tokenise(sentence, &mut tokens)?;
        let features = phrases(&tokens, 0..tokens.len()).map(|phrase| {
            (columns.insert_full(phrase.text(&tokens)).0 as u32, Asides::value(tokens.len()))
        });
        let weight = if is_aside { ASIDE_WEIGHT } else { 1.0 };
        choices.push(Choice::binary(features.collect(), Asides::BIAS, is_aside, weight));
    }
    let weights = regression::fit(&choices, columns.len(), RIDGE);
    let mut file = String::from("phrase\tweight\n");
    for (phrase, weight) in columns.iter().zip(weights).collect::<BTreeMap<_, _>>() {
        if weight.abs() >= LEAST_WEIGHT {
            let _ = writeln!(file, "{phrase}\t{weight:.1}");
        }
    }
    Ok(file)
}
