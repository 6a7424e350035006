//! `mayutsuba store use`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use mayutsuba_installer::{data_folder, own_command};

use super::{info::describe, list::spare_stores_note};
use crate::{
    indexing,
    store::{Catalogue, Entry, StoreName},
};

#[derive(clap::Args)]
pub struct Args {
    /// A name from `store list`, or a store's file, which is verified and copied
    #[arg(value_name = "NAME|FILE|starter")]
    store: PathBuf,
}

pub fn run(Args { store }: Args) -> Result<()> {
    let folder = data_folder()?;
    let catalogue = Catalogue::new(&folder, crate::language::Language::Ja);
    let named = store.to_str().and_then(StoreName::parse);
    let is_meant = |entry: &Entry| {
        named.as_ref() == Some(&entry.name)
            || same_file::is_same_file(&entry.file, &store).unwrap_or(false)
    };
    match catalogue.entries().into_iter().find(is_meant) {
        _ if named == Some(StoreName::Starter) => catalogue.choose(&StoreName::Starter)?,
        Some(entry) => catalogue.choose(&entry.name)?,
        None if store.is_file() => catalogue.adopt(&store)?,
        None => bail!(
            "{} is neither the name of a store nor a file. `{}` gives the names",
            store.display(),
            own_command("store list")
        ),
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Browsers use this store from their next page.\n")?;
    describe(&indexing::verified_store(&folder, crate::language::Language::Ja)?, &mut out)?;
    Ok(spare_stores_note(&catalogue).iter().try_for_each(|note| writeln!(out, "\n{note}"))?)
}
