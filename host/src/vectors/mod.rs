//! The embedded word vectors, read in place. `examples/vectors` makes the files of `host/vectors`.

mod direction;

use std::{cell::RefCell, sync::LazyLock};

pub use direction::{DIMENSIONS, Direction, Sum};
use smallvec::SmallVec;

use crate::text::Memo;

/// The commonest words have a vector of their own, and each of the rest borrows one of those.
pub const OWN_VECTORS: u32 = 20_000;
/// A spelling's entry in the index holds up to three words, each as its rank plus one.
pub const SENSE_BITS: u32 = 18;
const MAX_SENSES: usize = (u64::BITS / SENSE_BITS) as usize;
/// Set in a word's entry, beside its vector's row, if it is a common noun.
pub const COMMON_NOUN: u16 = 1 << 15;

static DIRECTIONS: &[u8] = include_bytes!("../../vectors/directions.bin");
static ENTRIES: &[u8] = include_bytes!("../../vectors/words.bin");
static INDEX: LazyLock<fst::Map<&[u8]>> = LazyLock::new(|| {
    fst::Map::new(&include_bytes!("../../vectors/index.fst")[..]).expect("the index is embedded")
});
static SPELLINGS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../vectors/spellings.txt").lines().collect());

thread_local! {
    static RECENT: RefCell<Memo<u64>> = RefCell::default();
}

/// What a spelling may stand for, the likeliest first: がん is 癌 before it is a stare.
pub type Senses = SmallVec<[Word; MAX_SENSES]>;

/// One word in all its spellings, known by its rank: 0 is the commonest on the web.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(u32);

impl Word {
    /// `spelling` is folded.
    pub fn senses(spelling: &str) -> Senses {
        let packed = RECENT.with_borrow_mut(|recent| {
            let search = || INDEX.get(spelling).unwrap_or(0);
            recent.get(spelling).unwrap_or_else(|| recent.insert(spelling, search()))
        });
        let field = |at: u32| (packed >> (at * SENSE_BITS)) as u32 % (1 << SENSE_BITS);
        (0..MAX_SENSES as u32).map_while(|at| field(at).checked_sub(1).map(Self)).collect()
    }

    pub fn spelt(spelling: &str) -> Option<Self> {
        Self::senses(spelling).first().copied()
    }

    pub fn with_own_vectors() -> impl Iterator<Item = Self> {
        (0..OWN_VECTORS).map(Self)
    }

    pub fn rank(self) -> u32 {
        self.0
    }

    /// How much the word says, in place of its IDF: about 0 for する, 4 for 認知症, and at most 5.
    pub fn rarity(self) -> f32 {
        (self.0 as f32 / 300.0).ln_1p().min(5.0)
    }

    pub fn has_own_vector(self) -> bool {
        self.0 < OWN_VECTORS
    }

    pub fn is_common_noun(self) -> bool {
        self.entry() & COMMON_NOUN != 0
    }

    pub fn direction(self) -> &'static Direction {
        &bytemuck::cast_slice(DIRECTIONS)[usize::from(self.entry() & !COMMON_NOUN)]
    }

    /// The usual ways to write it, its normal form first. Only commoner nouns have any.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        SPELLINGS.get(self.0 as usize).into_iter().flat_map(|line| line.split_terminator('\t'))
    }

    fn entry(self) -> u16 {
        u16::from_le_bytes(ENTRIES.as_chunks().0[self.0 as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::Word;

    fn word(spelling: &str) -> Word {
        Word::spelt(spelling).unwrap()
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
            assert_eq!(word(usual), word(other), "{other}");
        }
        assert_ne!(word("京都"), word("東京都"));
        assert_eq!(Word::spelt("ぽむろぬたりか"), None);
    }

    #[test]
    fn words_of_one_subject_point_the_same_way() {
        let cosine = |a, b| word(a).direction().cosine(word(b).direction());
        assert!((cosine("地震", "地震") - 1.0).abs() < 0.02);
        assert!(cosine("地震", "津波") > 0.5 && cosine("地震", "醤油") < 0.1);
    }
}
