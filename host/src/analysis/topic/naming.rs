//! Whether a page names the query's words, in any spelling.

use super::Subject;
use crate::{
    analysis::{
        query::Keyword,
        terms::{Text, Vocabulary},
    },
    language::fold,
    vectors::Word,
};

/// So long a name is itself even where the segmenter runs it into the letters beside it.
const UNMISTAKABLE_LETTERS: usize = 4;

pub struct Naming {
    /// For each word of the query, from 0 to 1: the share of it that the page names.
    pub named: Vec<f32>,
    /// For each term, whether it is a word of the query. Any page can repeat those.
    pub is_own: Vec<bool>,
}

impl Naming {
    pub fn of(subject: &Subject, text: &Text, vocabulary: &Vocabulary) -> Self {
        let mut is_own_token = vec![false; text.tokens.len()];
        let mut named = Vec::new();
        for (profile, _) in &subject.profiles {
            let keyword = &profile.keyword;
            let mut is_named = false;
            for spelling in keyword.spellings() {
                for span in text.tokens.find(&spelling) {
                    is_named = true;
                    is_own_token[span].fill(true);
                }
            }
            named.push(if is_named { 1.0 } else { loosely(keyword, text, vocabulary) });
        }
        let typed =
            |word: Word| subject.profiles.iter().any(|(own, _)| own.keyword.word() == Some(word));
        let is_own = vocabulary.terms.iter().map(|term| {
            term.word.is_some_and(typed) || is_own_token[term.first.clone()].iter().all(|&own| own)
        });
        Self { named, is_own: is_own.collect() }
    }
}

/// Inflected, mistyped, run into other letters, or only by its parts.
fn loosely(keyword: &Keyword, text: &Text, vocabulary: &Vocabulary) -> f32 {
    let language = text.tokens.language;
    let stem = language.rules.stem(&keyword.surface);
    let is_inside = || {
        stem.chars().count() >= language.characters(UNMISTAKABLE_LETTERS)
            && !text.tokens.is_empty()
            && text.tokens.surface(0..text.tokens.len()).contains(stem)
    };
    let is_mistyped = || {
        let words = keyword.surface.split(' ').count();
        let mut spans =
            (words..=text.tokens.len()).map(|end| text.tokens.surface(end - words..end));
        !keyword.word().is_some_and(Word::has_own_vector)
            && spans.any(|meant| language.rules.is_slip(&keyword.surface, meant))
    };
    if keyword.word().is_some_and(|word| vocabulary.has(word)) || is_inside() || is_mistyped() {
        return 1.0;
    }
    let pieces: Vec<_> = keyword.text.split(['・', '-']).map(fold).collect();
    if pieces.len() > 1 {
        let found = pieces
            .iter()
            .filter(|piece| !piece.is_empty() && text.tokens.find(piece).next().is_some());
        return found.count() as f32 / pieces.len() as f32;
    }
    let parts = &keyword.parts;
    parts.iter().filter(|&&part| vocabulary.has(part)).count() as f32 / (parts.len() + 1) as f32
}
