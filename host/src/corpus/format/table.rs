//! Tells CSV and TSV from plain text, which would become one document however many rows it has.

use crate::language::is_full_stop;

const DELIMITERS: [u8; 3] = [b',', b'\t', b';'];
const EXTENSIONS: [&str; 2] = ["csv", "tsv"];
const MAX_LABEL_CHARACTERS: usize = 30;
/// Fewer lines of prose may have the same number of commas by chance.
const MIN_ROWS: usize = 8;
const MIN_ROWS_WITH_HEADING: usize = 3;

/// Only its name shows a table of one column. It may be compressed, as `texts.csv.gz`.
pub fn is_named_as_table(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let name = [".gz", ".bz2", ".zst"].iter().fold(&*name, |name, end| name.trim_end_matches(end));
    name.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
}

pub fn is_table(head: &str) -> bool {
    DELIMITERS.iter().any(|&delimiter| {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let rows: Vec<_> = reader.from_reader(head.as_bytes()).into_records().flatten().collect();
        rows.first().is_some_and(|first| starts_table(first, &rows))
    })
}

fn starts_table(first: &csv::StringRecord, rows: &[csv::StringRecord]) -> bool {
    let cells = || first.iter().map(str::trim);
    // A tab that indents a paragraph makes no second column.
    if cells().filter(|cell| !cell.is_empty()).count() < 2 {
        return false;
    }
    let is_label = |cell: &str| {
        cell.chars().count() <= MAX_LABEL_CHARACTERS
            && !cell.contains(|mark: char| !mark.is_ascii() && is_full_stop(mark))
            && !cell.ends_with('.')
    };
    let has_heading = cells().all(is_label);
    // Prose has a space after its commas. Under a title that has one, its full stops tell it.
    let is_spaced = |row: &csv::StringRecord| row.iter().skip(1).all(|cell| cell.starts_with(' '));
    let is_sentence = |row: &csv::StringRecord| is_spaced(row) && row.as_slice().ends_with('.');
    let is_titled =
        !cells().any(|cell| cell.eq_ignore_ascii_case("text")) && rows.iter().any(is_sentence);
    if is_spaced(first) && (!has_heading || is_titled) {
        return false;
    }
    let least = if has_heading { MIN_ROWS_WITH_HEADING } else { MIN_ROWS };
    let alike = rows.iter().filter(|row| row.len() == first.len()).count();
    // The last row may be cut off, and a few may be ragged.
    cells().any(|cell| cell.eq_ignore_ascii_case("text"))
        || (alike >= least && 4 * alike >= 3 * rows.len())
}
