//! The files of `evaluate --out`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Results;
use crate::{
    analysis::Analyst,
    cli::{
        inert_cell,
        output::{self, Overwrite},
        render::{chart, phrases},
    },
    evaluation::{PairFigures, ScoredPair},
    relatedness::Method,
    store::Header,
};

const RESULTS: &str = "results.json";
const SCORED_PAIRS: &str = "scored-pairs.csv";

pub fn write(
    folder: &Path,
    results: &Results,
    analyst: &mut Analyst,
    inputs: &[&Path],
    overwrite: Overwrite,
) -> Result<()> {
    let mut files = vec![(RESULTS, serde_json::to_string_pretty(results)? + "\n")];
    if let Some(pairs) = &results.pairs {
        files.push((SCORED_PAIRS, table(pairs)?));
        let charts = [
            ("bars.svg", chart::bars(pairs)),
            ("sweep.svg", chart::sweep(pairs)),
            ("ratings-logp.svg", chart::agreement(pairs, Method::Logp)),
            ("ratings-ratio.svg", chart::agreement(pairs, Method::Ratio)),
        ];
        let charts = charts.into_iter().chain(clouds(pairs, analyst)?);
        files.extend(charts.map(|(name, svg)| (name, output::sealed(&svg))));
    }
    // One refusal leaves the whole folder as it was.
    for (name, content) in &files {
        let path = folder.join(name);
        overwrite.check(&path, |path| match *name {
            RESULTS => holds_results(path),
            SCORED_PAIRS => output::is_table(path, content.lines().next().unwrap_or(""), b','),
            _ => output::is_sealed(path),
        })?;
        output::check_is_no_input(&path, inputs)?;
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}; name another", folder.display()))?;
    files.iter().try_for_each(|(name, content)| output::save(&folder.join(name), content))
}

/// No other program's JSON holds a store's header.
fn holds_results(path: &Path) -> bool {
    #[derive(Deserialize)]
    struct Earlier {
        #[serde(rename = "store")]
        _store: Header,
    }
    fs::read(path).is_ok_and(|json| serde_json::from_slice::<Earlier>(&json).is_ok())
}

/// Of the query with the most nouns that the paper's method scores.
fn clouds(figures: &PairFigures, analyst: &mut Analyst) -> Result<[(&'static str, String); 2]> {
    let scored =
        |pairs: &&[ScoredPair]| pairs.iter().filter(|pair| pair.counts.has_score()).count();
    let by_query = figures.scored.chunk_by(|a, b| a.query == b.query);
    let pairs = by_query.rev().max_by_key(scored).context("there are no pairs")?;
    let cloud =
        chart::Cloud { query: &pairs[0].query, neighbours: analyst.neighbours(&pairs[0].query)? };
    let named = pairs.iter().map(|pair| (pair.noun.as_str(), pair.counts));
    Ok([("scatter.svg", cloud.scatter(named)), ("density.svg", cloud.density())])
}

fn table(figures: &PairFigures) -> Result<String> {
    // Excel needs the byte-order mark to read UTF-8.
    let mut table = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    let methods = figures.methods.keys().map(|&method| phrases::method(method));
    table.write_record(
        ["query", "noun", "rating", "documents", "together"]
            .map(String::from)
            .into_iter()
            .chain(methods),
    )?;
    for ScoredPair { query, noun, rating, counts, relatedness, .. } in &figures.scored {
        let facts = [
            inert_cell(query),
            inert_cell(noun),
            rating.to_string(),
            counts.documents.to_string(),
            counts.together.to_string(),
        ];
        let scores = relatedness
            .values()
            .map(|score| score.map(|score| format!("{score:.6}")).unwrap_or_default());
        table.write_record(facts.into_iter().chain(scores))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}
