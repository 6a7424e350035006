//! When a page gets no score.

use crate::analysis::{
    Reason,
    score::thresholds::{MIN_PROSE_CHARS, MIN_TERMS},
    terms::passages::Wording,
    topic::subject::Subject,
};
use crate::{
    page::Block,
    text::{is_hiragana, is_katakana},
};

/// Fewer letters tell no language.
const MIN_LETTERS: usize = 20;
/// Characters that are looked at to tell it.
const LANGUAGE_SAMPLE: usize = 20_000;
/// Japanese prose is over half kana. A page that quotes much code has less, and Chinese has none.
const MIN_KANA_SHARE: f32 = 0.05;

/// `followed` says that links led to the page from a search result.
pub fn reason(
    blocks: &[Block],
    wording: &Wording,
    subject: &Subject,
    followed: bool,
) -> Option<Reason> {
    if is_foreign(blocks, &wording.main_blocks) {
        Some(Reason::UnsupportedLanguage)
    } else if subject.topic.documents == 0 {
        Some(Reason::UnknownQuery)
    } else if wording
        .prose
        .iter()
        .flat_map(|sentence| sentence.chars())
        .filter(|c| !c.is_whitespace())
        .take(MIN_PROSE_CHARS)
        .count()
        < MIN_PROSE_CHARS
    {
        Some(Reason::TooLittleText)
    } else if followed && !wording.mentions(&subject.topic.terms[0]) {
        Some(Reason::AnotherTopic)
    } else if wording.terms.len() < MIN_TERMS {
        Some(Reason::TooLittleEvidence)
    } else {
        None
    }
}

fn is_foreign(blocks: &[Block], main_blocks: &[usize]) -> bool {
    let is_main =
        |index: &usize| main_blocks.is_empty() || main_blocks.binary_search(index).is_ok();
    let text = (0..blocks.len())
        .filter(is_main)
        .flat_map(|index| blocks[index].text.chars())
        .take(LANGUAGE_SAMPLE);
    let (mut letters, mut kana) = (0, 0);
    for character in text {
        let is_kana =
            is_hiragana(character) || is_katakana(character) || matches!(character, 'ｦ'..='ﾝ');
        kana += usize::from(is_kana);
        // Unicode's tables are slow, and most of a Japanese page is settled without them.
        letters += usize::from(match character {
            '一'..='\u{9FFF}' => true,
            '、'..='】' | '（' | '）' => false,
            _ => is_kana || character.is_alphabetic(),
        });
    }
    letters >= MIN_LETTERS && (kana as f32) < MIN_KANA_SHARE * letters as f32
}
