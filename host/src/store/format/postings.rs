//! Postings lists: ascending ids, as blocks of bit-packed gaps.
//!
//! A block is its count of ids, their width in bits, and the gaps. Each block continues from the
//! id before it, so a list can be cut between any two blocks.

use std::ops::ControlFlow;

use bitpacking::{BitPacker, BitPacker1x};

const BLOCK_IDS: usize = BitPacker1x::BLOCK_LEN;
const WIDEST_BLOCK: usize = BLOCK_IDS * size_of::<u32>();
const HEAD_BYTES: usize = 2;

/// Appends the blocks of `ids` to `out`.
pub fn encode(ids: &[u32], out: &mut Vec<u8>) {
    let mut previous = 0;
    let mut packed = [0; WIDEST_BLOCK];
    for chunk in ids.chunks(BLOCK_IDS) {
        let last = chunk[chunk.len() - 1];
        if chunk.len() == 1 {
            // Most nouns are in one document. These are the bytes that packing would give.
            let gap = last - previous;
            let width = (u32::BITS - gap.leading_zeros()) as u8;
            out.extend([1, width]);
            return out.extend_from_slice(&gap.to_le_bytes()[..gap_bytes(1, width)]);
        }
        let mut block = [last; BLOCK_IDS];
        block[..chunk.len()].copy_from_slice(chunk);
        let width = BitPacker1x.num_bits_sorted(previous, &block);
        BitPacker1x.compress_sorted(previous, &block, &mut packed, width);
        out.extend([chunk.len() as u8, width]);
        out.extend_from_slice(&packed[..gap_bytes(chunk.len() as u8, width)]);
        previous = last;
    }
}

/// Calls `found` with the ids of each block of `bytes`.
pub fn decode(bytes: &[u8], mut found: impl FnMut(&[u32])) {
    let _ = Decoder::default().decode(bytes, |ids| {
        found(ids);
        ControlFlow::Continue(())
    });
}

/// Decodes a list that comes in several parts.
#[derive(Default)]
pub struct Decoder {
    previous: u32,
}

impl Decoder {
    pub fn decode(
        &mut self,
        bytes: &[u8],
        mut found: impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for block in blocks(bytes) {
            let (count, width, gaps) = (usize::from(block[0]), block[1], &block[HEAD_BYTES..]);
            if count == 1 {
                self.previous += gaps.iter().rfold(0, |gap, &byte| gap << 8 | u32::from(byte));
                found(&[self.previous])?;
                continue;
            }
            let mut ids = [0; BLOCK_IDS];
            if count == BLOCK_IDS {
                BitPacker1x.decompress_sorted(self.previous, gaps, &mut ids, width);
            } else {
                let mut padded = [0; WIDEST_BLOCK];
                padded[..gaps.len()].copy_from_slice(gaps);
                BitPacker1x.decompress_sorted(self.previous, &padded, &mut ids, width);
            }
            self.previous = ids[count - 1];
            found(&ids[..count])?;
        }
        ControlFlow::Continue(())
    }
}

pub fn blocks(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let &[count, width] = bytes.first_chunk()?;
        bytes.split_off(..HEAD_BYTES + gap_bytes(count, width))
    })
}

fn gap_bytes(count: u8, width: u8) -> usize {
    (usize::from(count) * usize::from(width)).div_ceil(8)
}
