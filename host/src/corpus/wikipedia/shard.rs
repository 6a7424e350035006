//! One file of a dump, as its server describes it before the download.

use std::fs;

use anyhow::{Context, Result};

use super::listing::Place;
use crate::{
    corpus::web::{Client, Failure, Request, Response, header},
    language::Language,
};

pub struct Shard {
    pub language: Language,
    pub place: Place,
    pub bytes: Option<u64>,
    /// Changes when the file does.
    pub version: Option<String>,
}

impl Shard {
    pub fn measure(language: Language, place: Place, client: &Client) -> Result<Self> {
        let measured = match &place {
            Place::Local(path) => {
                fs::metadata(path).map(|file| (Some(file.len()), None)).map_err(Into::into)
            }
            Place::Web(url) => client.retry(url, || {
                let response = match client.send(as_stored(client.head(url))) {
                    Err(Failure::Status { status, .. }) if status == 405 || status == 501 => {
                        client.send(as_stored(client.get(url)))?
                    }
                    response => response?,
                };
                Ok((length_of(&response), version_of(&response)))
            }),
        };
        let (bytes, version) = measured.with_context(|| format!("cannot read {place}"))?;
        Ok(Self { language, place, bytes, version })
    }
}

/// Sizes and ranges count the bytes of the file only if the server does not compress it again.
pub fn as_stored(request: Request) -> Request {
    request.header("accept-encoding", "identity")
}

pub fn length_of(response: &Response) -> Option<u64> {
    header(response, "content-length")?.parse().ok().filter(|&length| length > 0)
}

pub fn version_of(response: &Response) -> Option<String> {
    header(response, "etag").map(|tag| tag.trim_start_matches("W/").into())
}
