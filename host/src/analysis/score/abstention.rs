//! When a page gets no score.

use crate::{
    analysis::{Reason, terms::Prose},
    language::Language,
};

/// With less running text, or fewer known terms, there is nothing to judge.
const MIN_PROSE_CHARS: usize = 80;
const MIN_TERMS: usize = 10;

/// What a method made of the query and the page.
pub struct Grounds {
    pub language: Language,
    pub has_topic: bool,
    /// Links led to the page from a search result, and it never names the subject.
    pub has_strayed: bool,
    pub known_terms: usize,
}

pub fn reason(prose: &Prose, grounds: Grounds) -> Option<Reason> {
    let running = prose.running().flat_map(|spot| prose.at(spot).chars());
    let least = grounds.language.characters(MIN_PROSE_CHARS);
    if prose.language != Some(grounds.language) {
        Some(Reason::UnsupportedLanguage)
    } else if !grounds.has_topic {
        Some(Reason::UnknownQuery)
    } else if running.filter(|c| !c.is_whitespace()).nth(least - 1).is_none() {
        Some(Reason::TooLittleText)
    } else if grounds.has_strayed {
        Some(Reason::AnotherTopic)
    } else if grounds.known_terms < MIN_TERMS {
        Some(Reason::TooLittleEvidence)
    } else {
        None
    }
}
