//! Every word of a text, in order, without the marks and spaces between them.

use std::ops::Range;

use super::{Kind, Language};

pub struct Tokens {
    pub language: Language,
    list: Vec<Token>,
    surfaces: String,
    names: String,
}

pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text that was read.
    pub place: Range<usize>,
    /// Nothing stands between it and the token before but what joins a compound's parts.
    pub is_joined: bool,
    surface: Range<usize>,
    name: Range<usize>,
}

impl Tokens {
    pub fn new(language: Language) -> Self {
        Self { language, list: Vec::new(), surfaces: String::new(), names: String::new() }
    }

    pub(super) fn push(
        &mut self,
        kind: Kind,
        place: Range<usize>,
        is_joined: bool,
        surface: &str,
        write_name: impl FnOnce(&mut String),
    ) {
        let Self { language, list, surfaces, names } = self;
        surfaces.push_str(language.joint);
        names.push_str(language.joint);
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
