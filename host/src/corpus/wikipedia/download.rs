//! A remote file as one unbroken reader: first the copy that an earlier run left, then the rest,
//! over as many connections as it takes. It ends only where the file is known to end.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use ureq::BodyReader;
use url::Url;

use super::shard::{Shard, as_stored, length_of, version_of};
use crate::corpus::web::{Client, Failure, Response, header, is_forbidden};

pub struct Download<'a> {
    client: &'a Client<'a>,
    url: &'a Url,
    version: Option<&'a str>,
    size: Option<u64>,
    path: PathBuf,
    copy: File,
    position: u64,
    connection: Option<Connection>,
    /// Kept here, because decoders pass on only that something failed.
    failure: Option<anyhow::Error>,
}

struct Connection {
    body: BodyReader<'static>,
    /// Without that, a connection that broke looks like one that is done.
    marks_its_end: bool,
}

impl<'a> Download<'a> {
    pub fn resume(
        client: &'a Client,
        url: &'a Url,
        shard: &'a Shard,
        path: PathBuf,
    ) -> Result<Self> {
        let copy = File::options().read(true).append(true).create(true).open(&path);
        let copy = copy.with_context(|| format!("cannot write {}", path.display()))?;
        let (version, size) = (shard.version.as_deref(), shard.bytes);
        Ok(Self {
            client,
            url,
            version,
            size,
            path,
            copy,
            position: 0,
            connection: None,
            failure: None,
        })
    }

    /// The cause of an error in reading: the download, or else the data, whose copy is removed.
    pub fn blame(self, error: anyhow::Error) -> anyhow::Error {
        drop(self.copy);
        self.failure.unwrap_or_else(|| {
            let _ = fs::remove_file(self.path);
            error.context("the download is damaged and was removed; run the command again")
        })
    }

    fn next_bytes(&mut self, into: &mut [u8]) -> Result<usize> {
        let mut count = self.copy.read(into).with_context(|| self.path.display().to_string())?;
        if count == 0 && !into.is_empty() {
            let (client, url) = (self.client, self.url);
            count = client.retry(url, || self.receive(into)).map_err(|error| {
                let advice =
                    if is_forbidden(&error) { "" } else { " (run the command again to resume)" };
                error.context(format!("cannot download {url}{advice}"))
            })?;
            let written = self.copy.write_all(&into[..count]);
            written.with_context(|| format!("cannot write {}", self.path.display()))?;
        }
        self.position += count as u64;
        Ok(count)
    }

    fn receive(&mut self, into: &mut [u8]) -> Result<usize, Failure> {
        if self.connection.is_none() && self.size != Some(self.position) {
            self.connection = self.connect()?;
        }
        let Some(mut connection) = self.connection.take() else { return Ok(0) };
        let count = connection.body.read(into).map_err(broken)?;
        if count > 0 {
            self.connection = Some(connection);
        } else if self.size.map_or(connection.marks_its_end, |size| size == self.position) {
            self.size = Some(self.position);
        } else {
            return Err(Failure::Broken("it ended before the file was known to be whole".into()));
        }
        Ok(count)
    }

    /// None if the file has nothing more.
    fn connect(&mut self) -> Result<Option<Connection>, Failure> {
        let mut request = as_stored(self.client.get(self.url));
        if self.position > 0 {
            request = request.header("range", format!("bytes={}-", self.position));
        }
        let response = match self.client.send(request) {
            Err(Failure::Status { status, .. }) if status == 416 && self.size.is_none() => {
                self.size = Some(self.position);
                return Ok(None);
            }
            response => response?,
        };
        let (start, size) = extent_of(&response)
            .filter(|&(start, _)| start <= self.position)
            .ok_or(Failure::Final(
                "the server sent another part of the file than was asked for".into(),
            ))?;
        if version_of(&response).zip(self.version).is_some_and(|(now, before)| now != before) {
            return Err(Failure::Final("the file has changed on the server".into()));
        }
        self.size = self.size.max(size);
        let marks_its_end = header(&response, "transfer-encoding") == Some("chunked");
        let mut body = response.into_body().into_reader();
        // A server that knows no ranges starts again from the first byte.
        let repeated = self.position - start;
        if io::copy(&mut body.by_ref().take(repeated), &mut io::sink()).map_err(broken)? < repeated
        {
            return Err(Failure::Broken("it ended early".into()));
        }
        Ok(Some(Connection { body, marks_its_end }))
    }
}

impl Read for Download<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.next_bytes(into).map_err(|failure| {
            self.failure = Some(failure);
            io::ErrorKind::Other.into()
        })
    }
}

/// Where in the file a response starts, and the size of the whole file.
fn extent_of(response: &Response) -> Option<(u64, Option<u64>)> {
    if response.status() != 206 {
        return (response.status() == 200).then(|| (0, length_of(response)));
    }
    let range = header(response, "content-range")?.strip_prefix("bytes ")?;
    let (start, size) = (range.split_once('-')?.0, range.split_once('/')?.1);
    Some((start.parse().ok()?, size.parse().ok()))
}

fn broken(cause: io::Error) -> Failure {
    Failure::Broken(cause.to_string())
}
