//! The words that WordNet leaves out: articles, prepositions, pronouns and auxiliaries.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::Kind;

/// Sorted by what they say of the next word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Determiner,
    Preposition,
    To,
    Conjunction,
    /// A verb follows these two.
    Subject,
    Modal,
    /// A form of be or have, which a participle may follow.
    Copula,
    Other,
}

const WORDS: [(Class, &str); 8] = [
    (
        Class::Determiner,
        "a an the this these those my your his her its our their whose some any no each every \
         another such both either neither many much few several other best worst cheapest",
    ),
    (
        Class::Preposition,
        "of in on at by for with from about into onto over under between among amongst through \
         throughout during without within against across along around before after above below \
         behind beside beyond near off out up down per via than as toward towards upon despite \
         except until till since like unlike versus vs",
    ),
    (Class::To, "to"),
    (
        Class::Conjunction,
        "and or but nor so yet if because while although though unless whether when where why how \
         that whereas whenever wherever",
    ),
    (Class::Subject, "i you we they he she it who which please never not"),
    (
        Class::Modal,
        "can cannot could may might must shall should will would do does did cant dont doesnt \
         didnt wont couldnt wouldnt shouldnt",
    ),
    (
        Class::Copula,
        "be am is are was were been being have has had having isnt arent wasnt werent \
 hasnt havent im ive youre theyre thats whats",
    ),
    (
        Class::Other,
        "me him us them mine yours hers ours theirs myself yourself yourselves himself herself \
         itself ourselves themselves what whom whatever whoever whichever there here someone \
         anyone everyone somebody anybody everybody nobody something anything everything nothing \
         none all more most less least else others yes etc also just only even very too then now \
         well still one ones two three four five six seven eight nine ten",
    ),
];

/// Neighbouring languages share hardly any of these, and about a fifth of English text is them.
const TELLTALES: &str = "the and to that with for you your are this it from be have has not or by \
    can they their what which when how more than but at about";

impl Class {
    /// A contraction has the class of its auxiliary.
    pub fn of(word: &str) -> Option<Self> {
        static CLASSES: LazyLock<FxHashMap<&str, Class>> = LazyLock::new(|| {
            let each =
                |(class, words): (_, &'static str)| words.split(' ').map(move |w| (w, class));
            WORDS.into_iter().flat_map(each).collect()
        });
        match word.split_once('\'') {
            None => CLASSES.get(word).copied(),
            Some(("isn" | "aren" | "wasn" | "weren" | "hasn" | "haven" | "hadn", "t")) => {
                Some(Self::Copula)
            }
            Some((_, "t" | "ll" | "d") | ("let", "s")) => Some(Self::Modal),
            Some((_, "re" | "ve" | "m")) => Some(Self::Copula),
            Some((subject, _)) => CLASSES.contains_key(subject).then_some(Self::Copula),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Determiner | Self::Preposition | Self::To | Self::Conjunction => Kind::Particle,
            Self::Modal | Self::Copula => Kind::Auxiliary,
            Self::Subject | Self::Other => Kind::Other,
        }
    }
}

pub fn is_telltale(word: &str) -> bool {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| TELLTALES.split(' ').collect());
    WORDS.iter().any(|telltale| telltale.eq_ignore_ascii_case(word))
}

/// In either case, without allocating.
pub fn is_grammar(word: &str) -> bool {
    let mut lower = [0; 16];
    let Some(lower) = lower.get_mut(..word.len()) else { return false };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    str::from_utf8(lower).is_ok_and(|word| Class::of(word).is_some())
}
