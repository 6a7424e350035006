//! Lines for a terminal. All outside text passes through `printable` here.

use std::io::{self, Write};

use console::{Alignment, Term, measure_text_width, pad_str, style};
use unicode_width::UnicodeWidthChar;

use super::{Scored, phrases};
use crate::{
    analysis::{Band, Place, Publisher, Report, Underline},
    cli::printable,
};

const MAX_COLUMNS: usize = 100;
const MIN_COLUMNS: usize = 40;
const INDENT: &str = "  ";

pub fn columns() -> usize {
    let columns = Term::stdout().size_checked().map_or(MAX_COLUMNS, |(_, columns)| columns.into());
    columns.clamp(MIN_COLUMNS, MAX_COLUMNS)
}

pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
    out.flush()
}

pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    textwrap::wrap(&printable(text), columns).into_iter().map(String::from).collect()
}

pub fn paragraphs(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let columns = columns();
    texts.into_iter().flat_map(|text| wrap(text.as_ref(), columns)).collect()
}

/// An empty line, a heading, and `body` indented under it.
pub fn section(heading: &str, body: Vec<String>) -> Vec<String> {
    let opening = [String::new(), style(heading).bold().to_string()];
    opening.into_iter().chain(indented(body)).collect()
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("{INDENT}{line}"))
}

/// The first column is aligned left, and the others, which hold numbers, right.
pub fn table(
    headings: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Vec<String> {
    let headings =
        headings.iter().map(|heading| style(heading.as_ref()).dim().to_string()).collect();
    let rows = rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect());
    let rows: Vec<Vec<String>> = [headings].into_iter().chain(rows).collect();
    let widest = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            pad_str(cell, width, if column == 0 { Alignment::Left } else { Alignment::Right }, None)
        });
        cells.collect::<Vec<_>>().join("   ")
    };
    rows.iter().map(line).collect()
}

/// In its band's colour. Wording alone earns none that reads as approval.
pub fn score(report: &Report) -> String {
    let score = style(phrases::score(report)).bold();
    let coloured = match report.band {
        Some(Band::High) if report.publisher == Some(Publisher::Public) => score.green(),
        Some(Band::Medium) => score.yellow(),
        Some(Band::Low) => score.red(),
        Some(Band::High) | None => score,
    };
    coloured.to_string()
}

/// Text of a block from the UTF-16 unit `start` on, wrapped, with a line of signs under its
/// underlined words, so that they show in a pipe too.
pub fn passage(
    report: &Report,
    block: usize,
    start: usize,
    text: &str,
    columns: usize,
) -> Vec<String> {
    let sign_at = |offset| {
        let covers = |Underline { place, .. }: &&Underline| {
            place.block == block && (place.start..place.end).contains(&offset)
        };
        report
            .underlines
            .iter()
            .find(covers)
            .map_or(" ", |found| phrases::underline_sign(found.kind))
    };
    // `printable` keeps UTF-16 offsets, and wrapping drops only spaces.
    let text = printable(text);
    let (mut rest, mut offset) = (text.as_str(), start);
    let mut lines = Vec::new();
    for line in wrap(&text, columns) {
        let dropped = rest.find(&line).unwrap_or(0);
        offset += dropped;
        rest = &rest[dropped + line.len()..];
        let mut wave = String::new();
        for letter in line.chars() {
            wave.push_str(&sign_at(offset).repeat(letter.width().unwrap_or(0)));
            offset += letter.len_utf16();
        }
        lines.push(line);
        if !wave.trim().is_empty() {
            lines.push(style(wave.trim_end()).red().to_string());
        }
    }
    lines
}

/// Each finding with its sentence, and then what else is underlined.
pub fn reasons(report: &Report, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in &report.findings {
        lines.extend(wrap(&phrases::cost(finding), columns));
        let Some(Place { block, start, term, .. }) = &finding.sentence else { continue };
        lines.extend(indented(passage(report, *block, *start, term, columns - INDENT.len())));
    }
    for Underline { place, kind } in phrases::further_underlines(report) {
        let (name, sign) = (phrases::underline(*kind), phrases::underline_sign(*kind));
        lines.extend(wrap(&format!("{} {name}: {}", sign.repeat(3), place.term), columns));
    }
    lines
}

pub fn report(Scored { report, .. }: &Scored) -> Vec<String> {
    let inner = columns() - INDENT.len();
    let mut lines = vec![format!("{}  {}", score(report), phrases::indicator(report).0)];
    lines.extend(paragraphs([phrases::verdict(report)]));
    lines.extend(paragraphs(phrases::topic(&report.topic)));

    let evidence =
        report.supporting.iter().map(|term| phrases::evidence(&term.place.term, &term.evidence));
    let supporting = if report.supporting.is_empty() {
        Vec::new()
    } else {
        table(&phrases::evidence_headings(), evidence)
    };
    let heading = if report.findings.is_empty() {
        phrases::underlined_heading()
    } else {
        phrases::reasons_heading()
    };
    let lists = phrases::term_lists(report).map(|(heading, terms)| (heading, wrap(&terms, inner)));
    for (heading, body) in
        [(heading, reasons(report, inner)), (phrases::supporting_heading(), supporting)]
            .into_iter()
            .chain(lists)
    {
        if !body.is_empty() {
            lines.extend(section(&heading, body));
        }
    }
    lines.push(String::new());
    lines.extend(paragraphs(phrases::next_step(report).into_iter().chain(phrases::limits(report))));
    lines
}
