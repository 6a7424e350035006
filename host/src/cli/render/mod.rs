//! Reports and figures as people read them: in a terminal, as HTML and as SVG.

pub mod chart;
pub mod html;
mod japanese;
pub mod phrases;
pub mod terminal;

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::{analysis::Report, page::Block};

/// A page with its report.
pub struct Scored<'a> {
    pub blocks: &'a [Block],
    pub report: Report,
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    // JSON leaves these raw, and a terminal would obey them.
    let is_steering = |c: char| matches!(c, '\u{7F}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut out = io::BufWriter::new(io::stdout().lock());
    for piece in serde_json::to_string(value)?.split_inclusive(is_steering) {
        match piece.chars().next_back().filter(|&last| is_steering(last)) {
            Some(last) => {
                write!(out, "{}\\u{:04x}", piece.trim_end_matches(last), u32::from(last))?
            }
            None => write!(out, "{piece}")?,
        }
    }
    writeln!(out)?;
    Ok(out.flush()?)
}
