//! Lines, gathered into a sheet's rows and split into cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::Span;
use super::lines::{Lines, MAX_BYTES, MAX_KIB};
use crate::failure::Result;

/// A separator that no line holds, for a sheet of one column.
pub const NO_SEPARATOR: u8 = b'\r';

pub struct Splitter {
    separator: u8,
    csv: Reader,
    bytes: Vec<u8>,
    /// The offset just past each cell's separator.
    ends: Vec<usize>,
}

/// Its cells keep their quotes, so that an offset into one fits the file.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub whole: Span<'a>,
    pub separator: u8,
    ends: &'a [usize],
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        let mut csv = ReaderBuilder::new();
        csv.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self {
            separator,
            csv: csv.build(),
            bytes: Vec::new(),
            ends: Vec::new(),
        }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<Row<'_>>> {
        let Some(first) = lines.next()? else {
            return Ok(None);
        };
        let (number, mut is_whole) = (first.line, self.start(first.bytes()));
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
        let row = self.row(number);
        // A stray quote runs on to the next one, and would swallow the rows between them.
        if lines.lines_read() > number {
            if let Some(cell) = row.cells().find(|cell| runs_on(*cell)) {
                return Err(cell.failure("this quote is left open"));
            }
        }
        Ok(Some(row))
    }

    /// The row that `next` would give, if it is a sound one.
    pub fn peek(&mut self, lines: &mut Lines) -> Option<Row<'_>> {
        lines.peek(|lines| self.next(lines).ok().flatten())
    }

    /// The row in some text that is read already.
    pub fn split(&mut self, text: Span) -> Option<Row<'_>> {
        self.start(text.bytes()).then(|| self.row(text.line))
    }

    fn row(&self, line: u64) -> Row<'_> {
        Row {
            whole: Span::new(line, self.bytes.strip_suffix(b"\n").unwrap_or_default()),
            separator: self.separator,
            ends: &self.ends,
        }
    }

    fn start(&mut self, line: &[u8]) -> bool {
        self.bytes.clear();
        self.ends.clear();
        if line.contains(&b'"') {
            self.csv.reset();
            return self.add(line);
        }
        // With no quote in it, a row is split in a fraction of the time.
        self.bytes.extend(line.iter().chain(b"\n"));
        let separators = memchr::memchr_iter(self.separator, line).chain([line.len()]);
        self.ends.extend(separators.map(|offset| offset + 1));
        true
    }

    /// Adds a line to the row, and says whether the row ends with it.
    fn add(&mut self, line: &[u8]) -> bool {
        let mut offset = self.bytes.len();
        self.bytes.extend_from_slice(line);
        self.bytes.push(b'\n');
        let unquoted = &mut [0; 64];
        while offset < self.bytes.len() {
            let starts_a_cell = offset == self.ends.last().copied().unwrap_or(0);
            if starts_a_cell && !self.bytes[offset].is_ascii_graphic() {
                offset += spaces_before_a_quotation(&self.bytes[offset..], self.separator);
            }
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

/// People type `x, "a, b"` and mean two cells, though RFC 4180 makes it three. A quote that is all
/// of its cell, and the last on its line, is only a ditto mark.
fn spaces_before_a_quotation(cells: &[u8], separator: u8) -> usize {
    let is_cell_end = |byte: &u8| [separator, b'\n'].contains(byte);
    let (cell, rest) = cells.split_at(cells.iter().position(is_cell_end).unwrap_or(0));
    let start = cell.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = start.trim_start();
    let is_ditto = text.trim_end() == "\"" && start.len() == cell.len() && !rest.contains(&b'"');
    match text.starts_with('"') && !is_ditto {
        true => start.len() - text.len(),
        false => 0,
    }
}

/// Whether a cell has several lines, and yet is not one quotation with its inner quotes doubled.
fn runs_on(cell: Span) -> bool {
    let is_paired = |run: &[u8]| run[0] != b'"' || run.len() % 2 == 0;
    match cell.lossy().trim().as_bytes() {
        [b'"', inner @ .., b'"'] if inner.chunk_by(u8::eq).all(is_paired) => false,
        _ => cell.bytes().contains(&b'\n'),
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = Span<'a>> {
        let bounds = [0].iter().chain(self.ends).zip(self.ends);
        bounds.map(move |(&start, end)| self.whole.part(start..end - 1))
    }

    pub fn filled(self) -> impl Iterator<Item = Span<'a>> {
        self.cells().filter(|cell| cell.is_filled())
    }

    pub fn filled_cell(self, index: usize) -> Option<Span<'a>> {
        self.cells().nth(index).filter(|cell| cell.is_filled())
    }

    /// Whether it is the `|---|:-:|` under a Markdown table's header.
    pub fn is_a_rule(self) -> bool {
        self.separator == b'|' && (self.whole.bytes().iter()).all(|byte| b"|-: \t".contains(byte))
    }
}
