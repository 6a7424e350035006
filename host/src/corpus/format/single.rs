//! Files that hold one document: a web page or plain text.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::{Entry, refuse_binary};
use crate::{
    corpus::stream::Stream,
    language::{Files, Language},
    page::{self, Decoded},
};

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
    let is_sound = if is_guess && encoding.is_single_byte() {
        // Any bytes decode so. They must read as a language, and not be UTF-8 with a few errors.
        let sound = bytes.utf8_chunks().filter(|chunk| !chunk.valid().is_ascii()).count();
        let is_read = |one: &Language| {
            one.files.encodings.contains(&encoding) && one.rules.is_language_of(&text)
        };
        2 * sound < bytes.utf8_chunks().count() && Language::ALL.iter().any(is_read)
    } else if is_guess {
        !has_errors && strict_encodings().any(|one| one == encoding)
    } else {
        !has_errors || text.matches('\u{FFFD}').count() * MIN_BYTES_PER_ERROR <= bytes.len()
    };
    ensure!(
        is_sound,
        "line {}: the text is damaged, or is not in the encoding that it declares, or else in \
         UTF-8, {}; save it as UTF-8",
        first_damaged_line(bytes),
        Vec::from_iter(Files::all(|files| files.encodings).map(Encoding::name)).join(", ")
    );
    Ok(text)
}

/// Those in which damage shows as an error.
fn strict_encodings() -> impl Iterator<Item = &'static Encoding> {
    Files::all(|files| files.encodings).filter(|one| !one.is_single_byte()).chain([UTF_8])
}

/// Where the encoding that gets furthest breaks down.
fn first_damaged_line(bytes: &[u8]) -> usize {
    let sound_lines = |encoding: &'static Encoding| {
        encoding.decode(bytes).0.split('\n').position(|line| line.contains('\u{FFFD}'))
    };
    strict_encodings().filter_map(sound_lines).max().unwrap_or(0) + 1
}
