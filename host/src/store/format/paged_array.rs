//! An array of byte strings, packed into pages. An item that does not fit runs on to the next page.
//!
//! A page is a byte that says whether its last item runs on, the start of each item that begins on
//! it, the rest of the previous page's last item, and then the items.

use std::{borrow::Cow, ops::ControlFlow, sync::OnceLock};

use super::pages::{PAGE_BYTES, PageWriter, Pages, Section};
use crate::store::error::Result;

const START_BYTES: usize = size_of::<u16>();

/// Where an array lies in the file, and how much of it a reader may keep in memory.
#[derive(Clone, Copy)]
pub struct Layout {
    pages: Section,
    /// How many items begin before each page, and then how many there are.
    offsets: Section,
    cache_bytes: usize,
}

pub const NAMES: Layout =
    Layout { pages: Section::Names, offsets: Section::NamesOffsets, cache_bytes: 12 << 20 };
pub const LEXICON: Layout =
    Layout { pages: Section::Lexicon, offsets: Section::LexiconOffsets, cache_bytes: 12 << 20 };
pub const INVERTED_INDEX: Layout = Layout {
    pages: Section::InvertedIndex,
    offsets: Section::InvertedIndexOffsets,
    cache_bytes: 32 << 20,
};
pub const FORWARD_INDEX: Layout = Layout {
    pages: Section::ForwardIndex,
    offsets: Section::ForwardIndexOffsets,
    cache_bytes: 56 << 20,
};

pub struct PagedArray {
    section: Section,
    offsets: Vec<u32>,
    /// A slot keeps the first page that asks for it. That needs no lock and no eviction, and the
    /// pages that are read most tend to come first.
    cache: Vec<OnceLock<(usize, Box<[u8]>)>>,
}

impl PagedArray {
    pub fn open(pages: &Pages, layout: Layout) -> Result<Self> {
        let offsets = pages.read_numbers(layout.offsets)?;
        let slots = offsets.len().min(layout.cache_bytes / PAGE_BYTES);
        Ok(Self { section: layout.pages, offsets, cache: vec![OnceLock::new(); slots] })
    }

    pub fn item_count(&self) -> u32 {
        self.offsets.last().copied().unwrap_or(0)
    }

    /// Calls `found` with each page's share of an item, until it breaks.
    pub fn read(
        &self,
        pages: &Pages,
        item: u32,
        mut found: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<()> {
        if item >= self.item_count() {
            return Err(pages.damaged());
        }
        let mut number = self.offsets.partition_point(|&before| before <= item) - 1;
        // Place 0 of a page is what ran on from the page before.
        let mut place = (item - self.offsets[number]) as usize + 1;
        loop {
            let page = self.page(pages, number)?;
            let begun = (self.offsets[number + 1] - self.offsets[number]) as usize;
            let (starts, items) = page[1..].split_at(begun * START_BYTES);
            let start_of = |place: usize| match starts.as_chunks().0.get(place - 1) {
                Some(&start) => usize::from(u16::from_le_bytes(start)),
                None => items.len(),
            };
            let start = if place == 0 { 0 } else { start_of(place) };
            let runs_on = place == begun && page[0] == 1;
            if found(&items[start..start_of(place + 1)]).is_break() || !runs_on {
                return Ok(());
            }
            (number, place) = (number + 1, 0);
        }
    }

    /// Converts an item that was pushed as one piece, and so lies on one page.
    pub fn read_piece<T: Default>(
        &self,
        pages: &Pages,
        item: u32,
        convert: impl Fn(&[u8]) -> T,
    ) -> Result<T> {
        let mut converted = T::default();
        self.read(pages, item, |piece| {
            converted = convert(piece);
            ControlFlow::Break(())
        })?;
        Ok(converted)
    }

    pub fn verify(&self, pages: &Pages) -> Result<()> {
        (1..self.offsets.len()).try_for_each(|end| pages.read(self.section, end - 1).map(drop))
    }

    fn page(&self, pages: &Pages, number: usize) -> Result<Cow<'_, [u8]>> {
        let slot = &self.cache[number % self.cache.len()];
        if slot.get().is_none() && pages.may_keep_another() {
            // Another thread may win the slot.
            let _ = slot.set((number, pages.read(self.section, number)?));
        }
        match slot.get() {
            Some((kept, page)) if *kept == number => Ok(Cow::Borrowed(page)),
            _ => Ok(Cow::Owned(pages.read(self.section, number)?.into())),
        }
    }
}

pub struct PagedArrayWriter {
    layout: Layout,
    offsets: Vec<u32>,
    pub item_count: u32,
    starts: Vec<u8>,
    items: Vec<u8>,
}

impl PagedArrayWriter {
    pub fn new(layout: Layout) -> Self {
        Self { layout, offsets: vec![0], item_count: 0, starts: Vec::new(), items: Vec::new() }
    }

    /// Adds an item, which is cut only between its pieces.
    pub fn push<'a>(
        &mut self,
        pages: &mut PageWriter,
        pieces: impl IntoIterator<Item = &'a [u8]>,
    ) -> anyhow::Result<()> {
        let mut pieces = pieces.into_iter().peekable();
        if !self.has_room(START_BYTES + pieces.peek().map_or(0, |first| first.len())) {
            self.turn_page(pages, false)?;
        }
        self.starts.extend((self.items.len() as u16).to_le_bytes());
        self.item_count += 1;
        for piece in pieces {
            if !self.has_room(piece.len()) {
                self.turn_page(pages, true)?;
            }
            self.items.extend_from_slice(piece);
        }
        Ok(())
    }

    pub fn finish(mut self, pages: &mut PageWriter) -> anyhow::Result<()> {
        self.turn_page(pages, false)?;
        pages.write_numbers(self.layout.offsets, &self.offsets)
    }

    fn has_room(&self, bytes: usize) -> bool {
        1 + self.starts.len() + self.items.len() + bytes <= PAGE_BYTES
    }

    fn turn_page(&mut self, pages: &mut PageWriter, runs_on: bool) -> anyhow::Result<()> {
        let page = [&[u8::from(runs_on)], self.starts.as_slice(), &self.items].concat();
        pages.write(self.layout.pages, self.offsets.len() - 1, &page)?;
        self.offsets.push(self.item_count);
        self.starts.clear();
        self.items.clear();
        Ok(())
    }
}
