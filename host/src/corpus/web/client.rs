//! HTTP with a name, time limits and retries. The proxy comes from the usual settings.

use std::{
    io::{self, Read},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::{Result, anyhow};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use ureq::{Agent, Body, RequestBuilder, http::StatusCode, typestate::WithoutBody};
use url::Url;

use crate::corpus::{Event, MAX_DOCUMENT_BYTES, Watcher};

/// A server that asks for a longer pause than this has said no.
const MAX_PAUSE: Duration = Duration::from_secs(10 * 60);

pub type Request = RequestBuilder<WithoutBody>;
pub type Response = ureq::http::Response<Body>;

/// How long to keep trying.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    /// A connection that sends nothing for this long is broken.
    pub silence: Duration,
    /// For one whole response.
    pub total: Option<Duration>,
    /// It doubles with each failure in a row.
    pub first_pause: Duration,
    pub retries: u32,
}

impl Patience {
    pub const PAGE: Self = Self {
        silence: Duration::from_secs(15),
        total: Some(Duration::from_secs(60)),
        retries: 1,
        ..Self::DUMP
    };
    pub const DUMP: Self = Self {
        silence: Duration::from_secs(20),
        total: None,
        first_pause: Duration::from_secs(1),
        retries: 5,
    };
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the server answered {status}")]
    Status { status: StatusCode, asked_pause: Option<Duration> },
    #[error("no connection ({0}); check the address, the network and any proxy")]
    Unreachable(String),
    #[error("the connection broke or fell silent ({0})")]
    Broken(String),
    /// Trying again would not help.
    #[error("{0}")]
    Final(String),
}

/// Whether the cause of `error` is a 403, which asking again does not change.
pub fn is_forbidden(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Failure::Status { status: StatusCode::FORBIDDEN, .. }))
}

/// Whether the cause of `error` is the server or the way to it.
pub fn is_from_network(error: &anyhow::Error) -> bool {
    error.is::<Failure>()
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        use io::ErrorKind::*;
        use ureq::{Error, Timeout};
        match error {
            Error::Io(cause) => match cause.kind() {
                ConnectionReset | ConnectionAborted | BrokenPipe | UnexpectedEof | TimedOut => {
                    Self::Broken(cause.to_string())
                }
                _ => Self::Unreachable(cause.to_string()),
            },
            Error::HostNotFound
            | Error::ConnectionFailed
            | Error::ConnectProxyFailed(_)
            | Error::Timeout(Timeout::Resolve | Timeout::Connect) => {
                Self::Unreachable(error.to_string())
            }
            Error::Timeout(_) | Error::Protocol(_) => Self::Broken(error.to_string()),
            _ => Self::Final(error.to_string()),
        }
    }
}

pub struct Client<'a> {
    agent: Agent,
    patience: Patience,
    watcher: &'a Watcher<'a>,
    /// Until a server has answered, no connection means offline or mistyped, and waiting is no use.
    has_answered: AtomicBool,
}

impl<'a> Client<'a> {
    pub fn new(patience: Patience, watcher: &'a Watcher<'a>) -> Self {
        let silence = Some(patience.silence);
        let config = Agent::config_builder()
            .user_agent(user_agent(env!("CARGO_PKG_REPOSITORY")))
            .http_status_as_error(false)
            .timeout_global(patience.total)
            .timeout_resolve(silence)
            .timeout_connect(silence)
            .timeout_per_read(silence)
            .timeout_per_write(silence);
        Self { agent: config.build().into(), patience, watcher, has_answered: false.into() }
    }

    pub fn get(&self, url: &Url) -> Request {
        self.agent.get(url.as_str())
    }

    pub fn head(&self, url: &Url) -> Request {
        self.agent.head(url.as_str())
    }

    pub fn send(&self, request: Request) -> Result<Response, Failure> {
        let response = request.call()?;
        self.has_answered.store(true, Relaxed);
        let status = response.status();
        if status.is_success() || status.is_redirection() {
            return Ok(response);
        }
        Err(Failure::Status { status, asked_pause: asked_pause(&response) })
    }

    /// Repeats `attempt` while its failure may pass. The error is the last [`Failure`].
    pub fn retry<T>(
        &self,
        url: &Url,
        mut attempt: impl FnMut() -> Result<T, Failure>,
    ) -> Result<T> {
        let mut retries = 0;
        loop {
            let failure = match attempt() {
                Ok(done) => return Ok(done),
                Err(failure) => failure,
            };
            let Some(pause) = self.pause_after(&failure, retries) else {
                return Err(anyhow!(failure));
            };
            let seconds = pause.as_secs();
            (self.watcher)(Event::Notice(format!("{url}: {failure}; trying again in {seconds} s")));
            thread::sleep(pause);
            retries += 1;
        }
    }

    fn pause_after(&self, failure: &Failure, retries: u32) -> Option<Duration> {
        let at_least = match failure {
            Failure::Status { status, asked_pause }
                if matches!(status.as_u16(), 408 | 429 | 500 | 502..) =>
            {
                asked_pause.unwrap_or_default()
            }
            Failure::Unreachable(_) if self.has_answered.load(Relaxed) => Duration::ZERO,
            Failure::Broken(_) => Duration::ZERO,
            _ => return None,
        };
        let pause = at_least.max(self.patience.first_pause * (1 << retries));
        let longest = self.patience.total.unwrap_or(MAX_PAUSE);
        (retries < self.patience.retries && pause <= longest).then_some(pause)
    }
}

/// Wikimedia wants an address at which the makers can be reached. `repository` may be empty.
fn user_agent(repository: &str) -> String {
    let contact = if repository.is_empty() { String::new() } else { format!("{repository}; ") };
    let version = env!("CARGO_PKG_VERSION");
    format!("mayutsuba/{version} ({contact}counts nouns for a store on the user's own machine)")
}

/// `Retry-After` is a number of seconds or a date.
fn asked_pause(response: &Response) -> Option<Duration> {
    let value = header(response, "retry-after")?;
    value.parse().map(Duration::from_secs).ok().or_else(|| {
        let until = DateTimeParser::new().parse_timestamp(value).ok()?;
        (until.as_second() - Timestamp::now().as_second()).try_into().ok().map(Duration::from_secs)
    })
}

pub fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    str::from_utf8(response.headers().get(name)?.as_bytes()).ok().map(str::trim)
}

/// The limit counts bytes once decompressed, which ureq's own limit does not.
pub fn body(response: Response) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut reader = response.into_body().into_reader().take(MAX_DOCUMENT_BYTES as u64 + 1);
    reader.read_to_end(&mut bytes).map_err(|cause| Failure::Broken(cause.to_string()))?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(Failure::Final(format!("it is longer than {} MiB", MAX_DOCUMENT_BYTES >> 20)));
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::user_agent;

    #[test]
    fn the_user_agent_has_an_address_only_if_the_package_has_one() {
        assert!(user_agent("https://example.org/m").contains(" (https://example.org/m; counts"));
        assert!(user_agent("").contains(" (counts"));
    }
}
