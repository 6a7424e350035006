//! The noun-document store, as `docs/store-format.md` describes it. Only this module names redb.

mod catalogue;
mod draft;
mod error;
mod header;
mod lexicon;
pub mod lists;
mod pages;
mod reader;
mod shelf;
mod tally;
mod writer;

pub use catalogue::{Catalogue, Entry, StoreName};
pub use draft::Draft;
pub use error::StoreError;
pub use header::{FORMAT, Header, Recipe, Source, Unit};
pub use reader::Store;
pub use writer::{Origin, StoreWriter};

/// Dense from 0, and ordered by falling document count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NounId(pub u32);

/// Dense from 0. Sources come in the order of their texts' hashes, so the start of any list of
/// documents is a fair sample of it. The passages of one source are adjacent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(pub u32);

#[cfg(test)]
mod tests;
