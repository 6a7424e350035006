//! Where sentences end, and what their marks say.

use crate::language::{Quote, folding::narrowed, is_full_stop};

/// A longer run without a full stop is cut, so that it can be judged and quoted like a sentence.
const MAX_SENTENCE_CHARS: usize = 200;
/// A longer quotation is cut into sentences like any other text.
const MAX_QUOTATION_CHARS: usize = 120;

fn opens_quotation(mark: char) -> bool {
    Quote::of(mark) == Some(Quote::Opens)
}

fn closes_quotation(mark: char) -> bool {
    Quote::of(mark) == Some(Quote::Closes)
}

pub fn usual_mark(mark: char) -> char {
    match mark {
        '，' | ',' | '､' => '、',
        '．' | '.' | '｡' => '。',
        _ if opens_quotation(mark) => '「',
        _ if closes_quotation(mark) => '」',
        _ => narrowed(mark),
    }
}

/// After a full stop outside a quotation, or a line that does not end in a comma.
pub fn first_end(text: &str) -> usize {
    let (mut previous, mut quoted_until, mut last_pause) = (' ', 0, None);
    let mut characters = text.char_indices().peekable();
    for _ in 0..MAX_SENTENCE_CHARS {
        let Some((at, character)) = characters.next() else { return text.len() };
        let next = characters.peek().map(|&(_, next)| next);
        let is_decimal_point =
            character == '．' && previous.is_numeric() && next.is_some_and(char::is_numeric);
        if at < quoted_until {
        } else if opens_quotation(character) {
            let mut ahead = text[at..].char_indices().take(MAX_QUOTATION_CHARS);
            let closing = ahead.find(|&(_, mark)| closes_quotation(mark));
            quoted_until = closing.map_or(0, |(length, _)| at + length);
        } else if is_full_stop(character) && !is_decimal_point {
            let trails = |c| is_full_stop(c) || closes_quotation(c) || matches!(c, ')' | '）');
            while characters.next_if(|&(_, next)| trails(next)).is_some() {}
            return characters.peek().map_or(text.len(), |&(at, _)| at);
        } else if character == '\n' && usual_mark(previous) != '、' {
            return at + 1;
        } else if character.is_whitespace() || usual_mark(character) == '、' {
            last_pause = Some(at + character.len_utf8());
        }
        previous = character;
    }
    characters.peek().map_or(text.len(), |&(at, _)| last_pause.unwrap_or(at))
}
