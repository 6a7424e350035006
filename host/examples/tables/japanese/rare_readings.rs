//! Lists the dictionary's entries that match all the time and are almost never right, such as の
//! as a form of the verb のる. The dictionary is built without those in `rare_readings.csv`, so
//! empty that file first.

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use lindera::{mode::Mode, segmenter::Segmenter};
use mayutsuba::{
    corpus::{self, Inputs},
    language::fold,
};

/// An entry that matches less often than once in so many letters costs no time worth saving.
const LETTERS_PER_MATCH: u64 = 5000;
/// An entry is rare if it is chosen less often than once in so many matches.
const MATCHES_PER_CHOICE: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// As for `store build`
    corpus: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let dictionary = mayutsuba_dictionary::load()?;
    let lexicon = &dictionary.prefix_dictionary;
    let mut worker = Segmenter::new(Mode::Normal, dictionary.clone(), None).into_worker();
    let mut letters = 0;
    let mut matches: HashMap<String, u64> = HashMap::new();
    let mut choices: HashMap<u32, u64> = HashMap::new();
    corpus::read(&args.corpus, Inputs::Documents, &|_| {}, &mut |document| {
        let text = fold(&document.text);
        for token in worker.segment(&text)?.iter().filter(|token| token.word_id.is_system()) {
            *choices.entry(token.word_id.id()).or_default() += 1;
        }
        let text: Vec<_> = text.chars().collect();
        letters += text.len() as u64;
        for start in 0..text.len() {
            for (_, length) in lexicon.common_prefix_search(&text[start..]) {
                *matches.entry(text[start..][..length].iter().collect()).or_default() += 1;
            }
        }
        Ok(())
    })?;

    let contexts = &dictionary.metadata.context_id_map.as_ref().context("no context map")?.left;
    let mut out = io::stdout().lock();
    for (word, matches) in BTreeMap::from_iter(matches) {
        let chosen = |id: u32| choices.get(&id).copied().unwrap_or(0);
        let mut entries: Vec<_> = lexicon.find_surface_iter(&word).collect();
        entries.sort_by_key(|entry| chosen(entry.word_id().id()));
        // No word leaves the dictionary: it keeps its commonest reading.
        entries.pop();
        for entry in entries {
            let is_rare = chosen(entry.word_id().id()) * MATCHES_PER_CHOICE < matches;
            if is_rare && matches * LETTERS_PER_MATCH >= letters {
                let context = contexts.iter().position(|&id| u32::from(id) == entry.left_id());
                writeln!(out, "{word},{}", context.context("an unknown context")?)?;
            }
        }
    }
    Ok(())
}
