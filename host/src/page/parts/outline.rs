//! The tree of containers that the blocks' hints describe.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::role::Naming;
use crate::page::{Block, Container};

/// The page itself, which holds every container.
pub const ROOT: usize = 0;

pub struct Outline<'a> {
    /// In the page's order, so a parent comes before its children.
    pub sections: Vec<Section<'a>>,
    /// Each block's innermost section.
    pub homes: Vec<usize>,
    /// For each section, the nearest around it that holds more blocks, or else the root.
    pub wider: Vec<usize>,
}

/// A container with what it holds.
pub struct Section<'a> {
    pub parent: usize,
    pub tag: &'a str,
    pub naming: Naming,
    pub blocks: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let root = Section { parent: ROOT, tag: "", naming: Naming::NONE, blocks: 0..blocks.len() };
        let mut sections = vec![root];
        let mut namings: FxHashMap<&Container, Naming> = FxHashMap::default();
        let mut homes = Vec::with_capacity(blocks.len());
        let mut open: Vec<usize> = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            if let Some(hints) = &block.hints {
                for closed in open.drain(hints.kept.min(open.len())..) {
                    sections[closed].blocks.end = index;
                }
                for container in &hints.opened {
                    let parent = open.last().copied().unwrap_or(ROOT);
                    let naming = *namings.entry(container).or_insert_with(|| Naming::of(container));
                    let (tag, blocks) = (&*container.tag, index..blocks.len());
                    open.push(sections.len());
                    sections.push(Section { parent, tag, naming, blocks });
                }
            }
            homes.push(open.last().copied().unwrap_or(ROOT));
        }
        let mut outline = Self { sections, homes, wider: Vec::new() };
        outline.wider = outline.inherit(ROOT, |of_parent, section| {
            let parent = &outline.sections[section.parent];
            if parent.blocks == section.blocks { of_parent } else { section.parent }
        });
        outline
    }

    /// The innermost section that holds `block` and another.
    pub fn holder(&self, block: usize) -> usize {
        let home = self.homes[block];
        if self.sections[home].blocks.len() > 1 { home } else { self.wider[home] }
    }

    /// `section` and those around it, innermost first.
    pub fn lineage(&self, section: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(section), |&inner| {
            (inner != ROOT).then(|| self.sections[inner].parent)
        })
    }

    /// A value for each section, made from its parent's.
    pub fn inherit<T: Copy>(&self, root: T, derive: impl Fn(T, &Section) -> T) -> Vec<T> {
        let mut values = vec![root];
        for section in &self.sections[1..] {
            values.push(derive(values[section.parent], section));
        }
        values
    }

    /// The tag of a block's innermost container.
    pub fn tag(&self, block: usize) -> &str {
        self.sections[self.homes[block]].tag
    }

    /// 1 for a block in an `h1`, and so on.
    pub fn heading_level(&self, block: usize) -> Option<u8> {
        match self.tag(block).as_bytes() {
            [b'h', level @ b'1'..=b'6'] => Some(level - b'0'),
            _ => None,
        }
    }
}

/// Running totals of a value that each block has, so that a section's sum takes one step.
pub struct Totals(Vec<f64>);

impl Totals {
    pub fn of(values: impl Iterator<Item = impl Into<f64>>) -> Self {
        let totals = values.scan(0.0, |total, value| {
            *total += value.into();
            Some(*total)
        });
        Self([0.0].into_iter().chain(totals).collect())
    }

    pub fn over(&self, blocks: &Range<usize>) -> f64 {
        self.0[blocks.end] - self.0[blocks.start]
    }
}
