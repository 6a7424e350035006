//! `mayutsuba store list`.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{HumanBytes, HumanCount};
use mayutsuba_installer::data_folder;
use mayutsuba_installer::own_command;
use serde::Serialize;

use crate::{
    cli::{printable, render, setup::language::localised},
    store::{Catalogue, Entry, Header, Store, StoreError, StoreName},
};

const SOURCES_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    name: String,
    in_use: bool,
    bytes: u64,
    /// Why the store cannot be used.
    fault: Option<&'static str>,
    #[serde(flatten)]
    header: Option<Header>,
}

pub fn run(args: Args) -> Result<()> {
    let catalogue = Catalogue::new(&data_folder()?, crate::language::Language::Ja);
    let current = catalogue.current()?;
    let (starters, own): (Vec<_>, Vec<_>) =
        catalogue.entries().into_iter().partition(|entry| entry.name == StoreName::Starter);
    let mut rows: Vec<_> = own.iter().map(|entry| Row::of(entry, current.as_ref())).collect();
    rows.push(Row {
        name: StoreName::Starter.to_string(),
        in_use: current == Some(StoreName::Starter),
        bytes: starters.iter().map(|entry| entry.bytes).sum(),
        fault: None,
        header: None,
    });
    if args.json {
        return render::print_json(&rows);
    }

    let mut out = io::stdout().lock();
    let width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    for row @ Row { name, in_use, bytes, .. } in &rows {
        let (mark, size) = (if *in_use { '*' } else { ' ' }, HumanBytes(*bytes).to_string());
        writeln!(out, "{mark} {name:width$}  {size:>10}  {}", printable(&row.content()))?;
    }
    match rows.iter().any(|row| row.in_use) {
        true => writeln!(out, "\n* is in use.")?,
        false => {
            writeln!(out, "\nNone is in use. Choose one with `{}`.", own_command("store use NAME"))?
        }
    }
    Ok(spare_stores_note(&catalogue).iter().try_for_each(|note| writeln!(out, "{note}"))?)
}

/// Stores are never deleted unasked, so the user is told what they cost.
pub fn spare_stores_note(catalogue: &Catalogue) -> Option<String> {
    let current = catalogue.current().ok().flatten();
    let mut spare = catalogue.entries();
    spare.retain(|entry| entry.name != StoreName::Starter && current.as_ref() != Some(&entry.name));
    let bytes = HumanBytes(spare.iter().map(|entry| entry.bytes).sum());
    let (count, remove) = (spare.len(), own_command("store remove NAME"));
    (count > 0).then(|| {
        localised!(
            "Stores that are kept but not in use: {count}, taking {bytes}. \
             `store list` names them, and `{remove}` deletes one.",
            "使っていない言葉のデータが {count} 個（{bytes}）残っています。\
             `store list` で名前を調べ、`{remove}` で削除できます。",
        )
    })
}

impl Row {
    fn of(entry: &Entry, current: Option<&StoreName>) -> Self {
        let header = Store::open_verified(&entry.file).map(|store| store.header().clone());
        let fault = header.as_ref().err().map(|error| match error {
            StoreError::Damaged(_) => "damaged",
            StoreError::TooNew(_) => "written by a newer version",
            StoreError::Foreign { .. } => "built for another language or analyser",
            StoreError::Unavailable { .. } => "cannot be read",
        });
        let (name, in_use) = (entry.name.to_string(), current == Some(&entry.name));
        Self { name, in_use, bytes: entry.bytes, fault, header: header.ok() }
    }

    fn content(&self) -> String {
        let Some(Header { documents, provenance, .. }) = &self.header else {
            return self.fault.unwrap_or("built in").into();
        };
        let mut parts = vec![format!("{} documents", HumanCount((*documents).into()))];
        parts.extend(
            provenance.sources.iter().take(SOURCES_SHOWN).map(|source| source.name.clone()),
        );
        parts.extend((provenance.sources.len() > SOURCES_SHOWN).then(|| "and more".into()));
        parts.join(", ")
    }
}
