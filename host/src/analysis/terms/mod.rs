//! A page's text to sentences and terms, with their places.

mod lexicon;
pub(super) mod matching;
mod prose;
mod text;
mod vocabulary;

pub(super) use lexicon::{Lexicon, choose_sense, known_parts, senses_of};
pub use prose::{Page, Prose, Spot};
pub use text::{Sentence, Text};
pub(super) use vocabulary::{Mention, Term, Vocabulary};
