//! Where sentences end.

/// Not the narrow period, which also stands in numbers and addresses.
pub fn is_full_stop(character: char) -> bool {
    matches!(character, '。' | '｡' | '．' | '！' | '？' | '!' | '?')
}

/// Cuts after each full stop, and after each line that does not end in a comma.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut previous = ' ';
    text.split_inclusive(move |character| {
        let runs_on = matches!(std::mem::replace(&mut previous, character), '、' | '，');
        is_full_stop(character) || character == '\n' && !runs_on
    })
}
