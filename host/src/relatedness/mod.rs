//! Plain counts to a curve and each noun's relatedness.

mod curve;
mod paper;
mod smoothed;

pub use curve::{Bins, Column, Curve};
pub use paper::{Counts, RARE_NOUN_DOCUMENTS};
use serde::{Deserialize, Serialize};
pub use smoothed::{Meetings, in_decades};

/// A way to measure how related a noun is to a query.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// The prediction ratio with word vectors as its prior, and a model of persuasion
    #[default]
    Default,
    /// The paper's prediction ratio
    Ratio,
    /// The paper's baseline, the log probability of the query given the noun
    Logp,
    /// Normalised Google distance, negated so that higher is closer
    Ngd,
    /// Normalised pointwise mutual information
    Npmi,
}
