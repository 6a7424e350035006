//! `mayutsuba store rollback`.

use std::io::{self, Write};

use mayutsuba_installer::data_folder;

use super::info::describe;
use crate::{indexing, language::Language, store::Catalogue};

#[derive(clap::Args)]
pub struct Args {
    /// The language whose store goes back
    #[arg(long, value_enum, default_value_t)]
    language: Language,
}

pub fn run(Args { language }: Args) -> anyhow::Result<()> {
    let folder = data_folder()?;
    Catalogue::new(&folder, language).roll_back()?;
    let mut out = io::stdout().lock();
    writeln!(out, "This store is in use again.\n")?;
    describe(&indexing::verified_store(&folder, language)?, &mut out)
}
