//! What was typed, to its nouns.

pub mod nouns;
pub mod operators;
