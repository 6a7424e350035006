//! Times mayutsuba side by side with MeCab and with a baseline host. `docs/speed.md` has the method.

mod host;
mod pages;
mod process;
mod table;

use std::{
    env,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use clap::Parser;
use host::Serving;
use mayutsuba::corpus::{self, Inputs};
use pages::Page;
use process::Usage;
use table::{Goal, heading, row};

const PAPER: &[&str] = &["--unit", "document", "--no-starter"];
/// The two stores: what each is called, how it is built, and the method that reads it.
const STORES: [(&str, &[&str], &str); 2] =
    [("paper's", PAPER, "ratio"), ("default", &[], "default")];
/// Among the commonest nouns of any Japanese corpus.
const FREQUENT_QUERIES: [&str; 4] = ["日本", "情報", "時代", "日本 時代"];

/// Paths are taken from the root of the repository.
#[derive(Parser)]
struct Args {
    /// The corpus whose build is set against MeCab
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// The command that segments a text file, whose name is added to it
    #[arg(long, default_value = "mecab -b 1000000 -Owakati")]
    mecab: String,
    /// The command of a host that speaks the protocol
    #[arg(long)]
    baseline: Option<String>,
    /// That host's store, for its size
    #[arg(long, requires = "baseline")]
    baseline_store: Option<PathBuf>,
    /// The corpus of that host's store [default: CORPUS]
    #[arg(long, num_args = 1..)]
    large: Vec<PathBuf>,
    /// A corpus ten times as large again
    #[arg(long, num_args = 1..)]
    huge: Vec<PathBuf>,
    /// JSON Lines of "query" and "blocks", a list of texts [default: made from CORPUS]
    #[arg(long)]
    pages: Option<PathBuf>,
    /// Each side-by-side figure is the median of so many rounds
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let store = scratch.path().join("store");
    compare_builds(&args, &store)?;

    let pages = args.pages.as_deref().map_or_else(|| pages::cut_from(&args.corpus), pages::read)?;
    let large = if args.large.is_empty() { &args.corpus } else { &args.large };
    for (name, options, method) in STORES {
        heading(&format!("The {name} store of the large corpus, by the {method} method"));
        let built = build(large, options, &store)?;
        row("build, s", built.seconds, None, Goal::None);
        compare_hosts(&args, &store, method, &pages)?;
        if !args.huge.is_empty() {
            heading(&format!("The {name} store of the huge corpus, against the large one"));
            let huge = build(&args.huge, options, &store)?;
            row("build, s", huge.seconds, Some(built.seconds), Goal::RatioAtMost(13.0));
            row("build's peak memory, MiB", huge.mebibytes, None, Goal::AtMost(2048.0));
            serve_frequent_queries(&store, method, &pages)?;
        }
    }
    Ok(())
}

fn compare_builds(args: &Args, store: &Path) -> Result<()> {
    let text = store.with_extension("txt");
    let mut out = BufWriter::new(File::create(&text)?);
    corpus::read(&args.corpus, Inputs::Documents, &|_| {}, &mut |document| {
        Ok(writeln!(out, "{}", document.text)?)
    })?;
    out.flush()?;

    let mut rounds = Vec::new();
    for _ in 0..args.rounds {
        let mecab = process::run(process::parse(&args.mecab)?.arg(&text))?;
        let [paper, default] = STORES.map(|(_, options, _)| build(&args.corpus, options, store));
        rounds.push([mecab.seconds, paper?.seconds, default?.seconds]);
    }
    let [mecab, paper, default] = [0, 1, 2].map(|at| median(&rounds, |round| round[at]));
    heading("Building a store of the corpus, against MeCab only segmenting it");
    row("the paper's store, s", paper, Some(mecab), Goal::RatioAtMost(0.5));
    row("the default store, s", default, Some(mecab), Goal::RatioAtMost(0.5));
    Ok(())
}

fn compare_hosts(args: &Args, store: &Path, method: &str, pages: &[Page]) -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..args.rounds {
        ours.push(host::serve(&mut mayutsuba(&["host"], store), method, pages)?);
        if let Some(baseline) = &args.baseline {
            theirs.push(host::serve(&mut process::parse(baseline)?, method, pages)?);
        }
    }
    let compare = |label, figure: fn(&Serving) -> f64, goal| {
        let other = (!theirs.is_empty()).then(|| median(&theirs, figure));
        row(label, median(&ours, figure), other, goal);
    };
    let is_paper = method == "ratio";
    let [new, worst, same] =
        if is_paper { [4.0; 3] } else { [4.0, 6.0, 2.0] }.map(Goal::TimesAsFast);
    compare("new query p50, ms", |host| quantile(&host.new_query_ms, 0.5), new);
    compare("new query p99, ms", |host| quantile(&host.new_query_ms, 0.99), worst);
    compare("same query p50, ms", |host| quantile(&host.same_query_ms, 0.5), same);
    compare("start to first report, ms", |host| host.first_report_ms, Goal::TimesAsFast(40.0));
    compare("host's peak memory, MiB", |host| host.mebibytes, Goal::AtMost(150.0));
    let other = args.baseline_store.as_deref().map(megabytes).transpose()?;
    let goal = if is_paper { Goal::RatioAtMost(0.6) } else { Goal::None };
    row("on disk, MB", megabytes(store)?, other, goal);
    Ok(())
}

/// The frequent queries come first, when nothing is cached.
fn serve_frequent_queries(store: &Path, method: &str, pages: &[Page]) -> Result<()> {
    let frequent = |query: &str| Page { query: query.into(), ..pages[0].clone() };
    let all = [&FREQUENT_QUERIES.map(frequent), pages].concat();
    let host = host::serve(&mut mayutsuba(&["host"], store), method, &all)?;
    let slowest = quantile(&host.new_query_ms[..FREQUENT_QUERIES.len()], 1.0);
    // The paper's method counts every document of a query, and so grows with the store.
    let goal = if method == "ratio" { Goal::None } else { Goal::AtMost(50.0) };
    row("slowest frequent query, ms", slowest, None, goal);
    row("host's peak memory, MiB", host.mebibytes, None, Goal::AtMost(300.0));
    row("on disk, MB", megabytes(store)?, None, Goal::None);
    Ok(())
}

fn build(corpus: &[PathBuf], options: &[&str], store: &Path) -> Result<Usage> {
    process::run(mayutsuba(&["store", "build"], store).args(corpus).args(options))
}

fn mayutsuba(subcommand: &[&str], store: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mayutsuba"));
    command.args(subcommand).arg("--store").arg(store);
    command
}

fn megabytes(file: &Path) -> Result<f64> {
    Ok(fs::metadata(file)?.len() as f64 / 1e6)
}

fn median<T>(rounds: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    quantile(&rounds.iter().map(figure).collect::<Vec<_>>(), 0.5)
}

/// Interpolates between the two nearest values.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = share * (sorted.len() as f64 - 1.0);
    let at = |index: f64| sorted.get(index as usize).copied().unwrap_or(f64::NAN);
    at(place.floor()) + (at(place.ceil()) - at(place.floor())) * place.fract()
}
