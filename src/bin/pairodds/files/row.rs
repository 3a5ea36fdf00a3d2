//! A row of a sheet, split into cells.

use std::ops::Range;

use super::span::Span;

/// A separator that no line holds, for a sheet of one column.
pub const NO_SEPARATOR: u8 = b'\r';

/// A splitter fills the same row again and again, so that a long sheet allocates nothing.
#[derive(Clone)]
pub struct Row {
    pub separator: u8,
    /// The line on which the row starts.
    pub line: u64,
    /// The row as the file has it. Any lines in it are joined by LF.
    pub bytes: Vec<u8>,
    /// Where each cell lies in `bytes`, with its quotes and padding.
    pub bounds: Vec<Range<usize>>,
}

impl Row {
    pub fn new(separator: u8) -> Self {
        Self {
            separator,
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

    pub fn cells(&self) -> impl Iterator<Item = Span<'_>> {
        let bounds = self.bounds.iter();
        bounds.map(|bounds| self.whole().part(bounds.clone()))
    }

    pub fn cell(&self, index: usize) -> Option<Span<'_>> {
        Some(self.whole().part(self.bounds.get(index)?.clone()))
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = Span<'_>> {
        self.cells().filter(|cell| cell.is_filled())
    }

    pub fn filled_cell(&self, index: usize) -> Option<Span<'_>> {
        self.cell(index).filter(|cell| cell.is_filled())
    }

    /// Whether it is the `|---|:-:|` under a Markdown table's header.
    pub fn is_a_rule(&self) -> bool {
        self.separator == b'|' && self.bytes.iter().all(|byte| b"|-: \t".contains(byte))
    }
}
