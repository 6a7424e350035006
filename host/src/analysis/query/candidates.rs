//! Every stretch of a query that could be its subject.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{Keyword, features, operators::runs};
use crate::{
    analysis::{
        Result,
        model::Features,
        terms::{known_parts, senses_of},
    },
    language::{Kind, NounReader, Tokens},
    vectors::{Direction, Senses, Word},
};

/// No real query has more tokens, and no subject.
const MAX_QUERY_TOKENS: usize = 100;
const MAX_SUBJECT_TOKENS: usize = 7;
/// So few letters that only spell a sound are no word in a compound, and may go unexplained in one.
const MAX_SCRAP_LETTERS: usize = 2;

pub struct Candidate {
    pub keyword: Keyword,
    pub features: Features,
    /// It is one word or compound, and not a phrase or a piece of grammar.
    pub(super) is_word: bool,
    /// It is mere grammar, or ends in a word that only says what is wanted. However odd the
    /// query's other words are, they come first.
    pub(super) is_last_resort: bool,
    span: Range<usize>,
}

pub fn candidates(query: &str, reader: &mut NounReader) -> Result<Vec<Candidate>> {
    let language = reader.language;
    let query = language.rules.mend(query);
    let typed: String = query.nfkc().collect();
    let (mut tokens, mut candidates) = (Tokens::new(language), Vec::new());
    for searched in runs(&query, language) {
        let first = tokens.len();
        reader.tokenise(&searched, &mut tokens)?;
        tokens.truncate(MAX_QUERY_TOKENS);
        let run = first..tokens.len();
        let aspects: Vec<_> = spans(&run).filter(|span| names_aspect(&tokens, span)).collect();
        for span in spans(&run) {
            let mut keyword = Keyword::of(&tokens, span.clone());
            keyword.text = with_case_of(&typed, shown(&tokens, &span, &run, &searched));
            let kinds = || tokens[span.clone()].iter().map(|token| token.kind);
            let has_content =
                kinds().any(|kind| kind.is_inflected() || kind.is_noun() && kind != Kind::Suffix);
            let is_compound =
                span.len() == 1 || kinds().all(|kind| kind.is_noun() || kind == Kind::Prefix);
            let is_typed_noun = span == run && keyword.word().is_some_and(Word::is_common_noun);
            // 個人情報 is a word of its own, and 花粉症対策 is not.
            let ends_in = |aspect: &Range<usize>| {
                aspect.contains(&(span.end - 1))
                    && (aspect.start <= span.start || keyword.word().is_none())
            };
            candidates.push(Candidate {
                features: features::of(&keyword, &tokens, &span, &run),
                is_word: is_typed_noun || has_content && is_compound,
                is_last_resort: !has_content && span != run || aspects.iter().any(ends_in),
                keyword,
                span,
            });
        }
    }
    Ok(candidates)
}

fn spans(run: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let from = |start| (start + 1..=run.end).take(MAX_SUBJECT_TOKENS).map(move |end| start..end);
    run.clone().flat_map(from)
}

fn names_aspect(tokens: &Tokens, span: &Range<usize>) -> bool {
    let is_phrase = tokens[span.clone()].iter().any(|token| token.kind == Kind::Particle);
    !is_phrase
        && span.len() <= 2
        && [tokens.surface(span.clone()), tokens.name(span.clone())]
            .into_iter()
            .any(|words| tokens.language.rules.is_aspect(words))
}

impl Candidate {
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
            || self.keyword.surface == other.keyword.surface
    }
}

impl Keyword {
    /// A word that is asked about by itself: taken whole, in the sense that suits `topic`.
    pub fn named(
        word: &str,
        topic: Option<Direction>,
        reader: &mut NounReader,
    ) -> Result<Option<Self>> {
        let tokens = reader.tokens(word)?;
        let keyword = (!tokens.is_empty()).then(|| Self::of(&tokens, 0..tokens.len()));
        Ok(keyword.map(|keyword| keyword.in_context(topic.as_ref())))
    }

    fn of(tokens: &Tokens, span: Range<usize>) -> Self {
        let surface = tokens.surface(span.clone());
        // A word in kana, cut into scraps of grammar, has no dictionary form.
        let is_scraps =
            span.len() > 1 && tokens[span.clone()].iter().any(|t| t.kind.is_inflected());
        let name = if is_scraps { surface } else { tokens.name(span.clone()) };
        let senses = senses_of(tokens, span.clone());
        let is_aspect = names_aspect(tokens, &span);
        let mut parts = known_parts(tokens, span.clone());
        if !senses.is_empty() && parts.len() == 1 {
            let one = |at| (at..at + 1, senses_of(tokens, at..at + 1));
            let is_compound = span.len() > 1 && !is_scraps;
            parts = span.clone().filter(|_| is_compound).map(one).collect();
        }
        // A name says nothing by a scrap of it that happens to be a word: the プラス of a product.
        let phonetic = |span: &Range<usize>| {
            tokens.language.rules.phonetic_letters(tokens.surface(span.clone()))
        };
        let is_word = |(part, senses): &&(Range<usize>, Senses)| {
            let letters = tokens.surface(part.clone()).chars().filter(|c| c.is_alphabetic());
            !senses.is_empty()
                && (phonetic(part) > MAX_SCRAP_LETTERS || letters.count() > phonetic(part))
        };
        let explained: usize = parts.iter().filter(is_word).map(|(part, _)| phonetic(part)).sum();
        let is_name = phonetic(&span) > explained + MAX_SCRAP_LETTERS;
        let parts = parts.iter().filter(is_word).map(|(_, senses)| senses[0]).collect();
        Self {
            text: surface.into(),
            surface: surface.into(),
            name: name.into(),
            senses,
            parts,
            is_name,
            is_aspect,
        }
    }
}

fn shown<'a>(
    tokens: &'a Tokens,
    span: &Range<usize>,
    run: &Range<usize>,
    searched: &'a str,
) -> &'a str {
    let is_inflected = span.len() == 1 && tokens[span.start].kind.is_inflected();
    let cited = || tokens.language.rules.citation_form(tokens, span.start..run.end);
    if let Some(form) = is_inflected.then(cited).flatten() {
        return form;
    }
    // The signs of C++ and C# are no tokens.
    let place = tokens.place(span.clone());
    let end = searched.len() - searched[place.end..].trim_start_matches(['+', '#']).len();
    let end = if span.end == run.end { end } else { place.end };
    let is_unbroken = tokens.language.joint.is_empty()
        && tokens[span.start + 1..span.end].iter().all(|token| token.is_joined);
    match end == place.end && is_unbroken {
        true => tokens.surface(span.clone()),
        false => &searched[place.start..end],
    }
}

/// Folding made iDeCo lower case, and ・ a comma.
fn with_case_of(typed: &str, folded: &str) -> String {
    let found = typed.to_ascii_lowercase().replace('・', "、").find(folded);
    found.map_or(folded, |at| &typed[at..at + folded.len()]).into()
}
