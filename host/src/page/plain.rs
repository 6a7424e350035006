//! Plain text to blocks: one a line, but with hard-wrapped lines joined again.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::Block;
use crate::language::{Language, is_full_stop};

/// The widths, in columns, at which editors and mail programs wrap.
const WRAP_COLUMNS: RangeInclusive<usize> = 30..=170;
/// Most wrapped lines reach this share of the margin,
const AT_MARGIN_SHARE: f64 = 0.9;
/// and one with narrow letters, or before a long word, reaches this.
const FULL_LINE_SHARE: f64 = 0.75;

pub fn blocks_from_text(text: &str) -> Vec<Block> {
    let mut lines: Vec<&str> =
        text.lines().flat_map(|line| line.split('\r')).map(without_line_end).collect();
    let full_width = full_line_width(&lines);
    if full_width.is_some() && is_double_spaced(&lines) {
        lines = single_spaced(&lines);
    }
    let has_empty_lines =
        lines.split(|line| line.is_empty()).filter(|run| !run.is_empty()).count() > 1;

    let mut blocks: Vec<Block> = Vec::new();
    let mut runs_on = false;
    for line in lines {
        let words = line.trim_start();
        match blocks.last_mut() {
            _ if words.is_empty() => {}
            Some(Block { text, .. }) if runs_on && !line.starts_with(['　', '・']) => {
                let is_latin = |c: char| c.is_ascii();
                if text.ends_with(is_latin) && words.starts_with(is_latin) {
                    text.push(' ');
                }
                text.push_str(words);
            }
            _ => blocks.push(words.into()),
        }
        runs_on = full_width.is_some_and(|full| line.width_cjk() >= full)
            && (has_empty_lines || !line.ends_with(is_full_stop));
    }
    blocks
}

/// Markdown may end a line with a tag.
fn without_line_end(line: &str) -> &str {
    let line = line.trim_end();
    let bare = ["<br>", "<br/>", "<br />"].iter().find_map(|tag| line.strip_suffix(tag));
    bare.map_or(line, str::trim_end)
}

/// Text copied from a PDF, or saved with CR CR LF, has an empty line after every line.
fn is_double_spaced(lines: &[&str]) -> bool {
    lines.windows(2).all(|pair| pair.contains(&""))
}

fn single_spaced<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let follows_text = |index: usize| index > 0 && !lines[index - 1].is_empty();
    (0..lines.len()).filter(|&index| !follows_text(index)).map(|index| lines[index]).collect()
}

/// How wide a line must be to have been wrapped, if many lines break off at one margin.
fn full_line_width(lines: &[&str]) -> Option<usize> {
    let written = || lines.iter().filter(|line| !line.is_empty());
    let mut widths: Vec<usize> = written().map(|line| line.width_cjk()).collect();
    // Not the widest line, which may be an address that could not be wrapped.
    let nearly_widest = widths.len().checked_sub(1 + widths.len() / 10)?;
    let margin = *widths.select_nth_unstable(nearly_widest).1;
    if !WRAP_COLUMNS.contains(&margin) {
        return None;
    }
    let reaching =
        |share: f64| written().filter(move |line| line.width_cjk() as f64 >= share * margin as f64);
    let is_broken_off = |line: &str| {
        line.ends_with(|last: char| last.is_alphanumeric() || "、，,".contains(last))
            && !Language::ALL.iter().any(|language| language.ends_sentence(line))
    };
    let broken_off = reaching(AT_MARGIN_SHARE).filter(|line| is_broken_off(line)).count();
    let are_many = broken_off >= 2
        && 2 * broken_off > reaching(AT_MARGIN_SHARE).count()
        && 5 * broken_off >= widths.len();
    are_many.then_some((margin as f64 * FULL_LINE_SHARE) as usize)
}
