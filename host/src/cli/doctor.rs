//! `mayutsuba doctor`: walks the chain from each browser to the store, and names each fix.

use anyhow::bail;
use console::{Alignment, pad_str};
use mayutsuba_installer::{Family, Fault, Installation, Registration, command_line, own_command};

use super::setup::{
    self, faults,
    language::{self, localised},
    loading, round_trip,
};
use crate::{
    indexing,
    language::Language,
    store::{Catalogue, Store, StoreError},
};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let mut chart = Chart { install: own_command("install"), ..Chart::default() };

    let program = installation.check_program().map_err(|fault| faults::of_installation(&fault));
    let is_runnable = chart.link(
        &localised!("program", "プログラム"),
        program.map(|()| installation.program().display().to_string()),
    );
    let [chromium, firefox] = Family::ALL.map(|family| installation.extension_folder(family));
    let folders = format!("{}\n{}", chromium.display(), firefox.display());
    let extension = installation.check_extension().map_err(|fault| faults::of_installation(&fault));
    chart.link(&localised!("extension", "拡張機能"), extension.map(|()| folders));
    let mut languages = setup::used_languages(&installation);
    if languages.is_empty() {
        languages.push(language::of_reader());
    }
    // Opening a store may write the starter, which has no place where nothing is installed.
    let has_folder = installation.folder().exists();
    let check =
        |one| (one, has_folder.then(|| check_store(&mut chart, &installation, one)).flatten());
    let stores: Vec<_> = languages.into_iter().map(check).collect();

    let registrations = installation.registrations();
    for registration in &registrations {
        if check_registration(&mut chart, &installation, registration) && is_runnable {
            check_host(&mut chart, &installation, Some(registration), &stores);
        }
    }
    if registrations.is_empty() {
        if is_runnable {
            check_host(&mut chart, &installation, None, &stores);
        }
        chart.note(&localised!("browsers", "ブラウザ"), &loading::no_browser(&chart.install));
    }
    chart.finish()
}

fn check_store(
    chart: &mut Chart,
    installation: &Installation,
    language: Language,
) -> Option<Store> {
    let part = localised!("store", "言葉のデータ");
    match indexing::current_store(installation.folder(), language)
        .and_then(|store| store.verify().map(|()| store))
    {
        Ok(store) => {
            let (path, documents) = (store.path().display(), store.header().documents);
            let name = language::name(language);
            let found = localised!(
                "{path} ({name}, {documents} documents)",
                "{path}（{name}、資料 {documents} 件）"
            );
            chart.link(&part, Ok(found));
            if store.header().is_starter_only() {
                chart.note(
                    &part,
                    &loading::more_words(
                        language,
                        &own_command(&language.arguments("store fetch")),
                    ),
                );
            }
            Some(store)
        }
        Err(StoreError::Damaged(path))
            if Catalogue::new(installation.folder(), language).uses_starter() =>
        {
            let path = path.display();
            let fault =
                localised!("the starter {path} is damaged", "同梱のデータが壊れています: {path}");
            chart.link(&part, Err(fault));
            None
        }
        Err(error) => {
            chart.broken(&part, faults::of_store(&error));
            None
        }
    }
}

/// Says whether the browser would start the installed program.
fn check_registration(chart: &mut Chart, installation: &Installation, one: &Registration) -> bool {
    let (name, install) = (one.name(), chart.install.clone());
    match installation.check_registration(one) {
        Ok(()) => chart.link(&name, Ok(one.manifest.display().to_string())),
        Err(_) if installation.is_left_out(one) => {
            let advice = localised!(
                "left out by --browser. To add it, run:\n{install}",
                "--browser で外されています。加えるには:\n{install}",
            );
            chart.note(&name, &advice);
            false
        }
        Err(ref fault @ Fault::OtherInstallation(ref other)) => {
            let (fault, doctor) = (faults::of_installation(fault), command_line(other, "doctor"));
            let advice = localised!(
                "{fault}\nfix: {install}\nor check that one: {doctor}",
                "{fault}\n直すには: {install}\nそちらを調べるには: {doctor}",
            );
            chart.broken(&name, advice);
            false
        }
        Err(fault) => chart.link(&name, Err(faults::of_installation(&fault))),
    }
}

fn check_host(
    chart: &mut Chart,
    installation: &Installation,
    registration: Option<&Registration>,
    stores: &[(Language, Option<Store>)],
) {
    let version = env!("CARGO_PKG_VERSION");
    let try_out = |(language, store): &(_, Option<_>)| {
        round_trip::run(installation, registration, *language, store.as_ref())
    };
    let outcome = match stores.iter().map(try_out).collect::<anyhow::Result<Vec<_>>>() {
        Ok(reports) if reports.iter().any(Vec::is_empty) => Ok(localised!(
            "the host, version {version}, answered",
            "プログラム（バージョン {version}）につながりました",
        )),
        Ok(_) => Ok(localised!(
            "the host, version {version}, answered, and scored the demo",
            "プログラム（バージョン {version}）につながり、例のページを採点できました",
        )),
        Err(fault) => {
            Err(localised!("{fault:#}", "プログラムとうまくやりとりできません（{fault:#}）"))
        }
    };
    let name = registration.map_or(localised!("host", "接続"), Registration::name);
    chart.link(&name, outcome);
    if let Some(step) = registration.and_then(|one| loading::sandbox_step(installation, one)) {
        let advice = localised!(
            "its sandbox cannot be checked from here.\n{step}",
            "サンドボックスの中は、ここからは調べられません。\n{step}",
        );
        chart.note(&name, &advice);
    }
}

#[derive(Default)]
struct Chart {
    /// The command that mends everything but the store.
    install: String,
    rows: Vec<String>,
    faults: Vec<String>,
}

impl Chart {
    /// Says whether the link holds.
    fn link(&mut self, part: &str, outcome: Result<String, String>) -> bool {
        let install = &self.install;
        match &outcome {
            Ok(detail) => self.row(&localised!("ok", "正常"), part, detail),
            Err(fault) => self.broken(
                part,
                localised!("{fault}\nfix: {install}", "{fault}\n直すには: {install}"),
            ),
        }
        outcome.is_ok()
    }

    fn note(&mut self, part: &str, advice: &str) {
        self.row(&localised!("note", "参考"), part, advice);
    }

    fn broken(&mut self, part: &str, fault: String) {
        self.row(&localised!("BROKEN", "問題"), part, &fault);
        self.faults.push(format!("{part}: {fault}"));
    }

    fn row(&mut self, state: &str, part: &str, detail: &str) {
        let detail = detail.replace('\n', &format!("\n{:24}", ""));
        let [state, part] = [(state, 7), (part, 15)]
            .map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        self.rows.push(format!("{state} {part} {detail}"));
    }

    fn finish(self) -> anyhow::Result<()> {
        // The exit status is the verdict, even where nobody reads the rows.
        let shown = setup::say(&self.rows.join("\n"));
        let count = self.faults.len();
        match self.faults.as_slice() {
            [] => shown?,
            [only] => {
                bail!(localised!("one link is broken. {only}", "問題が 1 件あります。{only}"))
            }
            [first, ..] => bail!(localised!(
                "{count} links are broken. The first is {first}",
                "問題が {count} 件あります。最初の問題は {first}",
            )),
        }
        Ok(setup::say(&localised!(
            "\nNothing is broken. If no badge shows, see that the extension is loaded and pinned.",
            "\n問題はありません。点数が出ないときは、拡張機能を読み込み、ボタンを固定したか確かめてください。",
        ))?)
    }
}
