//! `mayutsuba store fetch`.

use std::{
    fmt,
    io::{self, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{DecimalBytes, HumanCount};
use mayutsuba_installer::data_folder;

use super::build::{BuildOptions, build};
use crate::{
    cli::printable,
    corpus::{
        Event, Patience, is_forbidden,
        wikipedia::{Copies, Dump, SAMPLE_ARTICLES, WIKIMEDIA},
    },
};

/// An article of 6 kB in the dump has 9 kB of text, and a build needs 0.9 times its text.
const BUILD_BYTES_PER_DUMP_BYTE: f64 = 1.35;

#[derive(clap::Parser)]
pub struct Args {
    /// How many articles: a number for a sample (the default is the paper's size), or `all`
    #[arg(long, value_name = "N|all", default_value_t = Articles(Some(SAMPLE_ARTICLES)))]
    articles: Articles,
    /// A mirror, or a local folder, that holds the dump
    #[arg(long, value_name = "URL", default_value = WIKIMEDIA)]
    from: String,
    #[command(flatten)]
    options: BuildOptions,
}

/// The sample from Wikimedia, as `install` offers it.
impl Default for Args {
    fn default() -> Self {
        clap::Parser::parse_from(["fetch"])
    }
}

pub fn run(Args { articles: Articles(articles), from, options }: Args) -> Result<()> {
    let tell = |event| {
        if let Event::Notice(notice) = event {
            let _ = writeln!(io::stderr(), "{}", printable(&notice));
        }
    };
    let advise = |error| with_advice(error, &from);
    let dump = Dump::find(&from, articles, Patience::DUMP, &tell).map_err(advise)?;
    let folder = match &options.store {
        Some(file) => file.with_added_extension("download"),
        None => downloads_in(&data_folder()?),
    };
    let copies = Copies::open(folder.clone())?;
    let present = if dump.is_local() { u64::MAX } else { dump.tidy(&copies)? };
    announce(&dump, articles, present);
    if let Some((wanted, free)) = dump.wanted_bytes().zip(copies.free_bytes()) {
        let for_build = (wanted as f64 * BUILD_BYTES_PER_DUMP_BYTE) as u64;
        let needed = wanted.saturating_sub(present).saturating_add(for_build);
        ensure!(
            needed <= free,
            "this needs about {} of free disk space, and the disk of {} has {}. \
             Free some, or ask for fewer with --articles",
            DecimalBytes(needed),
            folder.display(),
            DecimalBytes(free)
        );
    }
    build(&options, |watcher, sink| Ok(vec![dump.read(&copies, watcher, sink).map_err(advise)?]))?;
    copies.remove()
}

/// Where an unfinished download waits for the next run.
pub fn downloads_in(data_folder: &Path) -> PathBuf {
    data_folder.join("downloads")
}

fn with_advice(error: anyhow::Error, from: &str) -> anyhow::Error {
    if !is_forbidden(&error) {
        return error;
    }
    anyhow!(
        "{error:#}.\nThe server, or a proxy, refuses this program. Name a mirror with --from URL. \
         Or open {from} in a browser, save the first two files of the newest date's \
         index_name=jawiki_content in a folder, and name that with --from FOLDER"
    )
}

/// On standard error, where a closed pipe does not end the run.
fn announce(dump: &Dump, articles: Option<u64>, present: u64) {
    let extent = articles.map_or("all articles".into(), |count| {
        format!("a sample of {} articles (`--articles all` takes everything)", HumanCount(count))
    });
    let verb = if dump.is_local() { "read" } else { "download" };
    let mut size = match (dump.wanted_bytes(), dump.whole_bytes()) {
        (Some(wanted), Some(whole)) if wanted < whole => {
            format!("About {} to {verb}, of {} in all.", DecimalBytes(wanted), DecimalBytes(whole))
        }
        (_, Some(whole)) => format!("{} to {verb}.", DecimalBytes(whole)),
        (_, None) => "The server does not say how large the download is.".into(),
    };
    if present > 0 && !dump.is_local() {
        size += &format!(" Resuming: {} are here already.", DecimalBytes(present));
    }
    let _ = writeln!(io::stderr(), "Japanese Wikipedia, dump of {}: {extent}.\n{size}", dump.date);
}

/// None for all.
#[derive(Clone, Copy)]
struct Articles(Option<u64>);

impl FromStr for Articles {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.replace([',', '_'], "").parse::<NonZeroU64>() {
            Ok(count) => Ok(Self(Some(count.get()))),
            Err(_) if text.eq_ignore_ascii_case("all") => Ok(Self(None)),
            Err(_) => Err("give a number above 0, or `all`"),
        }
    }
}

impl fmt::Display for Articles {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(count) => count.fmt(out),
            None => "all".fmt(out),
        }
    }
}
