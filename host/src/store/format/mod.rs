//! The layout of a store's file, from redb's pages up. Only this module names redb.

pub(super) mod header;
pub(super) mod lexicon;
pub(super) mod paged_array;
pub(super) mod pages;
pub mod postings;
