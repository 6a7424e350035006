//! The sentences of a page's main text, up to the limits.

use std::ops::Range;

use crate::{
    analysis::{
        Place,
        limits::{SCORED_BLOCKS, SCORED_CHARS},
    },
    page::{self, Block},
    text::{is_hiragana, sentences},
};

/// Bytes of a block.
#[derive(Debug, Clone)]
pub struct Spot {
    pub block: usize,
    pub bytes: Range<usize>,
}

pub struct Prose<'a> {
    pub blocks: &'a [Block],
    pub main_blocks: Vec<usize>,
    /// Each with whether it is running Japanese, as keywords, labels, code and English are not.
    pub sentences: Vec<(Spot, bool)>,
    pub truncated: bool,
}

impl<'a> Prose<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let truncated = blocks.len() > SCORED_BLOCKS;
        let mut prose = Self { blocks, main_blocks: Vec::new(), sentences: Vec::new(), truncated };
        let mut room = SCORED_CHARS;
        for block in page::main_blocks(&blocks[..blocks.len().min(SCORED_BLOCKS)]) {
            prose.main_blocks.push(block);
            let text = take_chars(&blocks[block].text, &mut room);
            let mut start = 0;
            for sentence in sentences(text) {
                let is_running = sentence.contains(is_hiragana) && page::is_prose(sentence);
                let bytes = start..start + sentence.len();
                start = bytes.end;
                prose.sentences.push((Spot { block, bytes }, is_running));
            }
            if text.len() < blocks[block].text.len() {
                prose.truncated = true;
                break;
            }
        }
        prose
    }

    pub fn running(&self) -> impl Iterator<Item = &Spot> {
        self.sentences.iter().filter(|(_, is_running)| *is_running).map(|(spot, _)| spot)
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

/// As much of `text` as there is `room` for, which it uses up.
fn take_chars<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let past_room = (text.len() > *room).then(|| text.char_indices().nth(*room)).flatten();
    let taken = past_room.map_or(text, |(end, _)| &text[..end]);
    *room -= taken.chars().count();
    taken
}
