//! When a page gets no score.

use crate::{
    analysis::{Reason, terms::Prose},
    text::{is_kana, is_letter},
};

/// With less running text, or fewer known terms, there is nothing to judge.
const MIN_PROSE_CHARS: usize = 80;
const MIN_TERMS: usize = 10;
/// Fewer letters tell no language.
const MIN_LETTERS: usize = 20;
/// Characters that are looked at to tell it.
const LANGUAGE_SAMPLE: usize = 20_000;
/// Japanese prose is over half kana. A page that quotes much code has less, and Chinese has none.
const MIN_KANA_SHARE: f32 = 0.05;

/// What a method made of the query and the page.
pub struct Grounds {
    pub has_topic: bool,
    /// Links led to the page from a search result, and it never names the subject.
    pub has_strayed: bool,
    pub known_terms: usize,
}

pub fn reason(prose: &Prose, grounds: Grounds) -> Option<Reason> {
    let running = prose.running().flat_map(|spot| prose.at(spot).chars());
    if is_foreign(prose) {
        Some(Reason::UnsupportedLanguage)
    } else if !grounds.has_topic {
        Some(Reason::UnknownQuery)
    } else if running.filter(|c| !c.is_whitespace()).nth(MIN_PROSE_CHARS - 1).is_none() {
        Some(Reason::TooLittleText)
    } else if grounds.has_strayed {
        Some(Reason::AnotherTopic)
    } else if grounds.known_terms < MIN_TERMS {
        Some(Reason::TooLittleEvidence)
    } else {
        None
    }
}

pub fn is_foreign(Prose { blocks, main_blocks, .. }: &Prose) -> bool {
    let is_main =
        |index: &usize| main_blocks.is_empty() || main_blocks.binary_search(index).is_ok();
    let text = (0..blocks.len())
        .filter(is_main)
        .flat_map(|index| blocks[index].text.chars())
        .take(LANGUAGE_SAMPLE);
    let (mut letters, mut kana) = (0, 0);
    for character in text {
        kana += usize::from(is_kana(character));
        letters += usize::from(is_letter(character));
    }
    letters >= MIN_LETTERS && (kana as f32) < MIN_KANA_SHARE * letters as f32
}
