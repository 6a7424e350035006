//! Finds the article: first its core, where text stands thickest, and then as much around the core
//! as brings more text than clutter. The weights were set by reading the result on real pages.

use std::ops::Range;

use super::{
    kind::Kind,
    outline::{Outline, ROOT},
    role::Role,
    survey::Survey,
};

/// What a block's text counts for in the sections around it, from the innermost.
const REACH: [f64; 4] = [1.0, 0.6, 0.35, 0.2];
/// What it counts for in a box of any role, since a name can mislead, and in a declared article.
const IN_BOX: f64 = 0.1;
const IN_ARTICLE: f64 = 2.0;
/// What a letter of a link takes away.
const CLUTTER: f64 = 0.5;
/// The main text grows for a gain of this share of what it has,
const MIN_GAIN: f64 = 0.1;
/// but it takes this much to go beyond an article with its title, or to move the article's bounds.
const MIN_LARGE_GAIN: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Between the article's first and last paragraph.
    Among,
    /// In the article's element, before or after its paragraphs.
    Rim,
    Outside,
}

pub struct Article {
    pub title: Option<usize>,
    /// What stands with the title, above the text.
    pub lead: Range<usize>,
    /// From the first to the last block of the main text.
    pub text: Range<usize>,
    pub is_declared: bool,
    bounds: Range<usize>,
    paragraphs: Range<usize>,
}

impl Article {
    /// Takes the roles from the sections around the core, which are no boxes.
    pub fn find(survey: &mut Survey) -> Self {
        let core = core(survey);
        let around: Vec<usize> = survey.outline.lineage(core).collect();
        for &section in &around {
            survey.outline.sections[section].naming.role = Role::Plain;
        }
        survey.assign_roles();
        let Survey { outline: Outline { sections, .. }, kinds, roles, lengths, .. } = &*survey;

        let is_plain = |block: usize| roles[block] == Role::Plain;
        let worth = survey.totals(|block| match kinds[block] {
            _ if !is_plain(block) => 0.0,
            Kind::Link => -CLUTTER * lengths[block] as f64,
            _ => survey.worth(block),
        });
        // Of two sections that declare themselves, the inner one is only the article's text.
        let declared = around.iter().filter(|&&it| sections[it].naming.is_article).take(2).last();
        let titled =
            declared.filter(|&&it| sections[it].blocks.clone().any(|block| survey.is_title(block)));
        let grown = |min_gain: f64| {
            around.iter().fold(core, |best, &outer| {
                let leaves_article = titled.is_some_and(|&it| outer < it && it <= best);
                let min_gain = if leaves_article { MIN_LARGE_GAIN } else { min_gain };
                let [has, gets] = [best, outer].map(|it| worth.over(&sections[it].blocks));
                if gets - has > min_gain * has.abs() { outer } else { best }
            })
        };
        let span = |blocks: Range<usize>, is_text: &dyn Fn(Kind) -> bool| {
            let mut text = blocks.filter(|&block| is_plain(block) && is_text(kinds[block]));
            let first = text.next()?;
            Some(first..text.next_back().unwrap_or(first) + 1)
        };

        let element = &sections[declared.copied().unwrap_or_else(|| grown(MIN_LARGE_GAIN))];
        let paragraphs = span(element.blocks.clone(), &Kind::tells).unwrap_or_default();
        let text = span(sections[grown(MIN_GAIN)].blocks.clone(), &|it| it == Kind::Sentences)
            .unwrap_or(element.blocks.clone());
        // A site's name looks like a title too, but has a menu or the article's own title below it.
        let frame = around.iter().map(|&it| &sections[it]).find(|it| it.tag == "main");
        let parts_from_text = |block: usize| {
            let is_declared = declared.is_some() && element.blocks.contains(&block);
            kinds[block] == Kind::Link
                || (is_declared && survey.outline.heading_level(block).is_some())
        };
        let title = (0..text.start).rfind(|&block| survey.is_title(block)).filter(|&title| {
            frame.unwrap_or(element).blocks.contains(&title)
                || !(title..text.start).any(parts_from_text)
        });
        let with_title = |title| title..sections[survey.outline.holder(title)].blocks.end;
        let lead = title.map(with_title).unwrap_or_default();
        let bounds = match (element.tag, title) {
            ("" | "html" | "body", _) => text.clone(),
            (_, Some(title)) if declared.is_none() => {
                title.max(element.blocks.start)..element.blocks.end
            }
            _ => element.blocks.clone(),
        };
        let title =
            title.filter(|title| element.blocks.contains(title) || bounds.start == title + 1);
        Self {
            title,
            lead: lead.start..lead.end.min(text.start),
            text,
            is_declared: declared.is_some(),
            bounds,
            paragraphs,
        }
    }

    pub fn place(&self, block: usize) -> Place {
        if self.paragraphs.contains(&block) {
            Place::Among
        } else if self.bounds.contains(&block) {
            Place::Rim
        } else {
            Place::Outside
        }
    }
}

fn core(survey: &Survey) -> usize {
    let outline @ Outline { sections, homes, wider } = &survey.outline;
    let declared = outline.inherit(false, |outer, it| outer || it.naming.is_article);
    let mut thickness = vec![0.0; sections.len()];
    for (block, &home) in homes.iter().enumerate() {
        let trust = match survey.roles[block] {
            Role::Plain if declared[home] => IN_ARTICLE,
            Role::Plain => 1.0,
            role if role >= Role::Remarks => 0.0,
            _ => IN_BOX,
        };
        // An article of one paragraph is its own core.
        let is_whole_article = declared[home] && !declared[wider[home]];
        let nearest = if is_whole_article { home } else { outline.holder(block) };
        let around = std::iter::successors(Some(nearest), |&it| (it != ROOT).then(|| wider[it]));
        for (section, reach) in around.zip(REACH) {
            thickness[section] += reach * trust * survey.worth(block);
        }
    }
    let thicker = |a: &usize, b: &usize| thickness[*a].total_cmp(&thickness[*b]);
    (0..sections.len()).rev().max_by(thicker).unwrap_or(ROOT)
}
