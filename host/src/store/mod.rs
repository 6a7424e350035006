//! The noun-document store, as `docs/store-format.md` describes it, and the catalogue of stores.

mod catalogue;
mod counting;
mod draft;
mod error;
mod format;
mod reader;
mod writer;

pub use catalogue::{Catalogue, Entry, StoreName};
pub use draft::Draft;
pub use error::StoreError;
pub use format::{
    header::{FORMAT, Header, Provenance, Source, Unit},
    postings,
};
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
