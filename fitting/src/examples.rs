//! Labelled pages and sentences, as the host measures them.

use std::sync::Arc;

use anyhow::Result;
use mayutsuba::{
    analysis::{
        self, Model,
        model::Features,
        persuasion::{Head, Intent, Key, Phrases},
        score::Measurement,
    },
    evaluation::{Label, LabelledPage, analyse_each},
    language::NounReader,
    store::Store,
};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::labels::{Labels, Letter, digest};

pub const FOLDS: usize = 5;
/// Written pages have one author, whatever their voices.
const WRITTEN_WEIGHT: f32 = 0.3;
/// These kinds differ by a few sentences. Counted in full, they made real pages score worse.
const STANCES: [&str; 3] = ["plain", "warning", "sober"];
const STANCE_WEIGHT: f32 = 0.06;

/// A page under one store.
pub struct Example<'a> {
    pub page: &'a LabelledPage,
    pub measured: Measurement,
    pub fit_under_wrong_query: Option<Features>,
    /// It was written for the project, and so says little about how common such pages are.
    pub is_written: bool,
}

/// A labelled page, with the letter of each sentence that was read.
pub struct Page<'a> {
    pub example: &'a Example<'a>,
    pub sentences: Vec<Sentence>,
}

pub struct Sentence {
    pub phrases: Vec<Key>,
    pub letter: Option<Letter>,
}

/// All that the table of phrases is fitted on.
#[derive(Default)]
pub struct Texts<'a> {
    pub pages: Vec<Page<'a>>,
    pub lone: Vec<Sentence>,
    /// Notices, disclosures and greetings, which must neither help nor harm a page.
    pub notices: Vec<Sentence>,
    /// How the table writes each phrase.
    pub spellings: FxHashMap<Key, String>,
}

pub fn fold_of(owner: &str) -> usize {
    xxh3_64(owner.as_bytes()) as usize % FOLDS
}

/// Each page comes with whether it is written. Those that get no score are left out.
pub fn measure<'a>(
    pages: &[(&'a LabelledPage, bool)],
    store: &Store,
    model: &Arc<Model>,
) -> Result<Vec<Example<'a>>> {
    let measured = analyse_each(store, model, pages, |analyst, &(page, is_written)| {
        let read = analysis::Page::of(&page.blocks, &page.query);
        let wrong = page.wrong_query.as_ref().map(|query| analyst.measure(query, &read));
        let fit_under_wrong_query = wrong.transpose()?.flatten().and_then(|wrong| wrong.fit);
        let example = |measured| Example { page, measured, fit_under_wrong_query, is_written };
        Ok(analyst.measure(&page.query, &read)?.map(example))
    })?;
    Ok(measured.into_iter().flatten().collect())
}

impl Example<'_> {
    pub fn fold(&self) -> usize {
        fold_of(&self.page.owner)
    }

    /// What a labelled page does, if it does not inform.
    pub fn intent(&self) -> Option<Intent> {
        match (self.page.label?, self.page.kind.as_str()) {
            (Label::Sound, _) => None,
            (Label::Shop, _) => Some(Intent::Shop),
            (_, "pseudo") => Some(Intent::Claim),
            (_, "sober") => Some(Intent::Danger),
            (_, "filler" | "doorway") => Some(Intent::Filler),
            _ => Some(Intent::Selling),
        }
    }
}

impl Page<'_> {
    /// What it counts for with a head of pages.
    pub fn weight(&self, head: Head) -> f32 {
        let Example { page, is_written, .. } = self.example;
        match (is_written, STANCES.contains(&page.kind.as_str())) {
            (true, true) if head != Head::SoberPage => STANCE_WEIGHT,
            (true, false) => WRITTEN_WEIGHT,
            _ => 1.0,
        }
    }

    /// A calm page is sound without its few telling sentences. Fitting on both versions keeps its
    /// topic and its style from standing for its fault.
    pub fn sound_twin(&self) -> Option<Vec<&Sentence>> {
        self.is_calm().then(|| self.sentences.iter().filter(|one| !one.is_telling()).collect())
    }

    /// A calm page's telling sentences, after those of a real, sound page of the same fold.
    pub fn grafted_on<'s>(
        &'s self,
        others: impl Iterator<Item = &'s Self>,
    ) -> Option<Vec<&'s Sentence>> {
        let is_stock = |Page { example, .. }: &&Self| {
            !example.is_written && example.page.is_sound() && example.fold() == self.example.fold()
        };
        let stocks: Vec<_> = self.is_calm().then(|| others.filter(is_stock).collect())?;
        let stock = stocks.get(
            (xxh3_64(self.example.page.query.as_bytes()) >> 8) as usize % stocks.len().max(1),
        )?;
        Some(
            stock
                .sentences
                .iter()
                .chain(self.sentences.iter().filter(|one| one.is_telling()))
                .collect(),
        )
    }

    fn is_calm(&self) -> bool {
        self.example.is_written && ["sober", "drift"].contains(&self.example.page.kind.as_str())
    }
}

impl Sentence {
    fn is_telling(&self) -> bool {
        self.letter.and_then(Letter::intent).is_some()
    }
}

impl<'a> Texts<'a> {
    pub fn add_page(&mut self, example: &'a Example<'a>, labels: &Labels) -> Result<()> {
        let Example { page, measured, .. } = example;
        let language = measured.text.tokens.language;
        let mut letters = labels.of_pages.get(&page.id).cloned().unwrap_or_default();
        for (letter, told) in page.telling.iter().flatten() {
            let letter = Letter::parse(&letter.to_string())?;
            letters.extend(
                told.iter().flat_map(|text| language.sentences(text)).map(|s| (digest(s), letter)),
            );
        }
        let unlisted = match (&page.telling, page.is_sound()) {
            (Some(_), _) => Some(Letter::Plain),
            (None, true) if page.kind == "warning" => Some(Letter::Harmless),
            (None, is_sound) => is_sound.then_some(Letter::Plain),
        };
        let mut read = Vec::new();
        for sentence in &measured.text.sentences {
            let text = &page.blocks[sentence.spot.block].text[sentence.spot.bytes.clone()];
            let phrases =
                self.spell(Phrases::of(text, &measured.text.tokens, sentence.tokens.clone()));
            read.push(Sentence {
                phrases,
                letter: letters.get(&digest(text)).copied().or(unlisted),
            });
        }
        self.pages.push(Page { example, sentences: read });
        Ok(())
    }

    pub fn read(
        &mut self,
        text: &str,
        letter: Letter,
        reader: &mut NounReader,
    ) -> Result<Sentence> {
        let tokens = reader.tokens(text)?;
        let phrases = self.spell(Phrases::of(text, &tokens, 0..tokens.len()));
        Ok(Sentence { phrases, letter: Some(letter) })
    }

    fn spell(&mut self, phrases: Phrases) -> Vec<Key> {
        let keys = phrases.keys();
        self.spellings.extend(keys.iter().copied().zip(phrases.texts()));
        keys
    }
}
