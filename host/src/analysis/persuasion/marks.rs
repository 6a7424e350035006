//! The phrases that may be underlined. The heaviest weights would make poor underlines.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    analysis::{UnderlineKind, model::rows},
    text::{Kind, Tokens, is_denial},
};

pub const MAX_MARK_TOKENS: usize = 8;

#[derive(Clone, Default)]
pub struct Marks {
    /// Each with its kind, and from 0 to 1 how surely a page that has it is of that kind.
    phrases: FxHashMap<String, (UnderlineKind, f32)>,
    /// The hash of every way in which one begins, so that the search can give up early.
    prefixes: FxHashSet<u64>,
}

impl Marks {
    pub(in crate::analysis) fn parse(file: &str) -> Option<Self> {
        let mut marks = Self::default();
        for (phrase, cells) in rows(file) {
            let (kind, sureness) = cells.split_once('\t')?;
            let kind = if kind == "claim" { UnderlineKind::Claim } else { UnderlineKind::Selling };
            marks.phrases.insert(phrase.to_owned(), (kind, sureness.parse().ok()?));
            let prefixes = phrase.char_indices().map(|(at, _)| &phrase[..at]);
            marks.prefixes.extend(prefixes.map(|prefix| xxh3_64(prefix.as_bytes())));
        }
        Some(marks)
    }

    /// Those of a sentence, from left to right, each as long as it can be.
    pub fn find(
        &self,
        tokens: &Tokens,
        sentence: Range<usize>,
    ) -> Vec<(Range<usize>, UnderlineKind, f32)> {
        let (mut found, mut key) = (Vec::new(), String::new());
        let mut start = sentence.start;
        while start < sentence.end {
            let mut longest = None;
            for end in start + 1..=sentence.end.min(start + MAX_MARK_TOKENS) {
                let Some(words) = mark_words(tokens, start..end) else { break };
                key.clear();
                key.extend(words);
                if let Some(&(kind, sureness)) = self.phrases.get(&key)
                    && let Some(end) = with_endings(tokens, end, sentence.end)
                {
                    longest = Some((start..end, kind, sureness));
                }
                key.clear();
                key.extend((start..end).map(|at| written(tokens, at)));
                if !self.prefixes.contains(&xxh3_64(key.as_bytes())) {
                    break;
                }
            }
            start = longest.as_ref().map_or(start + 1, |(span, ..)| span.end);
            found.extend(longest);
        }
        found
    }
}

/// Where the word that runs up to `end` ends, with its endings or its unit. `None` if they deny it.
fn with_endings(tokens: &Tokens, end: usize, limit: usize) -> Option<usize> {
    let word = |at: usize| tokens.surface(at..at + 1);
    let continues = |&at: &usize| match (tokens[at - 1].kind, tokens[at].kind) {
        // 93.4 and 1,980
        (Kind::Number, Kind::Number) => true,
        _ if !tokens[at].is_joined => false,
        (Kind::Number, next) => next == Kind::Suffix,
        (Kind::Verb | Kind::Adjective | Kind::Auxiliary, next) => {
            next == Kind::Auxiliary || ["て", "で", "てる", "でる"].contains(&word(at))
        }
        (_, next) => next == Kind::Auxiliary && is_denial(word(at)),
    };
    let mut endings = end..end + (end..limit).take_while(continues).count();
    let end = endings.end;
    endings.all(|at| !is_denial(word(at))).then_some(end)
}

/// How the table writes some tokens: a last verb in its dictionary form, and 0 for any number. `None`
/// if they cross a mark or a space, or start in the middle of a word.
pub fn mark_key(tokens: &Tokens, span: Range<usize>) -> Option<String> {
    mark_words(tokens, span).map(Iterator::collect)
}

fn mark_words(tokens: &Tokens, span: Range<usize>) -> Option<impl Iterator<Item = &str>> {
    let (first, rest) = tokens[span.clone()].split_first()?;
    let starts_word = !first.kind.is_grammar() && first.kind != Kind::Suffix;
    let word = move |at: usize| match tokens[at].kind.is_inflected() && at + 1 == span.end {
        true => tokens.name(at..at + 1),
        false => written(tokens, at),
    };
    (starts_word && rest.iter().all(|token| token.is_joined)).then(|| span.map(word))
}

fn written(tokens: &Tokens, at: usize) -> &str {
    if tokens[at].kind == Kind::Number { "0" } else { tokens.surface(at..at + 1) }
}
