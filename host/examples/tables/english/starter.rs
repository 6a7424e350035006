//! The starter. A synset's document holds the nouns of its lemmas, definition and examples, and
//! of the first lemma of each synset that it links to.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
};

use anyhow::Result;
use mayutsuba::language::{Language, NounReader};

use crate::{synsets, wordnet};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of WordNet 3.0's data.noun, such as /usr/share/wordnet
    wordnet: PathBuf,
    /// The table to write
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let reader = &mut NounReader::new(Language::En)?;
    let all = wordnet::synsets(&args.wordnet)?;
    let (mut names, mut documents) = (HashMap::new(), Vec::new());
    for synset in &all {
        // The article makes sure that "cure" is taken for a noun.
        let nouns = synset.lemmas.iter().filter(|_| synset.part == 0);
        let lines: Vec<_> = nouns.map(|lemma| format!("the {lemma}\n")).collect();
        names.insert(&synset.id, synsets::nouns_of(lines.first().map_or("", |line| line), reader)?);
        documents.push(synsets::nouns_of(&(lines.concat() + &synset.gloss), reader)?);
    }
    let mut counts = HashMap::<String, u32>::new();
    for (synset, nouns) in all.iter().zip(&mut documents) {
        nouns.extend(synset.links.iter().flat_map(|(_, id)| &names[id]).cloned());
        for noun in nouns.iter().collect::<HashSet<_>>() {
            *counts.entry(noun.clone()).or_default() += 1;
        }
    }
    // A store leaves the others out.
    let is_repeated = |noun: &&String| counts[*noun] > 1;
    synsets::write(documents.iter().map(|nouns| nouns.iter().filter(is_repeated)), &args.out)
}
