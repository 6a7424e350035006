//! The paper's experiments: how each method agrees with people's ratings (its 4.2), and how the
//! number of bins matters (its 4.3).

use anyhow::{Context, Result};
use clap::ValueEnum;
use indexmap::IndexMap;
use serde::Serialize;

use super::{Ratings, parallel::analyse_each};
use crate::{
    analysis::{Analyst, Model},
    relatedness::{Bins, Column, Counts, Curve, Method},
    statistics::{mean, pearson, spearman},
    store::Store,
};

/// A query has a correlation of its own from this many scored nouns.
pub const MIN_NOUNS: usize = 5;
const MAX_BINS: u32 = 10;
/// Correlations that differ by less are a tie.
const ROUNDING: f64 = 1e-9;

#[derive(Serialize)]
pub struct PairFigures {
    pub pairs: usize,
    pub answers: usize,
    pub dont_know: usize,
    pub methods: IndexMap<Method, MethodFigures>,
    /// Those with a correlation of their own.
    pub queries: Vec<QueryFigures>,
    pub queries_with_too_few_nouns: usize,
    /// Of the queries that have a correlation by both `ratio` and `logp`.
    pub queries_compared: usize,
    pub ratio_beats_logp: usize,
    pub sweep: Vec<SweepStep>,
    #[serde(skip)]
    pub scored: Vec<ScoredPair>,
}

#[derive(Serialize)]
pub struct MethodFigures {
    pub pairs_answered: f64,
    /// Over the pairs that the method scores.
    pub pooled_pearson: Option<f64>,
    pub mean_pearson: Option<f64>,
    /// Over all pairs. No score ranks lowest.
    pub pair_spearman: Option<f64>,
}

#[derive(Serialize)]
pub struct QueryFigures {
    pub query: String,
    pub nouns: usize,
    pub pearson: IndexMap<Method, Option<f64>>,
}

#[derive(Serialize)]
pub struct SweepStep {
    pub bins: u32,
    pub pooled_pearson: Option<f64>,
    pub mean_pearson: Option<f64>,
    /// The nouns in the emptiest non-empty bin of any query.
    pub smallest_bin: Option<u32>,
}

pub struct ScoredPair {
    pub query: String,
    pub noun: String,
    pub rating: f64,
    pub counts: Counts,
    pub relatedness: IndexMap<Method, Option<f64>>,
    /// The ratio by the number of bins. Empty where the paper gives no score.
    swept: Vec<f64>,
}

pub fn evaluate_pairs(store: &Store, ratings: &Ratings) -> Result<PairFigures> {
    let rated: Vec<_> = ratings.by_query.iter().collect();
    let outcomes = analyse_each(
        store,
        &Model::embedded(store.language()),
        &rated,
        |analyst, (query, nouns)| {
            score(analyst, query, nouns).with_context(|| format!("cannot score the query {query}"))
        },
    )?;
    let (scored, curves): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    let scored: Vec<ScoredPair> = scored.into_iter().flatten().collect();
    let by_query = || scored.chunk_by(|a, b| a.query == b.query);
    let mean_pearson = |value: &dyn Fn(&ScoredPair) -> Option<f64>| {
        mean(by_query().filter_map(|pairs| own_pearson(pairs, value)))
    };

    let methods = by_method(|method| {
        let value = |pair: &ScoredPair| pair.relatedness[&method];
        let answered = points(&scored, value);
        MethodFigures {
            pairs_answered: answered.len() as f64 / scored.len() as f64,
            pooled_pearson: pearson(&answered),
            mean_pearson: mean_pearson(&value),
            pair_spearman: spearman(&points(&scored, |pair| {
                value(pair).or(Some(f64::NEG_INFINITY))
            })),
        }
    });
    let sweep = (0..=MAX_BINS).map(|bins| {
        let value = |pair: &ScoredPair| pair.swept.get(bins as usize).copied();
        let curves = curves.iter().filter_map(|swept| swept.get(bins as usize));
        SweepStep {
            bins,
            pooled_pearson: pearson(&points(&scored, value)),
            mean_pearson: mean_pearson(&value),
            smallest_bin: curves.map(|curve| curve.smallest_bin).min().filter(|&nouns| nouns > 0),
        }
    });
    let queries = by_query().map(|pairs| QueryFigures {
        query: pairs[0].query.clone(),
        nouns: pairs.len(),
        pearson: by_method(|method| own_pearson(pairs, |pair| pair.relatedness[&method])),
    });
    let queries: Vec<_> =
        queries.filter(|query| query.pearson.values().any(Option::is_some)).collect();
    let contests = queries
        .iter()
        .filter_map(|query| query.pearson[&Method::Ratio].zip(query.pearson[&Method::Logp]));
    Ok(PairFigures {
        pairs: scored.len(),
        answers: ratings.answers,
        dont_know: ratings.dont_know,
        methods,
        queries_with_too_few_nouns: ratings.by_query.len() - queries.len(),
        queries_compared: contests.clone().count(),
        ratio_beats_logp: contests.filter(|(ratio, logp)| ratio - logp > ROUNDING).count(),
        queries,
        sweep: sweep.collect(),
        scored,
    })
}

/// One query's pairs and, if the paper's method scores any, its curve for each number of bins.
fn score(
    analyst: &mut Analyst,
    query: &str,
    rated: &[(String, f64)],
) -> Result<(Vec<ScoredPair>, Vec<Curve>)> {
    let nouns: Vec<String> = rated.iter().map(|(noun, _)| noun.clone()).collect();
    let mut terms = IndexMap::new();
    for &method in Method::value_variants() {
        terms.insert(method, analyst.relate(query, &nouns, method)?.terms);
    }
    let by_ratio = &terms[&Method::Ratio];
    let mut curves = Vec::new();
    if by_ratio.iter().any(|term| term.evidence.relatedness.is_some()) {
        let columns = Column::gather(analyst.neighbours(query)?);
        curves.extend((0..=MAX_BINS).map(|bins| Curve::fit(&columns, Bins::Equal(bins))));
    }
    let pair = |(index, (noun, rating)): (usize, &(String, f64))| {
        let evidence = by_ratio[index].evidence;
        let counts = Counts { documents: evidence.documents, together: evidence.together };
        let curves = curves.iter().filter(|_| evidence.relatedness.is_some());
        ScoredPair {
            query: query.into(),
            noun: noun.clone(),
            rating: *rating,
            counts,
            relatedness: by_method(|method| terms[&method][index].evidence.relatedness),
            swept: curves.map(|curve| counts.log_prediction_ratio(curve)).collect(),
        }
    };
    Ok((rated.iter().enumerate().map(pair).collect(), curves))
}

fn by_method<T>(value: impl Fn(Method) -> T) -> IndexMap<Method, T> {
    Method::value_variants().iter().map(|&method| (method, value(method))).collect()
}

/// (value, rating) of each pair that has a value.
fn points(pairs: &[ScoredPair], value: impl Fn(&ScoredPair) -> Option<f64>) -> Vec<(f64, f64)> {
    pairs.iter().filter_map(|pair| Some((value(pair)?, pair.rating))).collect()
}

fn own_pearson(pairs: &[ScoredPair], value: impl Fn(&ScoredPair) -> Option<f64>) -> Option<f64> {
    let points = points(pairs, value);
    pearson(&points).filter(|_| points.len() >= MIN_NOUNS)
}
