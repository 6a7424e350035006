//! The one place where files and pages become text, in the order of the HTML Standard.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::bytes::Regex;

use super::html;

/// Guessing costs as much as all the rest of scoring, and this much text is ample for it.
const GUESSED_BYTES: usize = 256 << 10;
/// A `<meta>` should be in the first 1,024 bytes, but often follows a long script.
const DECLARING_BYTES: usize = 64 << 10;

pub struct Decoded {
    /// With U+FFFD for each invalid sequence.
    pub text: String,
    pub encoding: &'static Encoding,
    /// Nothing declared the encoding, and the bytes are not plainly UTF-8.
    pub is_guess: bool,
    pub has_errors: bool,
}

/// `charset` is the label in the Content-Type header, if the page was served with one.
pub fn decode(bytes: &[u8], charset: Option<&str>) -> Decoded {
    let declared = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| Encoding::for_label(charset?.as_bytes()))
        .or_else(|| bytes.starts_with(b"<\0?\0x\0").then_some(UTF_16LE))
        .or_else(|| bytes.starts_with(b"\0<\0?\0x").then_some(UTF_16BE))
        // Programs save a page as UTF-8 and leave its old `<meta>`.
        .or_else(|| (!bytes.is_ascii() && str::from_utf8(bytes).is_ok()).then_some(UTF_8))
        .or_else(|| html::declared_encoding(&bytes[..bytes.len().min(DECLARING_BYTES)]))
        .or_else(|| xml_encoding(bytes));
    let (text, encoding, has_errors) = declared.unwrap_or_else(|| guess(bytes)).decode(bytes);
    Decoded { text: text.into_owned(), encoding, is_guess: declared.is_none(), has_errors }
}

/// What an XML declaration names. One that could be read as ASCII is wrong to say UTF-16.
fn xml_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?-u)\A<\?xml[^>]*?encoding\s*=\s*["']([^"'>\s]+)["']"#).unwrap()
    });
    Some(Encoding::for_label(&DECLARATION.captures(bytes)?[1])?.output_encoding())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
    detector.feed(&bytes[..sample], false);
    // A few Japanese letters could as well be Chinese, but the hint would take "isn’t" for Japanese.
    let unhinted = detector.guess(None, Utf8Detection::Allow);
    if unhinted == WINDOWS_1252 {
        unhinted
    } else {
        detector.guess(Some(b"jp"), Utf8Detection::Allow)
    }
}
