//! Where sentences end, and what their marks say.

use crate::language::{Quote, folding::narrowed};

/// A longer run without a full stop is cut, so that it can be judged and quoted like a sentence.
const MAX_SENTENCE_CHARS: usize = 480;
/// A longer quotation is cut into sentences like any other text.
const MAX_QUOTATION_CHARS: usize = 300;
/// Their period ends no sentence, though a capital follows. Nor does that of a single letter.
const ABBREVIATIONS: [&str; 12] =
    ["dr", "mr", "mrs", "ms", "prof", "st", "jr", "vs", "fig", "sen", "rep", "gov"];

/// Periods and Markdown's signs tell how a page was saved, and not what it says.
pub fn usual_mark(mark: char) -> Option<char> {
    match narrowed(mark) {
        '"' | '“' | '”' | '‘' | '’' | '\'' => Some('"'),
        '-' | '‐' | '–' | '—' => Some('-'),
        '$' | '£' | '€' => Some('$'),
        mark @ (',' | ';' | ':' | '!' | '?' | '(' | ')' | '%' | '&' | '/' | '™' | '®') => {
            Some(mark)
        }
        _ => None,
    }
}

/// A straight mark opens or closes by what stands beside it. Inside a word it is an apostrophe.
pub fn quote(text: &str, at: usize, mark: char) -> Option<Quote> {
    if !matches!(mark, '"' | '\'' | '‘' | '’') {
        return Quote::of(mark);
    }
    let before = text[..at].chars().next_back().unwrap_or(' ');
    let after = text[at + mark.len_utf8()..].chars().next().unwrap_or(' ');
    if before.is_whitespace() || matches!(before, '(' | '[' | '—') {
        (!after.is_whitespace()).then_some(Quote::Opens)
    } else {
        (!after.is_alphanumeric()).then_some(Quote::Closes)
    }
}

/// After a full stop or a line break that no small letter follows, outside a quotation.
pub fn first_end(text: &str) -> usize {
    // Looking further ahead would make a long run of marks slow.
    let text = &text[..text.floor_char_boundary(4 * (MAX_SENTENCE_CHARS + MAX_QUOTATION_CHARS))];
    let (mut skip_until, mut last_space) = (0, None);
    let mut characters = text.char_indices();
    for (at, character) in characters.by_ref().take(MAX_SENTENCE_CHARS) {
        let end = match character {
            '"' | '“' if quote(text, at, character) == Some(Quote::Opens) => {
                let mut ahead = text[at..].char_indices().skip(1).take(MAX_QUOTATION_CHARS);
                let closing = ahead.find(|&(_, mark)| matches!(mark, '"' | '”' | '\n'));
                skip_until = closing.map_or(0, |(length, _)| at + length);
                continue;
            }
            ' ' => {
                last_space = Some(at + 1);
                continue;
            }
            _ if at + 1 < skip_until => continue,
            '\n' if !text[..at].ends_with(',') => at,
            '.' if is_abbreviated(&text[..at]) => continue,
            '.' | '!' | '?' => {
                let trails = |c| matches!(c, '.' | '!' | '?' | '"' | '”' | '\'' | '’' | ')' | '*');
                text.len() - text[at..].trim_start_matches(trails).len()
            }
            _ => continue,
        };
        let rest = text[end..].trim_start();
        let is_spaced = end + rest.len() < text.len() && !rest.starts_with(char::is_lowercase);
        if rest.is_empty() || is_spaced || has_lost_space(&text[..at], rest) {
            return text.len() - rest.len();
        }
        skip_until = skip_until.max(text.len() - rest.len());
    }
    characters.next().map_or(text.len(), |(at, _)| last_space.unwrap_or(at))
}

/// As in "It works.Then", where paragraphs were run together.
fn has_lost_space(before: &str, after: &str) -> bool {
    let opens_word = matches!(after.as_bytes(), [b'A'..=b'Z', b'a'..=b'z' | b' ', ..]);
    opens_word && before.ends_with(|last: char| last.is_lowercase() || last == ')')
}

fn is_abbreviated(before: &str) -> bool {
    let word = &before[before.trim_end_matches(|c: char| c.is_alphanumeric()).len()..];
    word.len() == 1 && !word.starts_with(char::is_numeric)
        || ABBREVIATIONS.iter().any(|short| short.eq_ignore_ascii_case(word))
}
