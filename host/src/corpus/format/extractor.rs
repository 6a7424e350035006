//! WikiExtractor's output: `<doc ...>`, the title, paragraphs, `</doc>`. It is not XML.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::Regex;

use super::{Entry, NO_TEXT, TOO_DEEP, wikitext};
use crate::{
    corpus::{attribution, stream::Stream},
    language::Wiki,
};

/// What WikiExtractor leaves in place of a formula or code, and before a heading.
static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?:formula|codice)_[0-9]+|Section::::|BULLET::::").unwrap());

pub fn next(stream: &mut Stream) -> Result<Option<Entry>> {
    let Some(tag) = next_line(stream)? else { return Ok(None) };
    ensure!(tag.starts_with("<doc "), "there is text outside <doc> and </doc>; remove it");
    let title = attribute(&tag, " title=\"").map(|title| htmlize::unescape(title).into_owned());
    let address = attribute(&tag, " url=\"").unwrap_or_default();
    let credit = attribution::of_address(address);
    let mut body = String::new();
    loop {
        let line = next_line(stream)?.filter(|line| !line.starts_with("<doc "));
        match line.context("</doc> is missing, so the file is cut off; extract it again")?.as_str()
        {
            "</doc>" => break,
            // Newer versions escape the tags that they leave behind.
            line => body.extend([&PLACEHOLDER.replace_all(&htmlize::unescape(line), " "), "\n"]),
        }
    }
    // That is all that they leave of a redirect.
    if title.as_deref() == Some(body.trim_end()) {
        return Ok(Some(NO_TEXT));
    }
    let text = wikitext::prose(&body, Wiki::of(address, &body));
    Ok(Some(text.map_or(TOO_DEEP, |text| Entry::new(title, text, credit))))
}

fn attribute<'a>(tag: &'a str, opening: &str) -> Option<&'a str> {
    tag.split_once(opening)?.1.split('"').next()
}

fn next_line(stream: &mut Stream) -> Result<Option<String>> {
    let line = stream.next_line()?.map(String::from_utf8).transpose();
    line.ok().context("it is not UTF-8; save it as UTF-8")
}
