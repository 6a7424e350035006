//! Measurements to a score, with its findings and underlines, or to the reason why there is none.

pub(super) mod abstention;
pub(super) mod formula;
mod measurement;
pub(super) mod paper;
mod term_lists;
mod underlines;
pub(super) mod verdict;

pub use measurement::Measurement;
pub use underlines::ware_signals;
