//! The articles that show the score at work. They were written for it, and their product is made up.

use crate::page::Block;

pub struct Demo {
    pub query: &'static str,
    /// The paragraphs of a sound article, then of one that drifts into a sales pitch.
    pub paragraphs: [[&'static str; 3]; 2],
}

impl Demo {
    pub fn articles(&self) -> [Vec<Block>; 2] {
        self.paragraphs.map(|article| article.map(Block::from).into())
    }
}
