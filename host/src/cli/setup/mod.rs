//! What `install`, `doctor`, `uninstall` and the guided set-up share.

pub mod dialogue;
pub mod faults;
pub mod language;
pub mod loading;
pub mod round_trip;

use std::io::{self, Write};

use mayutsuba_installer::{Extension, Installation};

use super::printable;

/// Bundled by `build.rs`.
static EXTENSION: Extension = include!(concat!(env!("OUT_DIR"), "/extension.rs"));

pub fn installation() -> anyhow::Result<Installation> {
    Installation::at(mayutsuba_installer::data_folder()?, EXTENSION)
}

/// Prints `text`, in which a folder's name cannot steer the terminal.
pub fn say(text: &str) -> io::Result<()> {
    text.split('\n').try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))
}
