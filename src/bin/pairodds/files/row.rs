//! A row of a sheet, split into cells.

use std::ops::Range;

use super::bars::Drawing;
use super::span::Span;
use crate::text::cell::{self, marks};
use crate::text::names;

/// How a sheet parts its cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// By this separator, with RFC 4180's quotes.
    Csv(u8),
    Drawn(Drawing),
}

impl Layout {
    /// Its separator is one that no line holds.
    pub const ONE_COLUMN: Self = Self::Csv(b'\r');
    pub const CSV_WITH_BARS: Self = Self::Csv(b'|');

    pub fn has_bars(self) -> bool {
        matches!(self, Self::Drawn(_) | Self::CSV_WITH_BARS)
    }
}

/// A splitter fills the same row again and again, so that a long sheet allocates nothing.
#[derive(Clone)]
pub struct Row {
    pub layout: Layout,
    /// The line on which the row starts.
    pub line: u64,
    /// The row as the file has it. Any lines in it are joined by LF.
    pub bytes: Vec<u8>,
    /// Where each cell lies in `bytes`, with its quotes and padding.
    pub bounds: Vec<Range<usize>>,
}

impl Row {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            line: 0,
            bytes: Vec::new(),
            bounds: Vec::new(),
        }
    }

    /// Makes this the row that starts with this line, and has no cells yet.
    pub fn restart(&mut self, line: Span) {
        self.line = line.line;
        self.bytes.clear();
        self.bytes.extend_from_slice(line.bytes());
        self.bounds.clear();
    }

    pub fn whole(&self) -> Span<'_> {
        Span::new(self.line, &self.bytes)
    }

    /// How many cells it has, filled or not. A closing bar opens no cell.
    pub fn width(&self) -> usize {
        let ends_in_a_bar = self.layout == Layout::CSV_WITH_BARS
            && self
                .cells()
                .next_back()
                .is_some_and(|last| cell::is_all_padding(last.bytes()));
        self.bounds.len() - usize::from(ends_in_a_bar)
    }

    /// Each cell as the file has it.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Span<'_>> {
        let bounds = self.bounds.iter();
        bounds.map(|bounds| self.whole().part(bounds.clone()))
    }

    pub fn cell(&self, index: usize) -> Option<Span<'_>> {
        Some(self.whole().part(self.bounds.get(index)?.clone()))
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = Span<'_>> {
        (0..self.bounds.len()).filter_map(|index| self.filled_cell(index))
    }

    /// The cell to read, if there is something in it. Between bars, the marks of emphasis and code
    /// around it are padding.
    pub fn filled_cell(&self, index: usize) -> Option<Span<'_>> {
        let mut span = self.cell(index)?;
        if self.layout.has_bars() {
            span = span.part(marks::inside_marks(span.bytes()));
        }
        span.is_filled().then_some(span)
    }

    pub fn fills_cells_but_has_no_number(&self) -> bool {
        if self.bounds.len() == 1 && !self.layout.has_bars() {
            // Another table may have another separator.
            return names::has_cells_but_no_number(&self.whole().lossy());
        }
        let is_a_number = |cell: Span| names::is_a_number(&cell.lossy());
        self.filled_cells().count() >= 2 && !self.filled_cells().any(is_a_number)
    }
}
