//! What English wikis add to their articles.

use std::sync::LazyLock;

use regex::Regex;

use super::{grammar::is_grammar, words};
use crate::language::{Language, Wiki};

/// A citation's author, title or publisher seldom has as many.
const MIN_PROSE_WORDS: usize = 6;
#[rustfmt::skip]
const SHOW_FIRST: [&str; 12] = [
    "abbr", "tooltip", "sic", "not a typo", "proper name", "smallcaps", "sc", "var", "mvar",
    "citation needed span", "cns", "clarify span",
];
const LISTS: [&str; 4] = ["List of ", "Lists of ", "Index of ", "Outline of "];

pub static WIKI: Wiki = Wiki {
    redirects: &[],
    unseen_namespaces: &[],
    apparatus: &[
        "See also",
        "Notes",
        "Footnotes",
        "References",
        "Notes and references",
        "Citations",
        "Sources",
        "Works cited",
        "Bibliography",
        "Further reading",
        "External links",
    ],
    shown_arguments: |name| match name {
        // A number and its unit.
        "convert" | "cvt" => 2,
        _ => SHOW_FIRST.contains(&name).into(),
    },
    shown_names: &[],
    label: LazyLock::new(|| {
        let labels = r"(?:note |nb )?[0-9]{1,4}|[a-z]|[a-z ]{1,30}(?: needed|\?)|update|dead link|failed verification";
        Regex::new(&format!(r"\[(?:{labels})\]")).unwrap()
    }),
    without_footnotes,
    disambiguation: "disambiguation",
    disambiguation_templates: &["Disambiguation", "Disambig", "Dmbox", "Set index article"],
    disambiguation_categories: &[
        "Disambiguation pages",
        "All disambiguation pages",
        "All set index articles",
    ],
    // "Index of refraction" is a redirect.
    is_list: |title| LISTS.iter().any(|opening| title.starts_with(opening)),
};

/// Nothing need mark where the notes start, so from the first citation on only prose is kept.
fn without_footnotes(text: &str) -> String {
    static CITATION: LazyLock<Regex> = LazyLock::new(|| {
        let dated =
            r"Retrieved (?:on )?(?:[0-9]|[A-Z][a-z]+ [0-9])|Archived (?:from the original|[0-9])";
        let numbered = r"(?:ISBN|ISSN|PMID|OCLC) [0-9]|doi:10|[ ,]pp?\. [0-9]";
        Regex::new(&format!(r#"{dated}|{numbered}|\^ (?:"|[A-Z][a-z]|a b )"#)).unwrap()
    });
    let Some(first) = CITATION.find(text) else { return text.into() };
    let is_prose = |sentence: &&str| {
        !sentence.trim_start().starts_with(['"', '^'])
            && words(sentence).count() >= MIN_PROSE_WORDS
            && words(sentence).any(is_grammar)
            && !CITATION.is_match(sentence)
    };
    let (body, notes) = text.split_at(first.start());
    let mut kept: Vec<_> = Language::En.sentences(body).collect();
    kept.truncate(kept.iter().rposition(is_prose).map_or(0, |last| last + 1));
    kept.extend(Language::En.sentences(notes).filter(is_prose));
    kept.iter().map(|sentence| sentence.trim()).collect::<Vec<_>>().join(" ")
}
