//! Text on the stack. A value is spelled whole before it is shown, so that a width can apply.

use core::fmt;

pub struct Text<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl<const CAPACITY: usize> Text<CAPACITY> {
    pub const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        length: 0,
    };

    /// Appends an ASCII character. Each caller's capacity holds its longest value.
    pub fn push(&mut self, ascii: u8) {
        self.bytes[self.length] = ascii;
        self.length += 1;
    }

    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }

    /// Shows it as an integer is shown: with a width, fill and alignment, but no precision.
    pub fn pad_as_number(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", self.as_str())
    }
}

impl<const CAPACITY: usize> fmt::Write for Text<CAPACITY> {
    fn write_str(&mut self, ascii: &str) -> fmt::Result {
        ascii.bytes().for_each(|byte| self.push(byte));
        Ok(())
    }
}
