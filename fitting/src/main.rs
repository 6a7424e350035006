//! Labelled pages to every fitted number that the host embeds, with out-of-fold figures.
//! `docs/fitting.md` says how to run it.

mod asides;
mod examples;
mod folds;
mod marks;
mod phrases;
mod regression;
mod signals;
mod subject;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::Parser;
use examples::{FOLDS, Sentences, fold_of};
use mayutsuba::{
    analysis::Model,
    corpus::read_text,
    evaluation::{LabelledPage, Outcome, page_figures, parse_pages, score_pages},
    indexing::current_store,
    relatedness::Method,
    store::Store,
    text::{Analyser, Words},
};
use serde_json::json;

/// Fits the host's model, and prints a line of out-of-fold figures for each set and store
#[derive(Parser)]
struct Args {
    /// Sets of labelled pages, besides the project's own
    sets: Vec<PathBuf>,
    /// A store to fit and measure with, besides the starter
    #[arg(long, value_name = "FILE")]
    store: Vec<PathBuf>,
    /// The folder of the project's own pages, sentences and queries
    #[arg(long, value_name = "DIR", default_value = "fitting/labelled")]
    written: PathBuf,
    /// The folder to write the model into
    #[arg(long, value_name = "DIR", default_value = "host/model")]
    out: PathBuf,
    /// Also print each page's out-of-fold report, with the starter
    #[arg(long)]
    each: bool,
    /// Fit nothing, but list the phrases that might be worth underlining, for `phrases.tsv`
    #[arg(long)]
    propose: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut sets = vec![(args.written.as_path(), written_pages(&args.written)?)];
    for path in &args.sets {
        sets.push((path, read_pages(path)?));
    }
    let home = tempfile::tempdir()?;
    let mut stores = vec![current_store(home.path())?];
    for path in &args.store {
        stores.push(Store::open(path)?);
    }

    let reader = &mut Analyser::new(&Words::default())?.reader();
    let queries = args.written.join("queries.tsv");
    let (subject, subject_right) = subject::fit(&read_text(&queries)?, reader)?;
    let asides = read_text(&args.written.join("asides.txt"))?;
    let sentences = Sentences {
        labelled: examples::sentences(&read_text(&args.written.join("sentences.txt"))?, reader)?,
        asides: examples::sentences(&asides, reader)?,
    };
    let asides = asides::fit(&asides, &sets[0].1, reader)?;
    // These two are fitted on written text alone, and every page is read with them.
    let reading = parse([&subject, &asides, "", "", ""])?;
    let pages = sets
        .iter()
        .enumerate()
        .flat_map(|(set, (_, pages))| pages.iter().map(move |page| (page, set == 0)));
    let pages: Vec<_> = pages.collect();
    let by_store = stores.iter().map(|store| examples::measure(&pages, store, &reading, reader));
    let by_store = by_store.collect::<Result<Vec<_>>>()?;
    let review = read_text(&args.written.join("phrases.tsv"))?;
    let review = marks::parse_review(&review);
    if args.propose {
        let labelled: Vec<_> =
            by_store[0].iter().filter(|example| example.page.label.is_some()).collect();
        for phrase in
            marks::proposals(&marks::uses(&labelled, &sentences.labelled, |_| true), &review)
        {
            println!("{phrase}");
        }
        return Ok(());
    }
    let files = folds::fit([&subject, &asides], &by_store, &sentences, &review);

    fs::create_dir_all(&args.out)?;
    for (name, text) in Model::FILES.iter().zip(&files[FOLDS]) {
        fs::write(args.out.join(name), text)?;
    }
    println!("{}", json!({"set": queries, "subject_right": subject_right}));
    let models = files[..FOLDS].iter().map(|files| parse(files.each_ref().map(String::as_str)));
    let models = models.collect::<Result<Vec<_>>>()?;
    for (set, pages) in &sets {
        for store in &stores {
            let outcomes = out_of_fold(pages, &models, store)?;
            let is_starter = store.header().is_starter_only();
            for Outcome { page, report, .. } in outcomes.iter().filter(|_| args.each && is_starter)
            {
                println!(
                    "{}",
                    json!({"set": set, "query": page.query, "group": page.group(), "kind": page.kind, "report": report, "blocks": page.blocks.iter().map(|block| &block.text).collect::<Vec<_>>()})
                );
            }
            let store = if is_starter { Path::new("starter") } else { store.path() };
            println!(
                "{}",
                json!({"set": set, "store": store, "pages": page_figures(&outcomes, Method::Default)})
            );
        }
    }
    Ok(())
}

fn out_of_fold<'a>(
    pages: &'a [LabelledPage],
    models: &[Arc<Model>],
    store: &Store,
) -> Result<Vec<Outcome<'a>>> {
    let mut outcomes = Vec::new();
    for (fold, model) in models.iter().enumerate() {
        let unseen: Vec<_> = pages.iter().filter(|page| fold_of(&page.owner) == fold).collect();
        outcomes.extend(score_pages(store, model, &unseen, Method::Default)?);
    }
    Ok(outcomes)
}

fn parse(files: [&str; 5]) -> Result<Arc<Model>> {
    Model::parse(files).map(Arc::new).context("the host cannot read the model that was fitted")
}

fn read_pages(path: &Path) -> Result<Vec<LabelledPage>> {
    parse_pages(&read_text(path)?).with_context(|| path.display().to_string())
}

fn written_pages(folder: &Path) -> Result<Vec<LabelledPage>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "jsonl"));
    paths.sort();
    Ok(paths
        .iter()
        .map(|path| read_pages(path))
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}
