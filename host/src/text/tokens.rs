//! Every word of a text, in order, without the marks and spaces between them.

use std::ops::Range;

use super::{Kind, is_hiragana};

#[derive(Default)]
pub struct Tokens {
    list: Vec<Token>,
    surfaces: String,
    names: String,
}

pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text that was read.
    pub place: Range<usize>,
    /// No mark or space stands between it and the token before.
    pub is_joined: bool,
    surface: Range<usize>,
    name: Range<usize>,
}

impl Tokens {
    pub(super) fn push(
        &mut self,
        kind: Kind,
        place: Range<usize>,
        is_joined: bool,
        surface: &str,
        write_name: impl FnOnce(&mut String),
    ) {
        let Self { list, surfaces, names } = self;
        let starts = (surfaces.len(), names.len());
        surfaces.push_str(surface);
        write_name(names);
        let (surface, name) = (starts.0..surfaces.len(), starts.1..names.len());
        list.push(Token { kind, place, is_joined, surface, name });
    }

    /// Some tokens as they were written, folded.
    pub fn surface(&self, span: Range<usize>) -> &str {
        &self.surfaces[self[span.start].surface.start..self[span.end - 1].surface.end]
    }

    /// Nouns as a store spells them, and verbs and adjectives in their dictionary form.
    pub fn name(&self, span: Range<usize>) -> &str {
        &self.names[self[span.start].name.start..self[span.end - 1].name.end]
    }

    /// Whether a token is in the letters of another language.
    pub fn is_foreign(&self, at: usize) -> bool {
        self.surface(at..at + 1).is_ascii()
    }

    /// Whether a noun is sure to name a thing. One letter has too many meanings, a foreign word has
    /// no good vector, and a noun that takes する or ends in hiragana is half a verb.
    pub fn is_thing(&self, span: Range<usize>) -> bool {
        let surface = self.surface(span.clone());
        let acts = span.end < self.len()
            && ["する", "できる", "いたす", "いただく", "くださる"]
                .contains(&self.name(span.end..span.end + 1));
        surface.chars().nth(1).is_some()
            && !surface.is_ascii()
            && !surface.ends_with(|last| is_hiragana(last) || last == '的')
            && !acts
    }

    pub fn place(&self, span: Range<usize>) -> Range<usize> {
        self[span.start].place.start..self[span.end - 1].place.end
    }

    /// The spans that spell `surface` and start and end with a word: 京都 is not in 東京|都.
    pub fn find<'a>(&'a self, surface: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        memchr::memmem::find_iter(self.surfaces.as_bytes(), surface).filter_map(|at| {
            let first = self.binary_search_by_key(&at, |token| token.surface.start).ok()?;
            let last = self.binary_search_by_key(&(at + surface.len()), |t| t.surface.end).ok()?;
            Some(first..last + 1)
        })
    }

    /// Keeps the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.list.truncate(count);
        self.surfaces.truncate(self.list.last().map_or(0, |last| last.surface.end));
        self.names.truncate(self.list.last().map_or(0, |last| last.name.end));
    }
}

impl std::ops::Deref for Tokens {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.list
    }
}
