//! `mayutsuba store rollback`.

use std::io::{self, Write};

use mayutsuba_installer::data_folder;

use super::info::describe;
use crate::{indexing, store::Catalogue};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<()> {
    let folder = data_folder()?;
    Catalogue::new(&folder, crate::language::Language::Ja).roll_back()?;
    let mut out = io::stdout().lock();
    writeln!(out, "This store is in use again.\n")?;
    describe(&indexing::verified_store(&folder, crate::language::Language::Ja)?, &mut out)
}
