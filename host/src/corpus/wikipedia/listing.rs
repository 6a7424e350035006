//! Finds the newest complete dump, in a site's listings or in local folders:
//! `<YYYYMMDD>/index_name=<WIKI>_content/{_SUCCESS, <WIKI>_content-<YYYYMMDD>-<NNNNN>.json.bz2}`.

use std::{collections::BTreeSet, fmt, fs, path::PathBuf, sync::LazyLock};

use anyhow::{Context, Result, ensure};
use regex::Regex;
use url::Url;

use crate::{
    corpus::{
        Event, Watcher,
        web::{Client, Failure, body},
    },
    language::Language,
};

/// The way down from a mirror's root to the dates.
const ABOVE_DATES: [&str; 2] = ["other", "cirrus_search_index"];
const COMPLETE: &str = "_SUCCESS";

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i-u:href) *= *["']?([^"' >]+)"#).unwrap());
static SHARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A([a-z]+)_content-([0-9]{8})-([0-9]{5})\.json(?:\.bz2|\.gz|\.zst)?\z").unwrap()
});

#[derive(Clone)]
pub enum Place {
    Web(Url),
    Local(PathBuf),
}

impl Place {
    pub fn parse(from: &str) -> Result<Self> {
        Ok(match Url::parse(from) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Self::Web(url),
            Ok(url) if url.scheme() == "file" => Self::Local(
                url.to_file_path().ok().with_context(|| format!("{from} is no folder"))?,
            ),
            _ => Self::Local(from.into()),
        })
    }

    fn child(&self, name: &str) -> Self {
        match self.clone() {
            Self::Local(path) => Self::Local(path.join(name)),
            Self::Web(mut url) => {
                url.set_path(&format!("{}/{name}", url.path().trim_end_matches('/')));
                Self::Web(url)
            }
        }
    }

    /// The names in this folder. None if the server does not have it.
    fn list(&self, client: &Client) -> Result<Option<BTreeSet<String>>> {
        let names = || match self.child("") {
            Self::Local(path) => {
                let names =
                    fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().display().to_string()));
                names.collect::<Result<_>>().map(Some)
            }
            Self::Web(url) => client.retry(&url, || match client.send(client.get(&url)) {
                Err(Failure::Status { status, .. }) if status == 404 => Ok(None),
                page => Ok(Some(names_in_listing(&String::from_utf8_lossy(&body(page?)?)))),
            }),
        };
        names().with_context(|| format!("cannot list {self}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(url) => url.fmt(out),
            Self::Local(path) => path.display().fmt(out),
        }
    }
}

/// The last part of each link. Only names are taken, so a listing cannot lead to another site.
pub fn names_in_listing(html: &str) -> BTreeSet<String> {
    let links = LINK.captures_iter(html).map(|link| link.extract::<1>().1[0]);
    let names = links.filter_map(|link| link.rsplit('/').find(|part| !part.is_empty()));
    names.map(|name| name.replace("%3D", "=").replace("%3d", "=")).collect()
}

/// The folder of a date that holds the articles.
pub fn index_name(language: Language) -> String {
    format!("index_name={}_content", language.wikipedia())
}

/// The date of the dump and its shards, in order.
pub fn newest_dump(
    language: Language,
    from: &Place,
    client: &Client,
    watcher: &Watcher,
) -> Result<(String, Vec<Place>)> {
    let (index, name) = (index_name(language), language.name);
    let missing =
        || format!("{from} has no complete dump of {name} Wikipedia; name a mirror with --from");
    let (mut folder, mut names) = (from.clone(), from.list(client)?.with_context(missing)?);
    for step in ABOVE_DATES {
        if names.contains(step) {
            folder = folder.child(step);
            names = folder.list(client)?.with_context(missing)?;
        }
    }
    // Someone who saved the shards by hand has hardly saved an empty file with them.
    let is_saved = matches!(folder, Place::Local(_)) && !names.contains(&index);
    if let Some(dump) = dump_in(language, &folder, &names, is_saved, client)? {
        return Ok(dump);
    }
    let is_date =
        |name: &&String| name.len() == 8 && name.bytes().all(|byte| byte.is_ascii_digit());
    for date in names.iter().rev().filter(is_date) {
        let folder = folder.child(date);
        // A date's own listing names every wiki, and mirrors may not serve it.
        let names = folder.list(client)?.unwrap_or_else(|| [index.clone()].into());
        match dump_in(language, &folder, &names, false, client)? {
            Some(dump) => return Ok(dump),
            None => watcher(Event::Notice(format!("the dump of {date} is not complete"))),
        }
    }
    anyhow::bail!(missing())
}

/// The dump of a date's folder or of an index's, if it is complete.
fn dump_in(
    language: Language,
    folder: &Place,
    names: &BTreeSet<String>,
    is_complete: bool,
    client: &Client,
) -> Result<Option<(String, Vec<Place>)>> {
    let is_complete = is_complete || names.contains(COMPLETE);
    let name = index_name(language);
    if names.contains(&name) {
        let index = folder.child(&name);
        let mut names = index.list(client)?.unwrap_or_default();
        names.remove(&name);
        return dump_in(language, &index, &names, is_complete, client);
    }
    let shards = names.iter().filter_map(|name| SHARD.captures(name));
    let shards: Vec<_> = shards.filter(|shard| shard[1] == language.wikipedia()).collect();
    let Some(newest) = shards.last().filter(|_| is_complete) else { return Ok(None) };
    let mut shards: Vec<_> = shards.iter().filter(|shard| shard[2] == newest[2]).collect();
    // A shard may lie there both packed and unpacked.
    shards.dedup_by(|one, other| one[3] == other[3]);
    for (number, shard) in shards.iter().enumerate() {
        ensure!(shard[3].parse() == Ok(number), "{folder} lacks shard {number:05} of the dump");
    }
    Ok(Some((newest[2].into(), shards.iter().map(|shard| folder.child(&shard[0])).collect())))
}
