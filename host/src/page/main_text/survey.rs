//! A page's outline and kinds of block, with each section's role checked against what it holds.

use rustc_hash::FxHashMap;

use super::{
    kind::{Kind, MAX_TEASER_BLOCKS, kinds},
    outline::{Outline, ROOT, Section, Totals},
    role::Role,
};
use crate::page::Block;

/// A box that holds this share of the page's sentences is no box, whatever its name,
const MAX_BOX_SHARE: f64 = 0.3;
/// unless they are no longer than a profile, in UTF-16 units.
const PROFILE_LENGTH: f64 = 250.0;
/// In UTF-16 units: the sentences under a title that make it an article.
const MIN_ARTICLE_LENGTH: f64 = 100.0;

pub struct Survey<'a> {
    pub outline: Outline<'a>,
    pub kinds: Vec<Kind>,
    /// Of each block, in UTF-16 units.
    pub lengths: Vec<usize>,
    /// Whether each section is, or is inside, one that declares itself the article.
    pub declared: Vec<bool>,
}

impl<'a> Survey<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let outline = Outline::of(blocks);
        let lengths: Vec<_> =
            blocks.iter().map(|block| block.text.encode_utf16().count()).collect();
        let kinds = kinds(blocks, &lengths, &outline);
        let mut survey = Self { outline, kinds, lengths, declared: Vec::new() };
        survey.drop_appended_articles();
        survey.check_boxes();
        survey.join_peers();
        let sections = &survey.outline.sections;
        survey.declared = (survey.outline)
            .inherit(false, |outer, index| outer || sections[index].role == Role::Article);
        survey
    }

    fn sentence_lengths(&self) -> Totals {
        let blocks = self.kinds.iter().zip(&self.lengths);
        Totals::of(
            blocks.map(|(&kind, &length)| f64::from(kind == Kind::Sentences) * length as f64),
        )
    }

    /// A linked title is that of another page, as on a blog's front page.
    fn titles(&self) -> Totals {
        let is_title = |block| {
            self.outline.heading_level(block) == Some(1) && self.kinds[block] == Kind::Label
        };
        Totals::of((0..self.kinds.len()).map(|block| f64::from(is_title(block))))
    }

    /// Of several articles that each have a title, the reader opened the first that stands in the
    /// fewest side boxes. Themes give such names to the page's frame too.
    fn drop_appended_articles(&mut self) {
        let (sentences, titles) = (self.sentence_lengths(), self.titles());
        let sections = &self.outline.sections;
        let side_boxes = self.outline.inherit(0, |outer, index| {
            outer + usize::from(!matches!(sections[index].role, Role::Plain | Role::Article))
        });
        let articles =
            sections.iter().zip(side_boxes).filter(|(Section { role, blocks, .. }, _)| {
                *role == Role::Article
                    && titles.over(blocks) > 0.0
                    && sentences.over(blocks) >= MIN_ARTICLE_LENGTH
            });
        let ends = articles.clone().map(|(article, side_boxes)| (side_boxes, article.blocks.end));
        let Some((_, mut end)) = ends.min() else {
            return;
        };
        for (Section { blocks, .. }, _) in articles {
            if blocks.start >= end {
                self.kinds[blocks.clone()].fill(Kind::Appendix);
                end = blocks.end;
            }
        }
    }

    fn check_boxes(&mut self) {
        let sentences = self.sentence_lengths();
        let most =
            PROFILE_LENGTH.max(MAX_BOX_SHARE * sentences.over(&self.outline.sections[ROOT].blocks));
        let links = Totals::of(self.kinds.iter().map(|&kind| f64::from(kind == Kind::Link)));
        let mut next_sentences = vec![self.kinds.len(); self.kinds.len() + 1];
        for (block, &kind) in self.kinds.iter().enumerate().rev() {
            next_sentences[block] =
                if kind == Kind::Sentences { block } else { next_sentences[block + 1] };
        }
        for (index, peers) in self.peer_counts().into_iter().enumerate().skip(1) {
            let section = &self.outline.sections[index];
            let Section { role, tag, names, blocks, .. } = section;
            // Another page is presented link first. A pitch has its link after it.
            let opening = blocks.start..next_sentences[blocks.start].min(blocks.end);
            self.outline.sections[index].role = match role {
                Role::Inset if peers > 1 && Role::names_one_comment(names) => Role::Comments,
                Role::Inset if links.over(&opening) > 0.0 && Role::names_related(names) => {
                    Role::Furniture
                }
                _ if *role < Role::Footer && self.is_card(section) => Role::Card,
                Role::Aside | Role::Inset
                    if !matches!(*tag, "aside" | "header") && sentences.over(blocks) > most =>
                {
                    Role::Plain
                }
                _ => *role,
            };
        }
    }

    /// A linked title over one paragraph presents another page, or else a product.
    fn is_card(&self, Section { blocks, .. }: &Section) -> bool {
        let held = &self.kinds[blocks.clone()];
        held.len() <= MAX_TEASER_BLOCKS
            && held[0] == Kind::Link
            && self.outline.heading_level(blocks.start).is_some()
            && held.iter().filter(|&&kind| kind == Kind::Sentences).count() == 1
    }

    /// Untitled articles side by side are the chapters or the posts of one page.
    fn join_peers(&mut self) {
        let (peers, titles) = (self.peer_counts(), self.titles());
        let sections = &mut self.outline.sections;
        let mut has_titled_article = vec![false; sections.len()];
        for Section { parent, role, blocks, .. } in sections.iter() {
            has_titled_article[*parent] |= *role == Role::Article && titles.over(blocks) > 0.0;
        }
        for index in 1..sections.len() {
            let Section { parent, role, .. } = sections[index];
            if role == Role::Article && peers[index] > 1 && !has_titled_article[parent] {
                sections[index].role = Role::Plain;
            }
        }
    }

    /// For each section, how many with its tag and role share its parent.
    fn peer_counts(&self) -> Vec<usize> {
        let shape = |section: &Section<'a>| (section.parent, section.tag, section.role);
        let mut counts = FxHashMap::default();
        for section in &self.outline.sections {
            *counts.entry(shape(section)).or_default() += 1;
        }
        self.outline.sections.iter().map(|section| counts[&shape(section)]).collect()
    }
}
