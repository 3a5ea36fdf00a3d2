//! The input as numbered lines, read in constant memory.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result, column};

const MAX_LINE_BYTES: usize = 4096;

pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    line: Line,
    after_carriage_return: bool,
}

pub struct Line {
    pub number: u64,
    /// Without the line end.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    column: usize,
}

impl Lines {
    /// Opens a file, or standard input for `-`. With `raw`, a byte order mark is not acted on.
    pub fn open(path: &Path, raw: bool) -> Result<Self> {
        let (name, mut source): (String, Box<dyn Read>) = if path == Path::new("-") {
            ("standard input".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            (name, Box::new(file))
        };
        if !raw {
            let mut decoder = DecodeReaderBytesBuilder::new();
            source = Box::new(decoder.utf8_passthru(true).strip_bom(true).build(source));
        }
        Ok(Self {
            name,
            reader: BufReader::with_capacity(1 << 16, source),
            line: Line {
                number: 0,
                bytes: Vec::new(),
            },
            after_carriage_return: false,
        })
    }

    /// The next line, which may end in LF, CRLF, CR or nothing.
    ///
    /// `out` is flushed before any wait for input, so whoever is typing sees each answer at once.
    #[inline]
    pub fn next(&mut self, out: &mut impl Write) -> Result<Option<&Line>> {
        let line = &mut self.line;
        line.number += 1;
        line.bytes.clear();
        loop {
            if self.reader.buffer().is_empty() {
                out.flush()?;
            }
            let chunk = (self.reader.fill_buf()).map_err(|error| unreadable(&self.name, &error))?;
            if chunk.is_empty() {
                return Ok((!line.bytes.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }

            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            line.bytes.extend_from_slice(&chunk[..length]);
            if line.bytes.len() > MAX_LINE_BYTES {
                let cause = format!("the line is longer than {MAX_LINE_BYTES} bytes (4 KiB)");
                return Err(line.place(MAX_LINE_BYTES).fault(cause));
            }
            if end.is_some() {
                self.after_carriage_return = chunk[length] == b'\r';
                self.reader.consume(length + 1);
                return Ok(Some(line));
            }
            self.reader.consume(length);
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}

impl Line {
    pub fn text(&self) -> Result<&str> {
        std::str::from_utf8(&self.bytes).map_err(|error| {
            let offset = error.valid_up_to();
            let byte = self.bytes[offset];
            let cause = format!("the byte {byte:#04x} is not UTF-8: save the file as UTF-8");
            self.place(offset).fault(cause)
        })
    }

    pub fn place(&self, offset: usize) -> Place {
        Place {
            line: self.number,
            column: column(&self.bytes, offset),
        }
    }
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn fault(self, cause: impl Display) -> Failure {
        let Self { line, column } = self;
        Failure::input(format_args!("line {line}, column {column}: {cause}"))
    }
}
