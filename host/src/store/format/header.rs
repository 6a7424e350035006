//! What a store says about itself.

use serde::{Deserialize, Serialize};

/// Rises with any change to the layout, or to what a noun is.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    /// Passages count as documents, and so do the starter's synsets.
    pub documents: u32,
    pub nouns: u32,
    /// Noun-document pairs.
    pub pairs: u64,
    #[serde(flatten)]
    pub provenance: Provenance,
}

/// How and from what a store was built.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    pub language: String,
    pub analyser: String,
    /// The version of mayutsuba.
    pub built_by: String,
    /// Seconds since 1970.
    pub built_at: u64,
    pub unit: Unit,
    /// The starter's synsets are among the documents.
    pub starter: bool,
    /// Nouns in fewer documents were left out.
    pub min_documents: u32,
    pub added_words: usize,
    /// Texts that repeated another exactly, and were left out.
    pub duplicates: u64,
    pub sources: Vec<Source>,
}

/// What counts as one document.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// A few sentences, about 300 characters
    #[default]
    Passage,
    /// A whole text, as in the paper
    Document,
}

/// An input of the build.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub documents: u64,
    /// The credit that its licence asks for, where that is known.
    pub attribution: Option<String>,
}

impl Header {
    pub fn is_starter_only(&self) -> bool {
        self.provenance.sources.is_empty()
    }
}
