//! Finds the article in a page's markup: first its core, where sentences stand thickest, and
//! then as much around the core as brings more sentences than clutter.
//! The weights were set by reading the result on news sites, blogs, shops and old table layouts.

use std::ops::Range;

use super::{
    kind::Kind,
    outline::{Outline, ROOT, Section, Totals},
    role::Role,
    survey::Survey,
};
use crate::page::{Block, is_prose, prose::has_sentence};

/// What a block's sentences count for in the sections around it, from the innermost.
const REACH: [f64; 4] = [1.0, 0.6, 0.35, 0.2];
/// What they count for inside each role. Never zero, since a name can mislead.
const IN_FURNITURE: f64 = 0.05;
const IN_BOX: f64 = 0.3;
const IN_ARTICLE: f64 = 2.0;
/// What a letter counts for, against one of a sentence: in another paragraph, and in a link.
const PARAGRAPH: f64 = 0.5;
const CLUTTER: f64 = -0.5;
/// The article grows only for a gain of this share of what it has,
const MIN_GAIN: f64 = 0.1;
/// and beyond a section that declares itself the article, only for this much.
const MIN_GAIN_BEYOND_ARTICLE: f64 = 1.5;

/// A section is a side column from this many links, if they are this share of its blocks.
const SIDE_LINKS: f64 = 5.0;
const SIDE_LINK_SHARE: f64 = 0.7;

/// For each block, whether its place in the markup makes it part of the article.
pub fn find(blocks: &[Block], page: &Survey) -> Vec<bool> {
    let Survey { outline, kinds, declared, .. } = page;
    let core = page.core();
    let roles = page.roles_around(core);
    let extent = page.extent(core, &roles);
    let tail = page.tail(core);
    let is_in_main = outline.lineage(core).any(|index| outline.sections[index].tag == "main");
    let is_whole_page = matches!(outline.sections[core].tag, "" | "html" | "body");
    let (core_section, core) = (core, &outline.sections[core].blocks);

    let role = |block: usize| roles[outline.homes[block]];
    let tells = |&block: &usize| kinds[block] == Kind::Sentences && role(block) == Role::Plain;
    let first = extent.clone().find(tells).unwrap_or(core.start);
    let last = extent.clone().rfind(tells).unwrap_or(core.end);
    let lead = page.lead(core_section, first);
    let belongs = |block: usize| {
        let text = &blocks[block].text;
        let is_between = (first..last).contains(&block);
        let is_lead = lead.contains(&block) && has_sentence(text);
        let is_title =
            lead.contains(&block) && block == lead.start && declared[outline.homes[block]];
        let is_inside = core.contains(&block) || tail.contains(&block);
        let is_declared = is_inside && declared[outline.homes[block]];
        match (role(block), kinds[block]) {
            (Role::Footer | Role::Furniture, _) | (_, Kind::Link | Kind::Post | Kind::Appendix) => {
                false
            }
            (Role::Plain | Role::Aside | Role::Inset, Kind::Sentences) if is_lead => true,
            (Role::Plain | Role::Aside, Kind::Label) if is_title => true,
            (Role::Comments, kind) => {
                kind == Kind::Sentences && is_between && core.contains(&block)
            }
            (Role::Inset, kind) => {
                kind == Kind::Sentences && (is_between || (core.contains(&block) && !is_whole_page))
            }
            (Role::Sidebar, kind) => {
                kind == Kind::Sentences && core.contains(&block) && (is_declared || is_between)
            }
            (Role::Offer, Kind::Label) => is_inside && block > first,
            (Role::Offer, _) => {
                is_declared || ((is_inside || extent.contains(&block)) && block > first)
            }
            (Role::Aside, Kind::Sentences) => {
                is_declared || is_between || (is_inside && is_in_main && block > first)
            }
            (Role::Aside, Kind::Label) => is_between && is_inside,
            (_, Kind::Sentences) => is_inside || extent.contains(&block),
            (_, Kind::LinkedSentences) => {
                is_inside && block > first && tells(&first) && text.contains('。')
            }
            _ if is_between => true,
            // Before the first sentence and after the last stand dates, buttons and notes as well.
            _ => {
                core.contains(&block)
                    && (outline.is_marked_as_text(block)
                        || (is_prose(text) && (is_declared || block > last)))
            }
        }
    };
    (0..blocks.len()).map(belongs).collect()
}

