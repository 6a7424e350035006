//! Decompresses bzip2 on several threads, since one is slower than a fast connection.
//! Each block is handed to the `bzip2` crate as a file of its own.

mod segment;

use std::{
    io::{self, Cursor, Read},
    mem,
};

use bzip2::bufread::BzDecoder;
use segment::{BLOCK, STREAM_END, Segment, Segments};

use super::ahead::map_ahead;

/// A block of text is under 1 MB. One of runs may be 46 MB, and its rest is decoded as it is read.
const DECODED_AHEAD_BYTES: u64 = 4 << 20;
/// A block's own bits spell a magic number by chance about once in 17 TB.
const MAX_FALSE_MAGICS: usize = 2;

type Text = Box<dyn Read + Send>;
/// A segment, and its text if it is a sound block.
type Decoded = io::Result<(Segment, io::Result<Text>)>;

pub fn unbzip(input: impl Read + Send) -> impl Read + Send {
    let segments = map_ahead(Segments::new(input), |segment| {
        segment.map(|segment| {
            let text = decode(&segment);
            (segment, text)
        })
    });
    Unbzip { segments, text: Box::new(io::empty()), checksum: 0, is_in_stream: true }
}

struct Unbzip<Segments> {
    segments: Segments,
    text: Text,
    /// Of this stream's blocks so far. It shows a block that was lost.
    checksum: u32,
    is_in_stream: bool,
}

impl<Segments: Iterator<Item = Decoded>> Unbzip<Segments> {
    fn next_block(&mut self) -> io::Result<Option<Text>> {
        while let Some((segment, text)) = self.segments.next().transpose()? {
            if segment.magic() == BLOCK {
                self.is_in_stream = true;
                self.checksum = self.checksum.rotate_left(1) ^ segment.checksum();
                return self.rejoined(segment, text).map(Some);
            }
            if segment.magic() == STREAM_END && segment.checksum() != mem::take(&mut self.checksum)
            {
                return Err(io::Error::other("a stream fails its checksum"));
            }
            self.is_in_stream = match segment.between_streams() {
                Some([]) => false,
                Some([b'B', b'Z', b'h', b'1'..=b'9']) => true,
                _ => return Err(io::Error::other("something else follows a stream")),
            };
        }
        if self.is_in_stream { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(None) }
    }

    /// A block that does not decode may have been cut at a false magic number.
    fn rejoined(&mut self, mut block: Segment, mut text: io::Result<Text>) -> io::Result<Text> {
        let mut following = self.segments.by_ref().take(MAX_FALSE_MAGICS);
        while text.is_err()
            && let Some(next) = following.next()
        {
            block.append(&next?.0);
            text = decode(&block);
        }
        text
    }
}

impl<Segments: Iterator<Item = Decoded>> Read for Unbzip<Segments> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.text.read(into)?;
            if count > 0 || into.is_empty() {
                return Ok(count);
            }
            let Some(text) = self.next_block()? else { return Ok(0) };
            self.text = text;
        }
    }
}

/// The checksum is verified before any of an ordinary block is read.
fn decode(segment: &Segment) -> io::Result<Text> {
    let mut decoder = BzDecoder::new(Cursor::new(segment.as_stream()));
    let mut start = Vec::new();
    decoder.by_ref().take(DECODED_AHEAD_BYTES).read_to_end(&mut start)?;
    Ok(Box::new(Cursor::new(start).chain(decoder)))
}
