//! The hand notation, read one ASCII byte at a time.
//!
//! ```text
//! hand   = (group | honour | separator)*
//! group  = digit+ suit
//! ```
//!
//! [`Marks`] checks the red marks among them. Callers push the bytes in, because a `const fn` cannot
//! pull them from an iterator.

use super::counts::Counts;
use super::red::Marks;
use super::tally::{Misfit, Tally, Words, suit};
use super::{HandError, HandErrorKind as Kind, Size};

#[inline]
pub const fn read_ascii(text: &[u8], size: Size) -> Result<Counts, HandError> {
    let mut words = Words::empty();
    let mut reader = Reader::new(&mut words, size);
    let mut offset = 0;
    while offset < text.len() {
        if let Err(kind) = reader.read(text[offset]) {
            return Err(match Marks::check(text, offset) {
                Ok(()) => kind.at(offset),
                Err(earlier) => earlier,
            });
        }
        offset += 1;
    }
    if reader.has_red_marks {
        if let Err(error) = Marks::check(text, offset) {
            return Err(error);
        }
    }
    reader.finish(text.len())
}

/// The digit of the honour that mjai writes with this letter.
const fn honour(letter: u8) -> Option<u8> {
    match letter {
        b'E' => Some(b'1'),
        b'S' => Some(b'2'),
        b'W' => Some(b'3'),
        b'N' => Some(b'4'),
        b'P' => Some(b'5'),
        b'F' => Some(b'6'),
        b'C' => Some(b'7'),
        _ => None,
    }
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';' | b'+')
}

pub struct Reader<'a> {
    tally: Tally<'a>,
    size: Size,
    has_red_marks: bool,
}

impl<'a> Reader<'a> {
    #[inline]
    pub const fn new(empty: &'a mut Words, size: Size) -> Self {
        Self {
            tally: Tally::new(empty),
            size,
            has_red_marks: false,
        }
    }

    #[inline]
    pub const fn read(&mut self, byte: u8) -> Result<(), Kind> {
        // A hand that is long enough to carry is refused for its length.
        if self.size.is_any() {
            self.tally.keep_from_carrying();
        }
        match self.tally.push(byte) {
            Ok(()) => Ok(()),
            Err(Misfit::Excess { digit }) => self.excess(digit, byte),
            Err(Misfit::Refused) => self.between_groups(byte),
        }
    }

    /// Whatever is no part of a group.
    #[inline]
    const fn between_groups(&mut self, byte: u8) -> Result<(), Kind> {
        let is_group_open = self.tally.has_open_group();
        match (byte, honour(byte)) {
            (_, Some(digit)) if !is_group_open => {
                match (self.tally.push(digit), self.tally.push(b'z')) {
                    (_, Err(Misfit::Excess { digit })) => self.excess(digit, b'z'),
                    _ => Ok(()),
                }
            }
            (b'r', _) => {
                self.has_red_marks = true;
                Ok(())
            }
            _ if is_separator(byte) && !is_group_open => Ok(()),
            (_, Some(_)) => Err(Kind::DigitsWithoutSuit),
            _ if is_separator(byte) => Err(Kind::DigitsWithoutSuit),
            _ if suit(byte).is_some() => Err(Kind::SuitWithoutDigits),
            (0x80.., _) => Err(Kind::NotAscii { byte }),
            _ => Err(Kind::UnknownCharacter {
                found: byte as char,
            }),
        }
    }

    #[inline]
    const fn excess(&self, digit: u8, letter: u8) -> Result<(), Kind> {
        match (digit, suit(letter)) {
            // The count is now the fault to report, and the tally may have begun to carry.
            _ if self.size.is_overrun_by(self.tally.tiles) => Ok(()),
            (0 | 8 | 9, Some(b'z')) | (_, None) => Err(Kind::NoSuchHonour { rank: digit }),
            (_, Some(suit)) => Err(Kind::FifthCopy {
                rank: if digit == 0 { 5 } else { digit },
                suit: suit as char,
            }),
        }
    }

    #[inline]
    pub const fn finish(&self, end: usize) -> Result<Counts, HandError> {
        if self.tally.has_open_group() {
            Err(Kind::DigitsWithoutSuit.at(end))
        } else if !self.size.allows(self.tally.tiles) {
            Err(self.size.miscount(self.tally.tiles).at(end))
        } else {
            Ok(self.tally.counts())
        }
    }
}
