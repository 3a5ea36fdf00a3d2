//! The input as numbered lines, each read where it lies in a buffer that does not grow.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::span::Span;
use crate::failure::{Failure, Result};

pub const MAX_KIB: usize = 64;
/// The limit on a line, and on a row of several.
pub const MAX_BYTES: usize = MAX_KIB << 10;

pub struct Lines {
    name: String,
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    filled: usize,
    /// A terminal can be read again after its end, which would take a second Ctrl-D.
    has_ended: bool,
    pub is_typed: bool,
    /// While this is set, the lines read are kept, and `cursor` may be put back to any of them.
    pub is_looking_ahead: bool,
    pub cursor: Cursor,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub lines_read: u64,
    offset: usize,
    is_after_carriage_return: bool,
}

impl Lines {
    /// Opens a file, or standard input for `-`. With `raw`, a byte order mark is not acted on.
    pub fn open(path: &Path, raw: bool) -> Result<Self> {
        let (name, is_typed, mut source): (String, _, Box<dyn Read>) = if path == Path::new("-") {
            (
                "standard input".into(),
                io::stdin().is_terminal(),
                Box::new(io::stdin()),
            )
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            (name, file.is_terminal(), Box::new(file))
        };
        // The decoder waits for three bytes, which a first line that is typed may not have.
        if !raw && !is_typed {
            let mut decoder = DecodeReaderBytesBuilder::new();
            source = Box::new(decoder.utf8_passthru(true).strip_bom(true).build(source));
        }
        Ok(Self {
            name,
            source,
            buffer: Vec::new(),
            filled: 0,
            has_ended: false,
            is_typed,
            is_looking_ahead: false,
            cursor: Cursor::default(),
        })
    }

    /// The next line, without its end: LF, CRLF, CR or nothing.
    ///
    /// `out` is flushed before any wait for input, so whoever is typing sees each answer at once.
    #[inline(always)]
    pub fn next(&mut self, out: &mut impl Write) -> Result<Option<Span<'_>>> {
        let number = self.cursor.lines_read + 1;
        let (start, end) = loop {
            let unread = &self.buffer[self.cursor.offset..self.filled];
            let skipped =
                usize::from(self.cursor.is_after_carriage_return && unread.starts_with(b"\n"));
            let (start, unread) = (self.cursor.offset + skipped, &unread[skipped..]);
            match memchr::memchr2(b'\n', b'\r', unread) {
                Some(length) if length <= MAX_BYTES => break (start, start + length),
                _ if unread.len() > MAX_BYTES => {
                    let cause = format!("the line is longer than {MAX_KIB} KiB");
                    return Err(Span::new(number, unread).place(MAX_BYTES).fault(cause));
                }
                _ if !self.has_ended => self.read_more(out)?,
                _ if unread.is_empty() => return Ok(None),
                _ => break (start, self.filled),
            }
        };
        self.cursor = Cursor {
            lines_read: number,
            offset: self.filled.min(end + 1),
            is_after_carriage_return: self.buffer.get(end) == Some(&b'\r'),
        };
        Ok(Some(Span::new(number, &self.buffer[start..end])))
    }

    fn read_more(&mut self, out: &mut impl Write) -> Result<()> {
        out.flush()?;
        if !self.is_looking_ahead {
            self.buffer.copy_within(self.cursor.offset..self.filled, 0);
            self.filled -= std::mem::take(&mut self.cursor.offset);
        }
        self.buffer.resize(self.filled + MAX_BYTES, 0);
        let read = self.source.read(&mut self.buffer[self.filled..]);
        let read = read.map_err(|error| unreadable(&self.name, &error))?;
        self.filled += read;
        self.has_ended = read == 0;
        Ok(())
    }
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}
