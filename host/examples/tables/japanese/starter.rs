//! The starter, from the two WordNets.
//!
//! A synset's document holds the nouns of its lemmas, definitions and examples, and of the lemmas
//! of the synsets that it links to.
//! The Japanese WordNet has the text, and Princeton's the links.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use mayutsuba::language::{Language, NounReader};

use crate::{
    synsets::{nouns_of, write},
    wordnet,
};

const FEW_LEMMAS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// wn-data-jpn.tab.gz, with English and Japanese definitions
    japanese: PathBuf,
    /// The folder of WordNet 3.0's data.noun, such as /usr/share/wordnet
    princeton: PathBuf,
    /// The table to write
    out: PathBuf,
}

#[derive(Default)]
struct Synset {
    lemmas: String,
    glosses: String,
    /// The start of its English definition.
    definition: String,
    links: Vec<String>,
}

/// By ids such as `00001740-n`.
type Synsets = BTreeMap<String, Synset>;

pub fn run(args: Args) -> Result<()> {
    let mut synsets = read_japanese(&args.japanese)?;
    add_links(&mut synsets, &args.princeton)?;

    let reader = &mut NounReader::new(Language::Ja)?;
    let (mut lemmas, mut glosses) = (HashMap::new(), HashMap::new());
    for (id, synset) in &synsets {
        lemmas.insert(id, nouns_of(&synset.lemmas, reader)?);
        glosses.insert(id, nouns_of(&synset.glosses, reader)?);
    }
    // A long list of lemmas is mostly synonyms that nobody writes. Spread along links, they would
    // look common.
    let in_use: HashSet<_> = glosses.values().flatten().collect();
    let spread = |id: &String| {
        let is_short = synsets[id].lemmas.lines().count() <= FEW_LEMMAS;
        let in_use = &in_use;
        lemmas[id].iter().filter(move |noun| is_short || in_use.contains(noun))
    };

    let documents = synsets.iter().map(|(id, synset)| {
        lemmas[id].iter().chain(&glosses[id]).chain(synset.links.iter().flat_map(&spread))
    });
    write(documents, &args.out)
}

fn read_japanese(path: &Path) -> Result<Synsets> {
    let file = File::open(path).with_context(|| path.display().to_string())?;
    let mut synsets = Synsets::new();
    for line in io::read_to_string(GzDecoder::new(file))?.lines() {
        let fields: Vec<_> = line.split('\t').collect();
        let [id, kind, .., text] = fields[..] else { continue };
        let synset = synsets.entry(id.into()).or_default();
        match kind {
            // Alone, a noun such as 守り is taken for a verb.
            "jpn:lemma" if id.ends_with('n') => synset.lemmas.extend(["その", text, "を\n"]),
            "jpn:lemma" => synset.lemmas.extend([text, "\n"]),
            "jpn:def" | "jpn:exe" => synset.glosses.extend([text, "\n"]),
            "eng:def" if fields[2] == "0" => synset.definition = letters(text),
            _ => {}
        }
    }
    Ok(synsets)
}

/// Debian's edition of WordNet has moved most verbs and adjectives to other offsets, so a synset
/// that is not at its own is found by its definition.
fn add_links(synsets: &mut Synsets, folder: &Path) -> Result<()> {
    let mut by_definition: HashMap<_, Vec<_>> = HashMap::new();
    for (id, synset) in &*synsets {
        by_definition.entry((id.chars().last(), &synset.definition)).or_default().push(id);
    }
    let mut japanese_ids = HashMap::new();
    let mut links = Vec::new();
    for synset in wordnet::synsets(folder)? {
        let (id, definition) = (synset.id.clone(), letters(synset.definition()));
        links.extend(synset.links.into_iter().map(|(_, to)| (id.clone(), to)));
        let is_in_place = synsets
            .get(&id)
            .is_some_and(|same| id.ends_with('n') || definition.starts_with(&same.definition));
        match by_definition.get(&(id.chars().last(), &definition)).map(Vec::as_slice) {
            _ if is_in_place => japanese_ids.insert(id.clone(), id),
            Some(&[only]) => japanese_ids.insert(id, only.clone()),
            _ => None,
        };
    }
    for (from, to) in links {
        if let Some((from, to)) = japanese_ids.get(&from).zip(japanese_ids.get(&to)) {
            synsets.entry(from.clone()).or_default().links.push(to.clone());
        }
    }
    Ok(())
}

/// The two editions differ in punctuation.
fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}
