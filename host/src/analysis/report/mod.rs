//! What a reader is told.

pub mod explanation;
pub mod types;
