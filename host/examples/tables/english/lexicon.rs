//! The lemmas and irregular forms, in the format that `src/language/english/lexicon.rs` reads.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::Result;

use crate::wordnet::{self, PARTS_OF_SPEECH};

/// WordNet's counts are from a small corpus, so each sense counts as this many uses besides.
const USES_OF_A_SENSE: f32 = 1.0;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of WordNet 3.0's data.noun, such as /usr/share/wordnet
    wordnet: PathBuf,
    /// The folder to write
    out: PathBuf,
}

#[derive(Default)]
struct Lemma {
    uses: [f32; PARTS_OF_SPEECH.len()],
    is_common_noun: bool,
    opens_compound: bool,
}

pub fn run(Args { wordnet, out }: Args) -> Result<()> {
    let mut lemmas: BTreeMap<String, Lemma> = BTreeMap::new();
    for synset in wordnet::synsets(&wordnet)? {
        for written in &synset.lemmas {
            let folded = written.to_lowercase().replace("'s", "");
            // Of a person, a place or a species, unlike Parkinson's disease and X ray.
            let is_name = written.starts_with(char::is_uppercase)
                && !written.contains("'s")
                && written.find([' ', '-']) != Some(1);
            match folded.split([' ', '-']).collect::<Vec<_>>()[..] {
                [word] if word.chars().all(char::is_alphanumeric) => {
                    let lemma = lemmas.entry(word.into()).or_default();
                    lemma.uses[synset.part] += USES_OF_A_SENSE;
                    lemma.is_common_noun |= synset.part == 0 && *written == word;
                }
                [first, second] if synset.part == 0 && !is_name => {
                    lemmas.entry(first.into()).or_default().opens_compound = true;
                    lemmas.entry(format!("{first} {second}")).or_default();
                }
                _ => {}
            }
        }
    }
    // Each line is a sense's key, such as able%3:00:00::, its number and its count.
    for line in wordnet::file(&wordnet, "cntlist.rev")?.lines() {
        let Some((word, rest)) = line.split_once('%') else { continue };
        let part = [0, 1, 2, 3, 2][rest[..1].parse::<usize>()? - 1];
        if let Some(lemma) = lemmas.get_mut(word).filter(|lemma| lemma.uses[part] > 0.0) {
            lemma.uses[part] += rest.rsplit(' ').take(1).collect::<String>().parse::<f32>()?;
        }
    }
    let entry = |lemma: &Lemma| {
        let [noun, verb, adjective, adverb] = lemma.uses.map(|uses| (4.0 * uses.sqrt()) as u8);
        let flags =
            u8::from(noun > 0 && !lemma.is_common_noun) | u8::from(lemma.opens_compound) << 1;
        u64::from_le_bytes([noun, verb, adjective, adverb, flags, 0, 0, 0])
    };
    let table = fst::Map::from_iter(lemmas.iter().map(|(word, lemma)| (word, entry(lemma))))?;
    fs::write(out.join("lemmas.fst"), table.as_fst().as_bytes())?;

    let mut lists = Vec::new();
    for part in PARTS_OF_SPEECH {
        let forms = wordnet::file(&wordnet, &format!("{part}.exc"))?;
        // The shortest plurals are rare, and mostly stand for acronyms: "dui" is seldom two duos.
        let is_acronym =
            |line: &str| part == "noun" && line.find(' ') < Some(4) && line != "men man";
        let forms = forms.lines().filter(|line| !line.contains(['_', '-']) && !is_acronym(line));
        let first_lemma = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ") + "\n";
        lists.push(forms.map(first_lemma).collect::<String>());
    }
    Ok(fs::write(out.join("irregular.txt"), lists.join("\n"))?)
}
