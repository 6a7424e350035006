//! English: WordNet's words and synsets, and spaCy's vectors.

mod cues;
mod demo;
mod files;
mod grammar;
mod lexicon;
mod segmenter;
mod sentences;
mod wiki;

use std::ops::Range;

use anyhow::{Result, bail};
use grammar::{is_grammar, is_telltale};
use lexicon::Entry;

use super::{Definition, Quote, Rules, Starter, Tokens, Words, analyser::Dictionary, fold};
use crate::vectors::Vectors;

pub static ENGLISH: Definition = Definition {
    code: "en",
    name: "English",
    analyser: "wordnet-3.0/1",
    vectors: Vectors::new(
        include_bytes!("../../../languages/en/vectors/directions.bin"),
        include_bytes!("../../../languages/en/vectors/words.bin"),
        include_bytes!("../../../languages/en/vectors/index.fst"),
        include_str!("../../../languages/en/vectors/spellings.txt"),
    ),
    starter: Starter {
        table: include_bytes!("../../../languages/en/starter/synsets.zst"),
        notice: include_str!("../../../languages/en/starter/NOTICE"),
        attribution: "WordNet 3.0, © 2006 Princeton University",
    },
    model: [
        include_str!("../../../languages/en/model/subject.tsv"),
        include_str!("../../../languages/en/model/signals.tsv"),
        include_str!("../../../languages/en/model/phrases.tsv"),
    ],
    cues: cues::CUES,
    wiki: &wiki::WIKI,
    files: files::FILES,
    demo: demo::DEMO,
    public_sites: &["gov", "gov.uk", "nhs.uk", "gov.au", "gc.ca", "canada.ca"],
    rules: &English,
    joint: " ",
    stops: &['.', '!', '?'],
    characters_per_ten: 24,
};

/// Words that are looked at to tell the language.
const SAMPLE: usize = 2_000;
/// A text is English if this share of its words are telltales,
const MIN_TELLTALE_SHARE: f32 = 0.08;
/// or if, like a list of features, it has next to no grammar but this share are English words.
const MIN_KNOWN_SHARE: f32 = 0.75;
/// Even a headline or a recipe has a word of grammar in so many.
const MAX_BARE_WORDS: usize = 14;
const ASPECTS: &str = "\
    way method step procedure process tip guide tutorial basics introduction beginner advice \
    meaning definition origin history cause reason type kind difference example list summary \
    fact information news latest effect benefit advantage disadvantage pro con risk danger safe \
    safety symptom sign treatment remedy cure prevention ingredient price cost fee rate cheap \
    free average requirement best good top ranking comparison review rating opinion experience \
    true real legit worth buy sale deal official photo idea help work mean get make use need know";

struct English;

impl Rules for English {
    fn dictionary(&self, _: &Words) -> Result<Box<dyn Dictionary>> {
        Ok(Box::new(segmenter::WordNet))
    }

    fn added_words(&self, _: &str) -> Result<Words> {
        bail!("an English store needs no added words, since unknown ones count as nouns already")
    }

    fn is_own_letter(&self, letter: char) -> bool {
        letter.is_ascii_alphabetic()
    }

    fn is_language_of(&self, text: &str) -> bool {
        // Where words have no spaces between them, each letter counts as one.
        let unspaced = text.chars().filter(|&c| c >= '\u{E00}' && super::is_letter(c)).count();
        let sample = || words(text).take(SAMPLE);
        let share = |test: fn(&str) -> bool| {
            sample().filter(|word| test(word)).count() as f32 / (sample().count() + unspaced) as f32
        };
        share(is_telltale) >= MIN_TELLTALE_SHARE || share(is_known) >= MIN_KNOWN_SHARE
    }

    fn first_sentence_end(&self, text: &str) -> usize {
        sentences::first_end(text)
    }

    /// A sentence in another language is prose too, and has short words or other letters.
    fn is_prose(&self, text: &str) -> bool {
        is_tied_by(text, |word| word.len() <= 3 || !word.is_ascii() || is_grammar(word))
    }

    fn is_running(&self, sentence: &str, is_cell: bool) -> bool {
        (is_cell && !self.is_foreign(sentence) || self.is_clause(sentence))
            && is_tied_by(sentence, is_grammar)
    }

    fn is_clause(&self, phrase: &str) -> bool {
        words(phrase).any(is_grammar)
    }

    fn usual_mark(&self, mark: char) -> Option<char> {
        sentences::usual_mark(mark)
    }

    fn quote(&self, text: &str, at: usize, mark: char) -> Option<Quote> {
        sentences::quote(text, at, mark)
    }

    fn is_foreign(&self, word: &str) -> bool {
        !word.contains(|c: char| c.is_ascii_alphanumeric())
    }

    fn is_readable(&self, word: &str) -> bool {
        word.len() > 2
    }

    /// A word that ends in "ing" is half a verb.
    fn is_thing(&self, tokens: &Tokens, noun: Range<usize>) -> bool {
        !tokens.surface(noun).ends_with("ing")
    }

    /// An acronym, such as DNA, belongs to every language.
    fn own_words(&self, query: &str) -> usize {
        words(query).filter(|word| word.contains(char::is_lowercase) && is_known(word)).count()
    }

    fn is_aspect(&self, words: &str) -> bool {
        words == "side effect" || ASPECTS.split(' ').any(|aspect| aspect == words)
    }

    fn may_be_grammar(&self, word: &str) -> bool {
        is_grammar(word)
    }

    /// One letter in five may be wrong, and at most two.
    fn is_slip(&self, typed: &str, meant: &str) -> bool {
        let most = (typed.len() / 5).min(2);
        typed.len().abs_diff(meant.len()) <= most && strsim::osa_distance(typed, meant) <= most
    }

    fn scripts(&self, word: &str) -> String {
        if word.contains(char::is_numeric) { "with digits" } else { "letters" }.into()
    }

    fn phonetic_letters(&self, word: &str) -> usize {
        word.chars().filter(|c| c.is_alphabetic()).count()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_tied_by(text: &str, ties: fn(&str) -> bool) -> bool {
    let needed = words(text).count() / MAX_BARE_WORDS;
    words(text).filter(|word| ties(word)).take(needed).count() == needed
}

/// WordNet has most short strings, as abbreviations.
fn is_known(word: &str) -> bool {
    is_grammar(word) || word.len() > 2 && Entry::of(&fold(word)).is_known()
}

#[cfg(test)]
mod tests;
