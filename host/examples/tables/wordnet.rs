//! Reads the files of Princeton WordNet 3.0.

use std::{fs, path::Path};

use anyhow::{Context, Result};

/// As its files are named.
pub const PARTS_OF_SPEECH: [&str; 4] = ["noun", "verb", "adj", "adv"];

pub struct Synset {
    /// Such as `00001740-n`.
    pub id: String,
    /// An index of [`PARTS_OF_SPEECH`].
    pub part: usize,
    /// As they are written.
    pub lemmas: Vec<String>,
    /// Each link's symbol, and its target's id.
    pub links: Vec<(String, String)>,
    /// The definition, and after a semicolon any examples.
    pub gloss: String,
}

impl Synset {
    pub fn definition(&self) -> &str {
        self.gloss.split(';').next().unwrap_or_default()
    }
}

pub fn file(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name);
    fs::read_to_string(&path).with_context(|| path.display().to_string())
}

pub fn synsets(folder: &Path) -> Result<Vec<Synset>> {
    let mut synsets = Vec::new();
    for (part, name) in PARTS_OF_SPEECH.iter().enumerate() {
        let data = file(folder, &format!("data.{name}"))?;
        for (head, gloss) in data.lines().filter_map(|line| line.split_once(" | ")) {
            // Offset, file, part of speech, the count of words in hex, two fields a word,
            // the count of links, and four fields a link.
            let fields: Vec<_> = head.split(' ').collect();
            let (words, rest) = fields[4..].split_at(2 * usize::from_str_radix(fields[3], 16)?);
            // An adjective may have its position in brackets.
            let lemma =
                |word: &[&str]| word[0].split('(').take(1).collect::<String>().replace('_', " ");
            let link = |link: &[&str]| (link[0].into(), id(link[1], link[2]));
            synsets.push(Synset {
                id: id(fields[0], fields[2]),
                part,
                lemmas: words.chunks(2).map(lemma).collect(),
                links: rest[1..].chunks(4).take(rest[0].parse()?).map(link).collect(),
                gloss: gloss.into(),
            });
        }
    }
    Ok(synsets)
}

/// Satellite adjectives count as adjectives.
fn id(offset: &str, part_of_speech: &str) -> String {
    format!("{offset}-{}", part_of_speech.replace('s', "a"))
}
