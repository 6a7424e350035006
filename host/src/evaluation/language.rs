//! Which language's store a set is for.

use anyhow::{Result, bail};

use super::{LabelledPage, Ratings};
use crate::{analysis::Page, language::Language};

/// That of most of the pages, and of most of the rated queries.
pub fn language_of(ratings: Option<&Ratings>, pages: Option<&[LabelledPage]>) -> Result<Language> {
    let of_query = |(query, rated): (&String, &Vec<(String, f64)>)| {
        let nouns: Vec<_> = rated.iter().map(|(noun, _)| noun.clone()).collect();
        Language::of_query_and_nouns(query, &nouns)
    };
    let of_page = |page: &LabelledPage| Page::of(&page.blocks, &page.query).language;
    let of_pairs =
        ratings.map(|ratings| commonest(ratings.by_query.iter().map(of_query).collect()));
    let of_pages = pages.map(|pages| commonest(pages.iter().map(of_page).collect()));
    match (of_pairs, of_pages) {
        (Some(pairs), Some(pages)) if pairs != pages => bail!(
            "the pairs are in {} and the pages in {}; evaluate one at a time",
            pairs.name,
            pages.name
        ),
        _ => Ok(of_pairs.or(of_pages).unwrap_or_default()),
    }
}

fn commonest(found: Vec<Language>) -> Language {
    let others = |language: &Language| found.iter().filter(|&one| one != language).count();
    Language::ALL.into_iter().min_by_key(others).unwrap_or_default()
}
