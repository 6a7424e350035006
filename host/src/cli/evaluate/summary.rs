//! The results of an evaluation, for a terminal.

use indexmap::{IndexMap, IndexSet};

use indicatif::HumanCount;

use super::Results;
use crate::{
    analysis::english,
    cli::printable,
    cli::render::{
        phrases::{self, number},
        terminal::{paragraphs, section, table},
    },
    evaluation::{MIN_NOUNS, PageFigures, PairFigures},
    store::Header,
};

pub fn lines(Results { store, pairs, pages }: &Results) -> Vec<String> {
    let figures = pairs.iter().flat_map(pair_lines).chain(pages.iter().flat_map(page_lines));
    store_lines(store).into_iter().chain(figures).collect()
}

fn store_lines(Header { documents, provenance, .. }: &Header) -> Vec<String> {
    let sources = provenance.sources.iter().map(|source| source.name.as_str());
    let sources = sources.chain(provenance.starter.then_some("the starter"));
    let unit = if provenance.sources.is_empty() {
        "synset".into()
    } else {
        format!("{:?}", provenance.unit).to_lowercase()
    };
    let documents = HumanCount((*documents).into());
    let mut lines = paragraphs([format!(
        "Store: {documents} documents; unit: {unit}; analyser: {}",
        provenance.analyser
    )]);
    lines.extend(sources.map(|name| format!("Source: {}", printable(name))));
    lines
}

fn row(name: impl ToString, figures: impl IntoIterator<Item = Option<f64>>) -> Vec<String> {
    [name.to_string()]
        .into_iter()
        .chain(figures.into_iter().map(|figure| number(figure, 3)))
        .collect()
}

fn pair_lines(figures: &PairFigures) -> Vec<String> {
    let PairFigures { pairs, answers, dont_know, methods, queries, sweep, .. } = figures;
    let by_method = methods.iter().map(|(&method, own)| {
        row(
            phrases::method(method),
            [Some(own.pairs_answered), own.pooled_pearson, own.mean_pearson, own.pair_spearman],
        )
    });
    let mut lines = section(
        &format!("{pairs} pairs, from {answers} ratings ({dont_know} \"don't know\" dropped)"),
        table(
            &["method", "pairs_answered", "pooled_pearson", "mean_pearson", "pair_spearman"],
            by_method,
        ),
    );

    let names = methods.keys().map(|&method| phrases::method(method));
    let headings: Vec<String> = ["query".into()].into_iter().chain(names).collect();
    let by_query = queries.iter().map(|query| row(&query.query, query.pearson.values().copied()));
    let mut body = if queries.is_empty() { Vec::new() } else { table(&headings, by_query) };
    body.push(phrases::contest(figures) + ".");
    if figures.queries_with_too_few_nouns > 0 {
        let count = figures.queries_with_too_few_nouns;
        body.push(format!("Queries with under {MIN_NOUNS} scored nouns, which count only in the pooled figures: {count}."));
    }
    lines.extend(section("Pearson correlation by query", body));

    let by_bins = sweep.iter().map(|step| {
        let mut cells = row(step.bins, [step.pooled_pearson, step.mean_pearson]);
        cells.push(number(step.smallest_bin.map(f64::from), 0));
        cells
    });
    lines.extend(section(
        "Sweep over the number of bins (0 is logp)",
        table(&["bins", "pooled_pearson", "mean_pearson", "smallest_bin"], by_bins),
    ));
    lines
}

fn page_lines(PageFigures { method, kinds, findings, figures }: &PageFigures) -> Vec<String> {
    let pages: usize = kinds.values().sum();
    let rows = figures.iter().map(|(name, &figure)| row(name, [figure]));
    let mut lines = section(
        &format!("{pages} pages, by the {} method", phrases::method(*method)),
        table(&["figure", "value"], rows),
    );
    let found: IndexSet<_> = findings.values().flat_map(IndexMap::keys).collect();
    let rows = found.into_iter().map(|kind| {
        let counts = findings.values().map(|own| own.get(kind).unwrap_or(&0).to_string());
        [english::finding(*kind).into()].into_iter().chain(counts).collect()
    });
    let headings: Vec<_> =
        ["reason"].into_iter().chain(findings.keys().map(String::as_str)).collect();
    lines.extend(section("Pages by their chief reason", table(&headings, rows)));
    lines
}
