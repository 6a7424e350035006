//! The phrases that several owners share, each with a weight for each question that is asked.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::analysis::{model::rows, terms::Phrase};

/// One logistic regression over the phrases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    SellingPage,
    FillerPage,
    ClaimingPage,
    ShopPage,
    SellingPassage,
    ClaimingPassage,
}

impl Head {
    pub const OF_PAGES: [Self; 4] =
        [Self::SellingPage, Self::FillerPage, Self::ClaimingPage, Self::ShopPage];
    pub const OF_PASSAGES: [Self; 2] = [Self::SellingPassage, Self::ClaimingPassage];
    pub const COUNT: usize = Self::OF_PAGES.len() + Self::OF_PASSAGES.len();

    pub fn name(self) -> &'static str {
        match self {
            Self::SellingPage => "selling page",
            Self::FillerPage => "filler page",
            Self::ClaimingPage => "claiming page",
            Self::ShopPage => "shop page",
            Self::SellingPassage => "selling passage",
            Self::ClaimingPassage => "claiming passage",
        }
    }

    /// The log odds of a text with no known phrase: with no evidence, nothing stands out.
    pub fn bias(self) -> f32 {
        match self {
            Self::SellingPage | Self::FillerPage | Self::ClaimingPage => -2.0,
            Self::ShopPage => -4.0,
            Self::SellingPassage | Self::ClaimingPassage => -3.0,
        }
    }

    /// Added to a text's squared length, so that a few words do not make a sure case.
    pub(super) fn padding(self) -> f32 {
        if Self::OF_PASSAGES.contains(&self) { 200.0 } else { 1000.0 }
    }

    /// The topic excuses a phrase that it predicts, but never of a claim.
    pub(super) fn excuses(self, phrase: &Phrase) -> bool {
        phrase.is_predicted && !matches!(self, Self::ClaimingPage | Self::ClaimingPassage)
    }
}

#[derive(Clone, Copy)]
pub struct Row {
    pub idf: f32,
    /// By [`Head`].
    pub weights: [f32; Head::COUNT],
}

#[derive(Clone, Default)]
pub struct PhraseTable(pub FxHashMap<u64, Row>);

impl PhraseTable {
    /// Each row is a phrase, its IDF and its weights, all in hundredths.
    pub(in crate::analysis) fn parse(file: &str) -> Option<Self> {
        let lines = memchr::memchr_iter(b'\n', file.as_bytes()).count();
        let mut table = FxHashMap::with_capacity_and_hasher(lines, FxBuildHasher);
        for (phrase, cells) in rows(file) {
            let mut numbers = [0.0; 1 + Head::COUNT];
            for (number, cell) in numbers.iter_mut().zip(cells.split(['\t'])) {
                *number = f32::from(cell.parse::<i16>().ok()?) / 100.0;
            }
            let [idf, weights @ ..] = numbers;
            table.insert(Phrase::key_of(phrase), Row { idf, weights });
        }
        Some(Self(table))
    }

    pub(super) fn row(&self, key: u64) -> Option<&Row> {
        self.0.get(&key)
    }
}
