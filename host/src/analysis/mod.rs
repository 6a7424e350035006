//! A query and a page's blocks to a [`Report`]. `docs/method.md` explains the method.

mod analyst;
pub mod limits;
mod query;
mod report;
mod score;
mod terms;
mod topic;

pub use analyst::Analyst;
pub use query::operators::search_words;
pub use report::types::*;

use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error("too many {what}: the limit is {limit}")]
    TooLarge { what: &'static str, limit: usize },
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot analyse the text: {0:#}")]
    Analyser(#[from] anyhow::Error),
}

type Result<T> = std::result::Result<T, AnalysisError>;
