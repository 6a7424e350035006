//! Files, dumps and URLs to documents. `docs/stores.md` lists the formats and the limits.

mod ahead;
mod attribution;
mod files;
mod format;
mod sample;
mod stream;
mod tally;
mod unbzip;
mod web;
pub mod wikipedia;

use std::path::PathBuf;

use anyhow::Result;
pub use files::read_text;
pub use format::{Entries, Entry};
pub use sample::in_language;
use serde::{Deserialize, Serialize};
pub use web::{Patience, Served, download, is_forbidden, is_from_network};

/// Of one document once decompressed, markup included. Wikipedia allows an article 2 MiB.
pub const MAX_DOCUMENT_BYTES: usize = 32 << 20;

/// One document of a corpus, as plain text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    pub title: Option<String>,
    pub text: String,
}

/// Where some documents came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub documents: u64,
    /// The credit that its licence asks for, if the source itself shows that.
    pub attribution: Option<String>,
}

/// What the inputs of [`read`] hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    Documents,
    /// Web addresses, one a line.
    Addresses,
}

/// What a person who waits would like to know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// How far the reading is, in any unit.
    Progress { done: u64, total: u64 },
    /// Something that was left out or is being tried again.
    Notice(String),
}

/// Takes each document. Its error ends the reading, and is passed on as it is.
pub type Sink<'a> = dyn FnMut(Document) -> Result<()> + 'a;
pub type Watcher<'a> = dyn Fn(Event) + Sync + 'a;

/// Gives `sink` every document of `paths`: files, folders, or `-` for standard input.
pub fn read(
    paths: &[PathBuf],
    inputs: Inputs,
    watcher: &Watcher,
    sink: &mut Sink,
) -> Result<Vec<Source>> {
    match inputs {
        Inputs::Documents => files::read(paths, watcher, sink),
        Inputs::Addresses => paths.iter().map(|list| web::crawl(list, watcher, sink)).collect(),
    }
}
