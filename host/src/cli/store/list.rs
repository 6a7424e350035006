//! `mayutsuba store list`.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use indicatif::{HumanBytes, HumanCount};
use mayutsuba_installer::{data_folder, own_command};
use serde::Serialize;

use crate::{
    cli::{printable, render, setup::language::localised},
    language::Language,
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
    language: Language,
    in_use: bool,
    bytes: u64,
    /// Why the store cannot be used.
    fault: Option<&'static str>,
    #[serde(flatten)]
    header: Option<Header>,
}

pub fn run(args: Args) -> Result<()> {
    let folder = data_folder()?;
    let mut rows = Vec::new();
    for catalogue in Catalogue::all(&folder) {
        rows.extend(Row::all_of(&catalogue)?);
    }
    if args.json {
        // A header has a `language` too, and a value keeps one of the two.
        return render::print_json(&serde_json::to_value(&rows)?);
    }

    let mut out = io::stdout().lock();
    let width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    for row @ Row { name, language, in_use, bytes, .. } in &rows {
        let (mark, size) = (if *in_use { '*' } else { ' ' }, HumanBytes(*bytes).to_string());
        let (language, content) = (language.name, printable(&row.content()));
        writeln!(out, "{mark} {name:width$}  {language:8}  {size:>10}  {content}")?;
    }
    writeln!(out, "\n* is in use.")?;
    for language in Language::ALL {
        if !rows.iter().any(|row| row.in_use && row.language == language) {
            let command = own_command(&language.arguments("store use NAME"));
            writeln!(out, "None is in use for {}. Choose one with `{command}`.", language.name)?;
        }
    }
    Ok(spare_stores_note(&folder).iter().try_for_each(|note| writeln!(out, "{note}"))?)
}

/// Stores are never deleted unasked, so the user is told what they cost.
pub fn spare_stores_note(data_folder: &Path) -> Option<String> {
    let spare_of = |catalogue: Catalogue| {
        let current = catalogue.current().ok().flatten();
        let own = catalogue.entries().into_iter().filter(|entry| entry.name != StoreName::Starter);
        own.filter(move |entry| current.as_ref() != Some(&entry.name))
    };
    let spare: Vec<_> = Catalogue::all(data_folder).into_iter().flat_map(spare_of).collect();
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
    /// The starter is listed, last, whether or not it has been built.
    fn all_of(catalogue: &Catalogue) -> Result<Vec<Self>> {
        let (language, current) = (catalogue.language(), catalogue.current()?);
        let (starters, own): (Vec<_>, Vec<_>) =
            catalogue.entries().into_iter().partition(|entry| entry.name == StoreName::Starter);
        let starter = Self {
            name: StoreName::Starter.to_string(),
            language,
            in_use: current == Some(StoreName::Starter),
            bytes: starters.iter().map(|entry| entry.bytes).sum(),
            fault: None,
            header: None,
        };
        Ok(own
            .iter()
            .map(|entry| Self::of(entry, language, current.as_ref()))
            .chain([starter])
            .collect())
    }

    fn of(entry: &Entry, language: Language, current: Option<&StoreName>) -> Self {
        let header = Store::open_verified(&entry.file).map(|store| store.header().clone());
        let fault = header.as_ref().err().map(|error| match error {
            StoreError::Damaged(_) => "damaged",
            StoreError::TooNew(_) => "written by a newer version",
            StoreError::Foreign { .. } => "built for another language or analyser",
            StoreError::Unavailable { .. } => "cannot be read",
        });
        let (name, in_use) = (entry.name.to_string(), current == Some(&entry.name));
        Self { name, language, in_use, bytes: entry.bytes, fault, header: header.ok() }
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
