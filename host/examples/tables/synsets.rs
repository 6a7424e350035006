//! Writes a starter's table, in the format that `src/indexing/starter.rs` reads.

use std::{
    collections::{BTreeSet, HashMap},
    fs::File,
    io::Write,
    path::Path,
};

use anyhow::Result;
use mayutsuba::language::NounReader;

pub fn nouns_of(text: &str, reader: &mut NounReader) -> Result<Vec<String>> {
    let mut nouns = Vec::new();
    reader.read(text, |compound| nouns.extend(compound.nouns().map(|noun| noun.name.into())))?;
    Ok(nouns)
}

pub fn write<'a>(
    synsets: impl Iterator<Item = impl Iterator<Item = &'a String>>,
    out: &Path,
) -> Result<()> {
    let mut lines = HashMap::new();
    let (mut names, mut numbers) = (String::new(), Vec::new());
    for synset in synsets {
        let mut nouns = BTreeSet::new();
        for noun in synset {
            let next = lines.len() as u32;
            nouns.insert(*lines.entry(noun).or_insert_with(|| {
                names.extend([noun, "\n"]);
                next
            }));
        }
        if !nouns.is_empty() {
            numbers.push(nouns.len() as u32);
            numbers.extend(nouns);
        }
    }

    let mut table = zstd::Encoder::new(File::create(out)?, 19)?;
    table.include_checksum(true)?;
    writeln!(table, "{names}")?;
    table.write_all(&numbers.iter().flat_map(|n| n.to_le_bytes()).collect::<Vec<_>>())?;
    table.finish()?;
    Ok(())
}
