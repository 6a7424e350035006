//! Walks a parsed page and cuts its text into blocks, by the rules that the extension shares.

use std::{mem, ptr};

use ego_tree::iter::Edge;
use scraper::{Html, Node, node::Element};

use super::{
    flow::{Flow, attribute, names},
    folds::Folds,
    rules::RULES,
};
use crate::page::{Block, Container, Hints};

pub fn split(page: &Html) -> Vec<Block> {
    let mut splitter = Splitter::default();
    let (folds, mut unread) = (Folds::of(page), None);
    for edge in page.tree.root().traverse() {
        match edge {
            Edge::Open(node) if unread.is_none() => match node.value() {
                Node::Element(element) => match Flow::of(node, element, &folds) {
                    Flow::Unread => unread = Some(node.id()),
                    flow => splitter.enter(element, flow),
                },
                Node::Text(text) => splitter.read(text),
                _ => {}
            },
            Edge::Close(node) if unread == Some(node.id()) => unread = None,
            Edge::Close(node) if unread.is_none() => {
                if let Node::Element(element) = node.value() {
                    splitter.leave(element);
                }
            }
            _ => {}
        }
    }
    splitter.blocks
}

fn container(element: &Element) -> Container {
    Container { tag: element.name().into(), names: names(element) }
}

fn is_space(letter: char) -> bool {
    letter.is_ascii_whitespace() || letter == '\u{A0}' || letter == '\u{3000}'
}

/// What stands between the block's text and its next word. A wider gap replaces a narrower one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    /// A new line in the source: a space, but nothing between Japanese letters.
    Wrap,
    Break,
}

#[derive(Default)]
struct Splitter<'a> {
    blocks: Vec<Block>,
    containers: Vec<&'a Element>,
    /// How many of `containers` an earlier block has reported.
    kept: usize,
    open_links: usize,
    open_pres: usize,
    text: String,
    length: usize,
    linked: usize,
    gap: Gap,
    /// What the pictures in this block say, and whether each is a link. They follow the block.
    pictures: Vec<(&'a Element, String, bool)>,
}

impl<'a> Splitter<'a> {
    fn enter(&mut self, element: &'a Element, flow: Flow) {
        match element.name() {
            "br" => self.break_line(),
            "img" => {
                let words = attribute(element, "alt").unwrap_or_default().split(is_space);
                let words = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
                let alt: String = words.chars().take(RULES.max_alt_length).collect();
                if RULES.sentence.is_match(&alt) {
                    self.pictures.push((element, alt, self.open_links > 0));
                }
            }
            "a" => self.open_links += usize::from(attribute(element, "href").is_some()),
            _ if flow == Flow::Inline => {}
            tag => {
                self.end_block();
                self.containers.push(element);
                self.open_pres += usize::from(tag == "pre");
            }
        }
    }

    fn leave(&mut self, element: &Element) {
        if element.name() == "a" {
            self.open_links -= usize::from(attribute(element, "href").is_some());
        } else if self.containers.last().is_some_and(|&last| ptr::eq(last, element)) {
            self.end_block();
            self.containers.pop();
            self.kept = self.kept.min(self.containers.len());
            self.open_pres -= usize::from(element.name() == "pre");
        }
    }

    fn read(&mut self, text: &str) {
        for piece in text.split_inclusive(is_space) {
            let word = piece.trim_end_matches(is_space);
            if !word.is_empty() {
                self.add_word(word);
            }
            match &piece[word.len()..] {
                "" => {}
                "\n" if self.open_pres > 0 => self.break_line(),
                "\n" => self.gap = self.gap.max(Gap::Wrap),
                _ => self.gap = self.gap.max(Gap::Space),
            }
        }
    }

    fn add_word(&mut self, word: &str) {
        let is_wide = |c: char| c >= '\u{3000}';
        let separator = match mem::take(&mut self.gap) {
            _ if self.text.is_empty() => "",
            Gap::None => "",
            Gap::Wrap if self.text.ends_with(is_wide) && word.starts_with(is_wide) => "",
            Gap::Space | Gap::Wrap => " ",
            Gap::Break => "\n",
        };
        self.text.extend([separator, word]);
        let added = separator.len() + word.chars().map(char::len_utf16).sum::<usize>();
        self.length += added;
        if self.open_links > 0 {
            self.linked += added;
        }
    }

    fn break_line(&mut self) {
        if self.gap == Gap::Break || self.length >= RULES.paragraph_length {
            self.end_block();
        }
        self.gap = Gap::Break;
    }

    fn end_block(&mut self) {
        let (text, linked) = (mem::take(&mut self.text), mem::take(&mut self.linked));
        self.length = 0;
        if !text.is_empty() {
            self.add_block(text, linked, None);
        }
        for (picture, alt, is_link) in mem::take(&mut self.pictures) {
            let linked = if is_link { alt.encode_utf16().count() } else { 0 };
            self.add_block(alt, linked, Some(picture));
        }
    }

    fn add_block(&mut self, text: String, linked: usize, picture: Option<&Element>) {
        let kept = mem::replace(&mut self.kept, self.containers.len());
        let opened =
            self.containers[kept..].iter().copied().chain(picture).map(container).collect();
        self.blocks.push(Block { text, hints: Some(Hints { kept, opened, linked }) });
    }
}
