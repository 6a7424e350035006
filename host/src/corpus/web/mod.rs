//! Pages from the web. Nothing else in the program opens a connection.

mod client;
mod crawl;
mod list;
mod sites;

use anyhow::{Context, Result};
pub(super) use client::{Client, Failure, Request, Response, body, header};
pub use client::{Patience, is_forbidden, is_from_network};
pub(super) use crawl::crawl;
use url::Url;

/// The bytes of one page, which the user asked for by its address.
pub fn download(address: &str) -> Result<Vec<u8>> {
    let get = || {
        let client = Client::new(Patience::PAGE, &|_| {});
        let url = Url::parse(address)?;
        client.retry(&url, || body(client.send(client.get(&url))?))
    };
    get().with_context(|| format!("cannot get {address}"))
}
