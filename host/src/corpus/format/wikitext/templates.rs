//! The templates that show one of their arguments as part of the sentence.

#[rustfmt::skip]
const SHOW_FIRST: &[&str] = &[
    // Links and readings
    "仮リンク", "日本語版にない記事リンク", "ill", "ill2", "illm", "interlanguage link", "visible anchor",
    "読み", "読み仮名", "読み仮名 ruby不使用", "ルビ", "ruby", "ruby-ja", "nihongo", "nihongo2", "en",
    // Quotations
    "引用", "quote", "bquote", "cquote", "squote", "blockquote", "quotation", "quote box", "poem quote",
    // Looks
    "nowrap", "nobr", "small", "smaller", "big", "larger", "center", "indent", "em", "strong", "underline",
    "太字", "傍点", "圏点", "jis2004フォント", "補助漢字フォント",
    // Doubts about the words that they enclose
    "要出典", "要検証",
];
const SHOW_SECOND: &[&str] = &["lang", "color", "font color", "fontsize", "font size", "rtl-lang"];
/// The names by which the shown argument may also be given. An earlier one outranks a later.
const SHOWN_NAMES: [&str; 4] = ["label", "text", "quote", "引用文"];

/// `inside` is what stands between `{{` and `}}`.
pub fn words(inside: &str) -> Option<&str> {
    let mut arguments = inside.split('|').map(str::trim);
    let position = shown_position(&arguments.next()?.replace('_', " ").to_lowercase())?;
    let named = |wanted: &str| {
        let mut named = arguments.clone().filter_map(|argument| argument.split_once('='));
        let (_, value) = named.find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    };
    let unnamed = arguments.clone().filter(|argument| !argument.contains('=')).nth(position - 1);
    SHOWN_NAMES.into_iter().find_map(named).or_else(|| named(&position.to_string())).or(unnamed)
}

/// Counted from 1, as the markup does.
fn shown_position(name: &str) -> Option<usize> {
    // The families of Lang-en and of 要出典範囲.
    if SHOW_FIRST.contains(&name) || name.starts_with("lang-") || name.ends_with("範囲") {
        Some(1)
    } else {
        SHOW_SECOND.contains(&name).then_some(2)
    }
}
