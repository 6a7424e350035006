//! `mayutsuba store build`, and the steps that `store fetch` shares with it.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use mayutsuba_installer::data_folder;

use super::list::spare_stores_note;
use crate::{
    cli::{output::Overwrite, printable},
    corpus::{self, Event, Inputs, Sink, Source, Watcher},
    indexing::{self, Plan},
    store::{Catalogue, Draft, Store, Unit},
    text::Words,
};

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders of documents, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The inputs list web addresses, one a line: fetch those pages
    #[arg(long)]
    urls: bool,
    #[command(flatten)]
    options: BuildOptions,
}

#[derive(clap::Args, Debug, Clone, Default)]
pub struct BuildOptions {
    /// What counts as one document
    #[arg(long, value_enum, default_value_t)]
    unit: Unit,
    /// Leave out the starter's WordNet synsets
    #[arg(long)]
    no_starter: bool,
    /// Add vocabulary: one word a line, or CSV rows in NEologd's format
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Write this file, and leave the browser's store alone
    #[arg(long, value_name = "FILE")]
    pub store: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(Args { inputs, urls, options }: Args) -> Result<()> {
    let kind = if urls { Inputs::Addresses } else { Inputs::Documents };
    build(&options, |watcher, sink| corpus::read(&inputs, kind, watcher, sink))
}

/// Builds a store of what `read` gives its sink, puts it in use and says so.
pub fn build(
    options: &BuildOptions,
    read: impl FnOnce(&Watcher, &mut Sink) -> Result<Vec<Source>>,
) -> Result<()> {
    let started = Instant::now();
    let words = options.words.as_deref().map(read_words).transpose()?.unwrap_or_default();
    let plan = Plan { unit: options.unit, starter: !options.no_starter, words };
    let (file, use_it) = match &options.store {
        Some(file) => {
            options.overwrite.check(file, |file| Store::open(file).is_ok())?;
            let draft = Draft::beside(file)?;
            fill(&draft, &plan, read)?;
            draft.save_as(file)?;
            (file.clone(), "Name it with --store, or give it to `store use`.".to_owned())
        }
        None => {
            let catalogue = Catalogue::new(&data_folder()?);
            let draft = catalogue.draft()?;
            fill(&draft, &plan, read)?;
            let file = catalogue.publish(draft)?;
            let note =
                spare_stores_note(&catalogue).map_or(String::new(), |note| format!("\n{note}"));
            (file, format!("Browsers use it from their next page.{note}"))
        }
    };

    let store = Store::open(&file)?;
    let header = store.header();
    let mut out = io::stdout().lock();
    writeln!(out, "Built {} in {:.1?}", printable(&file.to_string_lossy()), started.elapsed())?;
    writeln!(
        out,
        "{} documents, {} nouns, {} pairs, {}",
        HumanCount(header.documents.into()),
        HumanCount(header.nouns.into()),
        HumanCount(header.pairs),
        HumanBytes(store.bytes())
    )?;
    if header.recipe.duplicates > 0 {
        writeln!(out, "Exact duplicates left out: {}", HumanCount(header.recipe.duplicates))?;
    }
    Ok(writeln!(out, "{use_it}")?)
}

fn read_words(path: &Path) -> Result<Words> {
    Words::parse(&corpus::read_text(path)?)
        .with_context(|| format!("cannot use the words in {}", path.display()))
}

/// indicatif draws only in a terminal.
fn fill(
    draft: &Draft,
    plan: &Plan,
    read: impl FnOnce(&Watcher, &mut Sink) -> Result<Vec<Source>>,
) -> Result<()> {
    let waiting = ProgressStyle::with_template("{spinner} {msg} ({elapsed})")?;
    let measured = ProgressStyle::with_template("Reading {wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::no_length()
        .with_style(waiting.clone())
        .with_message("Reading")
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    let watcher = |event| match event {
        Event::Progress { total: 0, .. } => {}
        Event::Progress { done, total } => {
            if bar.length().is_none() {
                bar.set_style(measured.clone());
            }
            bar.set_length(total);
            bar.set_position(done);
        }
        Event::Notice(notice) => {
            let _ = bar.suspend(|| writeln!(io::stderr(), "{}", printable(&notice)));
        }
    };
    indexing::build(draft, plan, |sink| {
        let sources = read(&watcher, sink)?;
        bar.set_style(waiting);
        bar.set_message("Writing the store");
        Ok(sources)
    })
}
