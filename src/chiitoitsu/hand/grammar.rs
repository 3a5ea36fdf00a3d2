//! The hand notation, read one ASCII byte at a time.
//!
//! ```text
//! hand   = (group | honour | separator)*
//! group  = digit+ suit "r"?        the "r" only after a 5 of m, p or s
//! ```
//!
//! Callers push the bytes in, because a `const fn` cannot pull them from an iterator.

use super::tally::{HONOURS, Misfit, SYMBOLS, Tally, Words};
use super::{Hand, HandError, HandErrorKind as Kind};
use crate::chiitoitsu::HAND_TILES;
use crate::layout::read;

const NO_SYMBOL: u8 = u8::MAX;

/// The digit or suit that each byte names.
static SYMBOL_OF: [u8; 256] = {
    let mut table = [NO_SYMBOL; 256];
    let mut symbol = 0;
    while symbol < SYMBOLS.len() {
        table[SYMBOLS[symbol] as usize] = symbol as u8;
        table[SYMBOLS[symbol].to_ascii_uppercase() as usize] = symbol as u8;
        symbol += 1;
    }
    table[b'h' as usize] = HONOURS;
    table[b'H' as usize] = HONOURS;
    table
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

pub struct Reader<'a> {
    tally: Tally<'a>,
    /// The last two bytes, in the order written.
    recent: (u8, u8),
}

impl<'a> Reader<'a> {
    #[inline]
    pub const fn new(empty: &'a mut Words) -> Self {
        Self {
            tally: Tally::new(empty),
            recent: (0, 0),
        }
    }

    #[inline]
    pub const fn read(&mut self, byte: u8) -> Result<(), Kind> {
        let before = self.recent;
        self.recent = (before.1, byte);

        let symbol = SYMBOL_OF[byte as usize];
        match self.tally.push(symbol) {
            Ok(()) => Ok(()),
            Err(Misfit::Excess { digit }) => self.excess(digit, symbol),
            Err(Misfit::Refused) => self.between_groups(byte, before),
        }
    }

    /// Whatever is neither a digit nor the suit of a group.
    #[inline]
    const fn between_groups(&mut self, byte: u8, before: (u8, u8)) -> Result<(), Kind> {
        let is_group_open = self.tally.has_open_group();
        match (byte, honour(byte)) {
            (_, Some(rank)) if !is_group_open => self.tile(rank, HONOURS),
            _ if is_separator(byte) && !is_group_open => Ok(()),
            (_, Some(_)) => Err(Kind::DigitsWithoutSuit),
            _ if is_separator(byte) => Err(Kind::DigitsWithoutSuit),
            (b'r', _) => match before {
                (b'5', b'm' | b'p' | b's' | b'M' | b'P' | b'S') => Ok(()),
                _ => Err(Kind::MisplacedRed),
            },
            _ if SYMBOL_OF[byte as usize] != NO_SYMBOL => Err(Kind::SuitWithoutDigits),
            (0x80.., _) => Err(Kind::NotAscii { byte }),
            _ => Err(Kind::UnknownCharacter {
                found: byte as char,
            }),
        }
    }

    /// Takes one whole tile, between groups.
    #[inline]
    pub const fn tile(&mut self, rank: u8, suit: u8) -> Result<(), Kind> {
        match (self.tally.push(rank), self.tally.push(suit)) {
            (_, Err(Misfit::Excess { digit })) => self.excess(digit, suit),
            _ => Ok(()),
        }
    }

    #[inline]
    const fn excess(&self, digit: u8, suit: u8) -> Result<(), Kind> {
        match (digit, suit) {
            // The count is now the fault to report, and the tally may have begun to carry.
            _ if self.tally.tiles > HAND_TILES as usize + 1 => Ok(()),
            (0 | 8 | 9, HONOURS) => Err(Kind::NoSuchHonour { rank: digit }),
            _ => Err(Kind::FifthCopy {
                rank: if digit == 0 { 5 } else { digit },
                suit: read(&SYMBOLS, suit as usize) as char,
            }),
        }
    }

    #[inline]
    pub const fn finish(&self, end: usize) -> Result<Hand, HandError> {
        let found = self.tally.tiles;
        if self.tally.has_open_group() {
            Err(Kind::DigitsWithoutSuit.at(end))
        } else if found != HAND_TILES as usize {
            Err(Kind::TileCount { found }.at(end))
        } else {
            Ok(Hand(self.tally.counts()))
        }
    }
}
