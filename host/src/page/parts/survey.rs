//! Each block's kind and role: what names and headings say, checked against what they stand over.

use std::ops::Range;

use super::{
    cues,
    kind::Kind,
    outline::{Outline, ROOT, Section, Totals},
    role::Role,
};
use crate::page::Block;

/// Lengths are in UTF-16 units. A teaser's excerpt is no longer than this.
const MAX_EXCERPT: usize = 250;
/// Less plain text than this is no article,
const MIN_ARTICLE: f64 = 100.0;
/// and up to this much, unless it calls itself an article, may only introduce the posts below it.
const MAX_INTRODUCTION: f64 = 400.0;
/// No side column or notice has this many times as much text as the article.
const MAX_SIDE_TO_ARTICLE: f64 = 8.0;
/// A section with this share of the page's text is the page's frame, whatever its name.
const FRAME_SHARE: f64 = 0.8;
/// So is one with half of it, if it has the title or more text than this.
const MAX_BOX: f64 = 2000.0;
/// A section is a side column from this many links, if they are this share of its blocks.
const SIDE_LINKS: f64 = 5.0;
const SIDE_LINK_SHARE: f64 = 0.7;

pub struct Survey<'a> {
    pub outline: Outline<'a>,
    pub kinds: Vec<Kind>,
    pub lengths: Vec<usize>,
    /// Of each block: the furthest role of the sections around it and of the heading over it.
    pub roles: Vec<Role>,
    /// The blocks under each heading that names a role.
    headed: Vec<(Range<usize>, Role)>,
}

