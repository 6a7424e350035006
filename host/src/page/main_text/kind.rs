//! What each block is, by its words, its links and its nearest neighbours.

use super::{
    boilerplate::{self, Heading},
    outline::Outline,
    role::Role,
};
use crate::page::{
    Block, is_prose,
    prose::{ends_sentence, has_sentence},
};

/// In UTF-16 units: less than a clause, and more than a label even without an ending.
const CLAUSE_LENGTH: usize = 20;
pub const SENTENCE_LENGTH: usize = 40;
/// A block is a link from this share of linked text. A paragraph may link many of its words.
const LINKED_SHARE: f64 = 0.5;
const LINKED_SHARE_OF_PARAGRAPH: f64 = 0.8;
pub const MAX_TEASER_BLOCKS: usize = 6;
const MAX_PAYWALL_BLOCKS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sentences,
    /// A heading, a date, a table's cell, a list of names.
    Label,
    /// Sentences that are all one link, as an offer may be.
    LinkedSentences,
    Link,
    /// A comment, or the opening of another page. Text only where the page has no article.
    Post,
    /// Related articles, the author's profile, a paywall.
    Appendix,
}

pub fn kinds(blocks: &[Block], lengths: &[usize], outline: &Outline) -> Vec<Kind> {
    let kind = |index| Kind::of(&blocks[index], lengths[index], outline, index);
    let mut kinds: Vec<Kind> = (0..blocks.len()).map(kind).collect();
    mark_teasers(&mut kinds, blocks, outline);
    mark_appendices(&mut kinds, blocks, outline);
    mark_paywalls(&mut kinds, blocks, outline);
    kinds
}

impl Kind {
    fn of(Block { text, hints }: &Block, length: usize, outline: &Outline, index: usize) -> Self {
        let linked = hints.as_ref().map_or(0, |hints| hints.linked).min(length);
        let unlinked = length - linked;
        let tag = outline.tag(index);
        let is_heading = outline.heading_level(index).is_some();
        let is_mostly = |share: f64| linked as f64 > share * length as f64;

        if is_mostly(LINKED_SHARE) && !(unlinked >= CLAUSE_LENGTH && text.contains('。')) {
            let is_title = is_heading || tag == "li" || boilerplate::is_excerpt(text);
            if is_title || boilerplate::points_elsewhere(text) {
                Self::Link
            } else if length >= CLAUSE_LENGTH && ends_sentence(text) {
                Self::LinkedSentences
            } else if tag == "p" && !is_mostly(LINKED_SHARE_OF_PARAGRAPH) {
                Self::Label
            } else {
                Self::Link
            }
        } else {
            let tells = !is_heading && (unlinked >= SENTENCE_LENGTH || has_sentence(text));
            if tells && is_prose(text) && !boilerplate::is_furniture(text) {
                Self::Sentences
            } else {
                Self::Label
            }
        }
    }
}

/// A teaser is a small section with a link to another page and that page's cut-off opening.
fn mark_teasers(kinds: &mut [Kind], blocks: &[Block], outline: &Outline) {
    for section in
        outline.sections.iter().filter(|section| section.blocks.len() <= MAX_TEASER_BLOCKS)
    {
        let held = section.blocks.clone();
        let mut sentences =
            held.clone().filter(|&block| kinds[block] == Kind::Sentences).peekable();
        if kinds[held.clone()].contains(&Kind::Link)
            && sentences.peek().is_some()
            && sentences.all(|block| boilerplate::is_excerpt(&blocks[block].text))
        {
            kinds[held].fill(Kind::Post);
        }
    }
}

/// A heading such as 関連記事 rules to the end of its section, or to a heading as high as itself.
fn mark_appendices(kinds: &mut [Kind], blocks: &[Block], outline: &Outline) {
    let mut block = 0;
    while block < blocks.len() {
        let heading = block;
        block += 1;
        let is_label = kinds[heading] == Kind::Label;
        let Some(subject) =
            boilerplate::appendix_heading(&blocks[heading].text).filter(|_| is_label)
        else {
            continue;
        };
        let section = &outline.sections[outline.holder(heading)];
        let level = outline.heading_level(heading);
        let is_ruled = |next: usize| match level {
            Some(level) => outline.heading_level(next).is_none_or(|next| next > level),
            // A mere label in the middle of an article heads only the links after it.
            None => {
                (section.blocks.start == heading && section.tag != "tr")
                    || kinds[next] != Kind::Sentences
            }
        };
        block = (block..section.blocks.end)
            .find(|&next| !is_ruled(next))
            .unwrap_or(section.blocks.end)
            .max(block);
        if subject == Heading::Related {
            let is_own_text = |&next: &usize| is_own_text(next, heading, kinds, blocks, outline);
            // In a box of their own, the links may come with one line about them.
            let lines_about_links = usize::from(section.blocks.start == heading);
            let mut own_text = (heading..block).filter(is_own_text);
            if own_text.clone().nth(lines_about_links).is_some() {
                block = own_text.next().unwrap_or(block);
            }
        }
        let are_posts = matches!(subject, Heading::Comments | Heading::Latest);
        kinds[heading..block].fill(if are_posts { Kind::Post } else { Kind::Appendix });
    }
}

/// Whether `block`, under a `heading` of links, goes on with the article and describes no link.
fn is_own_text(
    block: usize,
    heading: usize,
    kinds: &[Kind],
    blocks: &[Block],
    outline: &Outline,
) -> bool {
    let holder = outline.holder(block);
    let has_link_above = || {
        let mut around = [holder, outline.wider[holder]].into_iter();
        around.any(|section| {
            let start = outline.sections[section].blocks.start;
            let above = start.max(block.saturating_sub(MAX_TEASER_BLOCKS))..block;
            start > heading && kinds[above].contains(&Kind::Link)
        })
    };
    kinds[block] == Kind::Sentences
        && blocks[block].hints.as_ref().is_none_or(|hints| hints.linked < CLAUSE_LENGTH)
        && outline.tag(block) != "li"
        && outline.tag(block) != "dd"
        && !boilerplate::is_excerpt(&blocks[block].text)
        && !has_link_above()
}

/// A small box that opens with a paywall's notice, below the text, goes on to sell the membership.
fn mark_paywalls(kinds: &mut [Kind], blocks: &[Block], outline: &Outline) {
    for notice in (0..blocks.len()).filter(|&block| boilerplate::is_paywall(&blocks[block].text)) {
        let holder = outline.holder(notice);
        let held = outline.sections[holder].blocks.clone();
        let around = outline.sections[outline.wider[holder]].blocks.start;
        if held.len() <= MAX_PAYWALL_BLOCKS
            && !kinds[held.start..notice].contains(&Kind::Sentences)
            && outline.sections[holder].role != Role::Article
            && kinds[around..held.start]
                .iter()
                .rev()
                .take(MAX_PAYWALL_BLOCKS)
                .any(|&kind| kind == Kind::Sentences)
        {
            kinds[held].fill(Kind::Appendix);
        }
    }
}
