//! The limits of one analysis, each well above real use. `docs/protocol.md` lists them.

use super::{AnalysisError, Result};

pub const MAX_QUERY_CHARS: usize = 1_000;
pub const MAX_NOUNS_ASKED: usize = 5_000;
pub const MAX_NOUN_CHARS: usize = 1_000;

/// A page is scored up to the first of these two that it reaches.
pub const SCORED_BLOCKS: usize = 100_000;
pub const SCORED_CHARS: usize = 100_000;

/// Refuses `count` of something past its limit.
pub fn check(what: &'static str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(AnalysisError::TooLarge { what, limit }) } else { Ok(()) }
}
