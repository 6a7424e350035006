//! HTML to blocks. `extension/src/content/blocks.ts` does the same for a live page.

mod attributes;
mod flow;
mod parse;
mod rules;
mod splitter;
mod streamed;

pub use parse::{MAX_PAGE_BYTES, TooComplex};

use super::Block;

pub fn blocks_from_html(html: &str) -> Result<Vec<Block>, TooComplex> {
    let mut page = parse::parse(html)?;
    streamed::put_in_place(&mut page);
    Ok(splitter::split(&page))
}

/// Tags that a page or a piece of one starts with, or that end its lines.
const TELLING_TAGS: &str = "!doctype ?xml html head body meta title link script style div p br h1 h2 h3 \
    article main section header nav table td ul ol li span a center font pre img";

/// Whether `page` is markup. Text that mentions a tag in a sentence is not.
pub fn is_html(page: &str) -> bool {
    let is_telling = |tag: &str| {
        let name = tag.split([' ', '\t', '\r', '\n', '/', '>']).next().unwrap_or_default();
        TELLING_TAGS.split(' ').any(|known| known.eq_ignore_ascii_case(name))
    };
    let ends_line = |tag: &&str| {
        let Some((inside, after)) = tag.split_once('>') else { return false };
        let is_end =
            inside.starts_with(['/', 'b', 'B']) && is_telling(inside.trim_start_matches('/'));
        is_end && (after.trim_start().is_empty() || after.starts_with(['\r', '\n']))
    };
    let line_ends: Vec<&str> = page.split('<').skip(1).filter(ends_line).collect();
    // Markdown has a `<br>` here and there, and as HTML would lose all its other line ends.
    let is_markdown = || {
        let bare_lines = page.lines().filter(|line| !line.trim().is_empty() && !line.contains('<'));
        line_ends.iter().all(|tag| !tag.starts_with('/')) && bare_lines.count() >= line_ends.len()
    };
    let opening = page.trim_start().strip_prefix('<');
    opening.is_some_and(|tag| tag.starts_with("!--") || is_telling(tag))
        || (line_ends.len() >= 2 && !is_markdown())
}
