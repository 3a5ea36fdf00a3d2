//! Digits and suits, counted as they are read: one addition takes a group, and one mask checks it.

use super::counts::{Counts, FIELD, FIELD_BITS, ONES, SUITS, TOP_BIT, one};
use crate::chiitoitsu::MAX_COPIES;
use crate::layout::read;

/// Each digit has a slot, and after those each suit has one.
const DIGITS: usize = 10;
const SLOTS: usize = DIGITS + SUITS.len();
const NO_SLOT: u8 = u8::MAX;

static SLOT_OF: [u8; 256] = {
    let mut table = [NO_SLOT; 256];
    let mut slot = 0;
    while slot < SLOTS {
        let byte = match slot.checked_sub(DIGITS) {
            None => b'0' + slot as u8,
            Some(suit) => SUITS[suit],
        };
        table[byte as usize] = slot as u8;
        table[byte.to_ascii_uppercase() as usize] = slot as u8;
        slot += 1;
    }
    table[b'h' as usize] = table[b'z' as usize];
    table[b'H' as usize] = table[b'z' as usize];
    table
};

/// What each slot adds to the open group.
static ADDS: [u64; SLOTS] = {
    let mut adds = [0; SLOTS];
    let mut digit = 0;
    while digit < DIGITS {
        adds[digit] = one(digit as u8);
        digit += 1;
    }
    // A 0 is a red five. It marks its own field too, so that `0z` is caught.
    adds[0] += one(5);
    adds
};

/// The one of the `SUITS` that this byte spells.
pub const fn suit(byte: u8) -> Option<u8> {
    match SLOT_OF[byte as usize] as usize {
        slot @ DIGITS..SLOTS => Some(read(&SUITS, slot.wrapping_sub(DIGITS))),
        _ => None,
    }
}

/// Why a byte did not fit.
pub enum Misfit {
    /// It is no digit or suit, or a suit with no digits to take. The tally is unchanged.
    Refused,
    /// It is a suit that now has a copy too many of this digit.
    Excess { digit: u8 },
}

// Each field starts so high that its top bit comes on at the first copy too many: the fifth, or
// the first of an honour that does not exist. None carries within the first 16 tiles.
const NUMBERS_BIAS: u64 = ONES * (TOP_BIT - 1 - MAX_COPIES as u64);
const HONOURS_BIAS: u64 = NUMBERS_BIAS + (one(0) + one(8) + one(9)) * MAX_COPIES as u64;

/// A word for each slot, though only those of the suits ever change.
pub struct Words([u64; SLOTS]);

impl Words {
    /// A function, not a constant, which a small chip would need `memcpy` to load.
    #[inline]
    pub const fn empty() -> Self {
        let mut words = [0; SLOTS];
        let [.., man, pin, sou, honours] = &mut words;
        [*man, *pin, *sou, *honours] = [NUMBERS_BIAS, NUMBERS_BIAS, NUMBERS_BIAS, HONOURS_BIAS];
        Self(words)
    }
}

/// The tiles read so far.
pub struct Tally<'a> {
    /// Borrowed, because an indexed array would keep the fields beside it out of registers.
    words: &'a mut [u64; SLOTS],
    /// The digits that are waiting for their suit.
    group: u64,
    /// Every digit so far. They are no more than the bytes read, so this cannot wrap.
    pub tiles: usize,
}

impl<'a> Tally<'a> {
    #[inline]
    pub const fn new(Words(words): &'a mut Words) -> Self {
        Self {
            words,
            group: 0,
            tiles: 0,
        }
    }

    /// A digit joins the open group, and a suit takes that group.
    ///
    /// Both go through the same steps, because where a group ends cannot be predicted, and a
    /// branch on it costs more than the idle work does.
    #[inline]
    pub const fn push(&mut self, byte: u8) -> Result<(), Misfit> {
        let slot = SLOT_OF[byte as usize] as usize;
        if slot >= SLOTS {
            return Err(Misfit::Refused);
        }
        let group = self.group.wrapping_add(ADDS[slot]);
        if group == 0 {
            return Err(Misfit::Refused);
        }
        let is_digit = slot < DIGITS;
        let (waiting, taken) = if is_digit { (group, 0) } else { (0, group) };
        let word = self.words[slot].wrapping_add(taken);
        (self.group, self.words[slot]) = (waiting, word);
        self.tiles = self.tiles.wrapping_add(is_digit as usize);

        if word & (ONES * TOP_BIT) == 0 {
            return Ok(());
        }
        let (mut digit, mut fields) = (0, word);
        while digit < 9 && fields & TOP_BIT == 0 {
            (digit, fields) = (digit + 1, fields >> FIELD_BITS);
        }
        Err(Misfit::Excess { digit })
    }

    /// Takes each digit that the open group has 16 times down to 8, which is still too many.
    #[inline]
    pub const fn keep_from_carrying(&mut self) {
        self.group = self
            .group
            .wrapping_sub((self.group & (ONES * TOP_BIT)) >> 1);
    }

    #[inline]
    pub const fn has_open_group(&self) -> bool {
        self.group != 0
    }

    #[inline]
    pub const fn counts(&self) -> Counts {
        let [.., man, pin, sou, honours] = *self.words;
        Counts([
            man.wrapping_sub(NUMBERS_BIAS) & !FIELD,
            pin.wrapping_sub(NUMBERS_BIAS) & !FIELD,
            sou.wrapping_sub(NUMBERS_BIAS) & !FIELD,
            honours.wrapping_sub(HONOURS_BIAS) & !FIELD,
        ])
    }
}
