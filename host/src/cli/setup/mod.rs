//! What `install`, `doctor`, `uninstall` and the guided set-up share.

pub mod dialogue;
pub mod faults;
pub mod language;
pub mod loading;
pub mod round_trip;

use std::io::{self, Write};

use mayutsuba_installer::{Extension, Installation};

use super::printable;
use crate::{language::Language, store::Catalogue};

/// Bundled by `build.rs`.
static EXTENSION: Extension = include!(concat!(env!("OUT_DIR"), "/extension.rs"));

pub fn installation() -> anyhow::Result<Installation> {
    Installation::at(mayutsuba_installer::data_folder()?, EXTENSION)
}

/// The languages that have been used here, the reader's first. The others' starters stay unbuilt.
pub fn used_languages(installation: &Installation) -> Vec<Language> {
    let used = Catalogue::all(installation.folder()).into_iter().filter(Catalogue::is_used);
    let mut languages: Vec<_> = used.map(|catalogue| catalogue.language()).collect();
    languages.sort_by_key(|&one| one != language::of_reader());
    languages
}

/// Prints `text`, in which a folder's name cannot steer the terminal.
pub fn say(text: &str) -> io::Result<()> {
    text.split('\n').try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))
}
