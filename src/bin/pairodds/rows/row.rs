//! A row of a sheet, split into cells.

use std::ops::Range;

use super::bars;
use super::cell::{Cell, in_quotes, quotation};
use super::fault::Fault;
use super::layout::Layout;
use super::span::Span;
use super::text;
use crate::failure::Result;

const DITTO_MARKS: &str = "this quote mark and the next may be ditto marks, or enclose one cell: \
    write out what each stands for or, if it is one cell, start it with its text";
const STRAY_QUOTE: &str = "this quote may be a stray one, which joins the cells up to the next: \
    remove or close the quote or, if that is one cell, take the tab out of it";

/// A row and its cells. A splitter fills the same one again and again, so that a long sheet
/// allocates nothing.
#[derive(Clone)]
pub struct Row {
    pub layout: Layout,
    /// The line on which the row starts.
    pub line: u64,
    /// The row as the file has it. Any lines in it are joined by LF.
    pub bytes: Vec<u8>,
    /// Where each cell lies in `bytes`, with its quotes and padding.
    pub(super) bounds: Vec<Range<usize>>,
    /// Why the row could also be split in another way, if it could.
    pub(super) doubt: Option<Fault>,
}

impl Row {
    /// A row with no cells.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            line: 0,
            bytes: Vec::new(),
            bounds: Vec::new(),
            doubt: None,
        }
    }

    /// The line as a row in which a quote mark is text.
    pub fn with_no_quoting(line: Span, separator: u8) -> Self {
        let mut row = Self::new(Layout::Csv(separator));
        row.restart(line);
        row.split_at_each(separator);
        row
    }

    /// A row of CSV whose cells have these texts.
    pub fn of_cells(line: u64, texts: &[Vec<u8>]) -> Self {
        let mut row = Self::new(Layout::Csv(b','));
        row.line = line;
        for text in texts {
            let start = row.bytes.len();
            row.bytes.extend(in_quotes(text));
            row.bounds.push(start..row.bytes.len());
            row.bytes.push(b',');
        }
        row.bytes.pop();
        row
    }

    /// Starts the row anew with this line, which is not yet split into cells.
    pub(super) fn restart(&mut self, line: Span) {
        self.line = line.line;
        self.bytes.clear();
        self.bytes.extend_from_slice(line.bytes());
        self.bounds.clear();
    }

    pub(super) fn split_at_each(&mut self, separator: u8) {
        let mut start = 0;
        for end in memchr::memchr_iter(separator, &self.bytes) {
            self.bounds.push(start..end);
            start = end + 1;
        }
        self.bounds.push(start..self.bytes.len());
    }

    pub fn last_line(&self) -> u64 {
        self.whole().end().line
    }

    pub fn whole(&self) -> Span<'_> {
        Span::new(self.line, &self.bytes)
    }

    /// Refuses a row that could be split in two ways.
    pub fn check_split(&self) -> Result<()> {
        match &self.doubt {
            Some(doubt) => Err(self.whole().place(doubt.offset).failure(&doubt.cause)),
            None => Ok(()),
        }
    }

    /// Refuses a quotation that may be two ditto marks and the cells between them. Only the cells
    /// whose bytes pass the test are looked at.
    pub fn refuse_ditto_marks(&self, test: impl Fn(&[u8]) -> bool) -> Result<()> {
        let Layout::Csv(separator) = self.layout else {
            return Ok(());
        };
        let is_doubtful = |cell: &[u8]| test(cell) && may_be_ditto_marks(cell, separator);
        self.refuse_a_cell(is_doubtful, DITTO_MARKS)
    }

    /// Refuses a row of several lines, in a sheet with tabs, if its first and last lines could each be
    /// a row. A spreadsheet copies a stray quote as it is, and two of them join the rows between.
    pub fn refuse_joined_rows(&self, header_width: usize) -> Result<()> {
        if self.layout != Layout::TABS || !self.bytes.contains(&b'\n') {
            return Ok(());
        }
        let could_be_a_row = |line: &[u8]| {
            let cells = cells_with_quotes_as_text(line);
            cells > 1 && (cells >= header_width || cells >= self.width())
        };
        let mut lines = self.bytes.split(|&byte| byte == b'\n');
        if lines.next().is_some_and(could_be_a_row) && lines.next_back().is_some_and(could_be_a_row)
        {
            return self.refuse_a_cell(|cell| cell.contains(&b'\n'), STRAY_QUOTE);
        }
        Ok(())
    }

    /// Refuses two quotes on one line that hide a tab, if the row has just the header's cells once its
    /// quotes are text.
    pub fn refuse_joined_cells(&self, header_width: usize) -> Result<()> {
        if self.layout != Layout::TABS || cells_with_quotes_as_text(&self.bytes) != header_width {
            return Ok(());
        }
        let joins_cells = |cell: &[u8]| cell.contains(&b'\t') && !cell.contains(&b'\n');
        self.refuse_a_cell(joins_cells, STRAY_QUOTE)
    }

    /// Fails at the first cell whose bytes, as the file has them, pass this test.
    fn refuse_a_cell(&self, test: impl Fn(&[u8]) -> bool, cause: &str) -> Result<()> {
        let mut found = self.indices_as_written(test);
        match found.find_map(|index| self.cell(index)) {
            Some(cell) => Err(cell.failure(cause)),
            None => Ok(()),
        }
    }

    pub fn has_no_separator(&self) -> bool {
        let is_all_of_it = |cell: &Range<usize>| cell.len() == self.bytes.len();
        matches!(self.layout, Layout::Csv(_)) && self.bounds.first().is_some_and(is_all_of_it)
    }

    /// Empties a cell. Spaces take its place, so that the offsets of the others still fit.
    pub fn blank_out(&mut self, index: usize) {
        let cell = &mut self.bounds[index];
        self.bytes[cell.clone()].fill(b' ');
        cell.end = cell.start;
    }

    /// How many cells the row has, filled or not. A closing bar opens no cell.
    #[inline(always)]
    pub fn width(&self) -> usize {
        let ends_in_a_bar = self.layout == Layout::CSV_WITH_BARS
            && text::trimmed(&self.bytes, text::is_space).ends_with(b"|");
        self.bounds.len() - usize::from(ends_in_a_bar)
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Option<Cell<'_>> {
        let written = self.whole().part(self.bounds.get(index)?.clone());
        Some(Cell::decode(written, self.layout))
    }

    /// The indices of the cells whose bytes, as the file has them, pass this test. No cell is
    /// decoded.
    pub fn indices_as_written(&self, test: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = usize> {
        (0..self.bounds.len()).filter(move |&index| test(&self.bytes[self.bounds[index].clone()]))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        (0..self.width()).filter_map(|index| self.cell(index))
    }

    #[inline(always)]
    pub fn filled_cell(&self, index: usize) -> Option<Cell<'_>> {
        let cell = self.cell(index)?;
        cell.is_filled().then_some(cell)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cells().filter(Cell::is_filled)
    }

    pub fn is_unfilled_or_a_fence(&self) -> bool {
        self.filled_cells().next().is_none() || text::looks_like_a_fence(&self.bytes)
    }

    /// Whether the row is a code fence and nothing more. With tabs after it, `~~~` is a cell of a
    /// spreadsheet's row.
    pub fn is_a_fence_with_no_other_cell(&self) -> bool {
        text::looks_like_a_fence(&self.bytes) && self.width() == 1
    }

    pub fn is_a_rule(&self) -> bool {
        self.layout.has_bars() && bars::is_a_rule(&self.bytes)
    }
}

/// How many cells some text of a sheet with tabs has, if no quote hides a tab.
fn cells_with_quotes_as_text(text: &[u8]) -> usize {
    text.split(|&byte| byte == b'\t').count()
}

/// Whether the cell is a quotation with a separator in it, and each of its marks stands as a cell would.
pub fn may_be_ditto_marks(cell: &[u8], separator: u8) -> bool {
    let Some(inside) = quotation(cell) else {
        return false;
    };
    // In a sheet of one column, only a line end parts two cells.
    let separator = if Layout::Csv(separator) == Layout::ONE_COLUMN {
        b'\n'
    } else {
        separator
    };
    let inside = text::trimmed(inside, |symbol| symbol == ' ');
    let ends_a_cell = |byte: &u8| *byte == separator || *byte == b'\n';
    inside.contains(&separator)
        && inside.first().is_some_and(ends_a_cell)
        && inside.last().is_some_and(ends_a_cell)
}
