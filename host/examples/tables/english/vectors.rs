//! The vectors of spaCy's `en_core_web_lg`, pruned: one for each of the commonest lemmas. Rarer
//! words and WordNet's compounds borrow the nearest of those.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fs,
    path::PathBuf,
};

use anyhow::Result;
use indexmap::IndexMap;
use mayutsuba::{
    language::{Kind, Language, NounReader},
    vectors::{COMMON_NOUN, Direction, Sum},
};
use rayon::prelude::*;

use crate::{
    directions,
    wordnet::{self, Synset},
};

const OWN_VECTORS: usize = 28_000;
/// Past the first rank, a word that WordNet lacks is mostly slang or a slip, and has no vector of
/// its own. Past the second it is left out.
const UNLISTED_RANKS: [usize; 2] = [14_000, 60_000];
/// What a compound's definition counts for, against each of its two words.
const DEFINITION_WEIGHT: f32 = 3.0;
/// WordNet links a rude sense to one of these. No such word may be shown as a key term,
const RUDE: [&str; 3] = ["obscenity", "ethnic slur", "disparagement"];
/// nor one that is this near to the mean of the obscenities, of which WordNet marks only a few.
const MAX_RUDE_COSINE: f32 = 0.42;

#[derive(clap::Args)]
pub struct Args {
    /// The model's words, commonest first, each on a line with its 300 numbers
    vectors: PathBuf,
    /// The folder of WordNet 3.0's data.noun, such as /usr/share/wordnet
    wordnet: PathBuf,
    /// The folder to write
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let reader = &mut NounReader::new(Language::En)?;
    let synsets = wordnet::synsets(&args.wordnet)?;
    let mut words = lemmas(&fs::read_to_string(&args.vectors)?, &synsets, reader)?;
    let units: Vec<_> = words.values().copied().collect();
    let centred = directions::centred(&units, OWN_VECTORS);
    words.values_mut().zip(&centred).for_each(|(unit, centred)| *unit = *centred);
    let compounds = compounds(&words, &synsets, reader)?;
    words.extend(compounds);

    let own = &centred[..OWN_VECTORS];
    // A compound has its parts anyway, so it borrows from a third word.
    let nearest = |rank: usize| {
        let parts = words.get_index(rank).into_iter().flat_map(|(word, _)| word.split(' '));
        let parts: Vec<_> = parts.filter_map(|part| words.get_index_of(part)).collect();
        let cosines = own.iter().map(|other| other.cosine(&words[rank])).enumerate();
        let others = cosines.filter(|(row, _)| !parts.contains(row));
        others.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(row, _)| row)
    };
    let row = |rank| if rank < OWN_VECTORS { rank } else { nearest(rank) } as u16;
    let rows: Vec<_> = (0..words.len()).into_par_iter().map(row).collect();
    let (polite, mut entries) = (polite_nouns(&words, &synsets), Vec::new());
    for (word, row) in words.keys().zip(rows) {
        let is_noun = reader
            .tokens(&format!("{word} and"))?
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|token| token.kind == Kind::Common);
        let flag = if is_noun && polite.contains(word.as_str()) { COMMON_NOUN } else { 0 };
        entries.extend((row | flag).to_le_bytes());
    }
    let index = fst::Map::from_iter(words.keys().zip(1..).collect::<BTreeMap<_, u64>>())?;
    let spellings: String = words.keys().take(OWN_VECTORS).flat_map(|word| [word, "\n"]).collect();

    fs::write(args.out.join("directions.bin"), bytemuck::cast_slice(own))?;
    fs::write(args.out.join("words.bin"), entries)?;
    fs::write(args.out.join("spellings.txt"), spellings)?;
    Ok(fs::write(args.out.join("index.fst"), index.as_fst().as_bytes())?)
}

