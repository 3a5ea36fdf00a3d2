//! Where an `r` may mark a red five: in `m`, `p` and `s`, on either side of a five, or after a
//! group that ends in one.
//!
//! A mark changes no count, so it is checked apart from them, and only in a text that has one.

use super::tally::suit;
use super::{HandError, HandErrorKind::MisplacedRed};

pub struct Marks {
    /// The last two bytes, in the order written.
    recent: (u8, u8),
    /// The open group's first mark. It is wrong if the group turns out to be of honours.
    first: Option<usize>,
    /// A mark with no five before it. It is wrong unless a five comes next.
    loose: Option<usize>,
}

impl Marks {
    pub const NONE: Self = Self {
        recent: (0, 0),
        first: None,
        loose: None,
    };

    /// Checks the marks of an ASCII text, as far as the byte at `last`.
    #[cold]
    pub const fn check(text: &[u8], last: usize) -> Result<(), HandError> {
        let mut marks = Self::NONE;
        let mut offset = 0;
        while offset < text.len() && offset <= last {
            if let Err(error) = marks.read(text[offset], offset) {
                return Err(error);
            }
            offset += 1;
        }
        marks.finish()
    }

    pub const fn read(&mut self, byte: u8, offset: usize) -> Result<(), HandError> {
        let before = self.recent;
        self.recent = (before.1, byte);
        match (self.loose.take(), self.first, suit(byte)) {
            (Some(loose), ..) if !is_five(byte) => return Err(MisplacedRed.at(loose)),
            (_, Some(first), Some(b'z')) => return Err(MisplacedRed.at(first)),
            (.., Some(_)) => self.first = None,
            (.., None) => {}
        }
        let follows_its_group =
            is_five(before.0) && matches!(suit(before.1), Some(b'm' | b'p' | b's'));
        if byte == b'r' && !follows_its_group {
            if self.first.is_none() {
                self.first = Some(offset);
            }
            if !is_five(before.1) {
                self.loose = Some(offset);
            }
        }
        Ok(())
    }

    pub const fn finish(&self) -> Result<(), HandError> {
        match self.loose {
            Some(loose) => Err(MisplacedRed.at(loose)),
            None => Ok(()),
        }
    }
}

const fn is_five(byte: u8) -> bool {
    matches!(byte, b'5' | b'0')
}
