//! Parses HTML as a browser does, within limits that keep time and memory linear.

use std::cell::Cell;

use ego_tree::NodeId;
use encoding_rs::Encoding;
use html5ever::{
    TokenizerResult,
    tokenizer::{BufferQueue, Token, TokenSink, TokenSinkResult, Tokenizer},
    tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts, TreeSink},
};
use scraper::{Html, HtmlTreeSink};

use super::{attributes, rules::RULES};

pub const MAX_PAGE_BYTES: usize = 32 << 20;
const MAX_NESTING: usize = 2_000;
const MAX_NODES: usize = 2_000_000;
/// The parser may search all open elements at each tag. This is a million tags at a depth of 50.
const MAX_STEPS: usize = 50_000_000;
/// The parser copies an unclosed `<b>` into each later paragraph, attributes and all.
const MAX_ATTRIBUTE_BYTES: usize = 1 << 10;
/// The limits are checked after each piece of this many bytes.
const PIECE_BYTES: usize = 2 << 10;

/// The attributes that are read, besides those in the rules.
const READ_ATTRIBUTES: [&str; 12] = [
    "alt",
    "aria-hidden",
    "charset",
    "content",
    "contenteditable",
    "hidden",
    "http-equiv",
    "open",
    "popover",
    "shadowrootmode",
    "style",
    "type",
];

/// The page is past a limit that no real page reaches.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooComplex {
    #[error("the page is longer than {} MiB; save the article alone", MAX_PAGE_BYTES >> 20)]
    Size,
    #[error("the HTML is nested too deeply; save the article as plain text")]
    Nesting,
    #[error("the HTML has too many elements or attributes; save the article as plain text")]
    Markup,
}

pub struct Parsed {
    pub page: Html,
    /// By the first `<meta>` that names a known one.
    pub encoding: Option<&'static Encoding>,
}

/// Without `scripts`, what is in `noscript` is parsed as markup.
pub fn parse(html: &str, scripts: bool) -> Result<Parsed, TooComplex> {
    if html.len() > MAX_PAGE_BYTES {
        return Err(TooComplex::Size);
    }
    if attributes::comparisons(html) > MAX_STEPS {
        return Err(TooComplex::Markup);
    }
    let options = TreeBuilderOpts { scripting_enabled: scripts, ..Default::default() };
    let builder = TreeBuilder::new(HtmlTreeSink::new(Html::new_document()), options);
    let is_xml = html.trim_start().starts_with("<?xml");
    let tokenizer = Tokenizer::new(Sieve { builder, is_xml }, Default::default());
    let input = BufferQueue::default();
    let (mut rest, mut steps, mut encoding) = (html, 0, None);
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
        input.push_back(piece.into());
        loop {
            match tokenizer.feed(&input) {
                TokenizerResult::Done => break,
                TokenizerResult::EncodingIndicator(label) => {
                    encoding = encoding.or(Encoding::for_label(label.as_bytes()))
                }
                TokenizerResult::Script(_) => {}
            }
        }

        let builder = &tokenizer.sink.builder;
        let open = OpenElements::default();
        builder.trace_handles(&open);
        steps += open.0.get() * memchr::memchr_iter(b'<', piece.as_bytes()).count();
        if open.0.get() > MAX_NESTING || steps > MAX_STEPS {
            return Err(TooComplex::Nesting);
        }
        if builder.sink.0.borrow().tree.values().len() > MAX_NODES {
            return Err(TooComplex::Markup);
        }
    }
    tokenizer.end();
    Ok(Parsed { page: tokenizer.sink.builder.sink.finish(), encoding })
}

/// Hands the tree builder only what will be read.
struct Sieve {
    builder: TreeBuilder<NodeId, HtmlTreeSink>,
    is_xml: bool,
}

impl TokenSink for Sieve {
    type Handle = NodeId;

    fn process_token(&self, mut token: Token, line: u64) -> TokenSinkResult<NodeId> {
        if let Token::TagToken(tag) = &mut token {
            // Read as HTML, XHTML's `<script/>` would swallow the rest of the page.
            if self.is_xml && tag.self_closing && RULES.unread.contains(&*tag.name) {
                return TokenSinkResult::Continue;
            }
            tag.attrs.retain_mut(|attribute| {
                let (name, value) = (&*attribute.name.local, &mut attribute.value);
                value.pop_back(
                    (value.len() - value.floor_char_boundary(MAX_ATTRIBUTE_BYTES)) as u32,
                );
                READ_ATTRIBUTES.contains(&name)
                    || RULES.pointing.contains(name)
                    || RULES.naming.iter().chain(&RULES.controlling).any(|read| read == name)
            });
        }
        self.builder.process_token(token, line)
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}

#[derive(Default)]
struct OpenElements(Cell<usize>);

impl Tracer for OpenElements {
    type Handle = NodeId;

    fn trace_handle(&self, _: &NodeId) {
        self.0.update(|count| count + 1);
    }
}
