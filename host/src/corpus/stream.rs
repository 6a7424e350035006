//! The decompressed bytes of one input, with its line numbers and the limit on one document.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{MAX_DOCUMENT_BYTES, unbzip::unbzip};

const BUFFER_BYTES: usize = 64 << 10;

type Bytes<'a> = Box<dyn Read + Send + 'a>;

pub struct Stream<'a> {
    bytes: BufReader<io::Chain<Cursor<Vec<u8>>, Bytes<'a>>>,
    newlines: usize,
    ends_line: bool,
    document_bytes: usize,
    max_document_bytes: usize,
}

impl<'a> Stream<'a> {
    pub fn open(input: impl Read + Send + 'a) -> Result<Self> {
        let mut by_mark = DecodeReaderBytesBuilder::new();
        by_mark.utf8_passthru(true).strip_bom(true);
        let mut rest: Bytes = Box::new(by_mark.build(decompress(input)?));
        let mut head = Vec::new();
        let read = rest.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut head);
        read.with_context(|| format!("line {}", count_newlines(&head) + 1))?;
        let bytes = BufReader::with_capacity(BUFFER_BYTES, Cursor::new(head).chain(rest));
        Ok(Self {
            bytes,
            newlines: 0,
            ends_line: false,
            document_bytes: 0,
            max_document_bytes: MAX_DOCUMENT_BYTES,
        })
    }

    pub fn with_limit(self, max_document_bytes: usize) -> Self {
        Self { max_document_bytes, ..self }
    }

    /// The first bytes, which show the format.
    pub fn head(&self) -> &[u8] {
        self.bytes.get_ref().get_ref().0.get_ref()
    }

    /// The line of the last byte that was read.
    pub fn line_number(&self) -> usize {
        self.newlines + 1 - usize::from(self.ends_line)
    }

    /// Counts towards the limit afresh.
    pub fn start_document(&mut self) {
        self.document_bytes = 0;
    }

    /// The next line that is not blank, trimmed.
    pub fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = end.map_or(buffer.len(), |end| end + 1);
            line.extend_from_slice(&buffer[..taken]);
            self.consume(taken);
            if end.is_none() && taken > 0 {
                continue;
            }
            line.truncate(line.trim_ascii_end().len());
            // Files that were joined with `cat` have a byte-order mark at each joint.
            let text = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line);
            line.drain(..line.len() - text.trim_ascii_start().len());
            if !line.is_empty() || taken == 0 {
                return Ok((!line.is_empty()).then_some(line));
            }
        }
    }
}

impl BufRead for Stream<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.document_bytes > self.max_document_bytes {
            let limit = self.max_document_bytes >> 20;
            return Err(io::Error::other(format!("it is longer than {limit} MiB; split it up")));
        }
        self.bytes.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        let taken = &self.bytes.buffer()[..count];
        self.newlines += count_newlines(taken);
        self.ends_line = taken.last().map_or(self.ends_line, |&last| last == b'\n');
        self.document_bytes += count;
        self.bytes.consume(count);
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

fn count_newlines(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

fn decompress<'a>(mut input: impl Read + Send + 'a) -> io::Result<Bytes<'a>> {
    let mut magic = Vec::new();
    input.by_ref().take(4).read_to_end(&mut magic)?;
    let input = Cursor::new(magic.clone()).chain(input);
    let (name, decoder): (_, Bytes) = match magic[..] {
        [0x1F, 0x8B, ..] => ("gzip", Box::new(MultiGzDecoder::new(input))),
        [b'B', b'Z', b'h', b'1'..=b'9'] => ("bzip2", Box::new(unbzip(input))),
        // pzstd starts its files with a frame to skip.
        [0x28, 0xB5, 0x2F, 0xFD] | [0x50..=0x5F, 0x2A, 0x4D, 0x18] => {
            ("zstd", Box::new(zstd::Decoder::new(input)?))
        }
        _ => return Ok(Box::new(input)),
    };
    Ok(Box::new(Observed(decoder, move |read: io::Result<usize>| {
        read.map_err(|cause| {
            let advice = "get the file again";
            io::Error::other(format!("the {name} data is cut off or damaged ({cause}); {advice}"))
        })
    })))
}

/// `input`, adding to `count` as it is read.
pub fn count_bytes(input: impl Read + Send, count: Arc<AtomicU64>) -> impl Read + Send {
    Observed(input, move |read: io::Result<usize>| {
        read.inspect(|&bytes| _ = count.fetch_add(bytes as u64, Relaxed))
    })
}

/// A reader whose results pass through a function.
struct Observed<R, F>(R, F);

impl<R: Read, F: Fn(io::Result<usize>) -> io::Result<usize>> Read for Observed<R, F> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.1(self.0.read(into))
    }
}
