//! The formula, abstention and underlines.

pub mod abstention;
pub mod formula;
pub mod paper;
pub mod thresholds;
pub mod underlines;
pub mod verdict;
