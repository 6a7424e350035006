//! HTML to blocks. `extension/src/content/blocks.ts` does the same for a live page.

mod attributes;
mod flow;
mod folds;
mod parse;
mod rules;
mod splitter;
mod streamed;

use encoding_rs::Encoding;
pub use flow::attribute;
pub use parse::{MAX_PAGE_BYTES, TooComplex};
use scraper::Html;

use super::Block;

pub fn blocks_from_html(html: &str) -> Result<Vec<Block>, TooComplex> {
    Ok(read(html)?.1)
}

/// The tree and its blocks. `noscript` is read if most of the page's text is there.
pub fn read(html: &str) -> Result<(Html, Vec<Block>), TooComplex> {
    let read = |scripts| {
        let mut page = parse::parse(html, scripts)?.page;
        streamed::put_in_place(&mut page);
        let blocks = splitter::split(&page);
        Ok((page, blocks))
    };
    let length = |blocks: &[Block]| blocks.iter().map(|block| block.text.len()).sum::<usize>();
    let (page, blocks) = read(true)?;
    let fallbacks = page.tree.nodes().filter_map(|node| {
        node.value().as_element().filter(|element| element.name() == "noscript")?;
        node.first_child()?.value().as_text().map(|markup| markup.len())
    });
    if fallbacks.sum::<usize>() > length(&blocks) {
        let without_scripts = read(false)?;
        if length(&without_scripts.1) > 2 * length(&blocks) {
            return Ok(without_scripts);
        }
    }
    Ok((page, blocks))
}

/// What a `<meta>` declares in `start`, the first bytes of a page.
pub fn declared_encoding(start: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(start);
    let declared = is_html(&start).then(|| parse::parse(&start, true).ok()?.encoding)??;
    // A `<meta>` that could be read as ASCII is wrong to say UTF-16.
    Some(declared.output_encoding())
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
