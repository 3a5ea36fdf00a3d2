//! Lines, gathered into a sheet's rows and split into cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::lines::{Lines, MAX_BYTES, MAX_KIB};
use super::span::Span;
use crate::failure::Result;

/// A separator that no line holds, for a sheet of one column.
pub const NO_SEPARATOR: u8 = b'\r';

pub struct Splitter {
    csv: Reader,
    bytes: Vec<u8>,
    /// The offset just past each cell's separator.
    ends: Vec<usize>,
}

/// Its cells keep their quotes, so that an offset into one fits the file.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub whole: Span<'a>,
    ends: &'a [usize],
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        let mut csv = ReaderBuilder::new();
        csv.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self {
            csv: csv.build(),
            bytes: Vec::new(),
            ends: Vec::new(),
        }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<Row<'_>>> {
        let Some(first) = lines.next()? else {
            return Ok(None);
        };
        let number = first.line;
        self.bytes.clear();
        self.ends.clear();
        let mut is_whole = first.bytes().is_empty() || self.add(first.bytes());
        while !is_whole {
            let cause = match lines.next()?.map(Span::bytes) {
                Some(line) if self.bytes.len() + line.len() <= MAX_BYTES => {
                    is_whole = self.add(line);
                    continue;
                }
                Some(_) => {
                    format!("this quote is still open after {MAX_KIB} KiB, the most for a row")
                }
                None => "this quote is left open".into(),
            };
            let open = self.ends.last().copied().unwrap_or(0);
            return Err(Span::new(number, &self.bytes).place(open).failure(cause));
        }
        self.bytes.pop();
        let row = Row {
            whole: Span::new(number, &self.bytes),
            ends: &self.ends,
        };
        // A stray quote runs on to the next one, and would swallow the rows between them.
        if lines.lines_read() > number {
            if let Some(cell) = row.cells().find(|cell| runs_on(cell.bytes())) {
                return Err(cell.failure("this quote is left open"));
            }
        }
        Ok(Some(row))
    }

    /// Adds a line to the row, and says whether the row ends with it.
    fn add(&mut self, line: &[u8]) -> bool {
        let mut offset = self.bytes.len();
        self.bytes.extend_from_slice(line);
        self.bytes.push(b'\n');
        let unquoted = &mut [0; 64];
        while offset < self.bytes.len() {
            let (result, read, _) = self.csv.read_field(&self.bytes[offset..], unquoted);
            offset += read;
            if let ReadFieldResult::Field { record_end } = result {
                self.ends.push(offset);
                if record_end {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether a cell has several lines, and yet is not one quotation with its inner quotes doubled.
fn runs_on(cell: &[u8]) -> bool {
    let is_paired = |run: &[u8]| run[0] != b'"' || run.len() % 2 == 0;
    match cell.trim_ascii_end() {
        [b'"', inner @ .., b'"'] if inner.chunk_by(u8::eq).all(is_paired) => false,
        _ => cell.contains(&b'\n'),
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = Span<'a>> {
        let starts = [0].iter().chain(self.ends);
        starts
            .zip(self.ends)
            .map(move |(&start, end)| self.whole.part(start..end - 1))
    }
}
