//! `mayutsuba store use`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use mayutsuba_installer::{data_folder, own_command};

use super::{info::describe, list::spare_stores_note};
use crate::{
    indexing,
    language::Language,
    store::{Catalogue, Entry, Store, StoreName},
};

#[derive(clap::Args)]
pub struct Args {
    /// A name from `store list`, or a store's file, which is verified and copied
    #[arg(value_name = "NAME|FILE|starter")]
    store: PathBuf,
    /// Whose starter is meant [default: ja]. Any other store has a language of its own
    #[arg(long, value_enum)]
    language: Option<Language>,
}

pub fn run(Args { store, language }: Args) -> Result<()> {
    let folder = data_folder()?;
    let named = store.to_str().and_then(StoreName::parse);
    let is_meant = |entry: &Entry| {
        named.as_ref() == Some(&entry.name)
            || same_file::is_same_file(&entry.file, &store).unwrap_or(false)
    };
    let listed = Catalogue::all(&folder).into_iter().find_map(|catalogue| {
        Some((catalogue.language(), catalogue.entries().into_iter().find(is_meant)?.name))
    });
    let (own, name) = match listed {
        _ if named == Some(StoreName::Starter) => (language.unwrap_or_default(), named),
        Some((own, name)) => (own, Some(name)),
        None => {
            ensure!(
                store.is_file(),
                "{} is neither the name of a store nor a file. `{}` gives the names",
                store.display(),
                own_command("store list")
            );
            // Adopting it says what is wrong with a file that cannot be opened.
            let own = Store::open(&store).map(|store| store.language());
            (own.unwrap_or(language.unwrap_or_default()), None)
        }
    };
    ensure!(
        language.is_none_or(|language| language == own),
        "{} is a store for {}; leave out --language",
        store.display(),
        own.name
    );
    let catalogue = Catalogue::new(&folder, own);
    match name {
        Some(name) => catalogue.choose(&name)?,
        None => catalogue.adopt(&store)?,
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Browsers use this store from their next page in {}.\n", own.name)?;
    describe(&indexing::verified_store(&folder, own)?, &mut out)?;
    Ok(spare_stores_note(&folder).iter().try_for_each(|note| writeln!(out, "\n{note}"))?)
}
