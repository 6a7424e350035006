//! Labelled pages to every fitted number that the host embeds, with out-of-fold figures.
//! `docs/fitting.md` says how to run it.

mod baseline;
mod examples;
mod folds;
mod inputs;
mod labels;
mod phrases;
mod regression;
mod signals;
mod subject;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use baseline::Baseline;
use clap::Parser;
use examples::{FOLDS, Texts, fold_of};
use inputs::{Inputs, Set, Use};
use labels::Letter;
use mayutsuba::{
    analysis::{Model, persuasion::PhraseTable},
    evaluation::{Outcome, page_figures, score_pages},
    indexing::current_store,
    language::NounReader,
    relatedness::Method,
    store::Store,
};
use serde_json::json;

/// Fits the host's model, and prints a line of figures for each set and store
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    inputs: inputs::Args,
    /// A store to fit and measure with, besides the starter
    #[arg(long, value_name = "FILE")]
    store: Vec<PathBuf>,
    /// The folder to write the model into. The host embeds host/languages/*/model
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also print each page's report, with the starter
    #[arg(long)]
    each: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let language = args.inputs.language;
    let Inputs { sets, labels, notices, queries, wares, settings } = args.inputs.read()?;
    let home = tempfile::tempdir()?;
    let mut stores = vec![current_store(home.path(), language)?];
    for path in &args.store {
        let store = Store::open(path)?;
        ensure!(store.language() == language, "{} is no {} store", path.display(), language.name);
        stores.push(store);
    }
    let reader = &mut NounReader::new(language)?;
    let (subject, subject_right) = subject::fit(&queries, reader)?;
    println!("{}", json!({"set": "queries", "subject_right": subject_right}));

    // Measuring a page needs only its query's subject.
    let reading = Model::parse([&subject, "", &PhraseTable::heading()]);
    let reading = Arc::new(reading.context("the host cannot read the subject's weights")?);
    let fitted = sets.iter().filter(|set| set.used != Use::Measured);
    let pages: Vec<_> = fitted
        .flat_map(|set| set.pages.iter().map(|page| (page, set.used == Use::Written)))
        .collect();
    let by_store = stores.iter().map(|store| examples::measure(&pages, store, &reading));
    let by_store = by_store.collect::<Result<Vec<_>>>()?;

    // A store changes no phrase, so the first is enough for those.
    let mut texts = Texts::default();
    for example in by_store[0].iter().filter(|example| example.page.label.is_some()) {
        texts.add_page(example, &labels)?;
    }
    for (letter, text) in &labels.lone {
        let sentence = texts.read(text, *letter, reader)?;
        texts.lone.push(sentence);
    }
    for text in notices.lines() {
        let sentence = texts.read(text, Letter::Plain, reader)?;
        texts.notices.push(sentence);
    }
    let files = folds::fit(
        &subject,
        &signals::ware(&wares, language),
        &texts,
        &by_store.iter().flatten().collect::<Vec<_>>(),
        &settings,
    );
    fs::create_dir_all(&args.out)?;
    for (name, text) in Model::FILES.iter().zip(&files[FOLDS]) {
        fs::write(args.out.join(name), text)?;
    }

    let models = files.iter().map(|files| Model::parse(files.each_ref().map(String::as_str)));
    let models: Vec<_> = (models.map(|model| model.map(Arc::new)).collect::<Option<_>>())
        .context("the host cannot read the model that was fitted")?;
    let baseline = Baseline::fit(&texts.pages, reader)?;
    for set in &sets {
        let baseline_auc = baseline.auc(&set.pages, set.used != Use::Measured, reader)?;
        for store in &stores {
            let outcomes = unseen_scores(set, &models, store)?;
            let is_starter = store.header().is_starter_only();
            if args.each && is_starter {
                outcomes.iter().for_each(|outcome| print_report(set, outcome));
            }
            let store = if is_starter { Path::new("starter") } else { store.path() };
            let pages = page_figures(&outcomes, Method::Default);
            let line = json!({"set": set.name, "store": store, "baseline_auc": baseline_auc, "pages": pages});
            println!("{line}");
        }
    }
    Ok(())
}

/// Each page is scored by a model that never saw its owner.
fn unseen_scores<'a>(
    set: &'a Set,
    models: &[Arc<Model>],
    store: &Store,
) -> Result<Vec<Outcome<'a>>> {
    let fold = |owner| {
        if set.used == Use::Measured { FOLDS } else { fold_of(owner) }
    };
    let mut outcomes = Vec::new();
    for (left_out, model) in models.iter().enumerate() {
        let unseen: Vec<_> =
            set.pages.iter().filter(|page| fold(&page.owner) == left_out).collect();
        outcomes.extend(score_pages(store, model, &unseen, Method::Default)?);
    }
    Ok(outcomes)
}

fn print_report(set: &Set, Outcome { page, report, .. }: &Outcome) {
    let blocks: Vec<_> = page.blocks.iter().map(|block| &block.text).collect();
    let line = json!({
        "set": set.name, "id": page.id, "query": page.query, "group": page.group(), "kind": page.kind,
        "report": report, "blocks": blocks,
    });
    println!("{line}");
}
