//! Which blocks are the main text: the one judgement for a file and for a live page.

mod article;
mod boilerplate;
mod kind;
mod outline;
mod posts;
mod role;
mod survey;

use survey::Survey;

use super::{Block, is_prose};

/// The indexes of the blocks that are main text, ascending.
pub fn main_blocks(blocks: &[Block]) -> Vec<usize> {
    let has_hints = blocks.iter().any(|block| block.hints.is_some());
    let in_article = if has_hints { by_markup(blocks) } else { Vec::new() };
    let is_main = |&index: &usize| {
        let Block { text, hints } = &blocks[index];
        let belongs = if hints.is_some() { in_article[index] } else { is_prose(text) };
        belongs && !text.trim().is_empty() && !boilerplate::is_furniture(text)
    };
    (0..blocks.len()).filter(is_main).collect()
}

fn by_markup(blocks: &[Block]) -> Vec<bool> {
    let survey = Survey::of(blocks);
    posts::find(blocks, &survey).unwrap_or_else(|| article::find(blocks, &survey))
}