/// By rank, without inflected forms and grammar.
fn lemmas(
    vectors: &str,
    synsets: &[Synset],
    reader: &mut NounReader,
) -> Result<IndexMap<String, Direction>> {
    let listed: HashSet<_> =
        synsets.iter().flat_map(|one| &one.lemmas).map(|one| one.to_lowercase()).collect();
    let (mut words, mut borrowers) = (IndexMap::new(), IndexMap::new());
    for (word, numbers) in vectors.lines().filter_map(|line| line.split_once(' ')) {
        let word = word.to_lowercase();
        let tokens = reader.tokens(&word)?;
        let is_new = !words.contains_key(&word) && !borrowers.contains_key(&word);
        let [token] = &tokens[..] else { continue };
        let has_content = token.kind.is_noun() || token.kind.is_inflected();
        // "Tired" is a word of its own, and "effects" is not.
        let is_lemma = tokens.name(0..1) == word || listed.contains(&word) && !word.ends_with('s');
        if !(is_new && has_content && is_lemma && word.is_ascii() && word.len() > 1) {
            continue;
        }
        let (rank, unit) = (words.len() + borrowers.len(), directions::unit(&word, numbers)?);
        if listed.contains(&word) || rank < UNLISTED_RANKS[0] {
            words.insert(word, unit);
        } else if rank < UNLISTED_RANKS[1] {
            borrowers.insert(word, unit);
        }
    }
    words.extend(borrowers);
    Ok(words)
}

/// "Cold sore" is no cold, so each is placed by its definition too.
fn compounds(
    words: &IndexMap<String, Direction>,
    synsets: &[Synset],
    reader: &mut NounReader,
) -> Result<IndexMap<String, Direction>> {
    let mut compounds = IndexMap::new();
    for synset in synsets.iter().filter(|synset| synset.part == 0) {
        let described =
            reader.tokens(&[&synset.lemmas.join(", "), synset.definition()].join(", "))?;
        let known =
            (0..described.len()).filter_map(|at| words.get_full(described.name(at..at + 1)));
        let weighed = known.map(|(rank, _, direction)| (direction, (rank as f32 / 300.0).ln_1p()));
        let Some(definition) = weighed.collect::<Sum>().direction() else { continue };
        for lemma in synset.lemmas.iter().filter(|lemma| !lemma.starts_with(char::is_uppercase)) {
            let tokens = reader.tokens(lemma)?;
            let part =
                |at| words.get(tokens.name(at..at + 1)).filter(|_| tokens[at].kind.is_noun());
            let Some((first, second)) = (tokens.len() == 2).then(|| part(0).zip(part(1))).flatten()
            else {
                continue;
            };
            let sum: Sum = [(first, 1.0), (second, 1.0), (&definition, DEFINITION_WEIGHT)]
                .into_iter()
                .collect();
            compounds
                .entry(tokens.name(0..2).to_owned())
                .or_insert(sum.direction().unwrap_or(definition));
        }
    }
    Ok(compounds)
}

fn polite_nouns<'a>(
    words: &IndexMap<String, Direction>,
    synsets: &'a [Synset],
) -> HashSet<&'a str> {
    let marked_as = |label: &str| {
        let is_label = |one: &&Synset| one.lemmas.iter().any(|lemma| lemma == label);
        let ids: Vec<_> = synsets.iter().filter(is_label).map(|one| &one.id).collect();
        let is_marked = move |one: &&Synset| {
            one.links.iter().any(|(symbol, id)| symbol == ";u" && ids.contains(&id))
        };
        synsets.iter().filter(is_marked).flat_map(|one| &one.lemmas)
    };
    let obscenities = marked_as(RUDE[0]).filter_map(|word| Some((words.get(word)?, 1.0)));
    let centre = obscenities.collect::<Sum>().direction();
    let is_obscene = |word: &str| {
        words
            .get(word)
            .zip(centre)
            .is_some_and(|(own, centre)| own.cosine(&centre) > MAX_RUDE_COSINE)
    };
    // A word may have one rude sense among many, as "dog" does.
    let mut balances = HashMap::<&str, i32>::new();
    for lemma in synsets.iter().filter(|one| one.part == 0).flat_map(|one| &one.lemmas) {
        *balances.entry(lemma).or_default() += 1;
    }
    for lemma in RUDE.into_iter().flat_map(marked_as) {
        *balances.entry(lemma).or_default() -= 3;
    }
    let polite = balances.into_iter().filter(|&(word, balance)| balance > 0 && !is_obscene(word));
    polite.map(|(word, _)| word).collect()
}
