//! Each block's kind and role: what names and headings say, checked against what they stand over.

use std::ops::Range;

use super::{
    cues,
    kind::Kind,
    outline::{Outline, Section, Totals},
    role::Role,
    structure::Structure,
};
use crate::{language::Language, page::Block};

/// Less plain text than this is no article,
const MIN_ARTICLE: f64 = 100.0;
/// and up to this much, unless it calls itself an article, may only introduce the posts below it.
const MAX_INTRODUCTION: f64 = 400.0;
/// No side column or notice has this many times as much text as the article.
const MAX_SIDE_TO_ARTICLE: f64 = 8.0;
/// A longer section under a label such as 広告 is a sponsored article.
const MAX_ADVERT_BLOCKS: usize = 8;

pub struct Survey<'a> {
    pub language: Language,
    pub outline: Outline<'a>,
    pub kinds: Vec<Kind>,
    /// As [`Language::length`] counts, like all lengths here.
    pub lengths: Vec<usize>,
    /// Of each block: the furthest role of the sections around it and of the heading over it.
    pub roles: Vec<Role>,
    /// Of each block: whether it is in a header or a footer by name, believed or not.
    pub in_margin: Vec<bool>,
    /// The blocks under each heading that names a role, and whether they are a box of their own.
    headed: Vec<(Range<usize>, Role, bool)>,
}

impl<'a> Survey<'a> {
    pub fn of(blocks: &'a [Block], language: Language) -> Self {
        let outline = Outline::of(blocks);
        let lengths: Vec<_> =
            blocks.iter().map(|it| language.length(it.text.encode_utf16().count())).collect();
        let kind = |index| Kind::of(&blocks[index], lengths[index], &outline, index, language);
        let kinds = (0..blocks.len()).map(kind).collect();
        let margins = outline.inherit(false, |outer, it| outer || it.naming.role == Role::Margin);
        let in_margin = outline.homes.iter().map(|&home| margins[home]).collect();
        let mut survey =
            Self { language, outline, kinds, lengths, in_margin, roles: vec![], headed: vec![] };
        survey.read_headings(blocks);
        let structure = Structure::of(blocks, &survey);
        survey.check_structure(&structure);
        survey.mark_next_articles(&structure);
        survey.assign_roles();
        for (block, Block { text, .. }) in blocks.iter().enumerate() {
            if survey.roles[block] == Role::References && cues::is_citation(text, language) {
                survey.kinds[block] = Kind::Citation;
            }
        }
        survey.disbelieve_roles();
        survey
    }

    /// How much text a block adds.
    pub fn worth(&self, block: usize) -> f64 {
        self.kinds[block].weight() * self.lengths[block] as f64
    }

    /// A linked title is that of another page, as on a blog's front page.
    pub fn is_title(&self, block: usize) -> bool {
        self.outline.heading_level(block) == Some(1) && self.kinds[block] == Kind::Label
    }

    pub fn totals<T: Into<f64>>(&self, value: impl Fn(usize) -> T) -> Totals {
        Totals::of((0..self.kinds.len()).map(value))
    }

    pub fn assign_roles(&mut self) {
        let roles = self.outline.inherit(Role::Plain, |outer, it| outer.max(it.naming.role));
        self.roles = self.outline.homes.iter().map(|&home| roles[home]).collect();
        for (blocks, role, _) in &self.headed {
            self.roles[blocks.clone()].iter_mut().for_each(|other| *other = (*other).max(*role));
        }
    }

    /// A heading such as 関連記事 rules to the end of its section, or to a heading as high as itself.
    /// Unless it opens a section, it is part of the running text, and its rule ends at a paragraph.
    fn read_headings(&mut self, blocks: &[Block]) {
        let Self { language, outline, kinds, in_margin, .. } = self;
        let mut heading = 0;
        while heading < blocks.len() {
            let is_label = matches!(kinds[heading], Kind::Label | Kind::Item);
            let Block { text, hints } = &blocks[heading];
            let role = is_label.then(|| cues::headed_by(text, *language)).flatten();
            let holder = &outline.sections[outline.holder(heading)];
            let has_own_section = holder.blocks.start == heading;
            let is_small_box = has_own_section && holder.blocks.len() <= MAX_ADVERT_BLOCKS;
            let applies =
                |&role: &Role| holder.tag != "tr" && (role != Role::Sponsored || is_small_box);
            let Some(role) = role.filter(applies) else {
                let has_link = hints.as_ref().is_some_and(|hints| hints.linked > 0);
                if (has_link || in_margin[heading])
                    && outline.heading_level(heading).is_none()
                    && cues::is_labelled_advert(text)
                {
                    self.headed.push((heading..heading + 1, Role::Sponsored, true));
                }
                heading += 1;
                continue;
            };
            let level = outline.heading_level(heading);
            let is_ruled = |next: usize| {
                let is_paragraph = kinds[next] == Kind::Sentences
                    && outline.tag(next) != "li"
                    && outline.holder(next) == outline.holder(heading);
                let rules_paragraphs =
                    has_own_section || (level.is_some() && role != Role::Related);
                outline.heading_level(next).is_none_or(|next| level.is_some_and(|it| next > it))
                    && (rules_paragraphs || !is_paragraph)
            };
            let end = (heading + 1..holder.blocks.end).find(|&next| !is_ruled(next));
            let end = end.unwrap_or(holder.blocks.end).max(heading + 1);
            self.headed.push((heading..end, role, has_own_section));
            heading = end;
        }
    }

