//! The hand notation, read one ASCII byte at a time.
//!
//! ```text
//! hand   = (group | honour | separator)*
//! group  = digit+ suit "r"?        the "r" only after a 5 of m, p or s
//! ```
//!
//! Callers push the bytes in, because a `const fn` cannot pull them from an iterator.

use super::tally::{Group, Suit, Tally};
use super::{Hand, HandError, HandErrorKind as Kind};
use crate::chiitoitsu::HAND_TILES;

/// The suit that each byte names after digits. A table, because suits come in no guessable order.
static SUITS: [Option<Suit>; 256] = {
    let mut suits = [None; 256];
    let mut byte = 0;
    while byte < suits.len() {
        suits[byte] = match (byte as u8).to_ascii_lowercase() {
            b'm' => Some(Suit::Man),
            b'p' => Some(Suit::Pin),
            b's' => Some(Suit::Sou),
            b'z' | b'h' => Some(Suit::Honour),
            _ => None,
        };
        byte += 1;
    }
    suits
};

/// The rank of the honour that mjai writes with this letter.
const fn honour(letter: u8) -> Option<u8> {
    match letter {
        b'E' => Some(1),
        b'S' => Some(2),
        b'W' => Some(3),
        b'N' => Some(4),
        b'P' => Some(5),
        b'F' => Some(6),
        b'C' => Some(7),
        _ => None,
    }
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';')
}

pub struct Reader {
    tally: Tally,
    /// The tiles so far, counting the open group. No more than the bytes read, so it cannot wrap.
    tiles: usize,
    group: Group,
    /// Where the open group began, if there is one.
    group_offset: Option<usize>,
    /// The last two bytes, in the order written.
    recent: [u8; 2],
}

impl Reader {
    pub const NEW: Self = Self {
        tally: Tally::EMPTY,
        tiles: 0,
        group: Group::EMPTY,
        group_offset: None,
        recent: [0; 2],
    };

    /// Takes the next byte. Errors will place it at `offset`.
    #[inline]
    pub const fn read(&mut self, byte: u8, offset: usize) -> Result<(), HandError> {
        let before = self.recent;
        self.recent = [before[1], byte];

        if byte.is_ascii_digit() {
            self.digit(byte & 0xF, offset);
            return Ok(());
        }
        if let (Some(start), Some(suit)) = (self.group_offset, SUITS[byte as usize]) {
            return self.close_group(suit, start);
        }
        let kind = match (honour(byte), self.group_offset) {
            (None, _) if byte == b'r' => match before {
                [b'5', b'm' | b'p' | b's' | b'M' | b'P' | b'S'] => return Ok(()),
                _ => Kind::MisplacedRed,
            },
            (None, _) if SUITS[byte as usize].is_some() => Kind::SuitWithoutDigits,
            (None, _) if !byte.is_ascii() => Kind::NotAscii { byte },
            (None, _) if !is_separator(byte) => Kind::UnknownCharacter {
                found: byte as char,
            },
            (_, Some(start)) => return Err(Kind::DigitsWithoutSuit.at(start)),
            (None, None) => return Ok(()),
            (Some(rank), None) => return self.tile(Suit::Honour, rank, offset),
        };
        Err(kind.at(offset))
    }

    /// Takes one whole tile, between groups.
    #[inline]
    pub const fn tile(&mut self, suit: Suit, rank: u8, offset: usize) -> Result<(), HandError> {
        self.digit(rank, offset);
        self.close_group(suit, offset)
    }

    #[inline]
    const fn digit(&mut self, digit: u8, offset: usize) {
        if self.group_offset.is_none() {
            self.group_offset = Some(offset);
        }
        self.group = self.group.with(digit);
        self.tiles = self.tiles.wrapping_add(1);
    }

    #[inline]
    const fn close_group(&mut self, suit: Suit, start: usize) -> Result<(), HandError> {
        self.tally.add(self.group, suit);
        (self.group, self.group_offset) = (Group::EMPTY, None);

        let kind = match (self.tally.excess(suit), suit) {
            (None, _) => return Ok(()),
            // By now the count is the fault to report, and the tally is no longer reliable.
            _ if self.tiles > HAND_TILES as usize + 1 => return Ok(()),
            (Some(rank @ (0 | 8 | 9)), Suit::Honour) => Kind::NoSuchHonour { rank },
            (Some(digit), _) => Kind::FifthCopy {
                rank: if digit == 0 { 5 } else { digit },
                suit: suit.letter(),
            },
        };
        Err(kind.at(start))
    }

    /// The hand, once the text has ended at `offset`.
    #[inline]
    pub const fn finish(&self, offset: usize) -> Result<Hand, HandError> {
        if let Some(start) = self.group_offset {
            Err(Kind::DigitsWithoutSuit.at(start))
        } else if self.tiles != HAND_TILES as usize {
            Err(Kind::TileCount { found: self.tiles }.at(offset))
        } else {
            Ok(Hand(self.tally.counts()))
        }
    }
}
