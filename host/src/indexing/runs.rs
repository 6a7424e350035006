//! Sorts more records than fit in memory: sorted runs in a temporary file, merged as they are read.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
    fs::File,
    io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
};

use byteorder::{LittleEndian, ReadBytesExt, WriteBytesExt};

const BUFFER_BYTES: usize = 64 << 10;

/// Records that wait to be sorted, by key and then by bytes.
#[derive(Default)]
pub struct Records {
    bytes: Vec<u8>,
    places: Vec<(u64, Range<u32>)>,
}

impl Records {
    pub fn push(&mut self, key: u64, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.bytes.len() as u32;
        write(&mut self.bytes);
        self.places.push((key, start..self.bytes.len() as u32));
    }

    pub fn memory(&self) -> usize {
        self.bytes.len() + size_of_val(self.places.as_slice())
    }

    pub fn sort(mut self) -> Run {
        let bytes = |place: &Range<u32>| &self.bytes[place.start as usize..place.end as usize];
        self.places
            .sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| bytes(&a.1).cmp(bytes(&b.1))));
        Run(self)
    }
}

/// Sorted records.
pub struct Run(Records);

pub struct Runs {
    /// It has no name, so it goes when the process does.
    file: File,
    ends: Vec<u64>,
}

impl Runs {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile_in(folder)?, ends: vec![0] })
    }

    pub fn add(&mut self, Run(records): Run) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, &self.file);
        for (key, place) in records.places {
            out.write_u64::<LittleEndian>(key)?;
            out.write_u32::<LittleEndian>(place.end - place.start)?;
            out.write_all(&records.bytes[place.start as usize..place.end as usize])?;
        }
        self.ends.push(out.stream_position()?);
        Ok(())
    }

    /// Calls `found` with every record, in order.
    pub fn merge(
        &self,
        mut found: impl FnMut(u64, &[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let run = |ends: &[u64]| RunReader { file: &self.file, unread: ends[0]..ends[1] };
        let reader = |ends| BufReader::with_capacity(BUFFER_BYTES, run(ends));
        let mut readers: Vec<_> = self.ends.windows(2).map(reader).collect();
        let mut heads = BinaryHeap::new();
        for (run, reader) in readers.iter_mut().enumerate() {
            let mut head = Head { key: 0, bytes: Vec::new(), run };
            if head.advance(reader)? {
                heads.push(Reverse(head));
            }
        }
        while let Some(mut least) = heads.peek_mut() {
            let Reverse(head) = &mut *least;
            found(head.key, &head.bytes)?;
            if !head.advance(&mut readers[head.run])? {
                PeekMut::pop(least);
            }
        }
        Ok(())
    }
}

/// The first record of a run that has not been merged yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Head {
    key: u64,
    bytes: Vec<u8>,
    run: usize,
}

impl Head {
    fn advance(&mut self, run: &mut BufReader<RunReader>) -> io::Result<bool> {
        if run.buffer().is_empty() && run.get_ref().unread.is_empty() {
            return Ok(false);
        }
        self.key = run.read_u64::<LittleEndian>()?;
        self.bytes.resize(run.read_u32::<LittleEndian>()? as usize, 0);
        run.read_exact(&mut self.bytes)?;
        Ok(true)
    }
}

/// One run of the file. All runs share one handle, since a process may have few.
struct RunReader<'a> {
    file: &'a File,
    unread: Range<u64>,
}

impl Read for RunReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.seek(SeekFrom::Start(self.unread.start))?;
        let count = self.file.take(self.unread.end - self.unread.start).read(buffer)?;
        self.unread.start += count as u64;
        Ok(count)
    }
}
