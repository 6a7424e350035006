//! Takes formulas and footnotes out of Cirrus text, which is a rendered page on one line.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use crate::language::Wiki;

static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\\(?:display|text|script)style").unwrap());

pub fn prose(text: &str, wiki: &Wiki) -> String {
    // Formulas go first, because they contain carets.
    wiki.label.replace_all(&(wiki.without_footnotes)(&without_formulas(text)), "").into_owned()
}

/// A formula is its symbols, spaced out, and then its LaTeX: `sin x {\displaystyle \sin x}`.
fn without_formulas(text: &str) -> String {
    let mut starts = FORMULA.find_iter(text).map(|found| found.start()).peekable();
    let mut kept = String::with_capacity(text.len());
    let mut from = 0;
    while let Some(start) = starts.next() {
        let latex = leading_group(&text[start..starts.peek().copied().unwrap_or(text.len())]);
        kept.push_str(without_symbols(&text[from..start], latex));
        kept.push(' ');
        from = start + latex.len();
    }
    kept + &text[from..]
}

/// As far as the brace that closes the first one, or else as far as wide text.
fn leading_group(latex: &str) -> &str {
    let mut depth = 0;
    let mut bytes = latex.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' if depth == 1 => return &latex[..=at],
            b'}' => depth -= 1,
            _ => {}
        }
    }
    &latex[..latex.find(is_wide).unwrap_or(latex.len())]
}

fn without_symbols<'a>(before: &'a str, latex: &str) -> &'a str {
    let words: HashSet<_> = latex.split(|c: char| !c.is_alphabetic()).collect();
    let is_symbol = |token: &str| {
        let letters = token.chars().filter(|c| c.is_alphabetic()).count();
        words.contains(token) || (letters <= 1 && !token.contains(is_wide))
    };
    let symbols = before.rsplit(' ').take_while(|token| is_symbol(token));
    &before[..before.len().saturating_sub(symbols.map(|token| token.len() + 1).sum())]
}

/// No formula has such a character.
fn is_wide(character: char) -> bool {
    ('\u{3000}'..='\u{FFEF}').contains(&character)
}
