//! Cuts bzip2 data at its magic numbers, which may start at any bit.

use std::{
    io::{self, BufReader, Bytes, Read},
    mem,
};

/// Each is followed by a checksum: of the block, or of all the blocks of the stream.
pub const BLOCK: u64 = 0x3141_5926_5359;
pub const STREAM_END: u64 = 0x1772_4538_5090;
const MAGIC_BITS: usize = 48;
const MARK_BITS: usize = MAGIC_BITS + 32;
/// A block has at most 900,000 symbols of 20 bits.
const MAX_BYTES: usize = 4 << 20;

/// The values of the last byte but two when a magic number ends in the last. It spares the search
/// at fifteen bytes in sixteen.
const HINTS: [bool; 256] = {
    let (mut hints, mut shift) = ([false; 256], 0);
    while shift < 8 {
        hints[(BLOCK << shift >> 16) as u8 as usize] = true;
        hints[(STREAM_END << shift >> 16) as u8 as usize] = true;
        shift += 1;
    }
    hints
};

/// The bits from one magic number to the next.
pub struct Segment {
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl Segment {
    pub fn magic(&self) -> u64 {
        self.bits(self.start, MAGIC_BITS)
    }

    pub fn checksum(&self) -> u32 {
        self.bits(self.start + MAGIC_BITS, 32) as u32
    }

    /// The whole bytes after the end of a stream, or before the first block.
    pub fn between_streams(&self) -> Option<&[u8]> {
        let from = if self.magic() == STREAM_END { self.start + MARK_BITS } else { self.start };
        self.bytes.get(from.div_ceil(8)..self.end / 8)
    }

    pub fn append(&mut self, next: &Self) {
        self.bytes.truncate(self.end / 8);
        self.end = 8 * self.bytes.len() + next.end;
        self.bytes.extend(&next.bytes);
    }

    /// A bzip2 file of this one block.
    pub fn as_stream(&self) -> Vec<u8> {
        let (whole, rest) = ((self.end - self.start) / 8, (self.end - self.start) % 8);
        let mut stream = b"BZh9".to_vec();
        stream.extend((0..whole).map(|index| self.byte_at(self.start + 8 * index)));
        let tail = u128::from(self.bits(self.end - rest, rest)) << MARK_BITS
            | u128::from(STREAM_END) << 32
            | u128::from(self.checksum());
        let tail_bits = rest + MARK_BITS;
        stream.extend(&(tail << (128 - tail_bits)).to_be_bytes()[..tail_bits.div_ceil(8)]);
        stream
    }

    fn bits(&self, from: usize, count: usize) -> u64 {
        (from..from + count).fold(0, |bits, at| bits << 1 | u64::from(self.byte_at(at) >> 7))
    }

    /// Zeros follow the data.
    fn byte_at(&self, bit: usize) -> u8 {
        let byte = |index: usize| if index < self.bytes.len() { self.bytes[index] } else { 0 };
        (((byte(bit / 8) as u16) << 8 | byte(bit / 8 + 1) as u16) << (bit % 8) >> 8) as u8
    }
}

/// An error is the last item.
pub struct Segments<R> {
    /// None once it has ended or failed.
    input: Option<Bytes<BufReader<R>>>,
    bytes: Vec<u8>,
    start: usize,
    /// The last eight bytes.
    window: u64,
}

impl<R: Read> Segments<R> {
    pub fn new(input: R) -> Self {
        let input = Some(BufReader::with_capacity(64 << 10, input).bytes());
        Self { input, bytes: Vec::new(), start: 0, window: 0 }
    }

    /// The bit at which a magic number starts, if one ends in the last byte.
    fn next_start(&self) -> Option<usize> {
        if !HINTS[(self.window >> 16) as u8 as usize] {
            return None;
        }
        let is_magic = |shift: &usize| {
            matches!(self.window >> shift & ((1 << MAGIC_BITS) - 1), BLOCK | STREAM_END)
        };
        let start = (8 * self.bytes.len()).checked_sub((0..8).find(is_magic)? + MAGIC_BITS)?;
        (start > self.start).then_some(start)
    }

    fn cut_at(&mut self, end: usize) -> Segment {
        let rest = self.bytes[end / 8..].to_vec();
        let bytes = mem::replace(&mut self.bytes, rest);
        Segment { bytes, start: mem::replace(&mut self.start, end % 8), end }
    }
}

impl<R: Read> Iterator for Segments<R> {
    type Item = io::Result<Segment>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut input = self.input.take()?;
        while self.bytes.len() < MAX_BYTES {
            let byte = match input.next() {
                Some(Ok(byte)) => byte,
                Some(Err(cause)) => return Some(Err(cause)),
                None => return Some(Ok(self.cut_at(8 * self.bytes.len()))),
            };
            self.bytes.push(byte);
            self.window = self.window << 8 | u64::from(byte);
            if let Some(end) = self.next_start() {
                self.input = Some(input);
                return Some(Ok(self.cut_at(end)));
            }
        }
        Some(Err(io::Error::other("a block has no end")))
    }
}
