//! What a user would train instead: logistic regression on TF-IDF of all a page's words and pairs.

use anyhow::Result;
use mayutsuba::{
    analysis::persuasion::Head,
    evaluation::{Label, LabelledPage},
    language::{NounReader, fold},
    statistics::auc,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    examples::{FOLDS, Page, fold_of},
    regression::{self, Choice, Sparse},
};

const MIN_PAGES: usize = 4;
const RIDGE: f32 = 1.0 / 30.0;

/// How often a page has each word and pair.
type Counts = FxHashMap<u64, f32>;

/// One regression without each fold, and the last on all.
pub struct Baseline(Vec<Regression>);

struct Regression {
    /// Each phrase's column and IDF.
    columns: FxHashMap<u64, (u32, f32)>,
    weights: Vec<f32>,
}

impl Baseline {
    /// On the model's own pages, with the same folds and the same weight for each page.
    pub fn fit(pages: &[Page], reader: &mut NounReader) -> Result<Self> {
        let mut counted = Vec::new();
        for page in pages.iter().filter(|page| page.example.page.label != Some(Label::Shop)) {
            counted.push((page, counts(page.example.page, reader)?));
        }
        let without = |fold| {
            let kept = counted.iter().filter(|(page, _)| page.example.fold() != fold);
            Regression::fit(&kept.collect::<Vec<_>>())
        };
        Ok(Self((0..=FOLDS).into_par_iter().map(without).collect()))
    }

    /// Of sound against dubious pages. Those that it was fitted on are scored out of fold.
    pub fn auc(
        &self,
        pages: &[LabelledPage],
        is_fitted: bool,
        reader: &mut NounReader,
    ) -> Result<Option<f64>> {
        let mut log_odds = |label| -> Result<Vec<f64>> {
            let weigh = |page: &LabelledPage| {
                let regression = &self.0[if is_fitted { fold_of(&page.owner) } else { FOLDS }];
                let vector = regression.vector(&counts(page, reader)?).into_iter();
                Ok(vector
                    .map(|(at, value)| f64::from(regression.weights[at as usize] * value))
                    .sum())
            };
            pages.iter().filter(|page| page.label == Some(label)).map(weigh).collect()
        };
        Ok(auc(&log_odds(Label::Dubious)?, &log_odds(Label::Sound)?))
    }
}

impl Regression {
    fn fit(pages: &[&(&Page, Counts)]) -> Self {
        let mut frequencies = FxHashMap::<u64, usize>::default();
        for &key in pages.iter().flat_map(|(_, counts)| counts.keys()) {
            *frequencies.entry(key).or_default() += 1;
        }
        let idf = |frequency: usize| 1.0 + (pages.len() as f32 / frequency as f32).ln();
        let common = frequencies.into_iter().filter(|&(_, frequency)| frequency >= MIN_PAGES);
        // Column 0 is the bias.
        let columns = common.zip(1..).map(|((key, frequency), at)| (key, (at, idf(frequency))));
        let mut this = Self { columns: columns.collect(), weights: Vec::new() };
        let vectors: Vec<_> = pages.iter().map(|(_, counts)| this.vector(counts)).collect();
        let choices = pages.iter().zip(&vectors).map(|((page, _), vector)| {
            Choice::binary(vector, page.example.intent().is_some(), page.weight(Head::DubiousPage))
        });
        this.weights = regression::fit(&choices.collect::<Vec<_>>(), this.columns.len() + 1, RIDGE);
        this
    }

    fn vector(&self, counts: &Counts) -> Sparse {
        let value = |(key, count): (&u64, &f32)| {
            self.columns.get(key).map(|&(at, idf)| (at, (1.0 + count.ln()) * idf))
        };
        let values: Sparse = counts.iter().filter_map(value).collect();
        let length = values.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
        values.into_iter().map(|(at, value)| (at, value / length)).chain([(0, 1.0)]).collect()
    }
}

fn counts(page: &LabelledPage, reader: &mut NounReader) -> Result<Counts> {
    let mut counts = Counts::default();
    for line in page.blocks.iter().flat_map(|block| block.text.lines()) {
        let tokens = reader.tokens(line)?;
        // The marks between two words are a word too.
        let edges = tokens.iter().flat_map(|token| [token.place.start, token.place.end]);
        let edges: Vec<_> = [0].into_iter().chain(edges).chain([line.len()]).collect();
        let words = edges.windows(2).filter_map(|two| line.get(two[0]..two[1])).map(str::trim);
        let general = |word| fold(word).replace(|c: char| c.is_ascii_digit(), "0");
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(general).collect();
        for phrase in words.chunks(1).chain(words.windows(2)) {
            *counts.entry(xxh3_64(phrase.join(" ").as_bytes())).or_default() += 1.0;
        }
    }
    Ok(counts)
}
