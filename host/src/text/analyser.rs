//! Segments text with lindera into tokens, or into the compounds that a store counts.

use anyhow::Result;
use lindera::{
    dictionary::{Dictionary, LexType},
    mode::Mode,
    segmenter::Segmenter,
    token::Token,
    worker::SegmentWorker,
};

use super::{
    Kind, Tokens, Words,
    compound::{Compound, Part},
    folding::Folded,
    is_katakana, is_letter, spelling,
};

/// Names what a noun is. A store holds no sentences, so a change here is a new store format.
pub const ANALYSER: &str = "lindera-ipadic-2.7.0/1";

/// Longer lines are cut, at a full stop where there is one, so that memory stays small.
const MAX_LINE_BYTES: usize = 8 << 10;
/// No real word is longer: 32 kana.
const MAX_WORD_BYTES: usize = 96;
/// Where `dictionary/build.rs` keeps the dictionary form, among a word's details.
const LEMMA: usize = 3;
const LONG_VOWEL: char = 'ー';

/// The dictionary with a store's added words. Share it, and take one reader a thread.
pub struct Analyser {
    segmenter: Segmenter,
}

impl Analyser {
    pub fn new(words: &Words) -> Result<Self> {
        let dictionary = mayutsuba_dictionary::load()?;
        let added = words.compile(&dictionary)?;
        let segmenter = Segmenter::new(Mode::Normal, dictionary, added);
        Ok(Self { segmenter })
    }

    pub fn reader(&self) -> NounReader {
        NounReader {
            worker: self.segmenter.new_worker(),
            kinds: Kinds::default(),
            line: Folded::default(),
            names: String::new(),
            parts: Vec::new(),
        }
    }
}

/// Finds the words of one text after another, reusing its buffers.
pub struct NounReader {
    worker: SegmentWorker,
    kinds: Kinds,
    line: Folded,
    names: String,
    parts: Vec<Part>,
}

impl NounReader {
    /// Calls `found` with each compound of `text`, in order.
    pub fn read(&mut self, text: &str, mut found: impl FnMut(Compound<'_>)) -> Result<()> {
        let mut start = 0;
        while start < text.len() {
            let line = first_line(&text[start..]);
            self.read_line(line, start, &mut found)?;
            start += line.len();
        }
        Ok(())
    }

    /// Appends the words of `text`, with their spelling mended and their places in it.
    pub fn tokenise(&mut self, text: &str, tokens: &mut Tokens) -> Result<()> {
        let Self { worker, kinds, line, .. } = self;
        let mut start = 0;
        while start < text.len() {
            let original = first_line(&text[start..]);
            line.set_mended(&spelling::mend(original));
            let mut last_end = None;
            for token in &mut worker.segment(&line.text)? {
                let kind = match kinds.of(token) {
                    _ if token.surface.starts_with(|c: char| c.is_ascii_digit())
                        && !is_word(token) =>
                    {
                        Kind::Number
                    }
                    kind if is_word(token) => kind,
                    _ => continue,
                };
                let place = line.original(token.byte_start..token.byte_end);
                let place = start + place.start..start + place.end;
                let is_joined = last_end.replace(token.byte_end) == Some(token.byte_start);
                let (surface, dictionary) = (token.surface.clone(), token.dictionary);
                let lemma = kind.is_inflected().then(|| token.details_iter().nth(LEMMA)).flatten();
                tokens.push(kind, place, is_joined, &surface, |names| match lemma {
                    Some(lemma) if lemma != "*" => names.push_str(lemma),
                    _ => push_spelling(names, &surface, dictionary),
                });
            }
            start += original.len();
        }
        Ok(())
    }

    fn read_line(
        &mut self,
        original: &str,
        line_start: usize,
        found: &mut impl FnMut(Compound<'_>),
    ) -> Result<()> {
        let Self { worker, kinds, line, names, parts } = self;
        line.set(original);
        let mut tokens = worker.segment(&line.text)?;
        let mut finish = |names: &mut String, parts: &mut Vec<Part>| {
            if parts.iter().any(|part| part.kind != Kind::Suffix) {
                found(Compound { names, parts, line, line_start });
            }
            names.clear();
            parts.clear();
        };
        for token in &mut tokens {
            let kind = kinds.of(token);
            if !kind.is_noun() || !is_word(token) {
                continue;
            }
            if parts.last().is_some_and(|last| last.place.end != token.byte_start) {
                finish(names, parts);
            }
            let start = names.len();
            push_spelling(names, &token.surface, token.dictionary);
            let place = token.byte_start..token.byte_end;
            parts.push(Part { name: start..names.len(), place, kind });
        }
        finish(names, parts);
        Ok(())
    }
}

fn first_line(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    let end = match head.find('\n') {
        Some(newline) => newline + 1,
        None if head.len() == text.len() => head.len(),
        None => head.rfind('。').map_or(head.len(), |stop| stop + '。'.len_utf8()),
    };
    &text[..end]
}

/// IPADIC tags unknown symbols as nouns. An added word, such as 3Dプリンター, is a word as it is.
fn is_word(token: &Token<'_>) -> bool {
    token.word_id.lex_type() == LexType::User
        || token.surface.len() <= MAX_WORD_BYTES
            && token.surface.starts_with(|c| is_letter(c) && c != LONG_VOWEL)
}

/// Gives コンピュータ and コンピューター one spelling: the long one if IPADIC has it, else the short.
/// Stems under three letters are left, since カラ is not カラー.
fn push_spelling(names: &mut String, word: &str, dictionary: &Dictionary) {
    let stem = word.trim_end_matches(LONG_VOWEL);
    if !stem.chars().rev().all(is_katakana) || stem.chars().nth(2).is_none() {
        return names.push_str(word);
    }
    let start = names.len();
    names.push_str(stem);
    names.push(LONG_VOWEL);
    if dictionary.prefix_dictionary.find_surface_iter(&names[start..]).next().is_none() {
        names.pop();
    }
}

/// Each word's kind, looked up once: reading a token's fields costs a third of the segmenting.
#[derive(Default)]
struct Kinds {
    /// By lexicon, whose ids overlap, then by word id.
    known: [Vec<Option<Kind>>; 3],
}

impl Kinds {
    fn of(&mut self, token: &mut Token<'_>) -> Kind {
        let lexicon = &mut self.known[token.word_id.lex_type() as usize];
        let id = token.word_id.id() as usize;
        if lexicon.len() <= id {
            lexicon.resize(id + 1, None);
        }
        *lexicon[id].get_or_insert_with(|| Kind::of(token.details_iter()))
    }
}
