//! Pages with no article of their own: a question with its answers, a board, a blog's front page.

use super::{
    boilerplate,
    kind::{Kind, SENTENCE_LENGTH},
    outline::Totals,
    role::Role,
    survey::Survey,
};
use crate::page::{Block, is_prose, prose::has_sentence};

/// In UTF-16 units: more than this is an article, and no longer an introduction to the posts.
const MAX_INTRODUCTION: f64 = 400.0;
/// The posts are the page when they are this many times as long as the introduction.
const MIN_POSTS_TO_INTRODUCTION: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Introduction,
    Post,
    Neither,
}

/// For each block, whether it is main text. `None` unless the posts are the page.
pub fn find(blocks: &[Block], survey: &Survey) -> Option<Vec<bool>> {
    let Survey { outline, lengths, declared, .. } = survey;
    let parts = parts(blocks, survey);
    let those = |part: Part| {
        let parts = &parts;
        (0..parts.len()).filter(move |&block| parts[block] == part)
    };
    let length = |part| those(part).map(|block| lengths[block] as f64).sum::<f64>();
    let is_question = outline.inherit(false, |outer, index| {
        let section = &outline.sections[index];
        outer || Role::names_question(section.tag, section.names)
    });
    let asking = those(Part::Introduction).filter(|&block| is_question[outline.homes[block]]);
    let asks = 2 * asking.count() > those(Part::Introduction).count();
    let has_article = length(Part::Introduction) > MAX_INTRODUCTION
        || those(Part::Introduction).filter(|&block| declared[outline.homes[block]]).count() > 1;
    let posts_prevail = those(Part::Post).count() > 1
        && length(Part::Post) > MIN_POSTS_TO_INTRODUCTION * length(Part::Introduction);
    let is_answered = asks && those(Part::Post).count() > 0;
    let first = parts.iter().position(|&part| part != Part::Neither)?;
    let title = (0..first).rfind(|&block| outline.heading_level(block) == Some(1));
    let is_main = |block: usize| parts[block] != Part::Neither || title == Some(block);
    (is_answered || (posts_prevail && !has_article))
        .then(|| (0..blocks.len()).map(is_main).collect())
}

fn parts(blocks: &[Block], survey: &Survey) -> Vec<Part> {
    let Survey { outline, kinds, lengths, .. } = survey;
    let tells = |block: usize| {
        let text = &blocks[block].text;
        let is_opening = || {
            lengths[block] >= SENTENCE_LENGTH
                && (text.contains('。') || boilerplate::is_excerpt(text))
        };
        let is_told = match kinds[block] {
            Kind::Sentences => return true,
            Kind::Label | Kind::Appendix => false,
            Kind::Post => has_sentence(text) || is_opening(),
            Kind::Link | Kind::LinkedSentences => is_opening(),
        };
        is_told && outline.heading_level(block).is_none() && is_prose(text)
    };
    let told: Vec<bool> = (0..blocks.len()).map(tells).collect();
    let totals = Totals::of(
        told.iter().zip(lengths).map(|(&told, &length)| f64::from(told) * length as f64),
    );
    let half = totals.over(&(0..blocks.len())) / 2.0;
    let places = outline.inherit(Part::Introduction, |outer, index| {
        let section = &outline.sections[index];
        match section.role {
            _ if outer == Part::Neither => outer,
            Role::Comments | Role::Card => Part::Post,
            // What holds most of the page's sentences is its frame, whatever its name.
            Role::Footer | Role::Sidebar | Role::Furniture
                if totals.over(&section.blocks) <= half =>
            {
                Part::Neither
            }
            Role::Aside if matches!(section.tag, "aside" | "form") => Part::Neither,
            _ => outer,
        }
    });
    let part = |block: usize| match places[outline.homes[block]] {
        _ if !told[block] => Part::Neither,
        Part::Introduction if kinds[block] != Kind::Sentences => Part::Post,
        place => place,
    };
    (0..blocks.len()).map(part).collect()
}
