//! A run of adjacent nouns, and the nouns that it contains.

use std::ops::Range;

use super::{Kind, Language, folding::Folded};

/// A noun joins at most this many words.
pub const MAX_PARTS: usize = 3;

/// Adjacent nouns, such as 認知|症|予防.
#[derive(Clone, Copy)]
pub struct Compound<'a> {
    pub language: Language,
    names: &'a str,
    parts: &'a [Part],
    line: &'a Folded,
    /// Where `line` starts in the text that was read.
    line_start: usize,
}

struct Part {
    /// In `Compound::names`.
    name: Range<usize>,
    /// In the folded line.
    place: Range<usize>,
    kind: Kind,
}

/// One word of a compound, or a join of up to [`MAX_PARTS`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Noun<'a> {
    /// With its spelling folded.
    pub name: &'a str,
    /// Which of the compound's parts it joins.
    pub parts: Range<usize>,
}

impl<'a> Compound<'a> {
    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    pub fn kind(&self, part: usize) -> Kind {
        self.parts[part].kind
    }

    /// Every noun that a document with this compound contains.
    pub fn nouns(self) -> impl Iterator<Item = Noun<'a>> {
        (0..self.parts.len()).flat_map(move |start| self.nouns_from(start))
    }

    /// The nouns that start at one part, longest first.
    pub fn nouns_from(self, start: usize) -> impl Iterator<Item = Noun<'a>> {
        let last_end = match self.kind(start) {
            Kind::Suffix => start,
            _ => self.parts.len().min(start + MAX_PARTS),
        };
        (start..last_end)
            .rev()
            .map(move |last| Noun { name: self.name(start..last + 1), parts: start..last + 1 })
    }

    /// The folded spelling of some parts.
    pub fn name(&self, parts: Range<usize>) -> &'a str {
        &self.names[self.parts[parts.start].name.start..self.parts[parts.end - 1].name.end]
    }

    /// The bytes that some parts take in the text that was read.
    pub fn place(&self, parts: Range<usize>) -> Range<usize> {
        let folded = self.parts[parts.start].place.start..self.parts[parts.end - 1].place.end;
        let place = self.line.original(folded);
        self.line_start + place.start..self.line_start + place.end
    }
}

/// The compound that a segmenter is in the middle of.
pub(super) struct Gathering {
    language: Language,
    names: String,
    parts: Vec<Part>,
}

impl Gathering {
    pub fn new(language: Language) -> Self {
        Self { language, names: String::new(), parts: Vec::new() }
    }

    /// Where its last part ends, in the folded line.
    pub fn end(&self) -> Option<usize> {
        self.parts.last().map(|last| last.place.end)
    }

    pub fn push(&mut self, kind: Kind, place: Range<usize>, write_name: impl FnOnce(&mut String)) {
        self.names.push_str(self.language.joint);
        let start = self.names.len();
        write_name(&mut self.names);
        self.parts.push(Part { name: start..self.names.len(), place, kind });
    }

    /// Hands it over, if it has a noun, and starts the next.
    pub fn finish(
        &mut self,
        line: &Folded,
        line_start: usize,
        found: &mut dyn FnMut(Compound<'_>),
    ) {
        let Self { language, names, parts } = self;
        if parts.iter().any(|part| part.kind != Kind::Suffix) {
            found(Compound { language: *language, names, parts, line, line_start });
        }
        names.clear();
        parts.clear();
    }
}
