//! A list of addresses to the main text of their pages, several sites at a time.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
};

use anyhow::{Result, ensure};
use url::Url;

use super::{
    list::{Listed, addresses},
    sites::Sites,
};
use crate::corpus::{
    Entry, Event, Sink, Source, Watcher, attribution,
    files::{name_of, read_text, source_name},
    format::{page_entry, sound_text},
    tally::Tally,
};

const SITES_AT_ONCE: usize = 8;

pub fn crawl(list: &Path, watcher: &Watcher, sink: &mut Sink) -> Result<Source> {
    let name = name_of(list);
    let report =
        |line, what: String| watcher(Event::Notice(format!("{name}: line {line}: {what}")));
    let by_site = by_site(addresses(&name, &read_text(list)?, report));
    let total = by_site.iter().map(Vec::len).sum::<usize>() as u64;
    ensure!(total > 0, "{name} has no address; give one http:// or https:// address a line");
    let (sites, waiting) = (Sites::default(), Mutex::new(by_site));
    let mut tally = Tally::default();
    thread::scope(|scope| {
        let (sender, pages) = mpsc::sync_channel(0);
        for sender in vec![sender; SITES_AT_ONCE] {
            let (sites, waiting) = (&sites, &waiting);
            let next_site = || waiting.lock().ok()?.pop();
            scope.spawn(move || {
                let mut addresses = std::iter::from_fn(next_site).flatten();
                addresses.try_for_each(|(line, url): Listed| {
                    sender.send((line, url.to_string(), read_page(sites, url))).ok()
                })
            });
        }
        (1..).zip(pages).try_for_each(|(done, (line, url, page))| {
            watcher(Event::Progress { done, total });
            let entry = page.unwrap_or_else(|cause| {
                report(line, format!("left out {url}: {cause:#}"));
                Entry::LeftOut("pages that failed")
            });
            tally.add(entry, sink)
        })
    })?;
    Ok(tally.finish(source_name(list), watcher))
}

fn read_page(sites: &Sites, url: Url) -> Result<Entry> {
    let (url, served) = sites.get(url)?;
    let page = sound_text(&served.bytes, served.charset.as_deref())?;
    let entry = page_entry(&page, attribution::of_address(url.as_str()))?;
    ensure!(matches!(entry, Entry::Document { .. }), "it has no main text");
    Ok(entry)
}

/// The site with the most pages comes last, to be started first.
fn by_site(addresses: Vec<Listed>) -> Vec<Vec<Listed>> {
    let mut sites = HashMap::<_, Vec<_>>::new();
    for (line, url) in addresses {
        sites.entry(url.origin()).or_default().push((line, url));
    }
    let mut sites: Vec<_> = sites.into_values().collect();
    sites.sort_by_key(Vec::len);
    sites
}
