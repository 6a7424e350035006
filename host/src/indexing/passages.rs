//! Cuts a text into passages. Nouns that share one are related more often than those of an article.

use crate::language::Language;

/// A passage runs to the first end of a sentence past this, which makes it about 300 characters.
const LEAST_CHARS: usize = 270;
/// A text with no sentences, such as a table, is cut at any gap before this.
const MAX_CHARS: usize = 600;
/// A shorter rest stays with the passage before it.
const LEAST_REST_CHARS: usize = 100;

pub fn passages(mut text: &str, language: Language) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = first_end(text, language)
            .filter(|&end| offset(&text[end..], language.characters(LEAST_REST_CHARS)).is_some());
        let passage;
        (passage, text) = text.split_at(end.unwrap_or(text.len()));
        (!passage.is_empty()).then_some(passage)
    })
}

fn first_end(text: &str, language: Language) -> Option<usize> {
    let least = offset(text, language.characters(LEAST_CHARS))?;
    let window = text[least..].char_indices().take(language.characters(MAX_CHARS - LEAST_CHARS));
    let after = |(at, character): (usize, char)| least + at + character.len_utf8();
    let sentence = window.clone().find(|&(_, c)| language.stops.contains(&c) || c == '\n');
    let gap = || window.clone().filter(|&(_, c)| !c.is_alphanumeric()).last();
    sentence.or_else(gap).or_else(|| window.clone().last()).map(after)
}

/// Where the character of that index starts, if the text is so long.
fn offset(text: &str, index: usize) -> Option<usize> {
    text.char_indices().nth(index).map(|(at, _)| at)
}
