//! Folds width and case (NFKC, then lower case), and maps places back to the original text.

use std::ops::Range;

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

/// `text` with its width and case folded.
pub fn fold(text: &str) -> String {
    let mut folded = Folded::default();
    folded.set(text);
    folded.text
}

/// A folded text that remembers where it differs in length from the original.
#[derive(Default)]
pub(super) struct Folded {
    pub text: String,
    edits: Vec<Edit>,
}

struct Edit {
    folded: Range<usize>,
    original: Range<usize>,
}

impl Folded {
    pub fn set(&mut self, original: &str) {
        self.set_respelt(original, |_, _| None);
    }

    /// `respelt` says what a character at some byte stands for, if it is not itself.
    pub fn set_respelt(
        &mut self,
        original: &str,
        respelt: impl Fn(char, usize) -> Option<&'static str>,
    ) {
        self.text.clear();
        self.edits.clear();
        let mut copied = 0;
        let mut characters = original.char_indices().peekable();
        let mut previous = 0;
        while let Some((at, character)) = characters.next() {
            let respelt = respelt(character, at);
            if respelt.is_some() || !is_folded(character) {
                // A combining mark is folded together with the letter before it.
                let start = if combines(character) { previous.max(copied) } else { at };
                while characters.next_if(|&(_, next)| combines(next)).is_some() {}
                let end = characters.peek().map_or(original.len(), |&(at, _)| at);
                self.text.push_str(&original[copied..start]);
                self.push(&original[start..end], start, respelt);
                copied = end;
            }
            previous = at;
        }
        self.text.push_str(&original[copied..]);
    }

    fn push(&mut self, cluster: &str, original_start: usize, respelt: Option<&str>) {
        let start = self.text.len();
        if let Some(respelt) = respelt {
            self.text.push_str(respelt);
        } else if let Some(ascii) = as_ascii(cluster) {
            self.text.push(ascii.to_ascii_lowercase());
        } else {
            let visible = cluster.chars().filter(|&c| !is_invisible(c));
            // IPADIC takes ・ for a katakana letter, which glues bullets and lists into one word.
            let separated = visible.nfkc().map(|c| if c == '・' { '、' } else { c });
            self.text.extend(separated.flat_map(char::to_lowercase));
        }
        let pushed = &self.text[start..];
        if pushed.len() != cluster.len() || pushed.chars().nth(1).is_some() {
            self.edits.push(Edit {
                folded: start..self.text.len(),
                original: original_start..original_start + cluster.len(),
            });
        }
    }

    /// The bytes of the original that `folded` came from. Part of an expansion (㍿) means all of it.
    pub fn original(&self, folded: Range<usize>) -> Range<usize> {
        let last_edit = |count: usize| count.checked_sub(1).map(|index| &self.edits[index]);
        let past = |edit: &Edit, at: usize| edit.original.end + at.saturating_sub(edit.folded.end);
        let start = match last_edit(self.edits.partition_point(|e| e.folded.start <= folded.start))
        {
            None => folded.start,
            Some(edit) if folded.start < edit.folded.end => edit.original.start,
            Some(edit) => past(edit, folded.start),
        };
        let end = last_edit(self.edits.partition_point(|e| e.folded.start < folded.end))
            .map_or(folded.end, |edit| past(edit, folded.end));
        start..end
    }
}

/// Most of any text, which needs no look at Unicode's tables.
fn is_folded(character: char) -> bool {
    matches!(character, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '一'..='\u{9FFF}' | '、'..='】')
        || matches!(character, '\0'..='@' | '['..='\x7F')
}

/// Most of the rest: one ASCII character, in either width.
fn as_ascii(cluster: &str) -> Option<char> {
    Some(narrowed(cluster.parse().ok()?)).filter(char::is_ascii)
}

pub(super) fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}

fn combines(character: char) -> bool {
    !is_folded(character)
        && (matches!(character, 'ﾞ' | 'ﾟ') || canonical_combining_class(character) != 0)
}

/// Soft hyphens, zero-width marks, glyph selectors and hair spaces, which would cut a word in two.
pub fn is_invisible(character: char) -> bool {
    character == '\u{200A}'
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}
