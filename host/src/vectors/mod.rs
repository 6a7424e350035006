//! A language's word vectors, read in place. `examples/tables` makes their files.

mod direction;

use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    ptr,
    sync::OnceLock,
};

pub use direction::{DIMENSIONS, Direction, Sum};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::memo::Memo;

/// A spelling's entry in the index holds up to three words, each as its rank plus one.
pub const SENSE_BITS: u32 = 18;
const MAX_SENSES: usize = (u64::BITS / SENSE_BITS) as usize;
/// Set in a word's entry, beside its vector's row, if it is a common noun.
pub const COMMON_NOUN: u16 = 1 << 15;

thread_local! {
    static RECENT: RefCell<FxHashMap<*const Vectors, Memo<u64>>> = RefCell::default();
}

/// The commonest words have a vector of their own, and each of the rest borrows one of those.
pub struct Vectors {
    directions: &'static [u8],
    /// Two bytes a word.
    entries: &'static [u8],
    index: &'static [u8],
    /// A line for each of the commoner words.
    spellings: &'static str,
    spellings_by_rank: OnceLock<Vec<&'static str>>,
}

impl Vectors {
    pub const fn new(
        directions: &'static [u8],
        entries: &'static [u8],
        index: &'static [u8],
        spellings: &'static str,
    ) -> Self {
        Self { directions, entries, index, spellings, spellings_by_rank: OnceLock::new() }
    }

    /// `spelling` is folded.
    pub fn senses(&'static self, spelling: &str) -> Senses {
        let search = || fst::Map::new(self.index).ok().and_then(|index| index.get(spelling));
        let packed = RECENT.with_borrow_mut(|recent| {
            recent
                .entry(ptr::from_ref(self))
                .or_default()
                .recall(spelling, || search().unwrap_or(0))
        });
        let field = |at: u32| (packed >> (at * SENSE_BITS)) as u32 % (1 << SENSE_BITS);
        let ranks = (0..MAX_SENSES as u32).map_while(|at| field(at).checked_sub(1));
        ranks.map(|rank| Word { vectors: self, rank }).collect()
    }

    /// In its likeliest sense.
    pub fn word(&'static self, spelling: &str) -> Option<Word> {
        self.senses(spelling).first().copied()
    }

    pub fn words_with_own(&'static self) -> impl Iterator<Item = Word> {
        (0..self.own_count()).map(move |rank| Word { vectors: self, rank })
    }

    fn own_count(&self) -> u32 {
        (self.directions.len() / DIMENSIONS) as u32
    }
}

/// What a spelling may stand for, the likeliest first: がん is 癌 before it is a stare.
pub type Senses = SmallVec<[Word; MAX_SENSES]>;

/// One word in all its spellings, known by its rank: 0 is the commonest on the web.
#[derive(Clone, Copy)]
pub struct Word {
    vectors: &'static Vectors,
    rank: u32,
}

/// Words of different languages never meet.
impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Word {}

impl Hash for Word {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rank.hash(state);
    }
}

impl Word {
    pub fn rank(self) -> u32 {
        self.rank
    }

    /// How much the word says, in place of its IDF: about 0 for する, 4 for 認知症, and at most 5.
    pub fn rarity(self) -> f32 {
        (self.rank as f32 / 300.0).ln_1p().min(5.0)
    }

    pub fn has_own_vector(self) -> bool {
        self.rank < self.vectors.own_count()
    }

    pub fn is_common_noun(self) -> bool {
        self.entry() & COMMON_NOUN != 0
    }

    pub fn direction(self) -> &'static Direction {
        &bytemuck::cast_slice(self.vectors.directions)[usize::from(self.entry() & !COMMON_NOUN)]
    }

    /// The usual ways to write it, its normal form first. Only commoner nouns have any.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        let Vectors { spellings, spellings_by_rank, .. } = self.vectors;
        let lines = spellings_by_rank.get_or_init(|| spellings.lines().collect());
        lines.get(self.rank as usize).into_iter().flat_map(|line| line.split_terminator('\t'))
    }

    fn entry(self) -> u16 {
        u16::from_le_bytes(self.vectors.entries.as_chunks().0[self.rank as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::Word;
    use crate::language::Language;

    fn word(spelling: &str) -> Word {
        Language::Ja.vectors().word(spelling).unwrap()
    }

    #[test]
    fn spellings_of_one_word_are_one_word() {
        for (usual, other) in [
            ("癌", "がん"),
            ("癌", "ガン"),
            ("猫", "ネコ"),
            ("直る", "治る"),
            ("虫歯", "むし歯"),
            ("蕁麻疹", "じんましん"),
        ] {
            assert!(word(usual) == word(other), "{other}");
        }
        assert!(word("京都") != word("東京都"));
        assert!(Language::Ja.vectors().word("ぽむろぬたりか").is_none());
    }

    #[test]
    fn words_of_one_subject_point_the_same_way() {
        let cosine = |a, b| word(a).direction().cosine(word(b).direction());
        assert!((cosine("地震", "地震") - 1.0).abs() < 0.02);
        assert!(cosine("地震", "津波") > 0.5 && cosine("地震", "醤油") < 0.1);
    }
}
