//! The phrases that may be underlined. The heaviest weights would make poor underlines.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::{
    analysis::UnderlineKind,
    text::{Kind, Tokens, is_denial},
};

pub const MAX_MARK_TOKENS: usize = 8;

/// Each with its kind, and from 0 to 1 how surely a page that has it is of that kind.
#[derive(Clone, Default)]
pub struct Marks(FxHashMap<String, (UnderlineKind, f32)>);

impl Marks {
    pub(in crate::analysis) fn parse<'a>(
        rows: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Option<Self> {
        let row = |(phrase, cells): (&str, &str)| {
            let (kind, sureness) = cells.split_once('\t')?;
            let kind = if kind == "claim" { UnderlineKind::Claim } else { UnderlineKind::Selling };
            Some((phrase.to_owned(), (kind, sureness.parse().ok()?)))
        };
        rows.map(row).collect::<Option<_>>().map(Self)
    }

    /// Those of a sentence, from left to right, each as long as it can be.
    pub fn find(
        &self,
        tokens: &Tokens,
        sentence: Range<usize>,
    ) -> Vec<(Range<usize>, UnderlineKind, f32)> {
        let mut found = Vec::new();
        let mut start = sentence.start;
        while start < sentence.end {
            let mark = |end| {
                let &(kind, sureness) = self.0.get(&mark_key(tokens, start..end)?)?;
                Some((start..with_endings(tokens, end, sentence.end)?, kind, sureness))
            };
            let longest =
                (start + 1..=sentence.end.min(start + MAX_MARK_TOKENS)).rev().find_map(mark);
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
    let (first, rest) = tokens[span.clone()].split_first()?;
    let starts_word = !first.kind.is_grammar() && first.kind != Kind::Suffix;
    let word = |at: usize| match tokens[at].kind {
        Kind::Number => "0",
        kind if kind.is_inflected() && at + 1 == span.end => tokens.name(at..at + 1),
        _ => tokens.surface(at..at + 1),
    };
    (starts_word && rest.iter().all(|token| token.is_joined))
        .then(|| span.clone().map(word).collect())
}
