//! What a block is, by its own words, links and tag.

use super::{cues, outline::Outline};
use crate::{
    language::{Language, ends_in_period},
    page::Block,
};

/// Less than a clause, and more than a label even without an ending.
const CLAUSE_LENGTH: usize = 20;
const SENTENCE_LENGTH: usize = 40;
/// A shorter clause in a plain box is a button's label, and no step of a recipe.
const STEP_LENGTH: usize = 10;
/// From this length even a heading is text.
const PARAGRAPH_LENGTH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sentences,
    /// Text that is no sentence: a recipe's step, a table's cell, a short paragraph.
    Item,
    /// A heading, a date, a name.
    Label,
    /// Sentences inside a link, as in an offer or a teaser.
    LinkedSentences,
    Link,
    /// An entry of a bibliography.
    Citation,
}

impl Kind {
    pub fn of(
        block: &Block,
        length: usize,
        outline: &Outline,
        index: usize,
        language: Language,
    ) -> Self {
        let Block { text, hints } = block;
        let linked = hints.as_ref().map_or(0, |hints| language.length(hints.linked)).min(length);
        let unlinked = length - linked;
        let tag = outline.tag(index);
        let is_heading = outline.heading_level(index).is_some() && length < PARAGRAPH_LENGTH;
        let is_sentence = !is_heading && language.has_sentence(text);
        // A paragraph may link many of its words.
        let is_link = linked > unlinked * if tag == "p" { 4 } else { 1 };

        if is_link && !(is_sentence && unlinked >= CLAUSE_LENGTH) {
            // Titles exclaim and ask, but have no period.
            let tells = (length >= CLAUSE_LENGTH && ends_in_period(text) && tag != "li")
                || (length >= SENTENCE_LENGTH && cues::is_cut_off(text));
            if tells && !is_heading { Self::LinkedSentences } else { Self::Link }
        } else if is_heading || cues::is_notice(text, language) {
            Self::Label
        } else if (is_sentence || unlinked >= SENTENCE_LENGTH) && language.rules.is_prose(text) {
            Self::Sentences
        } else if tag == "button" {
            Self::Link
        } else if matches!(tag, "p" | "li" | "dt" | "dd" | "td" | "th")
            || (tag == "div" && length >= STEP_LENGTH && language.rules.is_clause(text))
        {
            Self::Item
        } else {
            Self::Label
        }
    }

    /// What a letter of this kind counts for as text. The weights were set by reading real pages.
    pub fn weight(self) -> f64 {
        match self {
            Self::Sentences => 1.0,
            Self::Item => 0.5,
            Self::LinkedSentences => 0.2,
            Self::Label | Self::Link | Self::Citation => 0.0,
        }
    }

    pub fn tells(self) -> bool {
        matches!(self, Self::Sentences | Self::LinkedSentences)
    }
}
