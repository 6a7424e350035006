//! Fits the table of phrases: one regression for each head.

use std::fmt::Write;

use mayutsuba::analysis::persuasion::{Head, Intent, Key, PhraseTable, Row, Vector};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::{
    examples::{Page, Sentence, Texts},
    regression::{self, Choice},
};

/// A word is kept only if so many owners use it, so that no page can be read from the table.
const MIN_OWNERS_OF_WORD: usize = 5;
const PAGE_RIDGE: f32 = 0.03;
/// Of a sentence on a written page, against one on a real page.
const WRITTEN_WEIGHT: f32 = 0.5;
/// A long page also counts in pieces of about so many phrases, so that each part must tell.
const PIECE_PHRASES: usize = 600;
const MAX_PIECES: usize = 8;
const PIECES_WEIGHT: f32 = 0.3;
/// How firmly the phrases of notices are held to no weight.
const NOTICE_WEIGHT: f32 = 0.2;
/// What the first row is called.
const ANY_TEXT: &str = "<any>";

/// What suits the amount of a language's data, from its `settings.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Rarer pairs make the table larger, and gain less.
    min_owners_of_pair: usize,
    /// Over 1, rare phrases count for more than the usual IDF credits them with.
    idf_power: f32,
    /// The larger, the surer a short text can be.
    idf_scale: f32,
    sentence_ridge: f32,
}

/// A page, one of its pieces, or its sound twin.
struct Sample<'a> {
    page: &'a Page<'a>,
    vector: Vector,
    intent: Option<Intent>,
    /// Of the page's weight.
    share: f32,
}

pub struct Phrases<'a> {
    pub table: PhraseTable,
    /// Of each row.
    spellings: Vec<&'a str>,
}

impl<'a> Phrases<'a> {
    /// On `pages`, and the sentences of `texts` that belong to no page.
    pub fn fit(pages: &[&Page], texts: &'a Texts, settings: &Settings) -> Self {
        let mut phrases = Self::shared(pages, texts, settings);
        let of_pages = phrases.page_samples(pages);
        let notices: Vec<_> = texts.notices.iter().map(|one| phrases.vector([one])).collect();
        let weight = |page: &Page| if page.example.is_written { WRITTEN_WEIGHT } else { 1.0 };
        let in_pages = pages
            .iter()
            .flat_map(|page| page.sentences.iter().map(|sentence| (sentence, weight(page))));
        let lone = texts.lone.iter().chain(&texts.notices).map(|sentence| (sentence, 1.0));
        let of_sentences: Vec<_> = (in_pages.chain(lone))
            .filter_map(|(one, weight)| Some((one.letter?, phrases.vector([one]), weight)))
            .collect();

        for head in Head::OF_PAGES {
            let mut choices = Vec::new();
            for Sample { page, vector, intent, share } in &of_pages {
                let weight = share * page.weight(head);
                let answer = page_answer(head, *intent);
                choices.extend(answer.map(|is_yes| Choice::binary(vector, is_yes, weight)));
            }
            for (vector, is_yes) in notices.iter().flat_map(|one| [(one, true), (one, false)]) {
                let without_bias = &vector[..vector.len() - 1];
                choices.push(Choice::binary(without_bias, is_yes, NOTICE_WEIGHT));
            }
            phrases.fit_head(head, &choices, PAGE_RIDGE);
        }
        for head in Head::OF_SENTENCES {
            let choices = of_sentences.iter().filter_map(|(letter, vector, weight)| {
                Some(Choice::binary(vector, letter.answer(head)?, *weight))
            });
            phrases.fit_head(head, &choices.collect::<Vec<_>>(), settings.sentence_ridge);
        }
        phrases
    }

    /// With their IDF, and no weights yet.
    fn shared(pages: &[&Page], texts: &'a Texts, settings: &Settings) -> Self {
        let mut by_owner: FxHashMap<&str, FxHashSet<Key>> = FxHashMap::default();
        for Page { example, sentences } in pages {
            let own = by_owner.entry(&example.page.owner).or_default();
            own.extend(sentences.iter().flat_map(|sentence| &sentence.phrases));
        }
        let all = by_owner.len() as f32;
        let lone = texts.lone.iter().map(|sentence| sentence.phrases.iter().copied().collect());
        let mut owners = FxHashMap::<Key, usize>::default();
        for key in by_owner.into_values().chain(lone).flatten() {
            *owners.entry(key).or_default() += 1;
        }
        let is_shared = |&(spelling, owners): &(&str, usize)| {
            owners
                >= if spelling.contains(' ') {
                    settings.min_owners_of_pair
                } else {
                    MIN_OWNERS_OF_WORD
                }
        };
        let spelt = owners.into_iter().map(|(key, owners)| (&*texts.spellings[&key], owners));
        let mut shared: Vec<_> = spelt.filter(is_shared).collect();
        shared.sort_unstable();

        let mut phrases = Self { table: PhraseTable::default(), spellings: Vec::new() };
        for (spelling, owners) in [(ANY_TEXT, usize::MAX)].into_iter().chain(shared) {
            let idf = (1.0 + (all / owners as f32).ln().max(0.0)).powf(settings.idf_power)
                * settings.idf_scale;
            phrases.table.push(spelling, Row { idf, ..Row::default() });
            phrases.spellings.push(spelling);
        }
        phrases
    }

    fn page_samples<'p>(&self, pages: &[&'p Page]) -> Vec<Sample<'p>> {
        let mut samples = Vec::new();
        for &page in pages {
            let Page { example, sentences } = page;
            let mut add =
                |vector, intent, share| samples.push(Sample { page, vector, intent, share });
            add(self.vector(sentences), example.intent(), 1.0);
            if let Some(twin) = page.sound_twin() {
                add(self.vector(twin), None, 1.0);
            }
            let length: usize = sentences.iter().map(|sentence| sentence.phrases.len()).sum();
            let pieces = (length / PIECE_PHRASES).min(MAX_PIECES);
            if pieces > 1 && !example.is_written {
                for piece in sentences.chunks(sentences.len().div_ceil(pieces)) {
                    add(self.vector(piece), example.intent(), PIECES_WEIGHT / pieces as f32);
                }
            }
        }
        samples
    }

    fn vector<'s>(&self, sentences: impl IntoIterator<Item = &'s Sentence>) -> Vector {
        let found = sentences.into_iter().flat_map(|sentence| self.table.find(&sentence.phrases));
        self.table.vector(found.collect())
    }

    fn fit_head(&mut self, head: Head, choices: &[Choice], ridge: f32) {
        let weights = regression::fit(choices, self.table.rows.len(), ridge);
        for (row, weight) in self.table.rows.iter_mut().zip(weights) {
            row.weights[head as usize] = weight;
        }
    }

    pub fn write(&self) -> String {
        let mut file = PhraseTable::heading() + "\n";
        for (spelling, row) in self.spellings.iter().zip(&self.table.rows) {
            file.push_str(spelling);
            for number in [row.idf].iter().chain(&row.weights) {
                let _ = write!(file, "\t{}", (100.0 * number).round() as i16);
            }
            file.push('\n');
        }
        file
    }
}

/// What a head of pages should answer, if the page's intent tells.
fn page_answer(head: Head, intent: Option<Intent>) -> Option<bool> {
    match (head, intent) {
        (Head::ShopPage, _) => Some(intent == Some(Intent::Shop)),
        (Head::SoberPage, Some(intent)) => (intent == Intent::Danger).then_some(true),
        (_, Some(Intent::Shop)) => None,
        (Head::FillerPage, _) => Some(intent == Some(Intent::Filler)),
        _ => Some(intent.is_some()),
    }
}
