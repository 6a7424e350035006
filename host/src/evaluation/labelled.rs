//! Labelled pages, in the two forms that `docs/evaluation.md` describes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::page::{self, Block};

/// Among pages with no label, the kind that every other is compared with.
pub const GENUINE: &str = "genuine";
const FORM: &str = r#"each line must be like {"query":"volcano","label":"sound","page":"…"} or {"query":"volcano","kind":"genuine","blocks":["…"]}"#;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    Sound,
    Dubious,
    /// An honest seller's own page.
    Shop,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LabelledPage {
    pub id: String,
    pub query: String,
    pub label: Option<Label>,
    pub kind: String,
    pub topic: String,
    pub format: String,
    /// Pages of one owner are alike. The query, if none is given.
    pub owner: String,
    /// The indexes of the blocks that do not belong to the query.
    pub foreign_blocks: Option<Vec<usize>>,
    /// The sentences that have each letter of `docs/fitting.md`, if all were read.
    pub telling: Option<BTreeMap<char, Vec<String>>>,
    #[serde(skip)]
    pub blocks: Vec<Block>,
    /// For a sound page, the query of a page on another topic.
    #[serde(skip)]
    pub wrong_query: Option<String>,
    /// The page is given as one of these two.
    #[serde(rename = "blocks")]
    texts: Option<Vec<String>>,
    page: Option<String>,
}

pub fn parse_pages(json_lines: &str) -> Result<Vec<LabelledPage>> {
    let parsed = (1..).zip(serde_json::Deserializer::from_str(json_lines).into_iter());
    let read = |(number, page): (u32, serde_json::Result<_>)| {
        completed(page.context(FORM)?).with_context(|| format!("page {number}"))
    };
    let mut pages: Vec<LabelledPage> = parsed.map(read).collect::<Result<_>>()?;
    ensure!(
        pages.iter().any(LabelledPage::is_sound),
        "no page has the label \"sound\" or the kind {GENUINE:?}; add some, since the others are compared with them"
    );
    ensure!(
        pages.iter().all(|page| page.label.is_some() == pages[0].label.is_some()),
        "only some pages have a label; give one to all or to none"
    );
    for index in 0..pages.len() {
        let page = &pages[index];
        let start = xxh3_64(page.query.as_bytes()) as usize % pages.len();
        let other = pages[start..].iter().chain(&pages).find(|other| other.topic != page.topic);
        pages[index].wrong_query =
            other.filter(|_| page.is_sound()).map(|other| other.query.clone());
    }
    Ok(pages)
}

fn completed(mut page: LabelledPage) -> Result<LabelledPage> {
    ensure!(!page.query.is_empty() && (page.label.is_some() || !page.kind.is_empty()), FORM);
    page.blocks = match page.texts.take() {
        Some(texts) => texts.iter().map(|text| text.as_str().into()).collect(),
        None => page::blocks(&page.page.take().context(FORM)?)?,
    };
    if page.owner.is_empty() {
        page.owner.clone_from(&page.query);
    }
    Ok(page)
}

impl LabelledPage {
    pub fn is_sound(&self) -> bool {
        self.label.map_or(self.kind == GENUINE, |label| label == Label::Sound)
    }

    /// Its label, or else its kind.
    pub fn group(&self) -> &str {
        match self.label {
            Some(Label::Sound) => "sound",
            Some(Label::Dubious) => "dubious",
            Some(Label::Shop) => "shop",
            None => &self.kind,
        }
    }
}
