//! Files that hold one document: a web page or plain text.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs::{EUC_JP, Encoding, ISO_2022_JP, SHIFT_JIS, UTF_8};

use super::{Entry, refuse_binary};
use crate::{
    corpus::stream::Stream,
    page::{self, Decoded},
};

const JAPANESE_ENCODINGS: [&Encoding; 4] = [UTF_8, SHIFT_JIS, EUC_JP, ISO_2022_JP];
/// A page with more errors than a cut letter here and there declares the wrong encoding.
const MIN_BYTES_PER_ERROR: usize = 200;

pub fn read(stream: &mut Stream) -> Result<Entry> {
    page_entry(&whole_text(stream)?, None)
}

/// The main text of HTML, or all of plain text, one block a line.
pub fn page_entry(page: &str, credit: Option<&'static str>) -> Result<Entry> {
    let blocks = page::blocks(page)?;
    let lines: Vec<_> = if page::is_html(page) {
        page::main_blocks(&blocks).into_iter().map(|index| &*blocks[index].text).collect()
    } else {
        blocks.iter().map(|block| &*block.text).collect()
    };
    Ok(Entry::new(None, lines.join("\n"), credit))
}

pub fn whole_text(stream: &mut Stream) -> Result<String> {
    refuse_binary(stream.head())?;
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes)?;
    sound_text(&bytes, None)
}

/// A damaged file decodes too, as some other language. That must not reach the store.
pub fn sound_text(bytes: &[u8], charset: Option<&str>) -> Result<String> {
    let Decoded { text, encoding, is_guess, has_errors } = page::decode(bytes, charset);
    let is_sound = if is_guess {
        !has_errors && JAPANESE_ENCODINGS.contains(&encoding)
    } else {
        !has_errors || text.matches('\u{FFFD}').count() * MIN_BYTES_PER_ERROR <= bytes.len()
    };
    ensure!(
        is_sound,
        "line {}: the text is damaged, or is not in the encoding that it declares, or else in \
         UTF-8, Shift_JIS or EUC-JP; save it as UTF-8",
        first_damaged_line(bytes)
    );
    Ok(text)
}

/// Where the encoding that gets furthest breaks down.
fn first_damaged_line(bytes: &[u8]) -> usize {
    let sound_lines = |encoding: &&'static Encoding| {
        encoding.decode(bytes).0.split('\n').position(|line| line.contains('\u{FFFD}'))
    };
    JAPANESE_ENCODINGS.iter().filter_map(sound_lines).max().unwrap_or(0) + 1
}
