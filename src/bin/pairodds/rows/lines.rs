//! The input as numbered lines, each read where it lies in the buffer.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::source::{Source, unreadable};
use super::span::Span;
use crate::failure::Result;
use crate::output::Output;

pub const MAX_KIB: usize = 64;
/// The most bytes in a line, and in a row of several lines.
pub const MAX_BYTES: usize = MAX_KIB << 10;
/// The byte order marks of UTF-8 and UTF-16.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub struct Lines<'a> {
    name: String,
    source: Box<dyn Read>,
    /// The output. It is flushed before any wait for input, so that whoever is typing sees each
    /// answer at once.
    out: &'a Output,
    /// The input that is read but not yet used: a part of a line, and one read. During a peek it
    /// grows by every line that is seen.
    buffer: Vec<u8>,
    /// Where the input in the buffer ends.
    end: usize,
    /// Whether the input has ended. A terminal can be read again after its end, which would take a
    /// second Ctrl-D.
    has_ended: bool,
    is_typed: bool,
    has_a_byte_order_mark: bool,
    is_peeking: bool,
    cursor: Cursor,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    lines_read: u64,
    offset: usize,
    is_after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path, out: &'a Output) -> Result<Self> {
        let source = Source::open(path)?;
        Ok(Self {
            name: source.name,
            is_typed: source.is_typed,
            source: source.bytes,
            out,
            buffer: Vec::new(),
            end: 0,
            has_ended: false,
            has_a_byte_order_mark: false,
            is_peeking: false,
            cursor: Cursor::default(),
        })
    }

    /// Drops a byte order mark, and turns the input into UTF-8 if the mark is that of UTF-16.
    pub fn decoded(mut self) -> Result<Self> {
        // Looking for the mark would wait for three bytes, which a first line that is typed may not
        // have.
        if self.is_typed {
            return Ok(self);
        }
        // The decoder does not tell whether it has dropped a mark, so the first bytes are looked at
        // here.
        let mut start = Vec::new();
        let read = self.source.by_ref().take(3).read_to_end(&mut start);
        read.map_err(|error| unreadable(&self.name, error))?;
        self.has_a_byte_order_mark = BYTE_ORDER_MARKS.iter().any(|mark| start.starts_with(mark));

        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        self.source = Box::new(decoder.build(io::Cursor::new(start).chain(self.source)));
        Ok(self)
    }

    pub fn has_a_byte_order_mark(&self) -> bool {
        self.has_a_byte_order_mark
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub fn lines_read(&self) -> u64 {
        self.cursor.lines_read
    }

    /// Whether `next` can answer with no wait for input.
    pub fn has_a_line_at_hand(&self) -> bool {
        let unread = &self.buffer[self.start_of_the_next_line()..self.end];
        self.has_ended || memchr::memchr2(b'\n', b'\r', unread).is_some()
    }

    /// Lets `look` read on, and then puts back all that it has read.
    pub fn peek<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let cursor = self.cursor;
        let was_peeking = self.is_peeking;
        self.is_peeking = true;
        let seen = look(self);
        self.is_peeking = was_peeking;
        self.cursor = cursor;
        seen
    }

    pub fn skip_past(&mut self, line: u64) -> Result<()> {
        for _ in self.lines_read()..line {
            self.next()?;
        }
        Ok(())
    }

    /// The next line, without its end: LF, CRLF, CR or nothing.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Span<'_>>> {
        let number = self.cursor.lines_read + 1;
        let line = loop {
            let start = self.start_of_the_next_line();
            let unread = &self.buffer[start..self.end];
            match memchr::memchr2(b'\n', b'\r', unread) {
                Some(length) if length <= MAX_BYTES => break start..start + length,
                _ if unread.len() > MAX_BYTES => {
                    let cause = format!("the line is longer than {MAX_KIB} KiB");
                    return Err(Span::new(number, unread).place(MAX_BYTES).failure(cause));
                }
                _ if !self.has_ended => self.read_more()?,
                _ if unread.is_empty() => return Ok(None),
                _ => break start..self.end,
            }
        };
        self.cursor = Cursor {
            lines_read: number,
            offset: self.end.min(line.end + 1),
            is_after_carriage_return: self.buffer.get(line.end) == Some(&b'\r'),
        };
        Ok(Some(Span::new(number, &self.buffer[line])))
    }

    /// Where the next line starts in the buffer. A line ends at its CR, so that nobody waits for an
    /// LF that may not come. If the LF does come, it is passed over here.
    fn start_of_the_next_line(&self) -> usize {
        let offset = self.cursor.offset;
        let unread = &self.buffer[offset..self.end];
        if self.cursor.is_after_carriage_return && unread.starts_with(b"\n") {
            offset + 1
        } else {
            offset
        }
    }

    fn read_more(&mut self) -> Result<()> {
        self.out.borrow_mut().flush()?;
        if !self.is_peeking {
            self.buffer.copy_within(self.cursor.offset..self.end, 0);
            self.end -= self.cursor.offset;
            self.cursor.offset = 0;
        }
        self.buffer.resize(self.end + MAX_BYTES, 0);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.has_ended = true,
            Ok(read) => self.end += read,
            // An interrupted read is tried again by `next`.
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(unreadable(&self.name, error)),
        }
        if self.lines_read() == 0 && starts_a_workbook(&self.buffer) {
            let cause = "it is a workbook or a zip file: save the sheet as CSV";
            return Err(unreadable(&self.name, cause));
        }
        Ok(())
    }
}

/// Whether the bytes start a zip file, as `.xlsx` and `.ods` are, or a workbook in the older
/// `.xls`.
fn starts_a_workbook(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'P', b'K', 3 | 5, 4 | 6, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]
    )
}
