//! IPADIC's parts of speech, as coarsely as we need them.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A thing, an idea or an action: 地震, 予防.
    Common,
    /// A person, a place or a company: 京都. IPADIC guesses this of many words that it lacks.
    Name,
    /// A noun that works as an adjective or an adverb: 大切, 今日.
    Modifier,
    /// A noun only after another: the 症 of 認知症.
    Suffix,
    Prefix,
    Number,
    Verb,
    Adjective,
    Auxiliary,
    Particle,
    /// Adverbs, pronouns, conjunctions, and nouns and verbs that are only grammar.
    Other,
}

impl Kind {
    /// From IPADIC's part-of-speech fields.
    pub(super) fn of<'a>(mut fields: impl Iterator<Item = &'a str>) -> Self {
        match (fields.next().unwrap_or_default(), fields.next().unwrap_or_default()) {
            ("名詞", "数") => Self::Number,
            ("名詞", "非自立" | "代名詞" | "特殊") => Self::Other,
            ("名詞", "接尾") => Self::Suffix,
            ("名詞", "一般" | "サ変接続") => Self::Common,
            ("名詞", "固有名詞") => Self::Name,
            ("名詞", _) => Self::Modifier,
            ("接頭詞", _) => Self::Prefix,
            ("動詞", "自立") => Self::Verb,
            ("形容詞", "自立") => Self::Adjective,
            ("助動詞", _) | ("動詞", "接尾") => Self::Auxiliary,
            ("助詞", _) => Self::Particle,
            _ => Self::Other,
        }
    }

    /// Whether a store counts it.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Common | Self::Name | Self::Modifier | Self::Suffix)
    }

    pub fn is_inflected(self) -> bool {
        matches!(self, Self::Verb | Self::Adjective)
    }
}

/// Whether an auxiliary denies its verb.
pub fn is_denial(auxiliary: &str) -> bool {
    ["ない", "なかっ", "なく", "ん", "ず", "ぬ"].contains(&auxiliary)
}
