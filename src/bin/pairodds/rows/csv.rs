//! Lines, gathered into rows and split into cells as RFC 4180 says.

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::cell;
use super::layout::Layout;
use super::lines::{Lines, MAX_BYTES, MAX_KIB};
use super::row::Row;
use super::span::Span;
use crate::failure::{Failure, Result};

const LEFT_OPEN: &str = "this quote is left open";

pub struct CsvSplitter {
    separator: u8,
    csv: csv_core::Reader,
    row: Row,
}

impl CsvSplitter {
    pub fn new(separator: u8) -> Self {
        let mut csv = ReaderBuilder::new();
        csv.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self {
            separator,
            csv: csv.build(),
            row: Row::new(Layout::Csv(separator)),
        }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<&Row>> {
        let Some(first) = lines.next()? else {
            return Ok(None);
        };
        if !self.start_row(first) {
            self.read_past_line_ends(lines)?;
        }
        Ok(Some(&self.row))
    }

    pub fn split(&mut self, text: Span) -> Option<&Row> {
        self.start_row(text).then_some(&self.row)
    }

    /// Splits a row's first line, and says whether the row ends with it.
    fn start_row(&mut self, line: Span) -> bool {
        self.row.restart(line);
        if line.bytes().contains(&b'"') {
            self.csv.reset();
            return self.split_from(0);
        }
        // A line with no quote needs no CSV parser, and is split in a fraction of the time without
        // one.
        self.row.split_at_each(self.separator);
        true
    }

    /// Adds lines to a row whose quote is open, until the row ends.
    fn read_past_line_ends(&mut self, lines: &mut Lines) -> Result<()> {
        loop {
            let Some(line) = lines.next()? else {
                return Err(self.failure_of_the_open_cell(LEFT_OPEN));
            };
            let length = self.row.bytes.len();
            if length + line.bytes().len() > MAX_BYTES {
                let cause =
                    format!("this quote is still open after {MAX_KIB} KiB, the most for a row");
                return Err(self.failure_of_the_open_cell(&cause));
            }
            self.row.bytes.extend_from_slice(line.bytes());
            if self.split_from(length) {
                break;
            }
        }
        // A stray quote runs on to the next one, and would swallow the rows between them.
        for bounds in &self.row.bounds {
            let span = self.row.whole().part(bounds.clone());
            if span.bytes().contains(&b'\n') && cell::quotation(span.bytes()).is_none() {
                return Err(span.failure(LEFT_OPEN));
            }
        }
        self.row.refuse_ditto_marks(|cell| cell.contains(&b'\n'))
    }

    /// Splits the line that starts at this offset of the row, and says whether the row ends with
    /// it. If not, the line's end stays in the row, as a part of the open cell.
    fn split_from(&mut self, mut offset: usize) -> bool {
        self.row.bytes.push(b'\n');
        // Only the cells' bounds are wanted, so their text is written here and dropped.
        let scratch = &mut [0; 64];
        while offset < self.row.bytes.len() {
            let cell_start = self.start_of_the_open_cell();
            if offset == cell_start && !self.row.bytes[offset].is_ascii_graphic() {
                offset += spaces_before_a_quotation(&self.row.bytes[offset..], self.separator);
            }
            let (result, read, _) = self.csv.read_field(&self.row.bytes[offset..], scratch);
            offset += read;
            if let ReadFieldResult::Field { record_end } = result {
                self.row.bounds.push(cell_start..offset - 1);
                if record_end {
                    self.row.bytes.pop();
                    return true;
                }
            }
        }
        false
    }

    fn start_of_the_open_cell(&self) -> usize {
        self.row.bounds.last().map_or(0, |cell| cell.end + 1)
    }

    fn failure_of_the_open_cell(&self, cause: &str) -> Failure {
        let place = self.row.whole().place(self.start_of_the_open_cell());
        place.failure(cause)
    }
}

/// The bytes of white space to pass over, if a quotation follows them. People type `x, "a, b"` and
/// mean two cells, though RFC 4180 makes it three.
fn spaces_before_a_quotation(cells: &[u8], separator: u8) -> usize {
    let ends_a_cell = |&byte: &u8| byte == separator || byte == b'\n';
    let (cell, rest) = cells.split_at(cells.iter().position(ends_a_cell).unwrap_or(0));
    let cell = String::from_utf8_lossy(cell);
    let text = cell.trim_start();
    // A quote that is all of its cell, and the last on its line, opens nothing.
    let is_a_ditto_mark = text.trim_end() == "\"" && !rest.contains(&b'"');
    if text.starts_with('"') && !is_a_ditto_mark {
        cell.len() - text.len()
    } else {
        0
    }
}
