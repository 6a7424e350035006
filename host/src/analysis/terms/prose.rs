//! The sentences of a page's own text, up to the limits.

use std::ops::Range;

use crate::{
    analysis::{
        Place,
        limits::{SCORED_BLOCKS, SCORED_CHARS},
    },
    page::{self, Block, Parts},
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
        let Parts { main, own } = page::parts(&blocks[..blocks.len().min(SCORED_BLOCKS)]);
        let truncated = blocks.len() > SCORED_BLOCKS;
        let mut prose = Self { blocks, main_blocks: main, sentences: Vec::new(), truncated };
        let mut room = SCORED_CHARS;
        for block in own {
            let text = take_chars(&blocks[block].text, &mut room);
            let mut start = 0;
            for sentence in sentences(text) {
                // A table says its piece without grammar.
                let is_cell = matches!(innermost_tag(&blocks[block]), Some("td" | "th"))
                    && !sentence.is_ascii();
                let is_running =
                    (is_cell || sentence.contains(is_hiragana)) && page::is_prose(sentence);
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
