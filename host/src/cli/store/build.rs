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
    cli::{
        output::{Overwrite, check_is_no_input},
        printable,
        setup::language::{self, localised},
    },
    corpus::{self, Event, Inputs, Sink, Source, Watcher},
    indexing::{self, Plan},
    language::{Language, Words},
    store::{Catalogue, Draft, Store, Unit},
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
    /// The language of the documents
    #[arg(long, value_enum, default_value_t)]
    pub language: Language,
    /// What counts as one document
    #[arg(long, value_enum, default_value_t)]
    unit: Unit,
    /// Leave out the starter's WordNet synsets
    #[arg(long)]
    no_starter: bool,
    /// Add vocabulary: one word a line, or CSV rows in NEologd's format (Japanese only)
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
    if let Some(file) = &options.store {
        check_is_no_input(file, &inputs.iter().map(PathBuf::as_path).collect::<Vec<_>>())?;
    }
    build(&options, |watcher, sink| corpus::read(&inputs, kind, watcher, sink))
}

/// Builds a store of what `read` gives its sink, puts it in use and says so.
pub fn build(
    options: &BuildOptions,
    read: impl FnOnce(&Watcher, &mut Sink) -> Result<Vec<Source>>,
) -> Result<()> {
    let started = Instant::now();
    let words = options
        .words
        .as_deref()
        .map(|path| read_words(path, options.language))
        .transpose()?
        .unwrap_or_default();
    let plan = Plan {
        language: options.language,
        unit: options.unit,
        starter: !options.no_starter,
        words,
    };
    let (file, use_it) = match &options.store {
        Some(file) => {
            check_is_no_input(file, options.words.as_deref().as_slice())?;
            options.overwrite.check(file, |file| Store::open(file).is_ok())?;
            let draft = Draft::beside(file)?;
            fill(&draft, &plan, read)?;
            draft.save_as(file)?;
            (
                file.clone(),
                localised!(
                    "Name it with --store, or give it to `store use`.",
                    "--store で指定するか、`store use` に渡すと使えます。"
                ),
            )
        }
        None => {
            let folder = data_folder()?;
            let catalogue = Catalogue::new(&folder, options.language);
            let draft = catalogue.draft()?;
            fill(&draft, &plan, read)?;
            let file = catalogue.publish(draft)?;
            let note = spare_stores_note(&folder).map_or(String::new(), |note| format!("\n{note}"));
            let language = language::name(options.language);
            (
                file,
                localised!(
                    "Browsers use it from their next page in {language}.{note}",
                    "ブラウザでは、次に開く{language}のページから使われます。{note}"
                ),
            )
        }
    };

    let store = Store::open(&file)?;
    let header = store.header();
    let (file, took) = (printable(&file.to_string_lossy()).to_string(), started.elapsed());
    let [documents, nouns, pairs, duplicates] =
        [header.documents.into(), header.nouns.into(), header.pairs, header.provenance.duplicates]
            .map(HumanCount);
    let size = HumanBytes(store.bytes());
    let mut lines = vec![localised!(
        "Built {file} in {took:.1?}\n{documents} documents, {nouns} nouns, {pairs} pairs, {size}",
        "言葉のデータを作りました（{took:.1?}）: {file}\n\
         資料の数 {documents}、言葉の数 {nouns}、組の数 {pairs}、大きさ {size}",
    )];
    if duplicates.0 > 0 {
        lines.push(localised!(
            "Exact duplicates left out: {duplicates}",
            "重複のため除いた資料: {duplicates}",
        ));
    }
    lines.push(use_it);
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn read_words(path: &Path, language: Language) -> Result<Words> {
    language
        .rules
        .added_words(&corpus::read_text(path)?)
        .with_context(|| format!("cannot use the words in {}", path.display()))
}

/// indicatif draws only in a terminal.
fn fill(
    draft: &Draft,
    plan: &Plan,
    read: impl FnOnce(&Watcher, &mut Sink) -> Result<Vec<Source>>,
) -> Result<()> {
    let waiting = ProgressStyle::with_template("{spinner} {msg} ({elapsed})")?;
    let measured = ProgressStyle::with_template(&localised!(
        "Reading {{wide_bar}} {{percent}}%, {{eta}} left",
        "読み込み中 {{wide_bar}} {{percent}}%、残り {{eta_precise}}"
    ))?;
    let bar = ProgressBar::no_length()
        .with_style(waiting.clone())
        .with_message(localised!("Reading", "読み込み中"))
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
        let sources = corpus::in_language(plan.language, sink, |sink| read(&watcher, sink))?;
        bar.set_style(waiting);
        bar.set_message(localised!("Writing the store", "言葉のデータを作っています"));
        Ok(sources)
    })
}
