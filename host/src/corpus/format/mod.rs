//! Tells an input's format from its content, and reads it one entry at a time.

mod cirrus;
mod extractor;
mod json_lines;
mod mediawiki;
mod navigation;
mod single;
mod table;
mod wikitext;

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
pub(super) use single::{page_entry, sound_text, whole_text};
pub(super) use table::is_named_as_table;

use self::json_lines::Articles;
use super::{Document, stream::Stream};
use crate::page::{WEB_ARCHIVE, is_web_archive};

#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    Document {
        document: Document,
        credit: Option<&'static str>,
    },
    /// Why, as a plural to be counted: "redirects".
    LeftOut(&'static str),
}

impl Entry {
    fn new(title: Option<String>, text: String, credit: Option<&'static str>) -> Self {
        if text.trim().is_empty() {
            return NO_TEXT;
        }
        Self::Document { document: Document { title, text }, credit }
    }
}

const NO_TEXT: Entry = Entry::LeftOut("documents without text");
const REDIRECT: Entry = Entry::LeftOut("redirects");
const NO_ARTICLE: Entry = Entry::LeftOut("pages that are not articles");
const TOO_DEEP: Entry = Entry::LeftOut("articles whose markup is nested too deeply");

/// A kind of file that holds no text to read.
#[derive(Debug, thiserror::Error)]
#[error("it is {0}")]
pub(super) struct NotText(&'static str);

const NOT_TEXT: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive or an Office file; unpack it, or save it as text"),
    (b"\xFD7zXZ", "compressed with xz; unpack it, or pipe it through xzcat"),
    (b"7z\xBC\xAF", "a 7z archive; unpack it"),
    (b"%PDF-", "a PDF file; save it as text"),
    (b"{\\rtf", "an RTF file; save it as text"),
    (b"PAR1", "a Parquet file; convert it to JSON Lines"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

enum Format {
    JsonLines(Articles),
    Extractor,
    MediaWiki(mediawiki::Dump),
    /// HTML or plain text.
    Single,
}

/// The entries of one file, compressed or not. An error names the file and line, and is the last.
pub struct Entries<'a> {
    name: String,
    stream: Stream<'a>,
    /// None once there is nothing more to read.
    format: Option<Format>,
}

impl<'a> Entries<'a> {
    pub fn open(name: String, input: impl Read + Send + 'a) -> Result<Self> {
        let stream = Stream::open(input).context(name.clone())?;
        let format = Some(Format::of(&name, stream.head()).context(name.clone())?);
        Ok(Self { name, stream, format })
    }

    /// The prose of a part of a Cirrus dump. An empty file or an error page must not pass for one.
    pub(super) fn open_shard(name: String, input: impl Read + Send + 'a) -> Result<Self> {
        let entries = Self::open(name, input)?;
        let is_dump = matches!(entries.format, Some(Format::JsonLines(_)));
        ensure!(is_dump, "{}: it is empty or is not a Cirrus dump", entries.name);
        Ok(Self { format: Some(Format::JsonLines(Articles::Prose)), ..entries })
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let (name, stream, mut format) = (&self.name, &mut self.stream, self.format.take()?);
        stream.start_document();
        let entry = match &mut format {
            Format::JsonLines(wanted) => json_lines::next(stream, *wanted),
            Format::Extractor => extractor::next(stream),
            Format::MediaWiki(dump) => dump.next(stream),
            Format::Single => return Some(single::read(stream).with_context(|| name.clone())),
        };
        self.format = matches!(entry, Ok(Some(_))).then_some(format);
        entry.with_context(|| format!("{name}: line {}", stream.line_number())).transpose()
    }
}

impl Format {
    fn of(name: &str, head: &[u8]) -> Result<Self> {
        refuse_binary(head)?;
        let head = String::from_utf8_lossy(head);
        let lines: Vec<_> =
            head.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
        // A stray first line must not turn a whole corpus into one document of plain text.
        let mostly = |test: fn(&str) -> bool| {
            2 * lines.iter().filter(|line| test(line)).count() >= lines.len().max(1)
        };
        let start = head.trim_start();
        let markup = start.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
        let markup = markup.map_or(start, |(_, rest)| rest.trim_start());
        Ok(if start.strip_prefix('[').is_some_and(|rest| opens_object(rest.trim_start())) {
            bail!("line 1: it is a JSON array; write one object a line, as `jq -c '.[]'` does")
        } else if opens_object(start) || (mostly(opens_object) && !start.starts_with('<')) {
            Self::JsonLines(Articles::All)
        } else if markup.starts_with("<mediawiki") || markup.starts_with("<page>") {
            Self::MediaWiki(mediawiki::Dump::default())
        } else if markup.starts_with("<doc ") {
            Self::Extractor
        } else if mostly(is_address) && head.is_ascii() {
            bail!("line 1: it is a list of addresses; add --urls to fetch them")
        } else if !start.starts_with('<') && (is_named_as_table(name) || table::is_table(start)) {
            bail!(
                "line 1: it is a table (CSV or TSV); convert it to JSON Lines, with each row's \
                 document in \"text\", or add --urls if it lists addresses"
            )
        } else {
            Self::Single
        })
    }
}

fn refuse_binary(head: &[u8]) -> Result<(), NotText> {
    match NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
        Some((_, kind)) => Err(NotText(kind)),
        None if is_web_archive(head) => Err(NotText(WEB_ARCHIVE)),
        None if !head.contains(&0) => Ok(()),
        None if head.get(257..262) == Some(b"ustar") => Err(NotText("a tar archive; unpack it")),
        None => Err(NotText("not text; if it should be, save it as UTF-8")),
    }
}

fn opens_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'', '}']))
}

fn is_address(line: &str) -> bool {
    line.starts_with("http://") || line.starts_with("https://")
}
