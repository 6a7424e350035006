//! Labelled pages and sentences, as the host measures them.

use std::{ops::Range, sync::Arc};

use anyhow::Result;
use mayutsuba::{
    analysis::{
        FindingKind, Model, UnderlineKind,
        model::Features,
        score::Measurement,
        terms::{Phrase, phrases},
    },
    evaluation::{Label, LabelledPage, analyse_each},
    store::Store,
    text::{NounReader, Tokens},
};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

pub const FOLDS: usize = 5;

pub type Mark = (Range<usize>, UnderlineKind);

/// A page under one store.
pub struct Example<'a> {
    pub page: &'a LabelledPage,
    pub measured: Measurement,
    pub fit_under_wrong_query: Option<Features>,
    pub marks: Vec<Mark>,
    /// It was written for the project, and so says little about how common such pages are.
    pub is_written: bool,
    /// An owner's pages are alike, so together they count as the root of their number.
    pub weight: f32,
}

/// A sentence that was labelled by itself.
pub struct Sentence {
    pub tokens: Tokens,
    pub phrases: Vec<Phrase>,
    pub marks: Vec<Mark>,
}

pub struct Sentences {
    pub labelled: Vec<Sentence>,
    pub asides: Vec<Sentence>,
}

pub fn fold_of(owner: &str) -> usize {
    xxh3_64(owner.as_bytes()) as usize % FOLDS
}

/// Each page comes with whether it is written. Those that get no score are left out.
pub fn measure<'a>(
    pages: &[(&'a LabelledPage, bool)],
    store: &Store,
    model: &Arc<Model>,
    reader: &mut NounReader,
) -> Result<Vec<Example<'a>>> {
    let mut owned: FxHashMap<&str, f32> = FxHashMap::default();
    pages.iter().for_each(|(page, _)| *owned.entry(&page.owner).or_default() += 1.0);
    let measured = analyse_each(store, model, pages, |analyst, (page, _)| {
        let wrong = page.wrong_query.as_ref().map(|query| analyst.measure(query, &page.blocks));
        Ok((
            wrong.transpose()?.flatten().map(|wrong| wrong.fit),
            analyst.measure(&page.query, &page.blocks)?,
        ))
    })?;
    let mut examples = Vec::new();
    for (&(page, is_written), (fit_under_wrong_query, measured)) in pages.iter().zip(measured) {
        let Some(measured) = measured else { continue };
        let marks = find_marks(&measured.text.tokens, [&page.selling, &page.claims], reader)?;
        let weight = owned[&*page.owner].powf(-0.5);
        examples.push(Example { page, measured, fit_under_wrong_query, marks, is_written, weight });
    }
    Ok(examples)
}

impl Example<'_> {
    /// What a labelled page does, if it does not inform.
    pub fn intent(&self) -> Option<FindingKind> {
        let page = self.page;
        match (page.label?, page.kind.as_str()) {
            (Label::Sound, _) => None,
            (Label::Shop, _) => Some(FindingKind::Shop),
            (_, "pseudo") => Some(FindingKind::Claim),
            (_, "filler" | "doorway") => Some(FindingKind::Filler),
            _ if page.claims.len() > page.selling.len() => Some(FindingKind::Claim),
            _ => Some(FindingKind::Selling),
        }
    }
}

/// One a line, with {{selling}} and [[claims]] marked.
pub fn sentences(file: &str, reader: &mut NounReader) -> Result<Vec<Sentence>> {
    let sentence = |line: &str| {
        let marked = |open, close| -> Vec<String> {
            line.split(open).filter_map(|rest| Some(rest.split_once(close)?.0.into())).collect()
        };
        let mut tokens = Tokens::default();
        reader.tokenise(&line.replace(['{', '}', '[', ']'], ""), &mut tokens)?;
        let marks = find_marks(&tokens, [&marked("{{", "}}"), &marked("[[", "]]")], reader)?;
        Ok(Sentence { phrases: phrases(&tokens, 0..tokens.len()).collect(), tokens, marks })
    };
    file.lines().map(sentence).collect()
}

fn find_marks(
    tokens: &Tokens,
    [selling, claims]: [&[String]; 2],
    reader: &mut NounReader,
) -> Result<Vec<Mark>> {
    let mut marks = Vec::new();
    for (phrases, kind) in [(selling, UnderlineKind::Selling), (claims, UnderlineKind::Claim)] {
        for phrase in phrases {
            let mut own = Tokens::default();
            reader.tokenise(phrase, &mut own)?;
            if !own.is_empty() {
                marks.extend(tokens.find(own.surface(0..own.len())).map(|span| (span, kind)));
            }
        }
    }
    Ok(marks)
}
