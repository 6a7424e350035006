//! Main text to sentences, phrases and terms, with their places.

mod asides;
mod lexicon;
pub(super) mod matching;
mod phrases;
mod prose;
mod text;
mod vocabulary;

pub use asides::Asides;
pub(super) use lexicon::{Lexicon, choose_sense, known_parts, senses_of};
pub use phrases::{Phrase, phrases};
pub use prose::{Prose, Spot};
pub use text::{Sentence, Text};
pub(super) use vocabulary::{Mention, Term, Vocabulary};
