//! A query and a page's blocks to a [`Report`]. `docs/method.md` explains the method.
//!
//! A request passes through [`query`], [`terms`], [`topic`], [`persuasion`], [`score`] and `report`.
//! What is public of those is what `fitting/` needs to make the [`Model`].

mod analyst;
pub mod caution;
pub mod limits;
pub mod model;
pub mod persuasion;
mod publisher;
pub mod query;
mod report;
pub mod score;
pub mod terms;
pub mod topic;

pub use analyst::Analyst;
pub use model::Model;
pub use query::search_words;
pub use report::{english, types::*};
pub use terms::Page;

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
