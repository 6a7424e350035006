//! `mayutsuba store fetch`.

use std::{
    fmt,
    io::{self, Write},
    num::NonZeroU64,
    str::FromStr,
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{DecimalBytes, HumanCount};
use mayutsuba_installer::data_folder;

use super::{
    build::{BuildOptions, build},
    supervised::Supervisor,
};
use crate::{
    cli::{
        printable,
        setup::language::{self, IS_JAPANESE, localised},
    },
    corpus::{
        Event, Patience, is_forbidden, is_from_network,
        wikipedia::{Busy, Copies, Dump, SAMPLE_ARTICLES, WIKIMEDIA, build_bytes, index_name},
    },
    language::Language,
    messaging::{FetchCause, FetchState},
};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct NoSpace(String);

#[derive(clap::Parser)]
pub struct Args {
    /// How many articles: a number for a sample (the default is the paper's size), or `all`
    #[arg(long, value_name = "N|all", default_value_t = Articles(Some(SAMPLE_ARTICLES)))]
    articles: Articles,
    /// A mirror, or a local folder, that holds the dump
    #[arg(long, value_name = "URL", default_value = WIKIMEDIA)]
    from: String,
    /// Report to the host, which has started this run, and end with it
    #[arg(long, hide = true)]
    supervised: bool,
    #[command(flatten)]
    options: BuildOptions,
}

impl Args {
    /// The sample from Wikimedia, as `install` offers it.
    pub fn sample(language: Language) -> Self {
        clap::Parser::parse_from(["fetch", "--language", language.code])
    }
}

pub fn run(args: Args) -> Result<()> {
    let supervisor = args.supervised.then(Supervisor::attach);
    let outcome = fetch(&args, supervisor.as_ref());
    if let Some(supervisor) = supervisor {
        supervisor.report(match &outcome {
            Ok(()) => FetchState::Done,
            Err(error) => {
                FetchState::Failed { cause: cause_of(error), detail: format!("{error:#}") }
            }
        });
    }
    outcome.map_err(|error| with_advice(error, &args.from, args.options.language))
}

fn fetch(args: &Args, supervisor: Option<&Supervisor>) -> Result<()> {
    let Args { articles: Articles(articles), from, options, .. } = args;
    let tell = |event| {
        if let Event::Notice(notice) = event {
            let _ = writeln!(io::stderr(), "{}", printable(&notice));
        }
    };
    let dump = Dump::find(options.language, from, *articles, Patience::DUMP, &tell)?;
    let folder = match &options.store {
        Some(file) => file.with_added_extension("download"),
        None => Copies::folder_in(&data_folder()?, options.language),
    };
    let copies = Copies::open(folder.clone())?;
    let present = if dump.is_local() { u64::MAX } else { dump.tidy(&copies)? };
    announce(&dump, *articles, present);
    if let Some((wanted, free)) = dump.wanted_bytes().zip(copies.free_bytes()) {
        let needed = wanted.saturating_sub(present).saturating_add(build_bytes(wanted));
        let fits = needed <= free;
        let (needed, free, folder) = (DecimalBytes(needed), DecimalBytes(free), folder.display());
        ensure!(
            fits,
            NoSpace(localised!(
                "this needs about {needed} of free disk space, and the disk of {folder} has {free}. \
                 Free some, or ask for fewer with --articles",
                "ディスクの空きが足りません。約 {needed} が必要ですが、{folder} の空きは {free} です。\
                 空きを増やすか、--articles で記事を減らしてください",
            ))
        );
    }
    build(options, |watcher, sink| {
        let watch = |event| match (event, supervisor) {
            (Event::Progress { done, total }, Some(host)) => host.report_progress(done, total),
            (event, _) => watcher(event),
        };
        let source = dump.read(&copies, &watch, sink)?;
        if let Some(supervisor) = supervisor {
            supervisor.report(FetchState::Writing);
        }
        Ok(vec![source])
    })?;
    copies.remove()
}

fn cause_of(error: &anyhow::Error) -> FetchCause {
    match error {
        _ if is_forbidden(error) => FetchCause::Refused,
        _ if is_from_network(error) => FetchCause::Network,
        _ if error.is::<NoSpace>() => FetchCause::NoSpace,
        _ if error.is::<Busy>() => FetchCause::Busy,
        _ => FetchCause::Other,
    }
}

/// The causes themselves are in English, so a Japanese reader is told what they come to.
fn with_advice(error: anyhow::Error, from: &str, language: Language) -> anyhow::Error {
    let index = index_name(language);
    let advice = match cause_of(&error) {
        FetchCause::Refused => localised!(
            "The server, or a proxy, refuses this program. Name a mirror with --from URL. \
             Or open {from} in a browser, save the first two files of the newest date's \
             {index} in a folder, and name that with --from FOLDER",
            "サーバーかプロキシにダウンロードを断られました。--from URL でミラーを指定してください。\
             または {from} をブラウザで開き、最新の日付の {index} にある最初の \
             2 つのファイルを保存して、そのフォルダーを --from で指定してください。",
        ),
        _ if !*IS_JAPANESE => return error,
        FetchCause::NoSpace => return error,
        FetchCause::Network => {
            "通信できませんでした。接続を確かめて同じコマンドを実行すると、続きから再開します。"
                .into()
        }
        FetchCause::Busy => "別のところでダウンロード中です。終わるまでお待ちください。".into(),
        FetchCause::Other => {
            "言葉のデータを作れませんでした。いまのデータはそのまま使えます。".into()
        }
    };
    anyhow!("{error:#}.\n{advice}")
}

/// On standard error, where a closed pipe does not end the run.
fn announce(dump: &Dump, articles: Option<u64>, present: u64) {
    let extent = match articles.map(HumanCount) {
        None => localised!("all articles", "すべての記事"),
        Some(count) => localised!(
            "a sample of {count} articles (`--articles all` takes everything)",
            "記事 {count} 件（`--articles all` ならすべて）",
        ),
    };
    let verb = match dump.is_local() {
        true => localised!("read", "読み込みます"),
        false => localised!("download", "ダウンロードします"),
    };
    let mut size = match [dump.wanted_bytes(), dump.whole_bytes()].map(|n| n.map(DecimalBytes)) {
        [Some(wanted), Some(whole)] if wanted.0 < whole.0 => localised!(
            "About {wanted} to {verb}, of {whole} in all.",
            "全体 {whole} のうち、約 {wanted} を{verb}。",
        ),
        [_, Some(whole)] => localised!("{whole} to {verb}.", "{whole} を{verb}。"),
        [_, None] => localised!(
            "The server does not say how large the download is.",
            "ダウンロードの大きさは、サーバーから知らされていません。",
        ),
    };
    if present > 0 && !dump.is_local() {
        let present = DecimalBytes(present);
        size += &localised!(
            " Resuming: {present} are here already.",
            "{present} は取得済みのため、続きから再開します。",
        );
    }
    let (language, date) = (language::name(dump.language), &dump.date);
    let title = localised!(
        "{language} Wikipedia, dump of {date}: {extent}.",
        "{language}版ウィキペディア（{date} 版）: {extent}",
    );
    let _ = writeln!(io::stderr(), "{title}\n{size}");
}

/// None for all.
#[derive(Clone, Copy)]
struct Articles(Option<u64>);

impl FromStr for Articles {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.replace([',', '_'], "").parse::<NonZeroU64>() {
            Ok(count) => Ok(Self(Some(count.get()))),
            Err(_) if text.eq_ignore_ascii_case("all") => Ok(Self(None)),
            Err(_) => Err("give a number above 0, or `all`"),
        }
    }
}

impl fmt::Display for Articles {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(count) => count.fmt(out),
            None => "all".fmt(out),
        }
    }
}
