//! Which blocks are the main text, and which the page's own: one judgement for files and live pages.

mod article;
mod cues;
mod kind;
mod outline;
mod role;
mod structure;
mod survey;

use article::{Article, Place};
use kind::Kind;
use role::Role;
use survey::Survey;

use super::{
    Block, interstitial, is_prose,
    prose::{has_period, has_sentence},
};

/// Indexes of blocks, ascending.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Parts {
    /// The article, which tells what the page is about.
    pub main: Vec<usize>,
    /// All that the page itself says to its reader, the main text included.
    pub own: Vec<usize>,
}

/// Both parts are empty for a consent gate or a paywall's teaser, which is not the article.
pub fn parts(blocks: &[Block]) -> Parts {
    let reading = Reading::of(blocks);
    if interstitial::is_gate(&reading.middle) { Parts::default() } else { reading.parts }
}

pub fn main_blocks(blocks: &[Block]) -> Vec<usize> {
    parts(blocks).main
}

pub(super) struct Reading<'a> {
    pub parts: Parts,
    /// The page's own text, without its header and footer.
    pub middle: Vec<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let mut survey = Survey::of(blocks);
        let article = Article::find(&mut survey);
        let (mut parts, mut middle) = (Parts::default(), Vec::new());
        for (index, Block { text, hints }) in blocks.iter().enumerate() {
            if text.trim().is_empty()
                || (hints.is_some() && !is_own(index, text, &survey, &article))
            {
                continue;
            }
            parts.own.push(index);
            // A margin or a side box may be read as text, but its notices are still the site's.
            let is_margin = survey.roles[index] == Role::Margin
                || ((survey.in_margin[index] || survey.roles[index] == Role::Doubted)
                    && interstitial::has_gate_sign(text));
            if !is_margin {
                middle.push(&**text);
            }
            let belongs = if hints.is_some() {
                is_main(index, text, &survey, &article)
            } else {
                is_prose(text)
            };
            if belongs && !cues::is_notice(text) {
                parts.main.push(index);
            }
        }
        Self { parts, middle }
    }
}

/// The nearer a block is to the article's paragraphs, the more it takes to disown it.
fn is_own(block: usize, text: &str, survey: &Survey, article: &Article) -> bool {
    let (kind, role, place) = (survey.kinds[block], survey.roles[block], article.place(block));
    match place {
        _ if kind == Kind::Citation || role == Role::Elsewhere => false,
        Place::Among => true,
        _ if kind == Kind::Link && leads_elsewhere(block, text, survey, place) => false,
        Place::Rim => role < Role::Comments && (role != Role::Sidebar || article.is_declared),
        Place::Outside => role < Role::Teasers,
    }
}

/// Whether a link is a menu's item, a title or a banner, and not the page's own call to act.
fn leads_elsewhere(block: usize, text: &str, survey: &Survey, place: Place) -> bool {
    let Survey { outline, kinds, roles, .. } = survey;
    let (role, tag) = (roles[block], outline.tag(block));
    // Titles seldom have a period, and a menu that follows a sentence makes no list of it.
    let is_said = role == Role::Plain && has_period(text);
    let around = (block.saturating_sub(2)..kinds.len()).take(5);
    let is_listed =
        around.filter(|&it| kinds[it] == Kind::Link && (!is_said || roles[it] == role)).count() > 2;
    (role != Role::Plain && !has_sentence(text))
        || match place {
            Place::Outside => is_listed || tag == "img" || outline.heading_level(block).is_some(),
            _ => is_listed && tag == "li" && !is_said,
        }
}

/// Of the page's own blocks.
fn is_main(block: usize, text: &str, survey: &Survey, article: &Article) -> bool {
    let (place, is_in_text) = (article.place(block), article.text.contains(&block));
    match (survey.roles[block], survey.kinds[block]) {
        (Role::Caption, _) | (_, Kind::Link) => false,
        _ if article.title == Some(block) => true,
        (_, Kind::Sentences) if article.lead.contains(&block) => has_period(text),
        (Role::Plain, Kind::Label) => is_in_text,
        (Role::Plain, Kind::LinkedSentences) => place != Place::Outside,
        (Role::Plain, _) => is_in_text || place != Place::Outside,
        (_, kind) => kind == Kind::Sentences && place == Place::Among,
    }
}

#[cfg(test)]
mod tests;
