//! A language's Wikipedia from Wikimedia's weekly Cirrus dump, read while it is downloaded.

mod copies;
mod download;
mod listing;
mod shard;

use std::{
    fs::File,
    io::Read,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};
pub use copies::{Busy, Copies};
use download::Download;
use listing::Place;
pub use listing::{index_name, names_in_listing};
use shard::Shard;

use super::{
    Entries, Event, Patience, Sink, Source, Watcher, stream::count_bytes, tally::Tally, web::Client,
};
use crate::language::Language;

pub const WIKIMEDIA: &str = "https://dumps.wikimedia.org/other/cirrus_search_index/";
/// A shard of 640 MB held 107,832 articles. A larger Wikipedia has more shards of that many.
const BYTES_PER_ARTICLE: u64 = 6_000;
/// The size of the paper's corpus, rounded.
pub const SAMPLE_ARTICLES: u64 = 160_000;
pub const SAMPLE_BYTES: u64 = SAMPLE_ARTICLES * BYTES_PER_ARTICLE;
pub const SAMPLE_MEGABYTES: u64 = SAMPLE_BYTES / 1_000_000;

/// The disk that building from so much of the dump needs. An article of 6 kB in the dump has 9 kB
/// of text, and a build needs 0.9 times its text.
pub fn build_bytes(dump_bytes: u64) -> u64 {
    (dump_bytes as f64 * 1.35) as u64
}

/// The newest complete dump, and how much of it is wanted.
pub struct Dump {
    pub language: Language,
    pub date: String,
    shards: Vec<Shard>,
    /// None for all of them.
    articles: Option<u64>,
    patience: Patience,
}

impl Dump {
    /// `from` is an address or a folder: that of the dates, of one date, or of its shards.
    pub fn find(
        language: Language,
        from: &str,
        articles: Option<u64>,
        patience: Patience,
        watcher: &Watcher,
    ) -> Result<Self> {
        let client = Client::new(patience, watcher);
        let (date, places) =
            listing::newest_dump(language, &Place::parse(from)?, &client, watcher)?;
        let shards = places.into_iter().map(|place| Shard::measure(language, place, &client));
        Ok(Self { language, date, shards: shards.collect::<Result<_>>()?, articles, patience })
    }

    /// Compressed. None if the server does not say.
    pub fn whole_bytes(&self) -> Option<u64> {
        self.shards.iter().map(|shard| shard.bytes).sum()
    }

    /// How much of that the wanted articles take: an estimate, unless all are wanted.
    pub fn wanted_bytes(&self) -> Option<u64> {
        let sample = self.articles.map(|articles| articles.saturating_mul(BYTES_PER_ARTICLE));
        sample.into_iter().chain(self.whole_bytes()).min()
    }

    pub fn is_local(&self) -> bool {
        self.shards.iter().all(|shard| matches!(shard.place, Place::Local(_)))
    }

    /// Removes what runs for other dumps left in `copies`, and returns the bytes still of use.
    pub fn tidy(&self, copies: &Copies) -> Result<u64> {
        copies.keep_only(&self.shards)
    }

    /// Gives `sink` the wanted articles. What arrives is kept in `copies`, where a later run
    /// finds it, and the download stops with the last article that is wanted.
    pub fn read(&self, copies: &Copies, watcher: &Watcher, sink: &mut Sink) -> Result<Source> {
        let client = Client::new(self.patience, watcher);
        let bytes = Arc::new(AtomicU64::new(0));
        let mut tally = Tally::default();
        for shard in &self.shards {
            let mut read = |input: &mut (dyn Read + Send)| {
                let input = count_bytes(input, bytes.clone());
                let entries = Entries::open_shard(shard.place.to_string(), input);
                for entry in entries.map_err(Stop::Data)? {
                    tally.add(entry.map_err(Stop::Data)?, sink).map_err(Stop::Sink)?;
                    watcher(self.progress(tally.documents, bytes.load(Relaxed)));
                    if Some(tally.documents) == self.articles {
                        break;
                    }
                }
                Ok(())
            };
            match &shard.place {
                Place::Local(path) => {
                    let mut file = File::open(path).with_context(|| shard.place.to_string())?;
                    read(&mut file).map_err(|(Stop::Data(error) | Stop::Sink(error))| error)?;
                }
                Place::Web(url) => {
                    let copy = copies.path_of(shard);
                    let mut download = Download::resume(&client, url, shard, copy)?;
                    match read(&mut download) {
                        Ok(()) => {}
                        Err(Stop::Sink(error)) => return Err(error),
                        Err(Stop::Data(error)) => return Err(download.blame(error)),
                    }
                }
            }
            if Some(tally.documents) == self.articles {
                return Ok(tally.finish(self.name(", a sample"), watcher));
            }
        }
        Ok(tally.finish(self.name(""), watcher))
    }

    fn name(&self, extent: &str) -> String {
        format!("{} Wikipedia (dump of {}{extent})", self.language.name, self.date)
    }

    /// The reading ends with the articles or with the bytes, whichever run out first.
    fn progress(&self, articles: u64, bytes: u64) -> Event {
        const TOTAL: u64 = 1 << 20;
        let share = |done: u64, of: Option<u64>| of.map_or(0, |of| done * TOTAL / of.max(1));
        let done = share(articles, self.articles).max(share(bytes, self.whole_bytes()));
        Event::Progress { done: done.min(TOTAL), total: TOTAL }
    }
}

/// Whose error ended the reading of a shard.
enum Stop {
    Data(anyhow::Error),
    Sink(anyhow::Error),
}
