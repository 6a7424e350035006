//! Parts of speech, as coarsely as we need them.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A thing, an idea or an action: 地震, 予防.
    Common,
    /// A person, a place or a company: 京都. Many unknown words are taken for one.
    Name,
    /// A noun that works as an adjective or an adverb: 大切, 今日.
    Modifier,
    /// A noun only after another: the 症 of 認知症, or the D of vitamin D.
    Suffix,
    Prefix,
    Number,
    Verb,
    Adjective,
    Auxiliary,
    /// Or an article, a preposition or a conjunction.
    Particle,
    /// Adverbs, pronouns, conjunctions, and nouns and verbs that are only grammar.
    Other,
}

impl Kind {
    /// Whether a store counts it.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Common | Self::Name | Self::Modifier | Self::Suffix)
    }

    pub fn is_inflected(self) -> bool {
        matches!(self, Self::Verb | Self::Adjective)
    }
}
