//! `mayutsuba doctor`: walks the chain from each browser to the store, and names each fix.

use std::fmt::Display;

use anyhow::bail;
use mayutsuba_installer::{Family, Fault, Installation, Registration, command_line, own_command};

use super::setup::{self, loading, round_trip};
use crate::{
    indexing,
    store::{Catalogue, Store, StoreError},
};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let mut chart = Chart { install: own_command("install"), ..Chart::default() };

    let program = installation.check_program();
    let is_runnable =
        chart.link("program", program.map(|()| installation.program().display().to_string()));
    let [chromium, firefox] = Family::ALL.map(|family| installation.extension_folder(family));
    let folders = format!("{}\n{}", chromium.display(), firefox.display());
    chart.link("extension", installation.check_extension().map(|()| folders));
    // Opening a store may write the starter, which has no place where nothing is installed.
    let store =
        installation.folder().exists().then(|| check_store(&mut chart, &installation)).flatten();

    let registrations = installation.registrations();
    for registration in &registrations {
        if check_registration(&mut chart, &installation, registration) && is_runnable {
            check_host(&mut chart, &installation, Some(registration), store.as_ref());
        }
    }
    if registrations.is_empty() {
        if is_runnable {
            check_host(&mut chart, &installation, None, store.as_ref());
        }
        let advice = format!("none was found. Start yours once, then run:\n{}", chart.install);
        chart.row("note", "browsers", &advice);
    }
    chart.finish()
}

fn check_store(chart: &mut Chart, installation: &Installation) -> Option<Store> {
    match indexing::current_store(installation.folder())
        .and_then(|store| store.verify().map(|()| store))
    {
        Ok(store) => {
            let (path, documents) = (store.path().display(), store.header().documents);
            chart.row("ok", "store", &format!("{path} ({documents} documents)"));
            if store.header().is_starter_only() {
                let fetch = own_command("store fetch");
                chart.row(
                    "note",
                    "store",
                    &format!("the starter knows few subjects. For more, run:\n{fetch}"),
                );
            }
            Some(store)
        }
        Err(StoreError::Damaged(path)) if Catalogue::new(installation.folder()).uses_starter() => {
            chart.link("store", Err(format!("the starter {} is damaged", path.display())));
            None
        }
        Err(error) => {
            chart.broken("store", error.to_string());
            None
        }
    }
}

/// Says whether the browser would start the installed program.
fn check_registration(chart: &mut Chart, installation: &Installation, one: &Registration) -> bool {
    let name = one.name();
    match installation.check_registration(one) {
        Err(_) if installation.is_left_out(one) => {
            chart.row(
                "note",
                &name,
                &format!("left out by --browser. To add it, run:\n{}", chart.install),
            );
            false
        }
        Err(ref fault @ Fault::OtherInstallation(ref other)) => {
            let (install, doctor) = (&chart.install, command_line(other, "doctor"));
            chart.broken(&name, format!("{fault}\nfix: {install}\nor check that one: {doctor}"));
            false
        }
        outcome => chart.link(&name, outcome.map(|()| one.manifest.display().to_string())),
    }
}

fn check_host(
    chart: &mut Chart,
    installation: &Installation,
    registration: Option<&Registration>,
    store: Option<&Store>,
) {
    let outcome = round_trip::run(installation, registration, store).map(|reports| {
        let scored = if reports.is_empty() { "" } else { ", and scored the demo from this store" };
        format!("the host, version {}, answered{scored}", env!("CARGO_PKG_VERSION"))
    });
    let name = registration.map_or("host".to_owned(), Registration::name);
    chart.link(&name, outcome);
    if let Some(step) = registration.and_then(|one| loading::sandbox_step(installation, one)) {
        chart.row("note", &name, &format!("its sandbox cannot be checked from here.\n{step}"));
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
    fn link(&mut self, part: &str, outcome: Result<String, impl Display>) -> bool {
        match &outcome {
            Ok(detail) => self.row("ok", part, detail),
            Err(fault) => self.broken(part, format!("{fault:#}\nfix: {}", self.install)),
        }
        outcome.is_ok()
    }

    fn broken(&mut self, part: &str, fault: String) {
        self.row("BROKEN", part, &fault);
        self.faults.push(format!("{part}: {fault}"));
    }

    fn row(&mut self, state: &str, part: &str, detail: &str) {
        let detail = detail.replace('\n', &format!("\n{:24}", ""));
        self.rows.push(format!("{state:<7} {part:<15} {detail}"));
    }

    fn finish(self) -> anyhow::Result<()> {
        // The exit status is the verdict, even where nobody reads the rows.
        let shown = setup::say(&self.rows.join("\n"));
        match self.faults.as_slice() {
            [] => shown?,
            [only] => bail!("one link is broken. {only}"),
            [first, ..] => bail!("{} links are broken. The first is {first}", self.faults.len()),
        }
        Ok(setup::say(
            "\nNothing is broken. If no badge shows, see that the extension is loaded and pinned.",
        )?)
    }
}
