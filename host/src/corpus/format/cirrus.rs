//! Takes formulas and footnotes out of Cirrus text, which is a rendered page on one line.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

/// A note with this many sentences has run on into the article: nothing marks where a note ends.
const PROSE_SENTENCES: usize = 5;

static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\\(?:display|text|script)style").unwrap());
/// [1], [注 2], [要出典], [誰?] and the like.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let labels =
        r"(?:注釈?|脚注|※)? ?[0-9]{1,4}|要[^\[\]]{1,12}|[^\[\]]{1,12}[?？]|脚注の使い方|リンク切れ";
    Regex::new(&format!(r"\[(?:{labels})\]")).unwrap()
});

pub fn prose(text: &str) -> String {
    // Formulas go first, because they contain carets.
    LABEL.replace_all(&without_footnotes(&without_formulas(text)), "").into_owned()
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

/// As far as the brace that closes the first one, or else as far as Japanese text.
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
    &latex[..latex.find(is_japanese).unwrap_or(latex.len())]
}

fn without_symbols<'a>(before: &'a str, latex: &str) -> &'a str {
    let words: HashSet<_> = latex.split(|c: char| !c.is_alphabetic()).collect();
    let is_symbol = |token: &str| {
        let letters = token.chars().filter(|c| c.is_alphabetic()).count();
        words.contains(token) || (letters <= 1 && !token.contains(is_japanese))
    };
    let symbols = before.rsplit(' ').take_while(|token| is_symbol(token));
    &before[..before.len().saturating_sub(symbols.map(|token| token.len() + 1).sum())]
}

/// Each note starts with `^ `. The last one runs on into the bibliography and the external links.
fn without_footnotes(text: &str) -> String {
    let starts_notes = |&at: &usize| {
        let (before, after) = (text[..at].trim_end_matches(' '), &text[at + 2..]);
        let is_operand = |c: char| c.is_ascii_alphanumeric() || "()".contains(c);
        !(before.ends_with(is_operand) && after.starts_with(is_operand))
    };
    let mut carets = text.match_indices("^ ").map(|(at, _)| at);
    let Some(first) = carets.find(|at| text[..*at].ends_with([' ', '。']) && starts_notes(at))
    else {
        return text.into();
    };
    let mut kept = text[..first].to_owned();
    for note in text[first..].split("^ ") {
        // A citation ends in 閲覧。 or 頁。, and a sentence in a kana.
        let ends = note
            .match_indices('。')
            .filter(|(at, _)| note[..*at].ends_with(|c| matches!(c, 'ぁ'..='ゖ')));
        let ends: Vec<_> = ends.map(|(at, stop)| at + stop.len()).collect();
        if ends.len() >= PROSE_SENTENCES {
            let own_end = note.find('。').map_or(0, |at| at + '。'.len_utf8());
            kept.push_str(&note[own_end..ends[ends.len() - 1]]);
        }
    }
    kept
}

fn is_japanese(character: char) -> bool {
    ('\u{3000}'..='\u{FFEF}').contains(&character)
}
