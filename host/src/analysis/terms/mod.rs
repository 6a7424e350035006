//! Main text to passages and nouns, with their places.

pub mod matching;
pub mod passages;
pub mod reading;
