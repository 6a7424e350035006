//! Reads a page's main text, sentence by sentence, into its [`Wording`].

use std::mem;

use rustc_hash::FxHashMap;

use crate::analysis::{
    Result,
    limits::{SCORED_BLOCKS, SCORED_CHARS, SCORED_TERMS},
    score::thresholds::{KNOWN_DOCUMENTS, LONG_STRETCH_TERMS, SHORT_STRETCH_TERMS},
    terms::matching::{Match, read_matches},
    terms::passages::{Spot, Stretch, Term, Wording},
    topic::subject::Subject,
};
use crate::{
    page::{self, Block},
    store::{NounId, Store},
    text::{Compound, Kind, NounReader, is_hiragana},
};

/// The topic's own nouns are left out, since any page can repeat the query.
pub fn read_page<'a>(
    blocks: &'a [Block],
    subject: &Subject,
    reader: &mut NounReader,
    store: &Store,
) -> Result<Wording<'a>> {
    let mut reading = Reading::default();
    reading.wording.truncated = blocks.len() > SCORED_BLOCKS;
    let mut room = SCORED_CHARS;
    'page: for block in page::main_blocks(&blocks[..blocks.len().min(SCORED_BLOCKS)]) {
        reading.wording.main_blocks.push(block);
        let mut start = 0;
        for whole in blocks[block].text.split_inclusive(['。', '．', '！', '？', '\n']) {
            let sentence = take_chars(whole, &mut room);
            // Keywords are no evidence, in a run or one to a line, and nor is code or English.
            if sentence.contains(is_hiragana) && page::is_prose(sentence) {
                reading.wording.prose.push(sentence);
                read_matches(sentence, reader, store, KNOWN_DOCUMENTS, |compound, matches| {
                    for found in matches
                        .iter()
                        .filter(|found| !subject.is_named_by(compound.name(found.parts.clone())))
                    {
                        let place = compound.place(found.parts.clone());
                        let spot = Spot { block, bytes: start + place.start..start + place.end };
                        reading.add(compound, found, spot, store);
                    }
                })?;
            }
            if sentence.len() < whole.len() || reading.is_full() {
                reading.wording.truncated = true;
                break 'page;
            }
            reading.end_stretch_at(if whole.ends_with('\n') {
                SHORT_STRETCH_TERMS
            } else {
                LONG_STRETCH_TERMS
            });
            start += whole.len();
        }
        reading.end_stretch_at(SHORT_STRETCH_TERMS);
    }
    Ok(reading.finish())
}

/// As much of `text` as there is `room` for, which it uses up.
fn take_chars<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let past_room = (text.len() > *room).then(|| text.char_indices().nth(*room)).flatten();
    let taken = past_room.map_or(text, |(end, _)| &text[..end]);
    *room -= taken.chars().count();
    taken
}

#[derive(Default)]
struct Reading<'a> {
    wording: Wording<'a>,
    /// Where each noun is in `wording.terms`.
    indexes: FxHashMap<NounId, usize>,
    /// The one that is still growing.
    stretch: Stretch,
}

impl<'a> Reading<'a> {
    fn is_full(&self) -> bool {
        self.wording.terms.len() == SCORED_TERMS
    }

    fn add(&mut self, compound: Compound<'_>, found: &Match, spot: Spot, store: &Store) {
        let name = compound.name(found.parts.clone());
        let Some(noun) = found.noun else {
            self.wording.unchecked.entry(name.into()).or_insert((spot, 0)).1 += 1;
            return;
        };
        if self.is_full() {
            return;
        }
        let terms = &mut self.wording.terms;
        let index = *self.indexes.entry(noun).or_insert_with(|| {
            let kind = if found.parts.len() == 1 {
                compound.kind(found.parts.start)
            } else {
                Kind::Common
            };
            let documents = store.document_count(noun);
            terms.push(Term {
                name: name.into(),
                noun,
                documents,
                kind,
                mentions: 0,
                first: spot.clone(),
            });
            terms.len() - 1
        });
        terms[index].mentions += 1;
        mention(&mut self.stretch, index, spot);
        // Prose with no full stop must not make one endless stretch.
        self.end_stretch_at(2 * LONG_STRETCH_TERMS);
    }

    fn end_stretch_at(&mut self, min_terms: usize) {
        if self.stretch.len() >= min_terms {
            self.wording.stretches.push(mem::take(&mut self.stretch));
        }
    }

    /// What is left over is too short to judge by itself, and joins the stretch before it.
    fn finish(mut self) -> Wording<'a> {
        match self.wording.stretches.last_mut() {
            Some(last) => {
                self.stretch.into_iter().for_each(|(term, spot)| mention(last, term, spot))
            }
            None => self.end_stretch_at(1),
        }
        self.wording
    }
}

fn mention(stretch: &mut Stretch, term: usize, spot: Spot) {
    if stretch.iter().all(|&(other, _)| other != term) {
        stretch.push((term, spot));
    }
}
