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
    let bytes = Catalogue::new(&data_folder()?, crate::language::Language::Ja).remove(&name)?;
    Ok(writeln!(io::stdout(), "Removed {name}, which took {}.", HumanBytes(bytes))?)
}
