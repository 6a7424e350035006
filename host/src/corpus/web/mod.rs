//! Pages from the web. Nothing else in the program opens a connection.

mod client;
mod crawl;
mod list;
mod sites;

use anyhow::{Context, Result};
pub(super) use client::{Client, Failure, Request, Response, body, header};
pub use client::{Patience, is_forbidden, is_from_network};
pub(super) use crawl::crawl;
use ureq::ResponseExt;
use url::Url;

#[derive(Debug)]
pub struct Served {
    pub bytes: Vec<u8>,
    /// The label in the Content-Type header.
    pub charset: Option<String>,
    /// Where it came from, after any redirects.
    pub address: Option<String>,
}

impl Served {
    fn read(response: Response) -> Result<Self, Failure> {
        let charset = response.body().charset().map(|label| label.trim_matches('"').into());
        let address = Some(response.get_uri().to_string());
        Ok(Self { bytes: body(response)?, charset, address })
    }
}

/// One page, which the user asked for by its address.
pub fn download(address: &str) -> Result<Served> {
    let get = || {
        let client = Client::new(Patience::PAGE, &|_| {});
        let url = Url::parse(address)?;
        client.retry(&url, || Served::read(client.send(client.get(&url))?))
    };
    get().with_context(|| format!("cannot get {address}"))
}
