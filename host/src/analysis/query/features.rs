//! What tells a query's subject from the words that say who, where, when or what is wanted.

use std::ops::Range;

use super::Keyword;
use crate::{
    analysis::{
        model::Features,
        terms::{known_parts, senses_of},
    },
    language::{Kind, Tokens},
    vectors::{Direction, Word},
};

/// Of the tokens `span`, in a `run` of tokens that is read as text.
pub fn of(keyword: &Keyword, tokens: &Tokens, span: &Range<usize>, run: &Range<usize>) -> Features {
    let mut features = Features::default();
    features.add("name", keyword.is_name);
    // Even a name's parts tell whether it is the subject.
    let keyword = &Keyword { is_name: false, ..keyword.clone() };
    let before = (span.start > run.start).then(|| span.start - 1);
    let after = (span.end < run.end).then_some(span.end);
    let kind = |at: Option<usize>| at.map_or("edge".into(), |at| format!("{:?}", tokens[at].kind));
    let (first, last) = (kind(Some(span.start)), kind(Some(span.end - 1)));
    let known = match keyword.word() {
        Some(word) if word.has_own_vector() => "own vector",
        Some(_) => "borrowed vector",
        None if keyword.direction().is_some() => "known by parts",
        None => "unknown",
    };

    features.flag(format!("starts {} {first}", kind(before)));
    features.flag(format!("ends {last} {}", kind(after)));
    features.flag(format!("{known}, {}", tokens.language.rules.scripts(&keyword.surface)));
    features.flag(format!("{known}, {} tokens", span.len().min(4)));
    features.flag(format!("{} letters", keyword.surface.chars().count().min(8)));
    let cuts_compound = [before, after].iter().flatten().any(|&at| tokens[at].kind.is_noun());
    let extent = if span == run {
        "all of a run"
    } else if cuts_compound {
        "part of a compound"
    } else {
        "in a phrase"
    };
    features.flag(format!("{known}, {extent}"));
    features.flag(format!("first {first}"));
    features.flag(format!("last {last}"));
    features.flag(format!("after {}", kind(before)));
    features.flag(format!("before {}", kind(after)));
    let inner = &tokens[span.clone()];
    if keyword.word().is_none() && inner.iter().any(|token| token.kind == Kind::Particle) {
        features.flag(format!("{known}, has a particle"));
    }
    let is_known = |wider: Range<usize>| wider != *span && !senses_of(tokens, wider).is_empty();
    let starts = span.start.saturating_sub(2).max(run.start)..=span.start;
    let mut wider =
        starts.flat_map(|start| (span.end..=run.end).take(3).map(move |end| start..end));
    features.add("inside a known word", wider.any(is_known));

    features.flag(format!("word {}", keyword.name));
    features.flag(format!("last word {}", tokens.name(span.end - 1..span.end)));
    for (side, at) in [("after word", before), ("before word", after)] {
        at.inspect(|&at| features.flag(format!("{side} {}", tokens.name(at..at + 1))));
    }

    let words = || keyword.word().into_iter().chain(keyword.parts.iter().copied());
    features.add("rarity", words().map(Word::rarity).reduce(f32::max).unwrap_or(0.0) / 2.0);
    let is_marker = |at: usize| tokens.language.rules.marks_topic(tokens.surface(at..at + 1));
    features.add("after a topic marker", (run.start..span.start).any(is_marker));
    features.add("aspect", keyword.is_aspect);
    features.add("common noun", keyword.word().is_some_and(Word::is_common_noun));
    let mut vector = |name: &'static str, direction: Option<Direction>| {
        features.0.extend(direction.map(|found| (name.into(), found.coordinates()[..].into())));
    };
    vector("vector", keyword.direction());
    vector("vector of last part", keyword.parts.last().map(|part| *part.direction()));
    let rest =
        after.filter(|&at| tokens[at].kind.is_noun()).map(|at| known_parts(tokens, at..run.end));
    vector(
        "vector of next noun",
        rest.and_then(|rest| Some(*rest.first()?.1.first()?.direction())),
    );
    features
}
