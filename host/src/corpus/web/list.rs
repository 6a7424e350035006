//! The addresses in a list that a person typed, or saved from a spreadsheet.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;
use url::Url;

use crate::corpus::format::is_named_as_table;

const SEPARATORS: [char; 2] = [',', ';'];

/// An address and its line in the list.
pub type Listed = (usize, Url);

/// Each address once. `report` is told of each line that has none.
pub fn addresses(name: &str, list: &str, report: impl Fn(usize, String)) -> Vec<Listed> {
    let list = list.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = rows(&list)
        .filter(|(_, line)| !line.trim_matches(SEPARATORS).is_empty() && !line.starts_with('#'))
        .collect();
    // An address may hold commas. A heading, or a cell before the address, shows columns.
    let shows_columns = |line: &str| line.split("://").next().unwrap_or(line).contains(SEPARATORS);
    let is_table = is_named_as_table(name) || lines.iter().any(|(_, line)| shows_columns(line));
    let (mut seen, mut listed) = (HashSet::new(), Vec::new());
    for (number, line) in lines {
        match address_in(line, is_table) {
            Some(url) if !seen.insert(url.clone()) => {}
            Some(url) => listed.push((number, url)),
            None => report(number, format!("left out \"{line:.60}\": it is not a web address")),
        }
    }
    listed
}

/// Each row with the number of its first line. A quoted cell may hold line breaks.
fn rows(list: &str) -> impl Iterator<Item = (usize, &str)> {
    static ROW: LazyLock<Regex> = LazyLock::new(|| {
        let cell = r#"(?:"(?:[^"]|"")*"|[^,;\t\n]*)"#;
        Regex::new(&format!(r"(?m)^{cell}(?:[,;\t]{cell})*$")).unwrap()
    });
    ROW.find_iter(list).scan(1, |next, row| {
        let number = *next;
        *next += row.as_str().split('\n').count();
        Some((number, row.as_str().trim()))
    })
}

fn address_in(line: &str, is_table: bool) -> Option<Url> {
    // What follows a comma within an address is ASCII, with no space.
    let after_comma = line.split_once(SEPARATORS).map_or("", |(_, rest)| rest);
    let rest_of_cell = after_comma.split('\t').next().unwrap_or_default();
    let has_columns = is_table || !rest_of_cell.bytes().all(|byte| byte.is_ascii_graphic());
    let is_quoted = [false, true].into_iter().cycle();
    let cells = line.split('"').zip(is_quoted).flat_map(|(part, is_quoted)| {
        let splits = has_columns && !is_quoted;
        part.split(move |c: char| c.is_whitespace() || (splits && SEPARATORS.contains(&c)))
    });
    let mut addresses = cells.filter_map(|cell| Url::parse(cell.trim_matches(SEPARATORS)).ok());
    let mut url = addresses.find(|url| matches!(url.scheme(), "http" | "https"))?;
    url.set_fragment(None);
    Some(url)
}
