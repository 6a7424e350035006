//! The queries and pages that the hosts are asked to score.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use mayutsuba::{
    corpus::{self, Inputs},
    language::{Kind, Language, NounReader},
};
use serde::Deserialize;

const QUERIES: usize = 200;
const PAGES_PER_QUERY: usize = 5;
/// About one screen of an article.
const PAGE_CHARS: usize = 1600;

#[derive(Clone, Deserialize)]
pub struct Page {
    pub query: String,
    pub blocks: Vec<String>,
}

pub fn read(path: &Path) -> Result<Vec<Page>> {
    let read = || {
        let pages: Vec<_> = serde_json::Deserializer::from_slice(&fs::read(path)?)
            .into_iter()
            .collect::<Result<_, _>>()?;
        ensure!(!pages.is_empty(), "it holds no pages");
        Ok(pages)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

/// The openings of texts from all over a corpus. A few at a time share a query, which is the
/// first common noun of the first of them.
pub fn cut_from(corpus: &[PathBuf]) -> Result<Vec<Page>> {
    let (mut openings, mut stride, mut count) = (Vec::new(), 1, 0);
    corpus::read(corpus, Inputs::Documents, &|_| {}, &mut |document| {
        let Some((end, _)) = document.text.char_indices().nth(PAGE_CHARS) else { return Ok(()) };
        if count % stride == 0 {
            openings.push(document.text[..end].to_owned());
        }
        count += 1;
        // A child's peak memory counts this process's, so the sample is kept small.
        if openings.len() == 2 * QUERIES * PAGES_PER_QUERY {
            openings = openings.drain(..).step_by(2).collect();
            stride *= 2;
        }
        Ok(())
    })?;

    let mut reader = NounReader::new(Language::Ja)?;
    let mut pages: Vec<Page> = Vec::new();
    for texts in openings.chunks(PAGES_PER_QUERY) {
        let mut query = None;
        reader.read(&texts[0], |compound| {
            let name = compound.name(0..1);
            let is_new = || pages.iter().all(|page| page.query != name);
            if query.is_none() && matches!(compound.kind(0), Kind::Common | Kind::Name) && is_new()
            {
                query = Some(name.to_owned());
            }
        })?;
        let Some(query) = query else { continue };
        let blocks = |text: &String| text.lines().map(String::from).collect();
        pages.extend(texts.iter().map(|text| Page { query: query.clone(), blocks: blocks(text) }));
    }
    ensure!(!pages.is_empty(), "the corpus has no text of {PAGE_CHARS} characters; give --pages");
    Ok(pages)
}
