//! Wikipedia's disambiguation pages and lists, which set unrelated nouns side by side.

use serde_json::Value;

use super::Entry;

const DISAMBIGUATION: &str = "曖昧さ回避";
/// Not 要曖昧さ回避, which marks a link in an ordinary article.
const DISAMBIGUATION_TEMPLATES: [&str; 5] =
    ["Aimai", "Disambig", "曖昧さ回避", "人名の曖昧さ回避", "地名の曖昧さ回避"];
const DISAMBIGUATION_CATEGORIES: [&str; 2] = ["曖昧さ回避", "すべての曖昧さ回避"];
const LIST_ENDINGS: [&str; 3] = ["一覧", "一覧表", "のリスト"];

/// What such a page is left out as. `templates` and `categories` are a Cirrus page's arrays.
pub fn left_out(title: &str, templates: &Value, categories: &Value) -> Option<Entry> {
    // A long list is split into 一覧 (あ行) or 一覧/あ行.
    let is_list = |part: &str| LIST_ENDINGS.iter().any(|ending| part.trim_end().ends_with(ending));
    if title.trim_end_matches(')').ends_with(&format!("({DISAMBIGUATION}"))
        || has_any(templates, &DISAMBIGUATION_TEMPLATES)
        || has_any(categories, &DISAMBIGUATION_CATEGORIES)
    {
        Some(Entry::LeftOut("disambiguation pages"))
    } else {
        title.split(['(', '/', ' ']).any(is_list).then_some(Entry::LeftOut("lists"))
    }
}

/// Each of `pages` may have its namespace before it, as `Template:Aimai`.
fn has_any(pages: &Value, names: &[&str]) -> bool {
    let pages = pages.as_array().into_iter().flatten().filter_map(Value::as_str);
    pages.filter_map(|page| page.rsplit(':').next()).any(|name| names.contains(&name))
}