    /// Confirms, or overrules, each name and heading by the blocks that it stands over.
    fn check_structure(&mut self, structure: &Structure) {
        // For each section, how many of its children are named as a comment, or are a card.
        let mut children = vec![(0, 0); self.outline.sections.len()];
        for Section { parent, naming, blocks, .. } in &self.outline.sections[1..] {
            children[*parent].0 += usize::from(naming.is_comment);
            children[*parent].1 += usize::from(structure.is_card(blocks));
        }
        for Section { parent, naming, blocks, .. } in &mut self.outline.sections[1..] {
            let (comments, cards) = children[*parent];
            let has_voices = structure.voices.over(blocks) > 1.0;
            let is_comment = naming.is_comment && (comments > 1 || has_voices);
            let by_peers = match naming.role {
                Role::Remarks if has_voices => Role::Comments,
                _ if is_comment => Role::Remarks,
                _ if structure.is_card(blocks) && cards > 1 => Role::Teasers,
                _ => Role::Plain,
            };
            let is_banner = naming.role == Role::Sponsored && self.in_margin[blocks.start];
            let is_seconded = is_comment || is_banner || naming.is_seconded;
            naming.role = structure.check(naming.role.max(by_peers), blocks, is_seconded, false);
        }
        for (blocks, role, is_box) in &mut self.headed {
            *role = structure.check(*role, blocks, *is_box, true);
        }
    }

    /// Of several articles that each have a title, the reader opened the first.
    fn mark_next_articles(&mut self, structure: &Structure) {
        let roles = self.outline.inherit(Role::Plain, |outer, it| outer.max(it.naming.role));
        let mut end = None;
        for (Section { naming, blocks, .. }, role) in self.outline.sections.iter_mut().zip(roles) {
            let is_whole =
                structure.titles.over(blocks) == 1.0 && structure.worth.over(blocks) >= MIN_ARTICLE;
            let is_apart = end.is_none_or(|end| blocks.start >= end);
            if naming.is_article && is_whole && role == Role::Plain && is_apart {
                naming.role = if end.is_some() { Role::Elsewhere } else { role };
                end = Some(blocks.end);
            }
        }
    }

    /// A role that holds the page's text is no role: the text of a photo story is its captions,
    /// that of a board its comments, and that of a front page its teasers.
    fn disbelieve_roles(&mut self) {
        let (mut held, mut declared, mut asking) = ([0.0; Role::Elsewhere as usize + 1], 0, 0.0);
        let articles = self.outline.inherit(false, |outer, it| outer || it.naming.is_article);
        let questions = self.outline.inherit(false, |outer, it| outer || it.naming.is_question);
        for (block, &home) in self.outline.homes.iter().enumerate() {
            held[self.roles[block] as usize] += self.worth(block);
            if self.roles[block] == Role::Plain && self.worth(block) > 0.0 {
                declared += usize::from(articles[home]);
                asking += f64::from(questions[home]) * self.worth(block);
            }
        }
        let plain = held[Role::Plain as usize];
        let has_article = declared > 1 || plain > MAX_INTRODUCTION;
        let is_text = |&role: &Role| {
            let held = held[role as usize];
            match role {
                Role::Plain => false,
                Role::Doubted | Role::Remarks | Role::Comments if 2.0 * asking > plain => true,
                Role::Doubted if declared > 1 => held > MAX_SIDE_TO_ARTICLE * plain,
                Role::Remarks | Role::Comments => !has_article && held > 2.0 * plain,
                Role::Elsewhere if has_article => false,
                _ if role < Role::Margin => held > plain,
                _ => held > plain && (plain < MIN_ARTICLE || held > MAX_SIDE_TO_ARTICLE * plain),
            }
        };
        let by_text = |a: &Role, b: &Role| held[*a as usize].total_cmp(&held[*b as usize]);
        let Some(role) = self.roles.iter().copied().filter(is_text).max_by(by_text) else { return };
        let named = self.outline.sections.iter_mut().map(|section| &mut section.naming.role);
        for other in named.chain(self.headed.iter_mut().map(|(_, role, _)| role)) {
            if *other == role {
                *other = Role::Plain;
            }
        }
        self.assign_roles();
        self.disbelieve_roles();
    }
}
