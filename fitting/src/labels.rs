//! What each sentence was labelled as. `docs/fitting.md` explains the letters.

use anyhow::{Context, Result};
use mayutsuba::analysis::persuasion::{Head, Intent};
use md5::{Digest as _, Md5};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

/// Stands for a page's id in the labels of a corpus's sentences.
pub const CORPUS: &str = "corpus";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Letter {
    Selling,
    Claim,
    Danger,
    Filler,
    /// Quotes, reports or rejects a pitch or a claim.
    Warning,
    Plain,
    /// No fault, but nobody looked whether it warns.
    Harmless,
}

impl Letter {
    pub fn parse(letter: &str) -> Result<Self> {
        Ok(match letter {
            "S" => Self::Selling,
            "C" => Self::Claim,
            "D" => Self::Danger,
            "F" => Self::Filler,
            "Q" | "W" => Self::Warning,
            "N" => Self::Plain,
            _ => anyhow::bail!("{letter:?} is not one of the letters S, C, D, F, Q, W and N"),
        })
    }

    pub fn intent(self) -> Option<Intent> {
        match self {
            Self::Selling => Some(Intent::Selling),
            Self::Claim => Some(Intent::Claim),
            Self::Danger => Some(Intent::Danger),
            Self::Filler => Some(Intent::Filler),
            _ => None,
        }
    }

    /// What a head of sentences should answer, if the letter tells.
    pub fn answer(self, head: Head) -> Option<bool> {
        match (head, self) {
            (Head::Selling, Self::Selling)
            | (Head::Claim, Self::Claim | Self::Danger)
            | (Head::Danger, Self::Danger)
            | (Head::Filler, Self::Filler)
            | (Head::Warning, Self::Warning) => Some(true),
            (Head::Warning, Self::Harmless) => None,
            _ => Some(false),
        }
    }
}

/// Names a sentence without giving its text away.
pub type Digest = u32;

pub fn digest(sentence: &str) -> Digest {
    let folded: String = sentence.nfkc().filter(|c| !c.is_whitespace()).collect();
    let hash = Md5::digest(folded);
    Digest::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

#[derive(Default)]
pub struct Labels {
    /// By the id of their page.
    pub of_pages: FxHashMap<String, FxHashMap<Digest, Letter>>,
    /// Sentences of no page.
    pub lone: Vec<(Letter, String)>,
}

impl Labels {
    /// Each row is a letter and a sentence, or a page's id, a letter and a sentence or its digest.
    pub fn add(&mut self, table: &str) -> Result<()> {
        let has_warnings = table.lines().any(|row| row.starts_with("W\t"));
        for (number, row) in (1..).zip(table.lines()) {
            self.add_row(row, has_warnings).with_context(|| format!("line {number}"))?;
        }
        Ok(())
    }

    fn add_row(&mut self, row: &str, has_warnings: bool) -> Result<()> {
        match row.splitn(3, '\t').collect::<Vec<_>>()[..] {
            ["N", sentence] if !has_warnings => self.lone.push((Letter::Harmless, sentence.into())),
            [letter, sentence] => self.lone.push((Letter::parse(letter)?, sentence.into())),
            [page, letter, sentence] => {
                let given =
                    Digest::from_str_radix(sentence, 16).ok().filter(|_| sentence.len() == 8);
                let labels = self.of_pages.entry(page.into()).or_default();
                labels.insert(given.unwrap_or_else(|| digest(sentence)), Letter::parse(letter)?);
            }
            _ => anyhow::bail!("it has no tab between a letter and a sentence"),
        }
        Ok(())
    }
}
