//! What a spelling may be a form of, by WordNet. `examples/tables` makes the tables.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A lemma's entry has a byte for each part of speech, in this order: the square root of how
/// often it is used so, in quarters. The fifth byte holds the flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

pub const PARTS: [Part; 4] = [Part::Noun, Part::Verb, Part::Adjective, Part::Adverb];
const IS_NAME: u8 = 1;
const OPENS_COMPOUND: u8 = 2;

/// By part of speech: each regular ending, with the lemma's own.
const ENDINGS: [&[(&str, &str)]; 4] = [
    &[
        ("s", ""),
        ("ies", "y"),
        ("ses", "s"),
        ("xes", "x"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("men", "man"),
    ],
    &[("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
    &[],
];
/// By part of speech: about what share of a lemma's uses are in its own form, and in any one other.
const SHARES: [[f32; 2]; 4] = [[0.7, 0.3], [0.35, 0.18], [0.95, 0.02], [1.0, 0.0]];

static LEMMAS: LazyLock<fst::Map<&[u8]>> = LazyLock::new(|| {
    let table = include_bytes!("../../../languages/en/lexicon/lemmas.fst");
    fst::Map::new(&table[..]).expect("the lexicon is embedded")
});
/// By part of speech, each irregular form's lemma.
static IRREGULAR: LazyLock<Vec<FxHashMap<&str, &str>>> = LazyLock::new(|| {
    let lists = include_str!("../../../languages/en/lexicon/irregular.txt").split("\n\n");
    lists.map(|list| list.lines().filter_map(|line| line.split_once(' ')).collect()).collect()
});

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// By part of speech.
    pub readings: [Reading; 4],
    /// As a noun, it is written with a capital.
    pub is_name: bool,
    /// It is the first word of a compound noun.
    pub opens_compound: bool,
}

/// The lemma is the spelling, less `cut` bytes, and then `ending`.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// 0 if the spelling cannot be read so.
    pub uses: f32,
    pub cut: usize,
    pub ending: &'static str,
}

impl Entry {
    pub fn of(spelling: &str) -> Self {
        let own = look_up(spelling);
        let mut entry = Self { opens_compound: own[4] & OPENS_COMPOUND != 0, ..Self::default() };
        for part in 0..PARTS.len() {
            let irregular = IRREGULAR[part].get(spelling).map(|&lemma| (spelling, lemma));
            // No plural ends in "ss", and "as" is none of "a".
            let is_inflected = |&(ending, _): &(&str, &str)| {
                spelling.ends_with(ending)
                    && spelling.len() > ending.len() + 1
                    && !spelling.ends_with("ss")
            };
            let regular = ENDINGS[part].iter().copied().filter(is_inflected);
            for (cut, ending) in [("", "")].into_iter().chain(irregular).chain(regular) {
                let (cut, is_own) = (cut.len(), cut.is_empty());
                let lemma = || look_up(&[&spelling[..spelling.len() - cut], ending].concat());
                let found = if is_own { own } else { lemma() };
                let uses =
                    (f32::from(found[part]) / 4.0).powi(2) * SHARES[part][usize::from(!is_own)];
                if uses > entry.readings[part].uses {
                    entry.readings[part] = Reading { uses, cut, ending };
                    entry.is_name = if part == 0 { found[4] & IS_NAME != 0 } else { entry.is_name };
                }
            }
        }
        entry
    }

    pub fn is_known(&self) -> bool {
        self.readings.iter().any(|reading| reading.uses > 0.0)
    }
}

pub fn is_compound(first: &str, second: &str) -> bool {
    LEMMAS.contains_key([first, " ", second].concat())
}

fn look_up(lemma: &str) -> [u8; 8] {
    LEMMAS.get(lemma).unwrap_or(0).to_le_bytes()
}
