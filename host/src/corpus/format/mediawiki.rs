//! MediaWiki's XML export. Of a page with several revisions, the last one counts.

use anyhow::{Result, anyhow, bail, ensure};
use quick_xml::{Error, Reader, escape::resolve_predefined_entity, events::Event};

use super::{Entry, NO_ARTICLE, REDIRECT, TOO_DEEP, wikitext};
use crate::{
    corpus::{attribution, stream::Stream},
    language::Wiki,
};

/// The export has five levels.
const MAX_NESTING: usize = 32;

#[derive(Default)]
pub struct Dump {
    is_open: bool,
    /// Of the wiki's main page.
    address: String,
}

#[derive(Default)]
struct Page {
    title: String,
    is_redirect: bool,
    is_no_article: bool,
    text: String,
}

impl Dump {
    pub fn next(&mut self, stream: &mut Stream) -> Result<Option<Entry>> {
        let mut reader = Reader::from_reader(stream);
        // This reader lives for one page, so it never saw the start of the root.
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().expand_empty_elements = true;
        let (mut page, mut content, mut buffer) = (Page::default(), String::new(), Vec::new());
        let mut depth = 0;
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(explain)? {
                Event::Start(tag) if tag.name().0 == "mediawiki" => self.is_open = true,
                Event::End(tag) if tag.name().0 == "mediawiki" => self.is_open = false,
                Event::Start(_) => {
                    depth += 1;
                    ensure!(depth <= MAX_NESTING, "the XML is nested too deeply for an export");
                    content.clear();
                }
                Event::Text(text) => content.push_str(&text.xml10_content()),
                Event::CData(text) => content.push_str(&text.xml10_content()),
                Event::GeneralRef(name) => match resolve_predefined_entity(&name) {
                    Some(text) => content.push_str(text),
                    None => content.push(name.resolve_char_ref().map_err(explain)?.unwrap_or(' ')),
                },
                Event::End(tag) => {
                    ensure!(depth > 0, "</{}> closes nothing; get the file again", tag.name().0);
                    depth -= 1;
                    let content = std::mem::take(&mut content);
                    match tag.name().0 {
                        "base" => self.address = content,
                        "title" => page.title = content,
                        "ns" => page.is_no_article = content.trim() != "0",
                        "redirect" => page.is_redirect = true,
                        "text" => page.text = content,
                        "revision" => reader.get_mut().start_document(),
                        "page" => return Ok(Some(page.into_entry(&self.address))),
                        _ => {}
                    }
                }
                Event::Eof if self.is_open || depth > 0 => {
                    bail!("the XML is cut off; get the file again")
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

impl Page {
    fn into_entry(self, address: &str) -> Entry {
        let (wiki, credit) = (Wiki::of(address, &self.text), attribution::of_address(address));
        if self.is_redirect || wikitext::is_redirect(&self.text, wiki) {
            REDIRECT
        } else if self.is_no_article {
            NO_ARTICLE
        } else {
            let text = wikitext::prose(&self.text, wiki);
            text.map_or(TOO_DEEP, |text| Entry::new(Some(self.title), text, credit))
        }
    }
}

fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Io(cause) => anyhow!("{cause}"),
        Error::Encoding(_) => anyhow!("it is not UTF-8; save it as UTF-8"),
        cause => anyhow!("the XML is cut off or damaged ({cause}); get the file again"),
    }
}
