//! Fits the table of phrases: one regression for each head.

use std::{fmt::Write, ops::Range};

use indexmap::IndexMap;
use mayutsuba::{
    analysis::{
        FindingKind, UnderlineKind,
        persuasion::{Head, PASSAGE_TOKENS, Persuasion, PhraseTable, Row, values},
        terms::Phrase,
    },
    text::Tokens,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::{
    examples::{Example, Mark, Sentence, Sentences},
    regression::{self, Choice, Sparse},
};

/// A phrase is kept only if so many owners use it, so that no page can be read from the table.
const MIN_OWNERS: usize = 4;
const PAGE_RIDGE: f32 = 0.04;
const PASSAGE_RIDGE: f32 = 0.1;
/// Written pages have one author, whatever their voices.
const WRITTEN_WEIGHT: f32 = 0.7;
/// Dubious pages of all kinds have much in common, so each head learns this much from the others.
const OTHER_INTENT_WEIGHT: f32 = 0.2;

/// How firmly the phrases of asides are held to no weight.
const ASIDE_WEIGHT: f32 = 2.0;

pub struct Phrases {
    pub table: PhraseTable,
    /// The text of each key, in the order of the regressions' columns.
    texts: IndexMap<u64, String, FxBuildHasher>,
}

impl Phrases {
    pub fn fit(pages: &[&Example], Sentences { labelled: sentences, asides }: &Sentences) -> Self {
        let mut phrases = Self::shared(pages, sentences);
        let read = |phrases_of_text| Persuasion::of(phrases_of_text, &phrases.table);
        let of_pages: Vec<_> = pages.iter().map(|page| read(&page.measured.phrases)).collect();
        let of_sentences: Vec<_> =
            sentences.iter().map(|sentence| read(&sentence.phrases)).collect();

        let of_asides: Vec<_> = asides.iter().map(|aside| read(&aside.phrases)).collect();

        let mut fitted = Vec::new();
        for head in Head::OF_PAGES {
            let choice = |(page, read): (&&Example, &Persuasion)| {
                let (is_yes, weight) = target(head, page.intent())?;
                let weight =
                    weight * page.weight * if page.is_written { WRITTEN_WEIGHT } else { 1.0 };
                Some(Choice::binary(
                    phrases.sparse(head, &read.distinct()),
                    head.bias(),
                    is_yes,
                    weight,
                ))
            };
            let mut choices: Vec<_> = pages.iter().zip(&of_pages).filter_map(choice).collect();
            // An aside that slips through is to say nothing either way.
            for (aside, is_yes) in
                of_asides.iter().flat_map(|aside| [(aside, true), (aside, false)])
            {
                choices.push(Choice::binary(
                    phrases.sparse(head, &aside.distinct()),
                    0.0,
                    is_yes,
                    ASIDE_WEIGHT,
                ));
            }
            fitted.push(regression::fit(&choices, phrases.texts.len(), PAGE_RIDGE));
        }
        for (head, kind) in
            Head::OF_PASSAGES.into_iter().zip([UnderlineKind::Selling, UnderlineKind::Claim])
        {
            let choice = |read: &Persuasion, marks: &[Mark], passage: Range<usize>| {
                let is_yes = marks.iter().any(|(mark, own)| *own == kind && holds(&passage, mark));
                Choice::binary(
                    phrases.sparse(head, read.within(&passage)),
                    head.bias(),
                    is_yes,
                    1.0,
                )
            };
            let mut choices: Vec<_> = (sentences.iter().zip(&of_sentences))
                .map(|(sentence, read)| choice(read, &sentence.marks, 0..sentence.tokens.len()))
                .collect();
            let of_aside = |(aside, read): (&Sentence, _)| choice(read, &[], 0..aside.tokens.len());
            choices.extend(asides.iter().zip(&of_asides).map(of_aside));
            for (page, read) in pages.iter().zip(&of_pages) {
                choices.extend(
                    labelled_passages(page).map(|passage| choice(read, &page.marks, passage)),
                );
            }
            fitted.push(regression::fit(&choices, phrases.texts.len(), PASSAGE_RIDGE));
        }
        for (column, key) in phrases.texts.keys().enumerate() {
            phrases
                .table
                .0
                .entry(*key)
                .and_modify(|row| row.weights = std::array::from_fn(|head| fitted[head][column]));
        }
        phrases
    }

    /// With their IDF, and no weights yet.
    fn shared(pages: &[&Example], sentences: &[Sentence]) -> Self {
        let mut by_owner: IndexMap<&str, Vec<(&Tokens, &[Phrase])>> = IndexMap::new();
        for Example { page, measured, .. } in pages {
            by_owner
                .entry(&page.owner)
                .or_default()
                .push((&measured.text.tokens, &measured.phrases));
        }
        let all = by_owner.len() as f32;
        let alone =
            sentences.iter().map(|sentence| vec![(&sentence.tokens, &sentence.phrases[..])]);
        let (mut owners, mut texts) = (FxHashMap::<u64, usize>::default(), IndexMap::default());
        for owned in by_owner.into_values().chain(alone) {
            let mut seen = FxHashSet::default();
            for (tokens, phrases) in owned {
                for phrase in phrases.iter().filter(|phrase| seen.insert(phrase.key)) {
                    let count = owners.entry(phrase.key).or_default();
                    *count += 1;
                    if *count == MIN_OWNERS {
                        texts.insert(phrase.key, phrase.text(tokens));
                    }
                }
            }
        }
        let row = |key: &u64| Row {
            idf: 1.0 + (all / owners[key] as f32).ln().max(0.0),
            weights: [0.0; Head::COUNT],
        };
        Self { table: PhraseTable(texts.keys().map(|key| (*key, row(key))).collect()), texts }
    }

    fn sparse(&self, head: Head, found: &[(Phrase, &Row)]) -> Sparse {
        let column = |phrase: &Phrase| self.texts.get_index_of(&phrase.key).map(|at| at as u32);
        values(head, found)
            .filter_map(|((phrase, _), value)| Some((column(phrase)?, value)))
            .collect()
    }

    pub fn write(&self) -> String {
        let names = Head::OF_PAGES.iter().chain(&Head::OF_PASSAGES).map(|head| head.name());
        let mut file =
            format!("phrase\tIDF\t{} (all in hundredths)\n", names.collect::<Vec<_>>().join("\t"));
        let mut rows: Vec<_> =
            self.texts.iter().map(|(key, text)| (text, self.table.0[key])).collect();
        rows.sort_by_key(|&(text, _)| text);
        for (text, row) in rows {
            file.push_str(text);
            for number in [row.idf].iter().chain(&row.weights) {
                let _ = write!(file, "\t{}", (100.0 * number).round() as i16);
            }
            file.push('\n');
        }
        file
    }
}

/// Whether a head should say yes to a page, and how much that counts.
fn target(head: Head, intent: Option<FindingKind>) -> Option<(bool, f32)> {
    match (head, intent) {
        (Head::SellingPage, Some(FindingKind::Selling))
        | (Head::FillerPage, Some(FindingKind::Filler))
        | (Head::ClaimingPage, Some(FindingKind::Claim))
        | (Head::ShopPage, Some(FindingKind::Shop)) => Some((true, 1.0)),
        (_, None) | (Head::ShopPage, _) => Some((false, 1.0)),
        (_, Some(FindingKind::Shop)) => None,
        _ => Some((true, OTHER_INTENT_WEIGHT)),
    }
}

/// All of a sound page. Of another, only what holds a mark: the rest may or may not be innocent.
fn labelled_passages<'a>(page: &'a Example) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_sound = page.intent().is_none();
    let starts = (0..page.measured.text.tokens.len()).step_by(if is_sound {
        PASSAGE_TOKENS
    } else {
        PASSAGE_TOKENS / 2
    });
    let passages = starts.map(|start| start..start + PASSAGE_TOKENS);
    passages
        .filter(move |passage| is_sound || page.marks.iter().any(|(mark, _)| holds(passage, mark)))
}

fn holds(passage: &Range<usize>, mark: &Range<usize>) -> bool {
    passage.start <= mark.start && mark.end <= passage.end
}
