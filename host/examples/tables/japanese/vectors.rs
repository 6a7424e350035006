//! The vectors, from chiVe's word vectors and SudachiDict's spellings.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use mayutsuba::{
    language::fold,
    vectors::{COMMON_NOUN, SENSE_BITS},
};

use super::sudachi::{self, Entry};
use crate::directions;

/// Rarer words borrow a vector of the wrong sense too often to be worth their room.
const WORDS: usize = 250_000;
/// So many of the commonest words have their spellings listed, and may be written by their sound.
const EVERYDAY_WORDS: usize = 50_000;
const LISTED_SPELLINGS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// vectors.txt.gz: the 20,000 vectors of ja_ginza 5.3, in word2vec's text format
    vectors: PathBuf,
    /// words.tsv.gz: its words, commonest first, each with the word whose vector it uses
    words: PathBuf,
    /// system.dic of SudachiDict-core 20230927
    sudachi: PathBuf,
    /// The folder to write
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let (vectors, words) = (unzip(&args.vectors)?, unzip(&args.words)?);
    let vectors: Vec<_> = vectors.lines().skip(1).filter_map(|line| line.split_once(' ')).collect();
    let words: Vec<_> =
        words.lines().take(WORDS).filter_map(|line| line.split_once('\t')).collect();
    let rows: HashMap<_, _> = vectors.iter().zip(0_u16..).map(|(v, row)| (v.0, row)).collect();
    let ranks: HashMap<_, _> = words.iter().enumerate().map(|(rank, w)| (w.0, rank)).collect();

    let mut entries = sudachi::entries(&fs::read(&args.sudachi)?)?;
    entries.sort_by_key(|entry| entry.cost);
    let mut entries_of: Vec<Vec<Entry>> = words.iter().map(|_| Vec::new()).collect();
    // chiVe was made with an older SudachiDict, in which 治る was a spelling of 直る.
    let mut verbs: HashMap<String, usize> = HashMap::new();
    entries.retain(Entry::stands_alone);
    for entry in
        entries.iter().filter(|entry| entry.is_verb() && entry.surface == entry.normal_form)
    {
        if let Some(&rank) = ranks.get(entry.normal_form.as_str()) {
            verbs
                .entry(entry.reading.clone())
                .and_modify(|least| *least = rank.min(*least))
                .or_insert(rank);
        }
    }
    for entry in entries {
        let by_sound = || verbs.get(&entry.reading).filter(|_| entry.is_verb());
        if let Some(&rank) = ranks.get(entry.normal_form.as_str()).or_else(by_sound) {
            entries_of[rank].push(entry);
        }
    }
    let senses = senses(&words, &entries_of);

    let (mut table, mut spellings) = (Vec::new(), String::new());
    for (rank, (&(word, lender), entries)) in words.iter().zip(&entries_of).enumerate() {
        let row = rows.get(lender).with_context(|| format!("{lender} has no vector"))?;
        let flag = if is_common_noun(entries) { COMMON_NOUN } else { 0 };
        table.extend((row | flag).to_le_bytes());
        if rank < EVERYDAY_WORDS {
            let means_it =
                |spelling: &str| senses.get(&fold(spelling)).is_some_and(|s| s[0] == rank);
            spellings += &(usual_spellings(word, entries, means_it).join("\t") + "\n");
        }
    }
    let pack = |senses: &[usize]| {
        let kept = senses.iter().take((u64::BITS / SENSE_BITS) as usize);
        kept.rev().fold(0, |packed, &rank| packed << SENSE_BITS | (rank as u64 + 1))
    };
    let index = fst::Map::from_iter(senses.iter().map(|(key, senses)| (key, pack(senses))))?;

    let units = vectors.iter().map(|(word, numbers)| directions::unit(word, numbers));
    let centred = directions::centred(&units.collect::<Result<Vec<_>>>()?, vectors.len());
    fs::write(args.out.join("directions.bin"), bytemuck::cast_slice(&centred))?;
    fs::write(args.out.join("words.bin"), table)?;
    fs::write(args.out.join("spellings.txt"), spellings)?;
    Ok(fs::write(args.out.join("index.fst"), index.as_fst().as_bytes())?)
}

