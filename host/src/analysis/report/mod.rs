//! What a reader is told.

pub mod english;
pub mod explanation;
pub mod types;
