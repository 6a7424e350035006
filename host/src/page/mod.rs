//! A page as blocks of text, and which of them are its main text.

mod block;
mod html;
mod interstitial;
mod main_text;
mod plain;
mod prose;

use std::sync::LazyLock;

pub use block::{Block, Container, Hints};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
pub use html::{MAX_PAGE_BYTES, TooComplex, blocks_from_html, is_html};
pub use interstitial::Interstitial;
pub use main_text::main_blocks;
pub use plain::blocks_from_text;
pub use prose::is_prose;
use regex::bytes::Regex;

pub const WEB_ARCHIVE: &str = "a web archive (MHTML, .mht) or a mail; save it as HTML or as text";

/// Guessing costs as much as all the rest of scoring, and this much text is ample for it.
const GUESSED_BYTES: usize = 256 << 10;

/// The one place where files and pages become text. A byte-order mark outranks the guess.
pub fn decode(bytes: &[u8]) -> String {
    decode_with_encoding(bytes).0
}

/// The text, and its encoding if all the bytes are valid in that.
pub fn decode_with_encoding(bytes: &[u8]) -> (String, Option<&'static Encoding>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
    detector.feed(&bytes[..sample], false);
    let guess = detector.guess(Some(b"jp"), Utf8Detection::Allow);
    let (text, encoding, has_errors) = guess.decode(bytes);
    (text.into_owned(), (!has_errors).then_some(encoding))
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is neither text nor HTML; save the page as UTF-8 text or as HTML")]
    Binary,
    #[error("it is {WEB_ARCHIVE}")]
    WebArchive,
    #[error(transparent)]
    TooComplex(#[from] TooComplex),
}

/// The blocks of a page as it was saved or served.
pub fn blocks_from_bytes(bytes: &[u8]) -> Result<Vec<Block>, Unreadable> {
    Ok(blocks(&readable_text(bytes)?)?)
}

/// A saved or served page, decoded.
pub fn readable_text(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_PAGE_BYTES {
        return Err(TooComplex::Size.into());
    }
    if is_web_archive(bytes) {
        return Err(Unreadable::WebArchive);
    }
    let text = decode(bytes);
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

#[cfg(test)]
mod tests;
