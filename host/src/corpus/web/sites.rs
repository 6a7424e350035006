//! Asks each site as its robots.txt allows: one request at a time, with a pause between.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use texting_robots::Robot;
use url::{Origin, Url};

use super::{Client, Failure, Patience, Response, Served, body, header};

const PAUSE: Duration = Duration::from_secs(1);
/// A site that asks for a longer `Crawl-delay` is left alone.
const MAX_PAUSE: Duration = Duration::from_secs(60);
const MAX_REDIRECTS: usize = 10;
/// RFC 9309 lets a crawler ignore the rest.
const MAX_ROBOTS_BYTES: usize = 500 << 10;

#[derive(Default)]
pub struct Sites {
    sites: Mutex<HashMap<Origin, Arc<Mutex<Site>>>>,
}

struct Site {
    client: Client<'static>,
    /// Or why the site may not be asked at all.
    rules: Option<Result<Robot, String>>,
    last_request: Option<Instant>,
}

enum Answer {
    Page(Served),
    Moved(String),
}

impl Sites {
    /// The page and its final address. Redirects are followed here, as robots.txt binds them too.
    pub fn get(&self, mut url: Url) -> Result<(Url, Served)> {
        for _ in 0..MAX_REDIRECTS {
            ensure!(matches!(url.scheme(), "http" | "https"), "{url} is not a web address");
            let site = self.site_of(&url);
            let answer = site.lock().unwrap_or_else(PoisonError::into_inner).ask(&url)?;
            match answer {
                Answer::Page(page) => return Ok((url, page)),
                Answer::Moved(to) => url = url.join(&to).context("it redirects to no address")?,
            }
        }
        bail!("it redirects too many times")
    }

    fn site_of(&self, url: &Url) -> Arc<Mutex<Site>> {
        let client = || Client::new(Patience::PAGE, &|_| {});
        let site = || Arc::new(Site { client: client(), rules: None, last_request: None }.into());
        let mut sites = self.sites.lock().unwrap_or_else(PoisonError::into_inner);
        sites.entry(url.origin()).or_insert_with(site).clone()
    }
}

impl Site {
    fn ask(&mut self, url: &Url) -> Result<Answer> {
        let client = &self.client;
        let read = || read_rules(client, url).map_err(|cause| format!("robots.txt: {cause:#}"));
        let rules = self.rules.get_or_insert_with(read).as_ref().map_err(|why| anyhow!("{why}"))?;
        ensure!(rules.allowed(url.as_str()), "robots.txt forbids it");
        let asked = rules.delay.and_then(|seconds| Duration::try_from_secs_f32(seconds).ok());
        let pause = asked.unwrap_or_default().max(PAUSE);
        ensure!(pause <= MAX_PAUSE, "robots.txt asks for {} s between pages", pause.as_secs());
        client.retry(url, || {
            let rested = self.last_request.map_or(pause, |last| last.elapsed());
            thread::sleep(pause.saturating_sub(rested));
            let answer = client.send(client.get(url).config().max_redirects(0).build());
            let answer = answer.and_then(Answer::read);
            self.last_request = Some(Instant::now());
            answer
        })
    }
}

/// By RFC 9309, a missing robots.txt allows everything and an unreachable one nothing.
fn read_rules(client: &Client, page: &Url) -> Result<Robot> {
    let url = page.join("/robots.txt")?;
    let mut rules = client.retry(&url, || match client.send(client.get(&url)) {
        Err(Failure::Status { status, .. }) if status.is_client_error() && status != 429 => {
            Ok(Vec::new())
        }
        response => body(response?),
    })?;
    rules.truncate(MAX_ROBOTS_BYTES);
    Robot::new(env!("CARGO_PKG_NAME"), &rules)
}

impl Answer {
    fn read(response: Response) -> Result<Self, Failure> {
        let status = response.status();
        if status.is_redirection() {
            let to = header(&response, "location");
            return Ok(Self::Moved(
                to.ok_or(Failure::Status { status, asked_pause: None })?.into(),
            ));
        }
        let kind = response.body().mime_type().unwrap_or("text/html").to_ascii_lowercase();
        match kind.trim() {
            "text/html" | "text/plain" | "application/xhtml+xml" => {
                Served::read(response).map(Self::Page)
            }
            other => Err(Failure::Final(format!("it is {other}, not a page"))),
        }
    }
}
