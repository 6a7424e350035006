//! The body of a frame to a [`Request`].

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{ErrorCode, Failure, Request, frame::MAX_REPLY_BYTES};
use crate::{
    analysis::limits,
    page::{self, Block, Unreadable},
    relatedness::Method,
};

/// The extension sends at most 20,000.
const MAX_BLOCKS: usize = 100_000;
/// In the hints of all blocks together.
const MAX_CONTAINERS: usize = 1_000_000;
/// An id is echoed, so it must leave room in the reply.
const MAX_ID_BYTES: usize = 1_000;

/// The fields of all requests, left unparsed. serde's tagged enums would copy a whole request
/// into a tree first, at many times its size.
#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    r#type: Option<&'a RawValue>,
    query: Option<&'a RawValue>,
    nouns: Option<&'a RawValue>,
    blocks: Option<&'a RawValue>,
    html: Option<&'a RawValue>,
    charset: Option<&'a RawValue>,
    method: Option<&'a RawValue>,
    followed: Option<&'a RawValue>,
    url: Option<&'a RawValue>,
    name: Option<&'a RawValue>,
    language: Option<&'a RawValue>,
}

/// The request's id, which is null if it has none or cannot be read, and the request.
pub fn parse(body: &[u8]) -> (serde_json::Value, Result<Request, Failure>) {
    let fields: Fields = match serde_json::from_slice(body) {
        Ok(fields) if body.trim_ascii_start().starts_with(b"{") => fields,
        Ok(_) => return (Default::default(), Err(bad_request("a request is a JSON object"))),
        Err(error) => {
            return (
                Default::default(),
                Err(bad_request(format!("cannot read the request: {error}"))),
            );
        }
    };
    let id = fields
        .id
        .filter(|id| id.get().len() <= MAX_ID_BYTES)
        .and_then(|id| serde_json::from_str(id.get()).ok());
    (id.unwrap_or_default(), fields.request())
}

impl Fields<'_> {
    fn request(&self) -> Result<Request, Failure> {
        let method = || optional::<Method>("method", self.method);
        let language = || optional("language", self.language);
        match required::<String>("type", self.r#type)?.as_str() {
            "hello" => Ok(Request::Hello { language: language()? }),
            "relate" => Ok(Request::Relate {
                language: language()?,
                query: required("query", self.query)?,
                nouns: nouns(self.nouns)?,
                method: method()?,
            }),
            "score" => Ok(Request::Score {
                query: required("query", self.query)?,
                blocks: blocks(self.blocks)?,
                method: method()?,
                followed: optional("followed", self.followed)?.unwrap_or_default(),
                url: optional("url", self.url)?,
            }),
            "score_html" => Ok(Request::ScoreHtml {
                query: required("query", self.query)?,
                html: required("html", self.html)?,
                charset: optional("charset", self.charset)?,
                url: optional("url", self.url)?,
            }),
            "list_stores" => Ok(Request::ListStores { language: language()? }),
            "use_store" => {
                Ok(Request::UseStore { language: language()?, name: required("name", self.name)? })
            }
            "fetch_store" => Ok(Request::FetchStore { language: language()? }),
            "cancel_fetch" => Ok(Request::CancelFetch { language: language()? }),
            _ => Err(bad_request(
                "`type` is not hello, relate, score, score_html or a request about stores",
            )),
        }
    }
}

/// The markup of the page in a `score_html` request.
pub fn markup(html: &str, charset: Option<&str>) -> Result<String, Failure> {
    let bytes = BASE64_STANDARD
        .decode(html)
        .map_err(|error| bad_request(format!("`html` is not Base64: {error}")))?;
    Ok(page::readable_text(&bytes, charset)?)
}

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Self {
        let code = match error {
            Unreadable::Binary | Unreadable::WebArchive => ErrorCode::BadRequest,
            Unreadable::TooComplex(_) => ErrorCode::TooLarge,
        };
        Self { code, message: error.to_string() }
    }
}

fn nouns(field: Option<&RawValue>) -> Result<Vec<String>, Failure> {
    count("nouns", field, limits::MAX_NOUNS_ASKED)?;
    let nouns: Vec<String> = optional("nouns", field)?.unwrap_or_default();
    // They are echoed, so there is no use in looking up more than a reply can hold.
    limits::check("bytes of nouns", nouns.iter().map(String::len).sum(), MAX_REPLY_BYTES)?;
    Ok(nouns)
}

fn blocks(field: Option<&RawValue>) -> Result<Vec<Block>, Failure> {
    #[derive(Deserialize)]
    struct BlockOutline {
        hints: Option<HintsOutline>,
    }
    #[derive(Deserialize)]
    struct HintsOutline {
        #[serde(default)]
        opened: Vec<IgnoredAny>,
    }
    count("blocks", field, MAX_BLOCKS)?;
    let outlines: Vec<BlockOutline> = required("blocks", field)?;
    let containers = outlines.iter().flat_map(|block| &block.hints).map(|hints| hints.opened.len());
    limits::check("containers", containers.sum(), MAX_CONTAINERS)?;
    required("blocks", field)
}

/// Counts a list without keeping it: an item of three bytes can take a hundred once it is read.
fn count(name: &'static str, field: Option<&RawValue>, limit: usize) -> Result<(), Failure> {
    let items = optional::<Vec<IgnoredAny>>(name, field)?;
    Ok(limits::check(name, items.map_or(0, |items| items.len()), limit)?)
}

fn required<'a, Value: Deserialize<'a>>(
    name: &str,
    field: Option<&'a RawValue>,
) -> Result<Value, Failure> {
    optional(name, field)?.ok_or_else(|| bad_request(format!("the request has no `{name}`")))
}

fn optional<'a, Value: Deserialize<'a>>(
    name: &str,
    field: Option<&'a RawValue>,
) -> Result<Option<Value>, Failure> {
    let parsed = field.map(|field| serde_json::from_str(field.get())).transpose();
    // serde quotes the offending value, which may be as long as the request.
    parsed.map_err(|error| bad_request(format!("cannot read `{name}`: {:.200}", error.to_string())))
}

fn bad_request(message: impl Into<String>) -> Failure {
    Failure { code: ErrorCode::BadRequest, message: message.into() }
}
