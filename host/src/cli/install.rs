//! `mayutsuba install`: writes the host and the extension, registers them, and proves the result.

use std::{io, path::PathBuf};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mayutsuba_installer::{
    BROWSERS, Browser, Choice, ExtensionId, Installation, Plan, command_line,
};

use super::{
    setup::{
        self, dialogue,
        language::{self, localised},
        loading, round_trip,
    },
    store::fetch,
    store_choice::StoreChoice,
};
use crate::{corpus::wikipedia::SAMPLE_MEGABYTES, store::Store};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Register these browsers, found or not, instead of every one that is found
    #[arg(long, value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = browser_parser())]
    browser: Vec<&'static Browser>,
    /// Also serve a Chromium-family browser that is started with --user-data-dir=DIR
    #[arg(long, value_name = "DIR")]
    profile_dir: Vec<PathBuf>,
    /// Also allow the id that a browser's store gave to this extension
    #[arg(long, value_name = "ID")]
    extension_id: Vec<ExtensionId>,
    /// Show what would be written, and write nothing
    #[arg(long)]
    dry_run: bool,
}

fn browser_parser() -> impl TypedValueParser<Value = &'static Browser> {
    PossibleValuesParser::new(BROWSERS.iter().map(|browser| browser.id))
        .try_map(|id| Browser::with_id(&id.to_ascii_lowercase()).ok_or("no such browser"))
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let plan = installation.plan(&Choice {
        browsers: args.browser,
        profile_dirs: args.profile_dir,
        extension_ids: args.extension_id,
    })?;
    if args.dry_run {
        return Ok(preview(&plan)?);
    }
    plan.write()?;
    setup::say(&written(&installation, &plan))?;

    let open = |language| {
        StoreChoice::default().open(language).context(localised!(
            "the host is installed, but has no store to read",
            "プログラムはインストールされましたが、言葉のデータを読めません",
        ))
    };
    let store = open(language::of_reader())?;
    // Opening mends a damaged starter, whichever language it is for.
    for other in setup::used_languages(&installation).into_iter().skip(1) {
        open(other)?;
    }
    setup::say(&prove(&installation, &plan, &store)?)?;

    let mut is_thin = store.header().is_starter_only();
    let mut fetched = Ok(());
    if is_thin && dialogue::is_possible() && dialogue::agrees(&fetch_offer())? {
        // The starter works without it, so a failed download must not hide the steps below.
        fetched = fetch::run(fetch::Args::sample(store.language()));
        is_thin = fetched.is_err();
    }
    for paragraph in next_steps(&installation, &plan, is_thin) {
        setup::say(&format!("\n{paragraph}"))?;
    }
    fetched.context(localised!(
        "mayutsuba is installed and works with its starter, but the larger store was not fetched",
        "インストールは完了し、同梱のデータで動きますが、ウィキペディアの言葉は追加できませんでした",
    ))
}

fn prove(installation: &Installation, plan: &Plan, store: &Store) -> anyhow::Result<String> {
    let doctor = command_line(&installation.program(), "doctor");
    let language = store.language();
    let reports =
        round_trip::run(installation, plan.registrations().first(), language, Some(store));
    let reports = reports.context(localised!(
        "the installed host does not work (`{doctor}` checks each link)",
        "インストールしたプログラムが動きません（`{doctor}` で調べられます）",
    ))?;
    let [sound, pitch] = [0, 1].map(|article| match reports[article].score {
        Some(score) => score.to_string(),
        None => localised!("no score", "採点なし"),
    });
    let query = language.demo.query;
    Ok(localised!(
        "Started the host as a browser would. For “{query}” it gave the demo's sound article {sound} \
         and its sales pitch {pitch}.",
        "ブラウザと同じ方法でプログラムを起動しました。「{query}」の例の目安は、解説記事が {sound}、\
         売り込み記事が {pitch} です。",
    ))
}

fn fetch_offer() -> String {
    localised!(
        "Everyday subjects need no download. Add the words of English Wikipedia, for recent or rare \
         ones, now (about {SAMPLE_MEGABYTES} MB)? You can also do it later, in the extension's settings.",
        "ふだんの話題なら、ダウンロードはいりません。新しい話題や珍しい話題のために、日本語版ウィキペディアの言葉\
         （約 {SAMPLE_MEGABYTES} MB）を追加しますか？ あとで拡張機能の設定からも追加できます。",
    )
}

fn preview(plan: &Plan) -> io::Result<()> {
    setup::say(&localised!(
        "Nothing was written. `install` would write:",
        "何も書き込んでいません。install が書き込むのは:"
    ))?;
    for file in plan.files() {
        setup::say(&format!("  {}", file.display()))?;
    }
    for (key, manifest) in plan.keys() {
        setup::say(&format!(r"  HKCU\{key} = {}", manifest.display()))?;
    }
    Ok(())
}

fn written(installation: &Installation, plan: &Plan) -> String {
    let (version, folder) = (env!("CARGO_PKG_VERSION"), installation.folder().display());
    let mut lines = vec![localised!(
        "Installed mayutsuba {version} in {folder}",
        "mayutsuba {version} をインストールしました: {folder}",
    )];
    for registration in plan.registrations() {
        let (name, manifest) = (registration.name(), registration.manifest.display());
        lines.push(localised!(
            "Registered with {name}: {manifest}",
            "{name} に登録しました: {manifest}"
        ));
    }
    if plan.registrations().is_empty() {
        lines.push(loading::no_browser(&command_line(&installation.program(), "install")));
    }
    lines.join("\n")
}

fn next_steps(installation: &Installation, plan: &Plan, is_thin: bool) -> Vec<String> {
    let registrations = plan.registrations();
    let mut steps = loading::steps(installation, registrations);
    steps.extend(registrations.iter().filter_map(|one| loading::sandbox_step(installation, one)));
    let language = language::of_reader();
    let [demo, fetch, doctor] = ["demo", &language.arguments("store fetch"), "doctor"]
        .map(|arguments| command_line(&installation.program(), arguments));
    steps.push(localised!(
        "Then search for something in English or Japanese and open a result.",
        "あとは日本語か英語で検索して、結果のページを開くだけです。",
    ));
    if is_thin {
        steps.push(loading::more_words(language, &fetch));
    }
    steps.push(localised!(
        "To see the two articles side by side:\n  {demo}\nIf something does not work:\n  {doctor}",
        "二つの記事を並べて見るには:\n  {demo}\nうまく動かないときは:\n  {doctor}",
    ));
    steps
}
