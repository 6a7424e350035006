//! JSON Lines, and Cirrus dumps, where an `index` line comes before each page.

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use serde_json::{Value, error::Category};

use super::{Entry, NO_ARTICLE, REDIRECT, cirrus, navigation};
use crate::{
    corpus::{attribution, stream::Stream},
    language::Wiki,
};

/// Other corpora use these names for other things, so any value is accepted.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    text: Value,
    title: Value,
    url: Value,
    index: Value,
    namespace: Value,
    page_type: Value,
    wiki: Value,
    template: Value,
    category: Value,
}

/// Which articles of a Cirrus dump are wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Articles {
    All,
    /// No disambiguation pages or lists.
    Prose,
}

pub fn next(stream: &mut Stream, wanted: Articles) -> Result<Option<Entry>> {
    let Some(record) = next_record(stream)? else { return Ok(None) };
    if record.index.is_object() && record.text.is_null() {
        let page = next_record(stream)?.filter(|page| !page.index.is_object());
        let page = page.context("a page is missing, so the dump is cut off; get it again")?;
        return Ok(Some(cirrus_entry(page, wanted)));
    }
    if record.namespace.is_number() && record.wiki.is_string() {
        return Ok(Some(cirrus_entry(record, wanted)));
    }
    let credit = record.url.as_str().and_then(attribution::of_address);
    match record.text {
        Value::String(text) => Ok(Some(Entry::new(title_of(&record.title), text, credit))),
        Value::Null => bail!("there is no \"text\"; each line needs the document in that field"),
        _ => bail!("\"text\" is not a string; give the document as one string"),
    }
}

fn cirrus_entry(page: Record, wanted: Articles) -> Entry {
    match page.text.as_str() {
        _ if page.namespace.as_i64().is_some_and(|namespace| namespace != 0) => NO_ARTICLE,
        Some(text) if page.page_type != "redirect" => {
            let title = page.title.as_str().unwrap_or_default();
            let database = page.wiki.as_str();
            let wiki = Wiki::of(database.unwrap_or_default(), text);
            if wanted == Articles::Prose
                && let Some(left_out) =
                    navigation::left_out(title, &page.template, &page.category, wiki)
            {
                return left_out;
            }
            let credit = database.map_or(Some(attribution::WIKIPEDIA), attribution::of_database);
            Entry::new(title_of(&page.title), cirrus::prose(text, wiki), credit)
        }
        _ => REDIRECT,
    }
}

fn title_of(title: &Value) -> Option<String> {
    title.as_str().filter(|title| !title.is_empty()).map(String::from)
}

fn next_record(stream: &mut Stream) -> Result<Option<Record>> {
    let Some(line) = stream.next_line()? else { return Ok(None) };
    if !line.starts_with(b"{") {
        bail!("it is not a JSON object; JSON Lines has one object on each line");
    }
    serde_json::from_slice(&line).map(Some).map_err(|error| {
        // The error's own line number is always 1.
        let cause = error.to_string().replace(" at line 1 column ", " at byte ");
        match error.classify() {
            Category::Eof => anyhow!("the JSON is cut off; each line must hold a whole object"),
            _ if str::from_utf8(&line).is_err() => anyhow!("it is not UTF-8; save it as UTF-8"),
            _ => anyhow!("the JSON is not valid ({cause}); mend or remove the line"),
        }
    })
}
