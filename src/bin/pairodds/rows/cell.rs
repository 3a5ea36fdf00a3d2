//! A cell of a row, without the quotes, escapes and padding of its sheet's layout.

use std::borrow::Cow;
use std::fmt::Display;

use super::bars::Style;
use super::fault::Parsed;
use super::guard::before_its_guard;
use super::layout::Layout;
use super::marks::{inside_its_emphasis, is_a_mark, without_any_emphasis};
use super::span::Span;
use super::text::{self, is_space, trimmed};
use crate::failure::{Failure, Result};

pub struct Cell<'a> {
    /// The cell as the file has it, with its quotes and padding.
    written: Span<'a>,
    text: Cow<'a, [u8]>,
    is_between_bars: bool,
}

impl<'a> Cell<'a> {
    #[inline(always)]
    pub fn decode(written: Span<'a>, layout: Layout) -> Self {
        let bytes = written.bytes();
        let text = match layout {
            Layout::Csv(_) => match quotation(bytes) {
                Some(inside) => unescaped(inside, b"\"\""),
                None => Cow::Borrowed(trimmed(bytes, |symbol| symbol == ' ')),
            },
            // A program prints no emphasis, so in its table `__init__` keeps its underscores.
            Layout::Drawn(drawing) if drawing.style == Style::Terminal => {
                unescaped(bytes.trim_ascii(), b"\\|")
            }
            Layout::Drawn(_) => unescaped(inside_its_emphasis(bytes.trim_ascii()), b"\\|"),
        };
        Self {
            written,
            text,
            is_between_bars: layout.has_bars(),
        }
    }

    /// The text that the cell's writer put in it, which need not be UTF-8. Spaces inside quotes are
    /// a part of it.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The part of the cell's text that is read. It has no guard and, between bars, no emphasis.
    #[inline(always)]
    pub fn value(&self) -> Cow<'_, [u8]> {
        let text = trimmed(before_its_guard(&self.text).unwrap_or(&self.text), is_space);
        if self.is_between_bars && text.iter().any(|&byte| is_a_mark(byte.into())) {
            return Cow::Owned(without_any_emphasis(text));
        }
        Cow::Borrowed(text)
    }

    pub fn lossy(&self) -> Cow<'_, str> {
        match self.value() {
            Cow::Borrowed(value) => String::from_utf8_lossy(value),
            Cow::Owned(value) => Cow::Owned(String::from_utf8_lossy(&value).into()),
        }
    }

    /// The cell's text as a column's name. It keeps any marks of emphasis, which may tell two names
    /// apart.
    pub fn name(&self) -> String {
        text::name(&self.written.lossy())
    }

    /// Whether the cell has only spaces, separators and quotes. A lone quote mark may stand for the
    /// cell above, so it is not blank.
    pub fn is_blank(&self) -> bool {
        let value = &*self.value();
        text::has_only_gaps_and_quotes(value) && value != b"\""
    }

    /// Whether the cell is neither blank nor what R or pandas prints in an empty cell.
    #[inline(always)]
    pub fn is_filled(&self) -> bool {
        // Most cells that are read start with a digit. Those are filled, so they need not be
        // trimmed to tell.
        let starts_with_a_digit = self.text.first().is_some_and(u8::is_ascii_digit);
        starts_with_a_digit
            || (!self.is_blank() && !matches!(&*self.value(), b"NA" | b"nan" | b"NaN"))
    }

    /// What the parser makes of the cell's value. A fault becomes a failure at its line and column.
    pub fn parse<T>(&self, parser: impl FnOnce(&str) -> Parsed<T>) -> Result<T> {
        let value = &*self.value();
        let parsed = match std::str::from_utf8(value) {
            Ok(value) => parser(value),
            Err(_) => return self.written.parse(parser),
        };
        parsed.or_else(|fault| {
            // If the cell has bytes that are no text, those are likelier to be the cause than the
            // fault is.
            self.written.text()?;
            let offset = offset_as_written(self.written.bytes(), value, fault.offset);
            Err(self.written.place(offset).failure(fault.cause))
        })
    }

    pub fn failure(&self, cause: impl Display) -> Failure {
        self.written.failure(cause)
    }
}

/// What stands between the quotes, if the whole cell is one quotation. Quotes inside it stay
/// doubled.
pub fn quotation(cell: &[u8]) -> Option<&[u8]> {
    if cell.first().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    let inside = match cell {
        [b'"', inside @ .., b'"'] => inside,
        _ => trimmed(cell, is_space)
            .strip_prefix(b"\"")?
            .strip_suffix(b"\"")?,
    };
    let is_doubled = |run: &[u8]| run[0] != b'"' || run.len() % 2 == 0;
    (!inside.contains(&b'"') || inside.chunk_by(u8::eq).all(is_doubled)).then_some(inside)
}

/// The text as a quoted cell, with its own quotes doubled.
pub fn in_quotes(text: &[u8]) -> Vec<u8> {
    // At worst, every byte is a quote that is doubled.
    let mut inside = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(text, &mut inside, b'"', b'"', true);
    [b"\"", &inside[..length], b"\""].concat()
}

/// Replaces each two-byte escape in the text, such as `""`, with its second byte.
fn unescaped<'a>(text: &'a [u8], escape: &[u8; 2]) -> Cow<'a, [u8]> {
    if !text.contains(&escape[1]) {
        return Cow::Borrowed(text);
    }
    let mut plain = Vec::new();
    let mut start = 0;
    for found in memchr::memmem::find_iter(text, escape) {
        plain.extend_from_slice(&text[start..found]);
        start = found + 1;
    }
    plain.extend_from_slice(&text[start..]);
    Cow::Owned(plain)
}

/// Turns an offset into a cell's value into one into the cell as it is written. Decoding only drops
/// bytes, so the written cell has all of the value's bytes, in their order.
fn offset_as_written(written: &[u8], value: &[u8], offset: usize) -> usize {
    let mut found = 0;
    for (place, byte) in written.iter().enumerate() {
        if found == value.len() || (found == offset && *byte == value[found]) {
            return place;
        }
        if *byte == value[found] {
            found += 1;
        }
    }
    written.len()
}
