//! The phrases that several owners share, each with a weight for each question that is asked.

use rustc_hash::FxHashMap;

use super::phrases::{Key, key_of};
use crate::analysis::model::rows;

/// Added to a text's squared length, so that a few words do not make a sure case.
const PADDING: f32 = 3000.0;

/// One logistic regression over the phrases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    DubiousPage,
    /// It gives dangerous advice calmly. Written pages teach this, since real ones are scarce.
    SoberPage,
    FillerPage,
    ShopPage,
    /// The writer sells, in this sentence.
    Selling,
    /// The writer asserts what cannot be shown, or gives dangerous advice.
    Claim,
    /// The writer gives dangerous advice.
    Danger,
    /// It says nothing, or is machine-spun.
    Filler,
    /// The writer reports someone else's pitch or claim, or rejects it.
    Warning,
}

impl Head {
    pub const OF_PAGES: [Self; 4] =
        [Self::DubiousPage, Self::SoberPage, Self::FillerPage, Self::ShopPage];
    pub const OF_SENTENCES: [Self; 5] =
        [Self::Selling, Self::Claim, Self::Danger, Self::Filler, Self::Warning];
    pub const COUNT: usize = Self::OF_PAGES.len() + Self::OF_SENTENCES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Self::OF_PAGES.into_iter().chain(Self::OF_SENTENCES)
    }
}

/// A text's log odds with each head.
#[derive(Clone, Copy)]
pub struct LogOdds([f32; Head::COUNT]);

impl std::ops::Index<Head> for LogOdds {
    type Output = f32;

    fn index(&self, head: Head) -> &f32 {
        &self.0[head as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// What the phrase counts for in any text: the rarer, the more.
    pub idf: f32,
    /// By [`Head`].
    pub weights: [f32; Head::COUNT],
}

/// Indexes of rows, each with its value in a text.
pub type Vector = Vec<(u32, f32)>;

#[derive(Clone, Default)]
pub struct PhraseTable {
    indexes: FxHashMap<Key, u32>,
    /// The first is no phrase's. Every text has it, so it holds each head's bias.
    pub rows: Vec<Row>,
}

impl PhraseTable {
    pub fn heading() -> String {
        Head::all().fold("phrase\tIDF".into(), |line, head| format!("{line}\t{head:?}"))
    }

    /// Each row is a phrase, its IDF and its weights, all in hundredths.
    pub(in crate::analysis) fn parse(file: &str) -> Option<Self> {
        file.strip_prefix(&Self::heading())?;
        let mut table = Self::default();
        table.indexes.reserve(memchr::memchr_iter(b'\n', file.as_bytes()).count());
        for (phrase, cells) in rows(file) {
            let mut numbers = [0.0; 1 + Head::COUNT];
            for (number, cell) in numbers.iter_mut().zip(cells.split(['\t'])) {
                *number = f32::from(cell.parse::<i16>().ok()?) / 100.0;
            }
            let [idf, weights @ ..] = numbers;
            table.push(phrase, Row { idf, weights });
        }
        Some(table)
    }

    pub fn push(&mut self, phrase: &str, row: Row) {
        self.indexes.insert(key_of(phrase), self.rows.len() as u32);
        self.rows.push(row);
    }

    /// The rows of those phrases that it has.
    pub fn find(&self, phrases: &[Key]) -> impl Iterator<Item = u32> {
        phrases.iter().filter_map(|key| self.indexes.get(key).copied())
    }

    /// TF-IDF at about unit length, so that neither length nor repetition counts for much.
    pub fn vector(&self, mut found: Vec<u32>) -> Vector {
        found.sort_unstable();
        let value = |same: &[u32]| {
            let repetition = if same.len() == 1 { 0.0 } else { (same.len() as f32).ln() };
            (same[0], (1.0 + repetition) * self.rows[same[0] as usize].idf)
        };
        let mut vector = Vec::with_capacity(found.len() + 1);
        vector.extend(found.chunk_by(|a, b| a == b).map(value));
        let length = (PADDING + vector.iter().map(|(_, value)| value * value).sum::<f32>()).sqrt();
        vector.iter_mut().for_each(|(_, value)| *value /= length);
        vector.push((0, 1.0));
        vector
    }

    pub fn log_odds(&self, found: Vec<u32>) -> LogOdds {
        let mut totals = [0.0; Head::COUNT];
        for (row, value) in self.vector(found) {
            let weights = &self.rows[row as usize].weights;
            totals.iter_mut().zip(weights).for_each(|(total, weight)| *total += value * weight);
        }
        LogOdds(totals)
    }
}
