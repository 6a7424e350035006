//! The sentences of a page's own text, up to the limits.

use std::ops::Range;

use crate::{
    analysis::{
        Place,
        limits::{SCORED_BLOCKS, SCORED_CHARS},
    },
    language::Language,
    page::{self, Block, Parts},
};

/// Bytes of a block.
#[derive(Debug, Clone)]
pub struct Spot {
    pub block: usize,
    pub bytes: Range<usize>,
}

/// A page to be scored.
pub struct Page<'a> {
    pub prose: Prose<'a>,
    /// Where it came from. Only the host is used.
    pub url: Option<&'a str>,
    /// It is not a search result, but was reached by links from one.
    pub followed: bool,
    /// Whose analyst to ask: the page's own, or else the query's.
    pub language: Language,
}

impl<'a> Page<'a> {
    pub fn of(blocks: &'a [Block], query: &str) -> Self {
        let expected = Language::of_query(query);
        let prose = Prose::of(blocks, expected);
        Self { language: prose.language.unwrap_or(expected), prose, url: None, followed: false }
    }
}

pub struct Prose<'a> {
    pub language: Option<Language>,
    pub blocks: &'a [Block],
    pub main_blocks: Vec<usize>,
    /// Each with whether it is running text, as keywords, labels, code and other languages are not.
    pub sentences: Vec<(Spot, bool)>,
    pub truncated: bool,
}

impl<'a> Prose<'a> {
    fn of(blocks: &'a [Block], expected: Language) -> Self {
        let Parts { main, own, language } =
            page::parts(&blocks[..blocks.len().min(SCORED_BLOCKS)], expected);
        let truncated = blocks.len() > SCORED_BLOCKS;
        let mut prose =
            Self { language, blocks, main_blocks: main, sentences: Vec::new(), truncated };
        let language = language.unwrap_or(expected);
        let mut room = SCORED_CHARS;
        for block in own {
            let text = take_chars(&blocks[block].text, &mut room);
            let mut start = 0;
            let is_cell = matches!(innermost_tag(&blocks[block]), Some("td" | "th"));
            for sentence in language.sentences(text) {
                let is_running = language.rules.is_running(sentence, is_cell);
                let bytes = start..start + sentence.len();
                start = bytes.end;
                prose.sentences.push((Spot { block, bytes }, is_running));
            }
            if text.len() < blocks[block].text.len() {
                prose.main_blocks.retain(|&main| main <= block);
                prose.truncated = true;
                break;
            }
        }
        prose
    }

    pub fn is_main(&self, spot: &Spot) -> bool {
        self.main_blocks.binary_search(&spot.block).is_ok()
    }

    /// The running sentences of the main text.
    pub fn running(&self) -> impl Iterator<Item = &Spot> {
        let running = self.sentences.iter().filter(|(_, is_running)| *is_running);
        running.map(|(spot, _)| spot).filter(|spot| self.is_main(spot))
    }

    /// A picture's description can be quoted, but the page does not show it.
    pub fn is_shown(&self, spot: &Spot) -> bool {
        innermost_tag(&self.blocks[spot.block]) != Some("img")
    }

    pub fn at(&self, spot: &Spot) -> &'a str {
        &self.blocks[spot.block].text[spot.bytes.clone()]
    }

    /// Without the white space at its ends.
    pub fn place(&self, spot: &Spot) -> Place {
        let rest = self.at(spot).trim_start();
        let start =
            self.blocks[spot.block].text[..spot.bytes.end - rest.len()].encode_utf16().count();
        let term = rest.trim_end();
        Place {
            block: spot.block,
            start,
            end: start + term.encode_utf16().count(),
            term: term.into(),
        }
    }
}

impl Spot {
    /// Some of its own bytes.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let start = self.bytes.start;
        Self { block: self.block, bytes: start + bytes.start..start + bytes.end }
    }
}

/// If it opens with this block.
fn innermost_tag(block: &Block) -> Option<&str> {
    Some(&block.hints.as_ref()?.opened.last()?.tag)
}

/// As much of `text` as there is `room` for, which it uses up.
fn take_chars<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let past_room = (text.len() > *room).then(|| text.char_indices().nth(*room)).flatten();
    let taken = past_room.map_or(text, |(end, _)| &text[..end]);
    *room -= taken.chars().count();
    taken
}
