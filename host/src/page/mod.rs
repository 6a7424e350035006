//! A page as blocks of text, and which of them are its main text and its own words.

mod block;
mod encoding;
mod html;
mod interstitial;
mod parts;
mod plain;

use std::sync::LazyLock;

pub use block::{Block, Container, Hints};
pub use encoding::{Decoded, decode};
pub use html::{MAX_PAGE_BYTES, TooComplex, blocks_from_html, is_html};
pub use interstitial::{Interstitial, unopened};
pub use parts::{Parts, main_blocks, parts};
pub use plain::blocks_from_text;
use regex::bytes::Regex;

pub const WEB_ARCHIVE: &str = "a web archive (MHTML, .mht) or a mail; save it as HTML or as text";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is neither text nor HTML; save the page as UTF-8 text or as HTML")]
    Binary,
    #[error("it is {WEB_ARCHIVE}")]
    WebArchive,
    #[error(transparent)]
    TooComplex(#[from] TooComplex),
}

/// A saved or served page, decoded. `charset` is the label in its Content-Type header.
pub fn readable_text(bytes: &[u8], charset: Option<&str>) -> Result<String, Unreadable> {
    if bytes.len() > MAX_PAGE_BYTES {
        return Err(TooComplex::Size.into());
    }
    if is_web_archive(bytes) {
        return Err(Unreadable::WebArchive);
    }
    let text = decode(bytes, charset).text;
    // A stray NUL may stand in a real page, but not at its start.
    if text.starts_with("%PDF-") || text.bytes().take(1 << 10).any(|byte| byte == 0) {
        return Err(Unreadable::Binary);
    }
    Ok(text)
}

/// MHTML starts with the headers of a mail, and its text is encoded as a mail's is.
pub fn is_web_archive(bytes: &[u8]) -> bool {
    static HEADERS: LazyLock<Regex> = LazyLock::new(|| {
        let header = r"(?:[a-z0-9-]+:|[ \t])[^\n]*\n";
        let mime = "(?:mime-version:|content-type: *multipart/)";
        Regex::new(&format!(r"(?i-u)\A(?:{header})*{mime}")).unwrap()
    });
    HEADERS.is_match(bytes)
}

/// The blocks of a page that is HTML or plain text, as its content shows.
pub fn blocks(page: &str) -> Result<Vec<Block>, TooComplex> {
    if is_html(page) { blocks_from_html(page) } else { Ok(blocks_from_text(page)) }
}

/// Cue words, in either case.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(&format!("(?i){source}")).unwrap()
}

#[cfg(test)]
mod tests;
