//! What people type into a search box, less its operators.

use crate::language::{Language, fold};

/// Operators whose value is an address, a date or a format, and so says nothing of the topic.
const FILTERS: &[&str] = &[
    "after",
    "allinurl",
    "before",
    "cache",
    "daterange",
    "domain",
    "ext",
    "filetype",
    "http",
    "https",
    "info",
    "inurl",
    "lang",
    "language",
    "link",
    "loc",
    "location",
    "region",
    "related",
    "site",
    "source",
    "url",
];
/// Operators whose value is searched for.
const FIELDS: &[&str] = &[
    "allinanchor",
    "allintext",
    "allintitle",
    "define",
    "inanchor",
    "inbody",
    "inpage",
    "intext",
    "intitle",
];
const QUOTES: [char; 3] = ['"', '“', '”'];

/// The words that `query` searches for, folded. Excluded words and filters are left out.
pub fn search_words(query: &str) -> Vec<String> {
    // NFKC leaves the minus signs that Japanese input methods produce.
    let is_minus = |c| matches!(c, '-' | '−' | '‐' | 'ー');
    let mut words = Vec::new();
    let mut typed = quoted_runs(query);
    while let Some(run) = typed.next() {
        match run {
            "OR" | "AND" => continue,
            "NOT" => drop(typed.next()),
            _ => {
                let run = fold(run);
                let searched = match run.trim_start_matches('(').split_once(':') {
                    _ if run.starts_with(is_minus) || run.starts_with('!') => continue,
                    Some((operator, _)) if FILTERS.contains(&operator) => continue,
                    Some((operator, value)) if FIELDS.contains(&operator) => value,
                    _ => &run,
                };
                let parts = searched.split(|c: char| c.is_whitespace() || QUOTES.contains(&c));
                words.extend(parts.filter(|word| !word.is_empty()).map(String::from));
            }
        }
    }
    words
}

/// The same, in the stretches that are read as text. Where spaces stand between all words, they
/// set no keywords apart.
pub fn runs(query: &str, language: Language) -> Vec<String> {
    let words = search_words(query);
    if language.joint.is_empty() { words } else { vec![words.join(language.joint)] }
}

/// Cuts at white space outside quotes, so that `-"two words"` is excluded whole.
fn quoted_runs(query: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let ends_run = move |character: char| {
        quoted ^= QUOTES.contains(&character) || character == '＂';
        !quoted && character.is_whitespace()
    };
    query.split(ends_run).filter(|run| !run.is_empty())
}

#[cfg(test)]
mod tests {
    use super::search_words;

    #[test]
    fn operators_and_excluded_words_are_not_searched_for() {
        let query = "認知症　予防 site:go.jp －広告 -\"健康 食品\" filetype:pdf !w NOT 通販 ー宣伝";
        assert_eq!(search_words(query), ["認知症", "予防"]);
    }

    #[test]
    fn phrases_alternatives_and_fields_are() {
        let query = "\"地震 津波\" OR intitle:ＰＣ ｶﾞｽ 3:1";
        assert_eq!(search_words(query), ["地震", "津波", "pc", "ガス", "3:1"]);
    }
}
