//! How a language's wikis mark what is not the prose of an article.

use std::sync::LazyLock;

use regex::Regex;

use super::Language;

/// Only what the language adds to the names that all wikis share. Templates, namespaces and
/// redirects are in lower case.
pub struct Wiki {
    pub redirects: &'static [&'static str],
    /// Of links that show a picture or file the page.
    pub unseen_namespaces: &'static [&'static str],
    /// Headings of sections that cite other works and say nothing themselves.
    pub apparatus: &'static [&'static str],
    /// How many of a template's first arguments are part of the sentence.
    pub shown_arguments: fn(&str) -> usize,
    /// The names by which a shown argument may also be given.
    pub shown_names: &'static [&'static str],

    /// The marks of footnotes and doubts in a rendered page, with their brackets.
    pub label: LazyLock<Regex>,
    /// Of a rendered page, on one line.
    pub without_footnotes: fn(&str) -> String,

    /// It stands in brackets at the end of a title.
    pub disambiguation: &'static str,
    /// These two are spelt as a dump has them.
    pub disambiguation_templates: &'static [&'static str],
    pub disambiguation_categories: &'static [&'static str],
    /// By its title.
    pub is_list: fn(&str) -> bool,
}

impl Wiki {
    /// `site` is a database or an address, as `enwiki` or `https://en.wikipedia.org`. If it names
    /// no language, `text` decides.
    pub fn of(site: &str, text: &str) -> &'static Self {
        let site = site.split_once("//").map_or(site, |(_, host)| host);
        let is_named = |language: &Language| {
            let rest = site.strip_prefix(language.code);
            rest.is_some_and(|rest| rest.starts_with("wik") || rest.starts_with('.'))
        };
        let named = Language::ALL.into_iter().find(is_named);
        named.or_else(|| Language::of_text(text)).unwrap_or_default().wiki
    }
}

impl Language {
    /// Wikimedia's name for the database of its Wikipedia.
    pub fn wikipedia(self) -> String {
        format!("{}wiki", self.code)
    }
}