impl<'a> Survey<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let outline = Outline::of(blocks);
        let lengths: Vec<_> = blocks.iter().map(|it| it.text.encode_utf16().count()).collect();
        let kind = |index| Kind::of(&blocks[index], lengths[index], &outline, index);
        let kinds = (0..blocks.len()).map(kind).collect();
        let mut survey = Self { outline, kinds, lengths, roles: Vec::new(), headed: Vec::new() };
        survey.read_headings(blocks);
        survey.check_structure(blocks);
        survey.assign_roles();
        for (block, Block { text, .. }) in blocks.iter().enumerate() {
            if survey.roles[block] == Role::References && cues::is_citation(text) {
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
        for (blocks, role) in &self.headed {
            self.roles[blocks.clone()].iter_mut().for_each(|other| *other = (*other).max(*role));
        }
    }

    /// A heading such as 関連記事 rules to the end of its section, or to a heading as high as itself.
    /// Unless it opens a section, it is part of the running text, and its rule ends at a paragraph.
    fn read_headings(&mut self, blocks: &[Block]) {
        let Self { outline, kinds, .. } = self;
        let mut heading = 0;
        while heading < blocks.len() {
            let is_label = matches!(kinds[heading], Kind::Label | Kind::Item);
            let role = is_label.then(|| cues::headed_by(&blocks[heading].text)).flatten();
            let holder = &outline.sections[outline.holder(heading)];
            let Some(role) = role.filter(|_| holder.tag != "tr") else {
                heading += 1;
                continue;
            };
            let level = outline.heading_level(heading);
            let has_own_section = holder.blocks.start == heading;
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
            self.headed.push((heading..end, role));
            heading = end;
        }
    }

    /// Confirms, or overrules, each name and heading by the blocks that it stands over.
    fn check_structure(&mut self, blocks: &[Block]) {
        let kinds = &self.kinds;
        let links = self.totals(|block| kinds[block] == Kind::Link);
        let telling = self.totals(|block| kinds[block].tells());
        let worth = self.totals(|block| self.worth(block));
        let titles = self.totals(|block| self.is_title(block));
        let cut_off = self.totals(|it| kinds[it].tells() && cues::is_cut_off(&blocks[it].text));
        let cookies =
            self.totals(|it| kinds[it].tells() && cues::mentions_cookies(&blocks[it].text));
        let accepting = self.totals(|it| !kinds[it].tells() && cues::accepts(&blocks[it].text));
        // The link that each excerpt follows, with at most labels between them.
        let mut link = None;
        let link_above: Vec<Option<usize>> = (0..kinds.len())
            .map(|block| match kinds[block] {
                Kind::Link => link.replace(block).and(None),
                kind if kind.tells() => link.take().filter(|_| self.lengths[block] <= MAX_EXCERPT),
                _ => None,
            })
            .collect();
        let excerpts = self.totals(|block| link_above[block].is_some());
        let told: Vec<usize> = (0..kinds.len()).filter(|&block| kinds[block].tells()).collect();
        let page = worth.over(&self.outline.sections[ROOT].blocks);

        let checked = |role: Role, held: &Range<usize>| {
            let (links, telling) = (links.over(held), telling.over(held));
            let first = told.get(told.partition_point(|&block| block < held.start));
            let opens_with_link = first.is_some_and(|&first| link_above[first] >= Some(held.start));
            let are_excerpts = telling > 0.0 && opens_with_link && excerpts.over(held) == telling;
            let are_cut_off = cut_off.over(held) == telling;
            let (share, has_title) = (worth.over(held) / page, titles.over(held) > 0.0);
            let is_frame =
                share > FRAME_SHARE || (share > 0.5 && (has_title || worth.over(held) > MAX_BOX));
            let is_on_cookies = !has_title && 3.0 * cookies.over(held) >= telling.max(1.0);
            let is_list = telling != 1.0 && links >= telling && (opens_with_link || are_cut_off);
            let is_column = links >= SIDE_LINKS.max(SIDE_LINK_SHARE * held.len() as f64);
            match role {
                Role::Consent if is_on_cookies => role,
                Role::Consent => Role::Inset,
                _ if is_on_cookies && accepting.over(held) > 0.0 && !is_frame => Role::Consent,
                Role::Remarks if has_title => Role::Plain,
                // Comments come with a heading, names or dates.
                Role::Remarks if held.len() as f64 > telling + links => Role::Comments,
                Role::Related if is_list => Role::Elsewhere,
                _ if are_excerpts && are_cut_off && telling > 1.0 => Role::Elsewhere,
                _ if are_excerpts && (are_cut_off || telling > 1.0) => role.max(Role::Teasers),
                Role::Remarks | Role::References => role,
                Role::Aside if has_title && !is_frame => Role::Margin,
                _ if is_frame => Role::Plain,
                _ if is_column && share < 0.5 => role.max(Role::Teasers),
                _ => role,
            }
        };
        let mut comments = vec![0; self.outline.sections.len()];
        for Section { parent, naming, .. } in &self.outline.sections {
            comments[*parent] += usize::from(naming.is_comment);
        }
        for Section { parent, naming, blocks, .. } in &mut self.outline.sections[1..] {
            if naming.is_comment && comments[*parent] > 1 {
                naming.role = naming.role.max(Role::Remarks);
            }
            naming.role = checked(naming.role, blocks);
        }
        for (blocks, role) in &mut self.headed {
            *role = checked(*role, blocks);
        }
        // Of several articles that each have a title, the reader opened the first.
        let roles = self.outline.inherit(Role::Plain, |outer, it| outer.max(it.naming.role));
        let (mut has_article, mut end) = (false, 0);
        for (Section { naming, blocks, .. }, role) in self.outline.sections.iter_mut().zip(roles) {
            let is_whole = titles.over(blocks) == 1.0 && worth.over(blocks) >= MIN_ARTICLE;
            if naming.is_article && is_whole && role == Role::Plain && blocks.start >= end {
                if has_article {
                    naming.role = Role::Elsewhere;
                }
                (has_article, end) = (true, blocks.end);
            }
        }
    }

    /// A role that holds the page's text is no role: the text of a photo story is its captions,
    /// that of a board its comments, and that of a front page its teasers.
    fn disbelieve_roles(&mut self) {
        let (mut held, mut declared, mut asking) = ([0.0; Role::Consent as usize + 1], 0, 0.0);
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
                Role::Remarks | Role::Comments if 2.0 * asking > plain => true,
                Role::Remarks | Role::Comments | Role::Elsewhere => {
                    !has_article && held > 2.0 * plain
                }
                _ if role < Role::Margin => held > plain,
                _ => held > plain && (plain < MIN_ARTICLE || held > MAX_SIDE_TO_ARTICLE * plain),
            }
        };
        let by_text = |a: &Role, b: &Role| held[*a as usize].total_cmp(&held[*b as usize]);
        let Some(role) = self.roles.iter().copied().filter(is_text).max_by(by_text) else { return };
        let named = self.outline.sections.iter_mut().map(|section| &mut section.naming.role);
        for other in named.chain(self.headed.iter_mut().map(|(_, role)| role)) {
            if *other == role {
                *other = Role::Plain;
            }
        }
        self.assign_roles();
        self.disbelieve_roles();
    }
}
