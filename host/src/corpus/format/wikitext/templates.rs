//! The templates that show some of their arguments as part of the sentence.

use std::ops::Range;

use crate::language::Wiki;

/// These, and those below, have the same names in most wikis.
#[rustfmt::skip]
const SHOW_FIRST: &[&str] = &[
    // Links and readings
    "ill", "ill2", "illm", "interlanguage link", "visible anchor", "ruby", "ruby-ja", "nihongo", "nihongo2", "en",
    // Quotations
    "quote", "bquote", "cquote", "squote", "blockquote", "quotation", "quote box", "poem quote",
    // Looks
    "nowrap", "nobr", "small", "smaller", "big", "larger", "center", "indent", "em", "strong", "underline",
];
const SHOW_SECOND: &[&str] = &["lang", "color", "font color", "fontsize", "font size", "rtl-lang"];
/// The names by which the shown argument may also be given. An earlier one outranks a later.
const SHOWN_NAMES: [&str; 3] = ["label", "text", "quote"];

/// `inside` is what stands between `{{` and `}}`.
pub fn words(inside: &str, wiki: &Wiki) -> Option<String> {
    let mut arguments = inside.split('|').map(str::trim);
    let positions = shown_positions(&arguments.next()?.replace('_', " ").to_lowercase(), wiki);
    let named = |wanted: &str| {
        let mut named = arguments.clone().filter_map(|argument| argument.split_once('='));
        let (_, value) = named.find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    };
    let at = |position: usize| {
        let mut unnamed = arguments.clone().filter(|argument| !argument.contains('='));
        let by_name = SHOWN_NAMES.iter().chain(wiki.shown_names).find_map(|name| named(name));
        by_name.or_else(|| named(&position.to_string())).or(unnamed.nth(position - 1))
    };
    let shown: Vec<_> = positions.filter_map(at).collect();
    (!shown.is_empty()).then(|| shown.join(" "))
}

/// Counted from 1, as the markup does.
fn shown_positions(name: &str, wiki: &Wiki) -> Range<usize> {
    // Lang-en is one of a family.
    if SHOW_FIRST.contains(&name) || name.starts_with("lang-") {
        1..2
    } else if SHOW_SECOND.contains(&name) {
        2..3
    } else {
        1..1 + (wiki.shown_arguments)(name)
    }
}