fn unzip(path: &Path) -> Result<String> {
    Ok(io::read_to_string(GzDecoder::new(File::open(path)?))?)
}

/// The ranks that each folded spelling may stand for, the likeliest first.
fn senses(words: &[(&str, &str)], entries_of: &[Vec<Entry>]) -> BTreeMap<String, Vec<usize>> {
    let mut senses: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (rank, ((word, _), entries)) in words.iter().zip(entries_of).enumerate() {
        let mut spellings: Vec<_> = entries.iter().map(|entry| fold(&entry.surface)).collect();
        if rank < EVERYDAY_WORDS {
            spellings.extend(by_sound(word, entries));
        }
        for spelling in spellings.into_iter().chain([fold(word)]) {
            let ranks = senses.entry(spelling).or_default();
            if ranks.last() != Some(&rank) {
                ranks.push(rank);
            }
        }
    }
    for (spelling, ranks) in &mut senses {
        // A word that is itself written so comes before one that is only said so, unless that is
        // far commoner. Kanji are hardly ever another word's spelling.
        let is_kana = spelling.chars().all(|c| matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー'));
        let advantage = match spelling.chars().count() {
            _ if !is_kana => 20.0,
            ..=2 => 1.5,
            _ => 4.0,
        };
        let standing = |&rank: &usize| {
            rank as f64 / if fold(words[rank].0) == *spelling { advantage } else { 1.0 }
        };
        ranks.sort_by(|a, b| standing(a).total_cmp(&standing(b)));
        let best = standing(&ranks[0]);
        ranks.retain(|rank| standing(rank) <= 10.0 * best);
    }
    senses.retain(|spelling, _| spelling.starts_with(char::is_alphanumeric));
    senses
}

/// A noun in both kana: SudachiDict knows no がん for 癌, nor じんましん. Of a word with several
/// readings it does not say which is the usual one, and one letter alone could be any word.
fn by_sound(word: &str, entries: &[Entry]) -> Vec<String> {
    let hiragana = |c| match c {
        'ァ'..='ヶ' => char::from_u32(u32::from(c) - 0x60).unwrap_or(c),
        _ => c,
    };
    let own = entries.iter().filter(|entry| entry.surface == word && !entry.is_name());
    let readings: BTreeSet<_> = own.map(|entry| &entry.reading).collect();
    match Vec::from_iter(readings)[..] {
        [reading] if is_common_noun(entries) && reading.chars().nth(1).is_some() => {
            vec![reading.chars().map(hiragana).collect(), reading.clone()]
        }
        _ => Vec::new(),
    }
}

/// By its likeliest entry. Names that were added by list have no cost of their own, or 0.
fn is_common_noun(entries: &[Entry]) -> bool {
    let mut weighed = entries.iter().filter(|entry| entry.cost > 0 || !entry.is_name());
    weighed.next().is_some_and(Entry::is_common_noun)
}

fn usual_spellings(word: &str, entries: &[Entry], means_it: impl Fn(&str) -> bool) -> Vec<String> {
    if entries.iter().all(|entry| entry.grammar[0] != "名詞") {
        return Vec::new();
    }
    let alike = entries.iter().filter(|entry| entry.is_name() != is_common_noun(entries));
    // People write a word of one kanji in kana, and hardly any longer one.
    let in_kana = by_sound(word, entries).into_iter().filter(|_| word.chars().count() == 1);
    let mut spellings = vec![word.to_owned()];
    for other in alike.map(|entry| entry.surface.clone()).chain(in_kana) {
        let is_new = spellings.iter().all(|listed| fold(listed) != fold(&other));
        if spellings.len() < LISTED_SPELLINGS && is_new && !other.is_ascii() && means_it(&other) {
            spellings.push(other);
        }
    }
    spellings
}
