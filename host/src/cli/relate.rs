//! `mayutsuba relate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{
    output::Overwrite,
    render::{self, chart::Cloud, phrases, terminal},
    setup::language::localised,
    store_choice::StoreChoice,
};
use crate::{
    analysis::{Analyst, Relation, Relations},
    language::Language,
    messaging::Reply,
    relatedness::{Counts, Method},
};

#[derive(clap::Args)]
pub struct Args {
    query: String,
    /// With none, the nouns closest to the query are listed
    #[arg(value_name = "NOUN")]
    nouns: Vec<String>,
    /// Print the relations as JSON
    #[arg(long)]
    json: bool,
    /// Also draw the paper's figure 2: the query's neighbours and the prediction curve
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
    /// How relatedness is measured
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Which language's store to ask, if not the one that the words are in
    #[arg(long, value_enum, conflicts_with = "file")]
    language: Option<Language>,
    #[command(flatten)]
    store: StoreChoice,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<()> {
    let language =
        args.language.unwrap_or_else(|| Language::of_query_and_nouns(&args.query, &args.nouns));
    let mut analyst = Analyst::new(args.store.open_beside(language, args.plot.as_deref())?)?;
    let relations = analyst.relate(&args.query, &args.nouns, args.method)?;
    if let Some(out) = &args.plot {
        args.overwrite.save_markup(out, plot(&mut analyst, &args.query, &relations.terms)?)?;
    }
    if args.json {
        return render::print_json(&Reply::Relations(relations));
    }
    let is_starter_only = analyst.store().header().is_starter_only();
    let advice = phrases::fetch_advice(
        analyst.store().language(),
        is_starter_only,
        args.method,
        &relations.topic,
    );
    Ok(terminal::print(describe(&relations, advice))?)
}

fn plot(analyst: &mut Analyst, query: &str, terms: &[Relation]) -> Result<String> {
    let cloud = Cloud { query, neighbours: analyst.neighbours(query)? };
    ensure!(
        !cloud.neighbours.is_empty(),
        "there is nothing to plot, since no document of the store has {query}; try a commoner word, or a larger store"
    );
    // The default method may count on a sample or on part of the query, and the cloud does not.
    let nouns: Vec<_> = terms.iter().map(|relation| relation.term.clone()).collect();
    let exact = analyst.relate(query, &nouns, Method::Ratio)?.terms;
    Ok(cloud.scatter(exact.iter().map(|Relation { term, evidence }| {
        (term.as_str(), Counts { documents: evidence.documents, together: evidence.together })
    })))
}

fn describe(Relations { topic, terms }: &Relations, advice: Option<String>) -> Vec<String> {
    let mut lines = terminal::paragraphs(phrases::topic(topic));
    let mut notes = Vec::new();
    if terms.is_empty() {
        notes.push(localised!("There are no nouns to list. Try a commoner word, or a larger store.", "挙げられる言葉がありません。もっとよく使われる言葉か、大きな言葉のデータでお試しください。"));
    } else {
        let rows =
            terms.iter().map(|Relation { term, evidence }| phrases::evidence(term, evidence));
        lines.push(String::new());
        lines.extend(terminal::table(&phrases::evidence_headings(), rows));
        notes.push(localised!(
            "Higher is closer. A ratio of 1 is what the noun's frequency predicts; - is too little evidence.",
            "大きいほど話題に近い言葉です。予測比の 1 は言葉の頻度からの予測どおり、- は手がかり不足を表します。",
        ));
    }
    lines.push(String::new());
    lines.extend(terminal::paragraphs(notes.into_iter().chain(advice)));
    lines
}
