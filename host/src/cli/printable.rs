//! Keeps outside text from steering a terminal or a spreadsheet.

/// `text` with control characters and changes of direction shown as U+FFFD, and on one line.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\n' | '\r' | '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        control if control.is_control() => char::REPLACEMENT_CHARACTER,
        ordinary => ordinary,
    };
    text.chars().map(shown).collect()
}

/// `text` as a cell that a spreadsheet takes neither for a formula nor for a quotation.
pub fn inert_cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
