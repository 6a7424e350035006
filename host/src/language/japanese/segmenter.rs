//! Segments text with lindera into tokens, or into the compounds that a store counts.

use anyhow::Result;
use lindera::{dictionary::LexType, mode::Mode, token::Token, worker::SegmentWorker};

use super::{is_katakana, spelling, words};
use crate::language::{
    Compound, Kind, Language, Tokens, Words,
    analyser::{Dictionary, Segmenter, lines},
    compound::Gathering,
    folding::Folded,
    is_letter,
};

/// No real word is longer: 32 kana.
const MAX_WORD_BYTES: usize = 96;
/// Where `dictionary/build.rs` keeps the dictionary form, among a word's details.
const LEMMA: usize = 3;
const LONG_VOWEL: char = 'ー';

pub struct Ipadic(lindera::segmenter::Segmenter);

impl Ipadic {
    pub fn with(added: &Words) -> Result<Self> {
        let dictionary = mayutsuba_dictionary::load()?;
        let added = words::compile(added, &dictionary)?;
        Ok(Self(lindera::segmenter::Segmenter::new(Mode::Normal, dictionary, added)))
    }
}

impl Dictionary for Ipadic {
    fn segmenter(&self) -> Box<dyn Segmenter> {
        Box::new(Lindera {
            worker: self.0.new_worker(),
            kinds: Kinds::default(),
            line: Folded::default(),
            gathering: Gathering::new(Language::Ja),
        })
    }
}

struct Lindera {
    worker: SegmentWorker,
    kinds: Kinds,
    line: Folded,
    gathering: Gathering,
}

impl Segmenter for Lindera {
    fn read(&mut self, text: &str, found: &mut dyn FnMut(Compound<'_>)) -> Result<()> {
        let Self { worker, kinds, line, gathering } = self;
        for (start, original) in lines(text, '。') {
            line.set(original);
            for token in &mut worker.segment(&line.text)? {
                let kind = kinds.of(token);
                if !kind.is_noun() || !is_word(token) {
                    continue;
                }
                if gathering.end() != Some(token.byte_start) {
                    gathering.finish(line, start, found);
                }
                gathering.push(kind, token.byte_start..token.byte_end, |names| {
                    push_spelling(names, &token.surface, token.dictionary)
                });
            }
            gathering.finish(line, start, found);
        }
        Ok(())
    }

    /// With their spelling mended.
    fn tokenise(&mut self, text: &str, tokens: &mut Tokens) -> Result<()> {
        let Self { worker, kinds, line, .. } = self;
        for (start, original) in lines(text, '。') {
            spelling::fold_mended(original, line);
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
        }
        Ok(())
    }
}

/// From IPADIC's part-of-speech fields.
pub fn kind_of<'a>(mut fields: impl Iterator<Item = &'a str>) -> Kind {
    match (fields.next().unwrap_or_default(), fields.next().unwrap_or_default()) {
        ("名詞", "数") => Kind::Number,
        ("名詞", "非自立" | "代名詞" | "特殊") => Kind::Other,
        ("名詞", "接尾") => Kind::Suffix,
        ("名詞", "一般" | "サ変接続") => Kind::Common,
        ("名詞", "固有名詞") => Kind::Name,
        ("名詞", _) => Kind::Modifier,
        ("接頭詞", _) => Kind::Prefix,
        ("動詞", "自立") => Kind::Verb,
        ("形容詞", "自立") => Kind::Adjective,
        ("助動詞", _) | ("動詞", "接尾") => Kind::Auxiliary,
        ("助詞", _) => Kind::Particle,
        _ => Kind::Other,
    }
}

/// IPADIC tags unknown symbols as nouns. An added word, such as 3Dプリンター, is a word as it is.
fn is_word(token: &Token<'_>) -> bool {
    token.word_id.lex_type() == LexType::User
        || token.surface.len() <= MAX_WORD_BYTES
            && token.surface.starts_with(|c| is_letter(c) && c != LONG_VOWEL)
}

/// Gives コンピュータ and コンピューター one spelling: the long one if IPADIC has it, else the short.
/// Stems under three letters are left, since カラ is not カラー.
fn push_spelling(names: &mut String, word: &str, dictionary: &lindera::dictionary::Dictionary) {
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
        *lexicon[id].get_or_insert_with(|| kind_of(token.details_iter()))
    }
}
