//! Measures how well the wording of a page fits a search query.
//! `docs/architecture.md` shows how the modules fit together.

pub mod analysis;
pub mod cli;
pub mod corpus;
pub mod evaluation;
pub mod indexing;
pub mod language;
mod memo;
pub mod messaging;
pub mod page;
pub mod relatedness;
pub mod statistics;
pub mod store;
pub mod vectors;
