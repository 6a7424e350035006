//! Wiki markup to its running text, in three linear passes: tags, brackets, lines.
//! Like Cirrus text, it has no tables, captions or headings, and templates are not expanded.

mod brackets;
mod tags;
mod templates;

use std::sync::LazyLock;

use regex::Regex;

use crate::language::Wiki;

/// Emphasis, switches such as `__TOC__`, and addresses. An external link keeps its label.
static INLINE_MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"''+|__[A-Z]+__|\[(?:https?:|ftp:)?//[^ \]]*|https?://[!-~]+|\]").unwrap()
});

pub fn is_redirect(markup: &str, wiki: &Wiki) -> bool {
    let start = markup.trim_start().chars().take(9).collect::<String>().to_lowercase();
    ["#redirect"].iter().chain(wiki.redirects).any(|word| start.starts_with(word))
}

/// One paragraph or list item a line. None if the markup is nested too deeply.
pub fn prose(markup: &str, wiki: &Wiki) -> Option<String> {
    let markup = brackets::resolve(&tags::remove(markup), wiki)?;
    let mut text = String::with_capacity(markup.len());
    // Where each open table began. A template may close one unseen, so the lines in a table that
    // are not rows are dropped only once its end is found.
    let mut open_tables = Vec::new();
    let mut apparatus_level = None;
    for line in markup.lines() {
        let line = line.trim_start_matches([' ', '*', '#', ':', ';']).trim_end();
        if let Some((level, heading)) = heading(line) {
            open_tables.clear();
            apparatus_level = apparatus_level.filter(|&apparatus| level > apparatus).or(wiki
                .apparatus
                .iter()
                .any(|one| one.eq_ignore_ascii_case(heading))
                .then_some(level));
        } else if line.starts_with("{|") {
            open_tables.push(text.len());
        } else if line.starts_with("|}") {
            text.truncate(open_tables.pop().unwrap_or(text.len()));
        } else if apparatus_level.is_none() && !line.starts_with(['|', '!']) {
            let line = htmlize::unescape(INLINE_MARKUP.replace_all(line, ""));
            if line.contains(char::is_alphanumeric) {
                text.extend([line.trim(), "\n"]);
            }
        }
    }
    text.pop();
    Some(text)
}

fn heading(line: &str) -> Option<(usize, &str)> {
    let level = line.bytes().take_while(|&byte| byte == b'=').count();
    (level > 0 && line.ends_with('=')).then(|| (level, line.trim_matches('=').trim()))
}
