//! Japanese: IPADIC's words, chiVe's vectors and the Japanese WordNet.

mod aspects;
mod cues;
mod demo;
mod files;
mod prose;
mod script;
mod segmenter;
mod sentences;
mod spelling;
mod wiki;
mod words;

use std::{borrow::Cow, ops::Range};

use anyhow::Result;
use script::{is_hiragana, is_kana, is_kanji, is_katakana};

use super::{
    Definition, Kind, Quote, Rules, Starter, Tokens, Words, analyser::Dictionary, is_letter,
    marks::FULL_STOPS,
};
use crate::vectors::{Vectors, Word};

pub static JAPANESE: Definition = Definition {
    code: "ja",
    name: "Japanese",
    analyser: "lindera-ipadic-2.7.0/1",
    vectors: Vectors::new(
        include_bytes!("../../../languages/ja/vectors/directions.bin"),
        include_bytes!("../../../languages/ja/vectors/words.bin"),
        include_bytes!("../../../languages/ja/vectors/index.fst"),
        include_str!("../../../languages/ja/vectors/spellings.txt"),
    ),
    starter: Starter {
        table: include_bytes!("../../../languages/ja/starter/synsets.zst"),
        notice: include_str!("../../../languages/ja/starter/NOTICE"),
        attribution: "Japanese WordNet, © 2009, 2010 NICT, and WordNet 3.0, © 2006 Princeton University",
    },
    model: [
        include_str!("../../../languages/ja/model/subject.tsv"),
        include_str!("../../../languages/ja/model/signals.tsv"),
        include_str!("../../../languages/ja/model/phrases.tsv"),
    ],
    cues: cues::CUES,
    wiki: &wiki::WIKI,
    files: files::FILES,
    demo: demo::DEMO,
    public_sites: &["go.jp", "lg.jp"],
    rules: &Japanese,
    joint: "",
    stops: &FULL_STOPS,
    characters_per_ten: 10,
};

/// Japanese prose is over half kana. A page that quotes much code has less, and Chinese has none.
const MIN_KANA_SHARE: f32 = 0.05;
/// IPADIC cuts katakana words that it lacks into shorter ones that mean something else: ユニ|クロ.
/// A piece with fewer kana than this is not taken for a word of its own.
const SHORTEST_PIECE: usize = 3;
const DENIALS: [&str; 6] = ["ない", "なかっ", "なく", "ん", "ず", "ぬ"];
/// These make a verb of the noun before them.
const LIGHT_VERBS: [&str; 5] = ["する", "できる", "いたす", "いただく", "くださる"];

struct Japanese;

impl Rules for Japanese {
    fn dictionary(&self, added: &Words) -> Result<Box<dyn Dictionary>> {
        Ok(Box::new(segmenter::Ipadic::with(added)?))
    }

    fn added_words(&self, list: &str) -> Result<Words> {
        words::parse(list)
    }

    fn is_own_letter(&self, letter: char) -> bool {
        is_kana(letter)
    }

    fn is_language_of(&self, text: &str) -> bool {
        let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count() as f32;
        count(is_kana) >= MIN_KANA_SHARE * count(is_letter)
    }

    fn first_sentence_end(&self, text: &str) -> usize {
        sentences::first_end(text)
    }

    fn is_prose(&self, text: &str) -> bool {
        prose::is_prose(text)
    }

    fn is_running(&self, sentence: &str, is_cell: bool) -> bool {
        (is_cell && !sentence.is_ascii() || sentence.contains(is_hiragana))
            && self.is_prose(sentence)
    }

    fn is_clause(&self, phrase: &str) -> bool {
        prose::is_clause(phrase)
    }

    fn usual_mark(&self, mark: char) -> Option<char> {
        Some(sentences::usual_mark(mark))
    }

    fn quote(&self, _: &str, _: usize, mark: char) -> Option<Quote> {
        Quote::of(mark)
    }

    fn is_foreign(&self, word: &str) -> bool {
        word.is_ascii()
    }

