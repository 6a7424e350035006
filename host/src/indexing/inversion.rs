//! Hands texts to one worker a core, which find their nouns and spill them as sorted runs.

use std::{
    collections::HashSet,
    iter, mem, panic,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
};

use anyhow::{Context, Result, anyhow};
use xxhash_rust::xxh3::xxh3_128;

use super::{Plan, batch::Batch, cannot_write, passages::passages, runs::Runs, starter};
use crate::{
    corpus::{Document, Sink},
    language::Analyser,
    store::Unit,
};

/// More would wait for the one thread that reads, and each costs memory.
const MAX_WORKERS: usize = 12;
/// Texts travel in chunks of this size, so that threads seldom wait for each other.
const CHUNK_BYTES: usize = 256 << 10;

/// What the workers found. Documents are numbered in the order in which they happened to be read.
pub struct Inverted {
    /// Postings, keyed by the hashes of their names. A noun has one in each run that saw it.
    pub postings: Runs,
    pub texts: Vec<Text>,
    pub duplicates: u64,
}

/// A text or a synset, and the numbers of its documents.
pub struct Text {
    pub hash: u128,
    pub first: u32,
    pub documents: u32,
    pub is_starter: bool,
}

enum Job {
    Starter,
    Texts(Vec<(u128, String)>),
}

/// Runs `read`, and returns what its documents hold beside what it returned itself.
pub fn invert<T>(
    folder: &Path,
    plan: &Plan,
    read: impl FnOnce(&mut Sink) -> Result<T>,
) -> Result<(Inverted, T)> {
    let postings = Runs::new(folder).map_err(|cause| cannot_write(folder, cause))?;
    let shared = Shared {
        folder,
        unit: plan.unit,
        analyser: Analyser::new(plan.language, &plan.words)?,
        postings: Mutex::new(postings),
        texts: Mutex::default(),
    };
    let count = rayon::current_num_threads().min(MAX_WORKERS);
    let (duplicates, outcome) = thread::scope(|scope| {
        let (jobs, queue) = mpsc::sync_channel(2 * count);
        // Only workers hold the queue, so that sending fails once all of them have.
        let workers: Vec<_> = iter::repeat_n(Arc::new(Mutex::new(queue)), count)
            .map(|queue| scope.spawn(|| shared.work(queue)))
            .collect();
        let send = move |job| jobs.send(job).map_err(|_| anyhow!("the build has stopped"));
        let fed = feed(plan.starter, send, read);
        for worker in workers {
            worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
        }
        fed
    })?;
    let postings = shared.postings.into_inner().unwrap_or_else(PoisonError::into_inner);
    let texts = shared.texts.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((Inverted { postings, texts, duplicates }, outcome))
}

/// Sends each distinct text, and returns how many were not.
fn feed<T>(
    starter: bool,
    send: impl Fn(Job) -> Result<()>,
    read: impl FnOnce(&mut Sink) -> Result<T>,
) -> Result<(u64, T)> {
    if starter {
        send(Job::Starter)?;
    }
    let mut seen = HashSet::new();
    let mut duplicates = 0;
    let (mut chunk, mut chunk_bytes) = (Vec::new(), 0);
    let outcome = read(&mut |Document { text, .. }| {
        let hash = xxh3_128(text.as_bytes());
        if !seen.insert(hash) {
            duplicates += 1;
            return Ok(());
        }
        chunk_bytes += text.len();
        chunk.push((hash, text));
        if chunk_bytes >= CHUNK_BYTES {
            chunk_bytes = 0;
            send(Job::Texts(mem::take(&mut chunk)))?;
        }
        Ok(())
    })?;
    send(Job::Texts(chunk))?;
    Ok((duplicates, outcome))
}

struct Shared<'a> {
    folder: &'a Path,
    unit: Unit,
    analyser: Analyser,
    postings: Mutex<Runs>,
    texts: Mutex<Vec<Text>>,
}

impl Shared<'_> {
    fn work(&self, queue: Arc<Mutex<Receiver<Job>>>) -> Result<()> {
        let mut reader = self.analyser.reader();
        let mut batch = Batch::default();
        let next_job = || lock(&queue).recv().ok();
        while let Some(job) = next_job() {
            match job {
                Job::Starter => starter::read(reader.language, |hash, nouns| {
                    nouns.for_each(|noun| batch.add(noun));
                    self.end_document(&mut batch, self.number(hash, 1, true)?)
                })?,
                Job::Texts(texts) => {
                    for (hash, text) in texts {
                        let documents = match self.unit {
                            Unit::Passage => passages(&text, reader.language).collect(),
                            Unit::Document => vec![text.as_str()],
                        };
                        let first = self.number(hash, documents.len(), false)?;
                        for (document, number) in documents.into_iter().zip(first..) {
                            reader.read(document, |compound| {
                                compound.nouns().for_each(|noun| batch.add(noun.name));
                            })?;
                            self.end_document(&mut batch, number)?;
                        }
                    }
                }
            }
        }
        self.spill(&mut batch)
    }

    /// Reserves numbers for a text's documents, and returns the first.
    fn number(&self, hash: u128, documents: usize, is_starter: bool) -> Result<u32> {
        let mut texts = lock(&self.texts);
        let first = texts.last().map_or(0, |last| last.first + last.documents);
        let end = u32::try_from(first as usize + documents)
            .context("a store holds at most 4 billion documents")?;
        texts.push(Text { hash, first, documents: end - first, is_starter });
        Ok(first)
    }

    fn end_document(&self, batch: &mut Batch, number: u32) -> Result<()> {
        batch.end_document(number);
        if batch.is_full() { self.spill(batch) } else { Ok(()) }
    }

    fn spill(&self, batch: &mut Batch) -> Result<()> {
        let run = batch.drain();
        Ok(lock(&self.postings).add(run).map_err(|cause| cannot_write(self.folder, cause))?)
    }
}

/// A worker's panic ends the build when the worker is joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
