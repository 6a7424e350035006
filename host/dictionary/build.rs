//! Compiles the committed IPADIC sources, because lindera's own crate downloads them.
//!
//! Segmenting weighs every entry that matches at every letter against those before it, and that
//! is most of the time of a build. So what makes no difference to nouns is left out here.

use std::{
    collections::{HashMap, HashSet},
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use lindera_dictionary::{builder::DictionaryBuilder, dictionary::metadata::Metadata};
use lzma_rust2::XzReader;

/// Lines of a word and a context id. `host/examples/rare_readings.rs` finds them.
const RARE_READINGS: &str = include_str!("rare_readings.csv");
/// A word, two context ids, a cost, and the three fields that say what kind of word it is.
const KEPT_FIELDS: usize = 7;
/// The dictionary form, which is kept after those for verbs and adjectives.
const LEMMA: usize = 10;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=ipadic.tar.xz");
    println!("cargo::rerun-if-changed=metadata.json");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let sources = out.join("sources");

    let archive = fs::read("ipadic.tar.xz")?;
    tar::Archive::new(XzReader::new(archive.as_slice(), false)).unpack(&sources)?;
    let lexicon = take_lexicon(&sources)?;
    let entries = useful_entries(&lexicon)?;
    let rows: Vec<_> = entries.iter().map(|entry| entry.join(",")).collect();
    fs::write(sources.join("lexicon.csv"), rows.join("\n"))?;
    fs::write(sources.join("contexts"), context_frequencies(&entries)?)?;
    simplify_unknown_words(&sources)?;

    DictionaryBuilder::new(Metadata::load(&fs::read("metadata.json")?)?)
        .with_context_id_freq(sources.join("contexts"))
        .build_dictionary(&sources, &out.join("ipadic"))?;
    fs::remove_dir_all(&sources)?;

    println!("cargo::rustc-env=LINDERA_WORK_DIR={}", out.display());
    Ok(())
}

/// Reads and removes the CSV files, in the order of their names, which breaks ties of cost.
fn take_lexicon(sources: &Path) -> Result<String> {
    let mut paths =
        fs::read_dir(sources)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut lexicon = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "csv")) {
        lexicon += &fs::read_to_string(path)?;
        fs::remove_file(path)?;
    }
    Ok(lexicon)
}

/// Of entries that differ only in pronunciation, the cheapest always wins.
fn useful_entries(lexicon: &str) -> Result<Vec<Vec<&str>>> {
    let rare: HashSet<_> = RARE_READINGS.lines().filter_map(|line| line.split_once(',')).collect();
    let mut cheapest = HashMap::new();
    for (index, line) in lexicon.lines().enumerate() {
        let mut entry: Vec<_> = line.split(',').collect();
        let lemma = matches!(entry[4], "動詞" | "形容詞").then_some(entry[LEMMA]);
        entry.truncate(KEPT_FIELDS);
        entry.extend(lemma);
        let (reading, cost) = ((entry[0], entry[1]), entry[3].parse::<i32>()?);
        if !rare.contains(&reading)
            && cheapest.get(&reading).is_none_or(|(_, least, _)| cost < *least)
        {
            cheapest.insert(reading, (index, cost, entry));
        }
    }
    let mut entries: Vec<_> = cheapest.into_values().collect();
    entries.sort();
    Ok(entries.into_iter().map(|(.., entry)| entry).collect())
}

/// A guess at how often each context is looked up, by which lindera puts the busy part of its
/// cost matrix together. Short words match most often, and short words in hiragana above all.
fn context_frequencies(entries: &[Vec<&str>]) -> Result<String> {
    let mut frequencies = Vec::new();
    for entry in entries {
        let context: usize = entry[1].parse()?;
        frequencies.resize(frequencies.len().max(context + 1), 0);
        let is_hiragana =
            entry[0].chars().all(|letter| matches!(letter, 'ぁ'..='ん' | '、' | '。'));
        frequencies[context] += match (entry[0].chars().count(), is_hiragana) {
            (1, true) => 10_000,
            (2, true) => 300,
            (1, false) => 100,
            _ => 1,
        };
    }
    let line = frequencies.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    Ok(format!("left and right\n{line}\n{line}\n"))
}

/// IPADIC offers a run of unknown letters as up to seven parts of speech, and katakana in three
/// lengths besides. A common noun and an organisation, at full length, give the same words.
fn simplify_unknown_words(sources: &Path) -> Result<()> {
    let edit = |name: &str, edit_line: fn(&str) -> Option<&str>| {
        let text = fs::read_to_string(sources.join(name)).context(name.to_owned())?;
        let lines: Vec<_> = text.lines().filter_map(edit_line).collect();
        anyhow::Ok(fs::write(sources.join(name), lines.join("\n") + "\n")?)
    };
    edit("unk.def", |line| {
        let is_spare = line.contains("感動詞")
            || line.contains("固有名詞") && !line.contains("組織")
            || line.contains("サ変接続") && !line.starts_with("SYMBOL");
        (!is_spare).then_some(line)
    })?;
    edit("char.def", |line| {
        Some(if line.starts_with("KATAKANA") { "KATAKANA 1 1 0" } else { line })
    })
}
