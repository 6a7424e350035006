//! The starter: one document for each synset of a language's WordNet, embedded as noun ids.
//!
//! The table is a zstd frame of the nouns, one a line, an empty line, and then each synset as a
//! count and that many line numbers, all 32-bit little-endian. `examples/tables` makes it.

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_128;

use crate::{language::Language, store::FORMAT};

/// Differs between versions whose starters differ. The frame ends in a checksum of its content.
pub(super) fn edition(language: Language) -> String {
    let checksum = language.starter.table.last_chunk().copied().map_or(0, u32::from_le_bytes);
    format!("{FORMAT}-{checksum:08x}")
}

/// Calls `found` with each synset's nouns, and a hash that places it among the texts.
pub(super) fn read(
    language: Language,
    mut found: impl FnMut(u128, &mut dyn Iterator<Item = &str>) -> Result<()>,
) -> Result<()> {
    let table = zstd::decode_all(language.starter.table)?;
    let gap = memchr::memmem::find(&table, b"\n\n").context("the starter has no synsets")?;
    let names: Vec<_> = str::from_utf8(&table[..gap])?.lines().collect();
    let mut numbers =
        table[gap + 2..].as_chunks().0.iter().map(|&n| u32::from_le_bytes(n) as usize);
    let mut synset = 0_u32;
    while let Some(count) = numbers.next() {
        let mut nouns = numbers.by_ref().take(count).map(|line| names[line]);
        found(xxh3_128(&synset.to_le_bytes()), &mut nouns)?;
        synset += 1;
    }
    Ok(())
}
