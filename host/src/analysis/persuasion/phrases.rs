//! A sentence's phrases: its words and marks, and each pair of those.

use std::{fmt, ops::Range};

use xxhash_rust::xxh3::xxh3_64;

use crate::language::{Kind, Quote, Tokens, is_invisible};

/// Stands before a quoted word in the table. Such a word has weights of its own, since it is
/// usually someone else who says it.
const QUOTED: &str = "<quoted>";
/// Paired with the first and the last word. A denial or a question often shows only at the end.
const EDGE: Word = Word { spelling: Spelling::Text("<edge>"), is_quoted: false };

#[derive(Clone, Copy)]
struct Word<'a> {
    spelling: Spelling<'a>,
    is_quoted: bool,
}

#[derive(Clone, Copy)]
enum Spelling<'a> {
    Text(&'a str),
    Mark(char),
}

/// A hash of a phrase.
pub type Key = u64;

/// The words of one sentence, between two edges.
pub struct Phrases<'a>(Vec<Word<'a>>);

impl<'a> Phrases<'a> {
    /// `span` is the tokens that were read from `sentence`.
    pub fn of(sentence: &str, tokens: &'a Tokens, span: Range<usize>) -> Self {
        // A quotation that is never closed hides nothing.
        let rules = tokens.language.rules;
        let closes =
            |&(at, mark): &(usize, char)| rules.quote(sentence, at, mark) == Some(Quote::Closes);
        let last_closing = sentence.char_indices().rfind(closes).map_or(0, |(at, _)| at);
        let mut words = Vec::with_capacity(2 * span.len());
        words.push(EDGE);
        let (mut read, mut depth) = (0, 0_u32);
        for token in span.map(Some).chain([None]) {
            let place = token.map_or(sentence.len()..sentence.len(), |at| tokens[at].place.clone());
            // Two tokens share a place where one character stands for both, as ㍿ does.
            for (at, mark) in sentence[read.min(place.start)..place.start].char_indices() {
                let quote = rules.quote(sentence, read + at, mark);
                depth = depth.saturating_sub((quote == Some(Quote::Closes)).into());
                if !(mark.is_whitespace() || mark.is_alphanumeric() || is_invisible(mark)) {
                    let spelling = rules.usual_mark(mark).map(Spelling::Mark);
                    words.extend(spelling.map(|spelling| Word { spelling, is_quoted: depth > 0 }));
                }
                depth += u32::from(quote == Some(Quote::Opens) && read + at < last_closing);
            }
            let spelling = token.map(|at| Spelling::Text(general_form(tokens, at)));
            words.extend(spelling.map(|spelling| Word { spelling, is_quoted: depth > 0 }));
            read = place.end;
        }
        words.push(EDGE);
        Self(words)
    }

    pub fn keys(&self) -> Vec<Key> {
        self.each(|word| word.key(), |&first, &second| pair(first, second))
    }

    /// As the table writes them, in the order of the keys.
    pub fn texts(&self) -> Vec<String> {
        self.each(|word| word.to_string(), |first, second| format!("{first} {second}"))
    }

    fn each<T>(&self, single: impl Fn(&Word) -> T, join: impl Fn(&T, &T) -> T) -> Vec<T> {
        let mut words: Vec<T> = self.0.iter().map(single).collect();
        let pairs: Vec<T> = words.windows(2).map(|two| join(&two[0], &two[1])).collect();
        words.drain(1..words.len() - 1).chain(pairs).collect()
    }
}

/// Of a phrase as the table writes it.
pub fn key_of(text: &str) -> Key {
    let word = |text: &str| {
        let unquoted = text.strip_prefix(QUOTED);
        Word { spelling: Spelling::Text(unquoted.unwrap_or(text)), is_quoted: unquoted.is_some() }
            .key()
    };
    text.split(' ').map(word).reduce(pair).unwrap_or(0)
}

/// All numbers are one word, and so are all names: no site, brand or date may decide.
fn general_form(tokens: &Tokens, at: usize) -> &str {
    match tokens[at].kind {
        Kind::Number => "0",
        _ if tokens.language.rules.is_foreign(tokens.surface(at..at + 1)) => "<foreign>",
        Kind::Name => "<name>",
        _ => tokens.name(at..at + 1),
    }
}

fn pair(first: Key, second: Key) -> Key {
    first.rotate_left(17).wrapping_mul(31) ^ second
}

impl Word<'_> {
    fn key(self) -> Key {
        let hash = match self.spelling {
            Spelling::Text(text) => xxh3_64(text.as_bytes()),
            Spelling::Mark(mark) => xxh3_64(mark.encode_utf8(&mut [0; 4]).as_bytes()),
        };
        // Not a second seed: on one letter, XXH3 would then give another letter's hash.
        if self.is_quoted { !hash } else { hash }
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.is_quoted { QUOTED } else { "" })?;
        match self.spelling {
            Spelling::Text(text) => out.write_str(text),
            Spelling::Mark(mark) => write!(out, "{mark}"),
        }
    }
}