    /// One or two kana or Latin letters are seldom a word.
    fn is_readable(&self, word: &str) -> bool {
        word.chars().nth(2).is_some()
            || !word.chars().all(|c| c.is_ascii() || is_hiragana(c) || is_katakana(c))
    }

    /// One letter has too many meanings, a foreign word has no good vector, and a noun that takes
    /// する or ends in hiragana is half a verb.
    fn is_thing(&self, tokens: &Tokens, noun: Range<usize>) -> bool {
        let (surface, next) = (tokens.surface(noun.clone()), noun.end..noun.end + 1);
        let acts = next.start < tokens.len() && LIGHT_VERBS.contains(&tokens.name(next));
        surface.chars().nth(1).is_some()
            && !surface.is_ascii()
            && !surface.ends_with(|last| is_hiragana(last) || last == '的')
            && !acts
    }

    fn cuts_word(&self, before: &str, after: &str) -> bool {
        let letters = |piece: &str| piece.chars().all(is_katakana).then(|| piece.chars().count());
        let shorter = letters(before).and_then(|before| Some(before.min(letters(after)?)));
        shorter.is_some_and(|shorter| shorter < SHORTEST_PIECE)
    }

    /// As in 大掃除 and オンラインカジノ. Of the ways to cut one, this takes that with the longest
    /// second half, which is its head.
    fn halves(&self, word: &str) -> Option<[Word; 2]> {
        let known = |half: &str| {
            let is_scrap = !half.contains(is_kanji) && half.chars().count() < SHORTEST_PIECE;
            let word = JAPANESE.vectors.word(half);
            word.filter(|word| word.has_own_vector() && !is_scrap && !half.is_ascii())
        };
        let mut cuts = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
        cuts.find_map(|(first, second)| Some([known(first)?, known(second)?]))
    }

    fn stem<'a>(&self, word: &'a str) -> &'a str {
        if word.chars().count() > SHORTEST_PIECE { word.trim_end_matches('ー') } else { word }
    }

    fn own_words(&self, query: &str) -> usize {
        query.split_whitespace().filter(|word| word.contains(|c| is_kana(c) || is_kanji(c))).count()
    }

    fn is_aspect(&self, words: &str) -> bool {
        aspects::is_aspect(words)
    }

    /// Out of a sentence, a particle is often taken for a noun.
    fn may_be_grammar(&self, word: &str) -> bool {
        word.chars().all(is_hiragana)
    }

    /// Or it was typed with the input method off.
    fn is_misdirected(&self, word: &str) -> bool {
        word.contains(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii() || is_hiragana(c))
    }

    fn mend<'a>(&self, query: &'a str) -> Cow<'a, str> {
        spelling::mend(query).into()
    }

    /// The dictionary form, unless it is denied: 痩せる, but 眠れない.
    fn citation_form<'a>(&self, tokens: &'a Tokens, from: Range<usize>) -> Option<&'a str> {
        let verb = from.start;
        let mut endings = from.skip(1).take_while(|&at| tokens[at].kind == Kind::Auxiliary);
        Some(match endings.find(|&at| DENIALS.contains(&tokens.surface(at..at + 1))) {
            Some(denial) => tokens.surface(verb..denial + 1),
            None => tokens.name(verb..verb + 1),
        })
    }

    fn marks_topic(&self, word: &str) -> bool {
        word == "は"
    }

    fn scripts(&self, word: &str) -> String {
        let scripts = [
            ("hiragana", is_hiragana as fn(char) -> bool),
            ("katakana", is_katakana),
            ("kanji", is_kanji),
            ("latin", |c| c.is_ascii_alphabetic()),
            ("digit", |c| c.is_ascii_digit()),
        ];
        let used = scripts.iter().filter(|(_, is_of)| word.contains(is_of)).map(|(name, _)| *name);
        used.collect::<Vec<_>>().join("+")
    }

    fn phonetic_letters(&self, word: &str) -> usize {
        word.chars().filter(|&c| c.is_alphabetic() && !is_kanji(c)).count()
    }
}

#[cfg(test)]
mod tests;
