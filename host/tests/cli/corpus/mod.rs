//! Reading corpora: files, web pages and Wikimedia's dumps.

mod compression;
mod fetch;
mod files;
pub mod mirror;
mod urls;
mod wiki;

use std::{io::Read, sync::Mutex};

use mayutsuba::corpus::{Entries, Entry, Event, Sink, Source, Watcher};

/// The text of each document in a file with these bytes, or the message.
fn texts_of(file: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let entries = Entries::open("file".into(), file.as_ref()).and_then(Iterator::collect);
    let entries: Vec<_> = entries.map_err(|error| format!("{error:#}"))?;
    let text = |entry| match entry {
        Entry::Document { document, .. } => Some(document.text),
        Entry::LeftOut(_) => None,
    };
    Ok(entries.into_iter().filter_map(text).collect())
}

/// Everything that one reading gave and told.
#[derive(Debug)]
struct Reading {
    texts: Vec<String>,
    notices: String,
    sources: Vec<Source>,
}

impl Reading {
    fn of(
        read: impl FnOnce(&Watcher, &mut Sink) -> anyhow::Result<Vec<Source>>,
    ) -> Result<Self, String> {
        let (mut texts, notices) = (Vec::new(), Mutex::new(String::new()));
        let watcher = |event| {
            if let Event::Notice(notice) = event {
                notices.lock().unwrap().extend([&notice, "\n"]);
            }
        };
        let sources = read(&watcher, &mut |document| {
            texts.push(document.text);
            Ok(())
        });
        let sources = sources.map_err(|error| format!("{error:#}"))?;
        Ok(Self { texts, notices: notices.into_inner().unwrap(), sources })
    }
}

fn drain(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

/// In blocks of 100 kB.
fn bzip2(plain: impl AsRef<[u8]>) -> Vec<u8> {
    drain(bzip2::read::BzEncoder::new(plain.as_ref(), bzip2::Compression::fast()))
}

fn gzip(plain: impl AsRef<[u8]>) -> Vec<u8> {
    drain(flate2::read::GzEncoder::new(plain.as_ref(), flate2::Compression::fast()))
}

fn shift_jis(text: &str) -> Vec<u8> {
    encoding_rs::SHIFT_JIS.encode(text).0.into_owned()
}

#[track_caller]
fn assert_mentions(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}
