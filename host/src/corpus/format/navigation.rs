//! Wikipedia's disambiguation pages and lists, which set unrelated nouns side by side.

use serde_json::Value;

use super::Entry;
use crate::language::Wiki;

/// What such a page is left out as. `templates` and `categories` are a Cirrus page's arrays.
pub fn left_out(title: &str, templates: &Value, categories: &Value, wiki: &Wiki) -> Option<Entry> {
    if title.trim_end_matches(')').ends_with(&format!("({}", wiki.disambiguation))
        || has_any(templates, wiki.disambiguation_templates)
        || has_any(categories, wiki.disambiguation_categories)
    {
        Some(Entry::LeftOut("disambiguation pages"))
    } else {
        (wiki.is_list)(title).then_some(Entry::LeftOut("lists"))
    }
}

/// Each of `pages` may have its namespace before it, as `Template:Disambig`.
fn has_any(pages: &Value, names: &[&str]) -> bool {
    let pages = pages.as_array().into_iter().flatten().filter_map(Value::as_str);
    pages.filter_map(|page| page.rsplit(':').next()).any(|name| names.contains(&name))
}
