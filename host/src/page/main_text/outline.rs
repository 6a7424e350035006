//! The tree of containers that the blocks' hints describe.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::role::Role;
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
    pub names: &'a str,
    pub role: Role,
    pub blocks: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let mut sections = vec![Section {
            parent: ROOT,
            tag: "",
            names: "",
            role: Role::Plain,
            blocks: 0..blocks.len(),
        }];
        let mut roles: FxHashMap<&Container, Role> = FxHashMap::default();
        let mut homes = Vec::with_capacity(blocks.len());
        let mut open: Vec<usize> = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            if let Some(hints) = &block.hints {
                for closed in open.drain(hints.kept.min(open.len())..) {
                    sections[closed].blocks.end = index;
                }
                for container in &hints.opened {
                    let parent = open.last().copied().unwrap_or(ROOT);
                    let role = *roles.entry(container).or_insert_with(|| Role::of(container));
                    open.push(sections.len());
                    sections.push(Section {
                        parent,
                        tag: &container.tag,
                        names: &container.names,
                        role,
                        blocks: index..blocks.len(),
                    });
                }
            }
            homes.push(open.last().copied().unwrap_or(ROOT));
        }
        let mut outline = Self { sections, homes, wider: Vec::new() };
        outline.wider = outline.inherit(ROOT, |of_parent, index| {
            let Section { parent, blocks, .. } = &outline.sections[index];
            if outline.sections[*parent].blocks == *blocks { of_parent } else { *parent }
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
    pub fn inherit<T: Copy>(&self, root: T, derive: impl Fn(T, usize) -> T) -> Vec<T> {
        let mut values = vec![root];
        for (index, section) in self.sections.iter().enumerate().skip(1) {
            values.push(derive(values[section.parent], index));
        }
        values
    }

    /// The tag of a block's innermost container.
    pub fn tag(&self, block: usize) -> &str {
        self.sections[self.homes[block]].tag
    }

    pub fn is_marked_as_text(&self, block: usize) -> bool {
        matches!(self.tag(block), "p" | "li" | "dt" | "dd") || self.heading_level(block).is_some()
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
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let totals = values.scan(0.0, |total, value| {
            *total += value;
            Some(*total)
        });
        Self([0.0].into_iter().chain(totals).collect())
    }

    pub fn over(&self, blocks: &Range<usize>) -> f64 {
        self.0[blocks.end] - self.0[blocks.start]
    }
}
