//! A piece of the input that knows where it stands.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use super::fault::{Parsed, column_after};
use super::text;
use crate::failure::{Failure, Result};

/// A line, a row of a sheet, or one of its cells.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    /// The line on which the row starts.
    pub line: u64,
    /// The row as far as the span's end. Any lines in it are joined by LF.
    row: &'a [u8],
    start: usize,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    column: usize,
}

impl<'a> Span<'a> {
    pub fn new(line: u64, row: &'a [u8]) -> Self {
        Self {
            line,
            row,
            start: 0,
        }
    }

    pub fn part(self, range: Range<usize>) -> Self {
        Self {
            row: &self.row[..self.start + range.end],
            start: self.start + range.start,
            ..self
        }
    }

    pub fn bytes(self) -> &'a [u8] {
        &self.row[self.start..]
    }

    pub fn text(self) -> Result<&'a str> {
        let bytes = self.bytes();
        let offset = match std::str::from_utf8(bytes) {
            Err(error) => error.valid_up_to(),
            // UTF-16 with no byte order mark is valid UTF-8, with a NUL in every other byte.
            Ok(text) => match text.find('\0') {
                Some(nul) => nul,
                None => return Ok(text),
            },
        };
        let byte = bytes[offset];
        let cause = format!("the byte {byte:#04x} is not UTF-8 text: save the file as UTF-8");
        Err(self.place(offset).failure(cause))
    }

    pub fn lossy(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }

    /// What the parser makes of the span's text. A fault becomes a failure at its line and column.
    pub fn parse<T>(self, parser: impl FnOnce(&str) -> Parsed<T>) -> Result<T> {
        parser(self.text()?).map_err(|fault| self.place(fault.offset).failure(fault.cause))
    }

    /// Whether the span is a line with nothing to read.
    pub fn is_blank_or_a_fence(self) -> bool {
        text::has_only_gaps_and_quotes(self.bytes()) || text::looks_like_a_fence(self.bytes())
    }

    /// A failure at the span's start.
    pub fn failure(self, cause: impl Display) -> Failure {
        self.place(0).failure(cause)
    }

    pub fn place(self, offset: usize) -> Place {
        let mut lines = self.row[..self.start + offset].rsplit(|&byte| byte == b'\n');
        let last = lines.next().unwrap_or_default();
        Place {
            line: self.line + lines.count() as u64,
            column: column_after(last),
        }
    }

    pub fn end(self) -> Place {
        self.place(self.bytes().len())
    }
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn failure(self, cause: impl Display) -> Failure {
        let Self { line, column } = self;
        Failure::Input(format!("line {line}, column {column}: {cause}"))
    }
}
