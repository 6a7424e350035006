//! `mayutsuba evaluate`.

mod files;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use super::{
    output::Overwrite,
    render::{self, terminal},
    store_choice::StoreChoice,
};
use crate::{
    analysis::Analyst,
    corpus,
    evaluation::{self, PageFigures, PairFigures},
    relatedness::Method,
    store::{Header, Store},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("sets").required(true).multiple(true))]
pub struct Args {
    /// People's ratings of noun pairs, with the columns query, noun and rating
    #[arg(long, value_name = "CSV", group = "sets")]
    pairs: Option<PathBuf>,
    /// Labelled pages, one a line, with query, label and page, or with query, kind and blocks
    #[arg(long, value_name = "JSONL", group = "sets")]
    pages: Option<PathBuf>,
    /// Also write the results as JSON and CSV, and the paper's figures as SVG, into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// How the pages are scored. The pairs are always scored by every method
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[command(flatten)]
    store: StoreChoice,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Serialize)]
struct Results {
    store: Header,
    pairs: Option<PairFigures>,
    pages: Option<PageFigures>,
}

pub fn run(args: Args) -> Result<()> {
    let ratings = read(args.pairs.as_deref(), evaluation::parse_ratings)?;
    let pages = read(args.pages.as_deref(), evaluation::parse_pages)?;
    let store = match &args.store.file {
        Some(file) => Store::open(file)?,
        None => args.store.open(evaluation::language_of(ratings.as_ref(), pages.as_deref())?)?,
    };
    let results = Results {
        store: store.header().clone(),
        pairs: ratings.map(|ratings| evaluation::evaluate_pairs(&store, &ratings)).transpose()?,
        pages: pages
            .map(|pages| evaluation::evaluate_pages(&store, &pages, args.method))
            .transpose()?,
    };
    if let Some(folder) = &args.out {
        let stored = Some(store.path().to_owned());
        let inputs: Vec<&Path> =
            [&args.pairs, &args.pages, &stored].into_iter().filter_map(Option::as_deref).collect();
        files::write(folder, &results, &mut Analyst::new(store)?, &inputs, args.overwrite)?;
    }
    if args.json {
        render::print_json(&results)
    } else {
        Ok(terminal::print(summary::lines(&results))?)
    }
}

fn read<Set>(file: Option<&Path>, parse: fn(&str) -> Result<Set>) -> Result<Option<Set>> {
    let read = |file| parse(&corpus::read_text(file)?).with_context(|| file.display().to_string());
    file.map(read).transpose()
}