impl Survey<'_> {
    /// What a block adds to a section that holds it.
    fn worth(&self, block: usize) -> f64 {
        let weight = match self.kinds[block] {
            Kind::Sentences => 1.0,
            Kind::Label if self.outline.tag(block) == "p" => PARAGRAPH,
            Kind::Label | Kind::Post | Kind::Appendix => 0.0,
            Kind::Link | Kind::LinkedSentences => CLUTTER,
        };
        weight * self.lengths[block] as f64
    }

    fn core(&self) -> usize {
        let Outline { sections, homes, wider } = &self.outline;
        let trust = self.outline.inherit(1.0, |outer: f64, index| match sections[index].role {
            _ if sections[index].tag == "main" => outer.max(1.0),
            Role::Footer | Role::Sidebar | Role::Comments | Role::Furniture => outer * IN_FURNITURE,
            Role::Aside | Role::Card | Role::Inset | Role::Offer => outer * IN_BOX,
            Role::Article if !self.declared[sections[index].parent] => outer * IN_ARTICLE,
            _ => outer,
        });
        let mut thickness = vec![0.0; sections.len()];
        for (block, &home) in homes.iter().enumerate() {
            let worth = trust[home] * self.worth(block).max(0.0);
            let outwards = |&inner: &usize| (inner != ROOT).then(|| wider[inner]);
            // An article of one paragraph is its own core.
            let is_whole_article = self.declared[home] && !self.declared[wider[home]];
            let nearest = if is_whole_article { home } else { self.outline.holder(block) };
            let around = std::iter::successors(Some(nearest), outwards);
            around.zip(REACH).for_each(|(section, reach)| thickness[section] += reach * worth);
        }
        let thicker = |a: &usize, b: &usize| thickness[*a].total_cmp(&thickness[*b]);
        (0..sections.len()).rev().max_by(thicker).unwrap_or(ROOT)
    }

    /// The furniture or box that each section is in. The sections around the core are neither.
    fn roles_around(&self, core: usize) -> Vec<Role> {
        let mut holds_core = vec![false; self.outline.sections.len()];
        self.outline.lineage(core).for_each(|section| holds_core[section] = true);
        let links = Totals::of(self.kinds.iter().map(|&kind| f64::from(kind == Kind::Link)));
        self.outline.inherit(Role::Plain, |outer, index| {
            let Section { role, blocks, .. } = &self.outline.sections[index];
            let is_side =
                links.over(blocks) >= SIDE_LINKS.max(SIDE_LINK_SHARE * blocks.len() as f64);
            match role {
                _ if holds_core[index] => outer,
                Role::Offer if outer == Role::Footer && !self.declared[index] => outer,
                Role::Inset | Role::Footer | Role::Offer | Role::Comments | Role::Furniture => {
                    outer.max(*role)
                }
                Role::Sidebar if is_side => Role::Furniture,
                Role::Sidebar => outer.max(*role),
                _ if is_side || matches!(role, Role::Aside | Role::Card) => outer.max(Role::Aside),
                _ => outer,
            }
        })
    }

    /// The blocks of the section around the core that is most worth taking.
    fn extent(&self, core: usize, roles: &[Role]) -> Range<usize> {
        let Outline { sections, homes, .. } = &self.outline;
        let plain_worth =
            |block: usize| if roles[homes[block]] == Role::Plain { self.worth(block) } else { 0.0 };
        let totals = Totals::of((0..homes.len()).map(plain_worth));
        let worth = |index: usize| totals.over(&sections[index].blocks);
        let best = self.outline.lineage(core).fold(core, |best, outer| {
            let leaves_article = self.declared[best] && !self.declared[outer];
            let min_gain = if leaves_article { MIN_GAIN_BEYOND_ARTICLE } else { MIN_GAIN };
            if worth(outer) - worth(best) > min_gain * worth(best).abs() { outer } else { best }
        });
        sections[best].blocks.clone()
    }

    /// What stands with the title, above the `first` sentence of the text. A site's name and
    /// motto look the same, but are outside the article, with a menu or another title below them.
    fn lead(&self, core: usize, first: usize) -> Range<usize> {
        let Self { outline, kinds, .. } = self;
        let Some(title) = (0..first).rfind(|&block| outline.heading_level(block) == Some(1)) else {
            return 0..0;
        };
        let is_article = |section: &Section| section.role == Role::Article || section.tag == "main";
        let mut around = outline.lineage(core).map(|index| &outline.sections[index]);
        let is_in_article = around.any(|outer| is_article(outer) && outer.blocks.contains(&title));
        let titles_article = |block: usize| {
            outline.heading_level(block).is_some() && self.declared[outline.homes[block]]
        };
        let is_apart =
            (title..first).any(|block| kinds[block] == Kind::Link || titles_article(block));
        let end = outline.sections[outline.holder(title)].blocks.end.min(first);
        if is_in_article || !is_apart { title..end } else { 0..0 }
    }

    /// What follows the core in the declared article, such as a closing offer. Of two sections
    /// that declare themselves, the inner one is only the article's text.
    fn tail(&self, core: usize) -> Range<usize> {
        let sections = &self.outline.sections;
        let articles =
            self.outline.lineage(core).filter(|&index| sections[index].role == Role::Article);
        let article = articles.take(2).last().unwrap_or(core);
        sections[core].blocks.end..sections[article].blocks.end
    }
}
