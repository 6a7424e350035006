//! What the rest of the program asks of a language.

use std::{borrow::Cow, ops::Range};

use anyhow::Result;

use super::{Quote, Tokens, Words, analyser::Dictionary};
use crate::vectors::Word;

/// The methods that have a default mend what goes wrong in text without spaces.
/// Words and spellings are folded.
pub trait Rules: Sync {
    /// With a store's added words.
    fn dictionary(&self, added: &Words) -> Result<Box<dyn Dictionary>>;

    /// From a user's list.
    fn added_words(&self, list: &str) -> Result<Words>;

    // Pages

    /// Whether any text in the language has such letters.
    fn is_own_letter(&self, letter: char) -> bool;

    fn is_language_of(&self, text: &str) -> bool;

    /// In bytes.
    fn first_sentence_end(&self, text: &str) -> usize;

    /// Whether `text` reads as language, however it ends, and is no bare run of keywords.
    /// A short phrase does.
    fn is_prose(&self, text: &str) -> bool;

    /// Whether a sentence is in the language, and has the grammar that a label or code lacks.
    /// A table's cell says its piece without any.
    fn is_running(&self, sentence: &str, is_cell: bool) -> bool;

    /// Whether a few words with no full stop say something, as a recipe's step does.
    fn is_clause(&self, phrase: &str) -> bool;

    /// The one form of a mark that people type in several, or `None` if it is mere layout.
    fn usual_mark(&self, mark: char) -> Option<char>;

    /// What `mark` does, at the byte `at` of `text`.
    fn quote(&self, text: &str, at: usize, mark: char) -> Option<Quote>;

    // Words

    /// Whether it is in the letters of another language.
    fn is_foreign(&self, word: &str) -> bool;

    /// Whether a reader learns anything from being shown it.
    fn is_readable(&self, word: &str) -> bool;

    /// Whether a noun is sure to name a thing.
    fn is_thing(&self, tokens: &Tokens, noun: Range<usize>) -> bool;

    /// Whether two adjacent tokens are only pieces of one word.
    fn cuts_word(&self, _before: &str, _after: &str) -> bool {
        false
    }

    /// The two words that make one which the vectors lack.
    fn halves(&self, _word: &str) -> Option<[Word; 2]> {
        None
    }

    /// Without an ending that writers and stores may leave off.
    fn stem<'a>(&self, word: &'a str) -> &'a str {
        word
    }

    // Queries

    /// How many words of a query, as it was typed, can only be this language's.
    fn own_words(&self, query: &str) -> usize;

    /// Whether it only says what kind of answer is wanted, and suits any subject.
    fn is_aspect(&self, words: &str) -> bool;

    /// Whether a word that is typed beside others is more likely grammar than a noun.
    fn may_be_grammar(&self, word: &str) -> bool;

    /// Whether an unknown word was most likely meant for a page in another language.
    fn is_misdirected(&self, word: &str) -> bool {
        self.is_foreign(word)
    }

    /// Whether a search engine would have taken the one word for the other.
    fn is_slip(&self, _typed: &str, _meant: &str) -> bool {
        false
    }

    /// With each misspelt character replaced by one of the same length.
    fn mend<'a>(&self, query: &'a str) -> Cow<'a, str> {
        query.into()
    }

    /// How a verb or an adjective of a query is shown, if not as it was typed.
    fn citation_form<'a>(&self, _tokens: &'a Tokens, _from: Range<usize>) -> Option<&'a str> {
        None
    }

    /// Whether the words before this one set the scene, and the subject may come after it.
    fn marks_topic(&self, _word: &str) -> bool {
        false
    }

    /// Names the sorts of letter in a word.
    fn scripts(&self, word: &str) -> String;

    /// How many letters of a word only spell a sound. A few of those are no word by themselves.
    fn phonetic_letters(&self, word: &str) -> usize;
}
