//! `mayutsuba store remove`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use indicatif::HumanBytes;
use mayutsuba_installer::{data_folder, own_command};

use crate::store::{Catalogue, StoreName};

#[derive(clap::Args)]
pub struct Args {
    /// A name from `store list`
    name: String,
}

pub fn run(Args { name }: Args) -> Result<()> {
    let name = StoreName::parse(&name).with_context(|| {
        format!(
            "{name} is not the name of a store. `{}` gives the names",
            own_command("store list")
        )
    })?;
    let catalogues = Catalogue::all(&data_folder()?);
    // Any of them can say that there is no such store.
    let holder = catalogues.iter().find(|one| one.has(&name)).unwrap_or(&catalogues[0]);
    let bytes = holder.remove(&name)?;
    Ok(writeln!(io::stdout(), "Removed {name}, which took {}.", HumanBytes(bytes))?)
}
