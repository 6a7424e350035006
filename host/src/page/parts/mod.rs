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

use super::{Block, interstitial};
use crate::language::{Language, ends_in_period, is_letter};

/// Characters of the main text that are looked at to tell its language.
const LANGUAGE_SAMPLE: usize = 20_000;
/// Fewer letters tell none.
const MIN_LETTERS: usize = 20;

/// Indexes of blocks, ascending.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Parts {
    /// The article, which tells what the page is about.
    pub main: Vec<usize>,
    /// All that the page itself says to its reader, the main text included.
    pub own: Vec<usize>,
    /// Of the main text, if it is one that can be read.
    pub language: Option<Language>,
}

/// Both parts are empty for a consent gate or a paywall's teaser, which is not the article.
/// A page with next to no text is taken to be in the `expected` language.
pub fn parts(blocks: &[Block], expected: Language) -> Parts {
    let Reading { parts, middle, language } = Reading::of(blocks, expected);
    let is_gate = interstitial::is_gate(&middle, language);
    if is_gate { Parts { language: parts.language, ..Parts::default() } } else { parts }
}

pub fn main_blocks(blocks: &[Block]) -> Vec<usize> {
    parts(blocks, Language::default()).main
}

pub(super) struct Reading<'a> {
    pub parts: Parts,
    /// The page's own text, without its header and footer.
    pub middle: Vec<&'a str>,
    /// Whose rules it was read by.
    pub language: Language,
}

impl<'a> Reading<'a> {
    /// It takes a language's rules to find the main text, and the main text to tell the language.
    /// So each language whose letters the page has is tried.
    pub fn of(blocks: &'a [Block], expected: Language) -> Self {
        let has_letters = |language: &Language| {
            blocks.iter().any(|block| block.text.contains(|c| language.rules.is_own_letter(c)))
        };
        let mut last = None;
        for language in Language::ALL.into_iter().filter(has_letters) {
            let reading = Self::by_rules_of(language, blocks, expected);
            if reading.parts.language.is_some() {
                return reading;
            }
            last = Some(reading);
        }
        last.unwrap_or_else(|| Self::by_rules_of(expected, blocks, expected))
    }

    fn by_rules_of(language: Language, blocks: &'a [Block], expected: Language) -> Self {
        let mut survey = Survey::of(blocks, language);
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
                    && interstitial::has_gate_sign(text, language));
            if !is_margin {
                middle.push(&**text);
            }
            let belongs = if hints.is_some() {
                is_main(index, text, &survey, &article)
            } else {
                language.rules.is_prose(text)
            };
            if belongs && !cues::is_notice(text, language) {
                parts.main.push(index);
            }
        }
        let is_main =
            |index: &usize| parts.main.is_empty() || parts.main.binary_search(index).is_ok();
        let texts = (0..blocks.len()).filter(is_main).map(|index| &blocks[index].text);
        let sample: String =
            texts.flat_map(|text| text.chars().chain(['\n'])).take(LANGUAGE_SAMPLE).collect();
        parts.language = match sample.chars().filter(|&c| is_letter(c)).nth(MIN_LETTERS - 1) {
            Some(_) => language.rules.is_language_of(&sample).then_some(language),
            None => Some(expected),
        };
        Self { parts, middle, language }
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
    let is_said = role == Role::Plain && ends_in_period(text);
    let around = (block.saturating_sub(2)..kinds.len()).take(5);
    let is_listed =
        around.filter(|&it| kinds[it] == Kind::Link && (!is_said || roles[it] == role)).count() > 2;
    (role != Role::Plain && !survey.language.has_sentence(text))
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
        (_, Kind::Sentences) if article.lead.contains(&block) => ends_in_period(text),
        (Role::Plain, Kind::Label) => is_in_text,
        (Role::Plain, Kind::LinkedSentences) => place != Place::Outside,
        (Role::Plain, _) => is_in_text || place != Place::Outside,
        (_, kind) => kind == Kind::Sentences && place == Place::Among,
    }
}

#[cfg(test)]
mod tests;
