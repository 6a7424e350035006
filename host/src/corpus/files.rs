//! Files, folders and standard input.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read},
    iter::Peekable,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};

use super::{
    Entries, Entry, Event, Sink, Source, Watcher,
    ahead::map_ahead,
    format::{NotText, whole_text},
    stream::{Stream, count_bytes},
    tally::Tally,
};

/// What a browser saves beside a page. Nothing in the content tells these from plain text.
const ASSET_EXTENSIONS: [&str; 6] = ["css", "js", "mjs", "map", "svg", "download"];
/// Small files share a thread, which costs more to start than one of them to read.
const BATCH_FILES: usize = 16;
const BATCH_BYTES: u64 = 256 << 10;

/// The text of a file that a person typed or saved, such as a list, in any usual encoding.
pub fn read_text(path: &Path) -> Result<String> {
    // A set of labelled pages holds thousands.
    const MAX_BYTES: usize = 256 << 20;
    let read = || whole_text(&mut Stream::open(open(path)?)?.with_limit(MAX_BYTES));
    read().with_context(|| name_of(path))
}

pub fn read(paths: &[PathBuf], watcher: &Watcher, sink: &mut Sink) -> Result<Vec<Source>> {
    // A mistyped last name is reported before the first file has taken its hour.
    let mut listing = Listing::default();
    let inputs: Vec<_> = paths.iter().map(|path| listing.list(path)).collect::<Result<_>>()?;
    let done = Arc::new(AtomicU64::new(0));
    let mut sources = Vec::new();
    for (path, files) in paths.iter().zip(inputs) {
        let (mut tally, is_folder) = (Tally::default(), path.is_dir());
        for _ in 0..files.passed_over {
            tally.add(Entry::LeftOut("hidden files, styles and scripts"), sink)?;
        }
        let batches = files.batches.into_iter().map(|batch| (batch, done.clone()));
        let start_all = |(batch, done): (Vec<_>, _)| {
            Vec::from_iter(batch.iter().map(|file: &PathBuf| start(file, &done)))
        };
        for entries in map_ahead(batches, start_all).flatten() {
            let entries = match entries {
                Err(error) if is_folder && error.is::<NotText>() => {
                    watcher(Event::Notice(format!("left out {error:#}")));
                    continue;
                }
                entries => entries?,
            };
            for entry in entries {
                tally.add(entry?, sink)?;
                if let Some(total) = listing.bytes() {
                    watcher(Event::Progress { done: done.load(Relaxed).min(total), total });
                }
            }
        }
        sources.push(tally.finish(source_name(path), watcher));
    }
    Ok(sources)
}

/// Reads as far as the first document, which is all of a page or a text file.
fn start(path: &Path, done: &Arc<AtomicU64>) -> Result<Peekable<Entries<'static>>> {
    let file = open(path).with_context(|| name_of(path))?;
    let mut entries = Entries::open(name_of(path), count_bytes(file, done.clone()))?.peekable();
    entries.peek();
    Ok(entries)
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// A store may be passed on, so it keeps the name of an input without its folders.
pub fn source_name(path: &Path) -> String {
    // `.` and `..` have no name of their own.
    let named = path.file_name().map_or_else(|| fs::canonicalize(path), |name| Ok(name.into()));
    name_of(Path::new(named.unwrap_or_default().file_name().unwrap_or("a folder".as_ref())))
}

#[derive(Default)]
struct Listing {
    file_bytes: u64,
    has_pipe: bool,
    /// Links can lead in a circle.
    folders: HashSet<PathBuf>,
}

#[derive(Default)]
struct Files {
    batches: Vec<Vec<PathBuf>>,
    last_batch_bytes: u64,
    passed_over: usize,
}

impl Files {
    fn push(&mut self, path: &Path, bytes: u64) {
        self.last_batch_bytes += bytes;
        match self.batches.last_mut() {
            Some(batch) if batch.len() < BATCH_FILES && self.last_batch_bytes < BATCH_BYTES => {
                batch.push(path.into())
            }
            _ => {
                self.batches.push(vec![path.into()]);
                self.last_batch_bytes = bytes;
            }
        }
    }
}

impl Listing {
    fn bytes(&self) -> Option<u64> {
        (!self.has_pipe).then_some(self.file_bytes)
    }

    fn list(&mut self, input: &Path) -> Result<Files> {
        let mut files = Files::default();
        if input == "-" {
            self.has_pipe = true;
            files.push(input, 0);
        } else {
            self.walk(input, &mut files)?;
        }
        Ok(files)
    }

    fn walk(&mut self, path: &Path, files: &mut Files) -> Result<()> {
        let cannot_read = || format!("cannot read {}", path.display());
        let metadata = fs::metadata(path).with_context(cannot_read)?;
        if !metadata.is_dir() {
            self.has_pipe |= !metadata.is_file();
            self.file_bytes += metadata.len();
            files.push(path, metadata.len());
        } else if self.folders.insert(fs::canonicalize(path).with_context(cannot_read)?) {
            let children = |entries: fs::ReadDir| entries.map(|entry| Ok(entry?.path())).collect();
            let mut children: Vec<_> =
                fs::read_dir(path).and_then(children).with_context(cannot_read)?;
            children.sort();
            for child in children {
                if is_passed_over(&child) {
                    files.passed_over += 1;
                } else {
                    self.walk(&child, files)?;
                }
            }
        }
        Ok(())
    }
}

fn is_passed_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_asset = name.rsplit_once('.').is_some_and(|(_, end)| ASSET_EXTENSIONS.contains(&end));
    name.starts_with('.') || name == "desktop.ini" || (is_asset && !path.is_dir())
}
