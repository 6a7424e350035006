//! All that is Japanese: folding, spellings, sentences, words and nouns, with their places.

mod analyser;
mod compound;
mod folding;
mod kind;
mod memo;
mod script;
mod sentences;
mod spelling;
mod tokens;
mod words;

pub use analyser::{ANALYSER, Analyser, NounReader};
pub use compound::{Compound, MAX_PARTS, Noun};
pub use folding::{fold, is_invisible};
pub use kind::{Kind, is_denial};
pub use memo::Memo;
pub use script::{is_hiragana, is_kana, is_kanji, is_katakana, is_letter, is_unconverted};
pub use sentences::{closes_quotation, is_full_stop, opens_quotation, sentences, usual_mark};
pub use spelling::{mend, unspaced};
pub use tokens::{Token, Tokens};
pub use words::Words;

/// The language that the analyser reads, as a store's header names it.
pub const LANGUAGE: &str = "ja";

#[cfg(test)]
mod tests;
