//! Cuts a compound into the longest nouns that the store knows, for the paper's measures.

use std::ops::Range;

use crate::analysis::Result;
use crate::{
    language::{Compound, Kind, MAX_PARTS, NounReader},
    store::{NounId, Store},
};

pub struct Match {
    pub parts: Range<usize>,
    /// `None` for a word that is in too few documents.
    pub noun: Option<NounId>,
}

/// Calls `found` with each compound of `text` and, from left to right, its longest nouns that are
/// in at least `min_documents` documents.
pub fn read_matches(
    text: &str,
    reader: &mut NounReader,
    store: &Store,
    min_documents: u32,
    mut found: impl FnMut(Compound<'_>, &[Match]),
) -> Result<()> {
    let mut matches = Vec::new();
    let mut outcome = Ok(());
    reader.read(text, |compound| {
        match longest_matches(compound, store, min_documents, &mut matches) {
            Ok(()) => found(compound, &matches),
            Err(error) => outcome = Err(error),
        }
    })?;
    outcome
}

fn longest_matches(
    compound: Compound<'_>,
    store: &Store,
    min_documents: u32,
    matches: &mut Vec<Match>,
) -> Result<()> {
    matches.clear();
    let mut start = 0;
    'parts: while start < compound.part_count() {
        for noun in compound.nouns_from(start).filter(|noun| ends_word(compound, noun.parts.end)) {
            if let Some(id) = known(store, noun.name, min_documents)? {
                start = noun.parts.end;
                matches.push(Match { parts: noun.parts, noun: Some(id) });
                continue 'parts;
            }
        }
        let last_end = compound.part_count().min(start + MAX_PARTS);
        let end = (start + 1..last_end).find(|&end| ends_word(compound, end)).unwrap_or(last_end);
        if compound.kind(start) != Kind::Suffix {
            matches.push(Match { parts: start..end, noun: None });
        }
        start = end;
    }
    Ok(())
}

pub fn known(store: &Store, name: &str, min_documents: u32) -> Result<Option<NounId>> {
    Ok(store.noun_id(name)?.filter(|&noun| store.document_count(noun) >= min_documents))
}

fn ends_word(compound: Compound<'_>, end: usize) -> bool {
    end == compound.part_count()
        || !compound
            .language
            .rules
            .cuts_word(compound.name(end - 1..end), compound.name(end..end + 1))
}
