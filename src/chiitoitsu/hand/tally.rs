//! Counts of tiles, packed so that one addition takes a whole group and one mask checks it.
//!
//! A suit is one word, with a five-bit field for each digit from 0 to 9.

use crate::chiitoitsu::MAX_COPIES;
use crate::layout::read;

/// What a tally is made from. A *symbol* is an index into this: a digit, or else a suit.
pub const SYMBOLS: [u8; 14] = *b"0123456789mpsz";
pub const MAN: u8 = 10;
pub const HONOURS: u8 = 13;

const FIELD_BITS: u32 = 5;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const TOP_BIT: u64 = 1 << (FIELD_BITS - 1);
/// A 1 in every field.
const ONES: u64 = (one(10) - 1) / FIELD;

const fn one(digit: u8) -> u64 {
    1 << (FIELD_BITS * digit as u32)
}

const fn field(word: u64, digit: u8) -> u64 {
    word.wrapping_shr(FIELD_BITS.wrapping_mul(digit as u32)) & FIELD
}

/// What each symbol adds to the open group.
static ADDS: [u64; SYMBOLS.len()] = {
    let mut adds = [0; SYMBOLS.len()];
    let mut digit = 0;
    while digit < MAN {
        adds[digit as usize] = one(digit);
        digit += 1;
    }
    // A 0 is a red five. It marks its own field too, so that `0z` is caught.
    adds[0] += one(5);
    adds
};

/// Why a symbol did not fit.
pub enum Misfit {
    /// It is no symbol, or a suit with no digits to take. The tally is unchanged.
    Refused,
    /// It is a suit that now has a copy too many of this digit.
    Excess { digit: u8 },
}

// Each field starts so high that its top bit comes on at the first copy too many: the fifth, or
// the first of an honour that does not exist. None carries within the first 16 tiles.
const NO_NUMBERS: u64 = ONES * (TOP_BIT - 1 - MAX_COPIES as u64);
const NO_HONOURS: u64 = NO_NUMBERS + (one(0) + one(8) + one(9)) * MAX_COPIES as u64;

/// A word for each symbol, though only those of the suits ever change.
pub struct Words([u64; SYMBOLS.len()]);

impl Words {
    /// A function, not a constant, which a small chip would need `memcpy` to load.
    #[inline]
    pub const fn empty() -> Self {
        let mut words = [0; SYMBOLS.len()];
        let [.., man, pin, sou, honours] = &mut words;
        [*man, *pin, *sou, *honours] = [NO_NUMBERS, NO_NUMBERS, NO_NUMBERS, NO_HONOURS];
        Self(words)
    }
}

/// The tiles read so far.
pub struct Tally<'a> {
    /// Borrowed, because an indexed array would keep the fields beside it out of registers.
    words: &'a mut [u64; SYMBOLS.len()],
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
    pub const fn push(&mut self, symbol: u8) -> Result<(), Misfit> {
        let index = symbol as usize;
        if index >= SYMBOLS.len() {
            return Err(Misfit::Refused);
        }
        let group = self.group.wrapping_add(ADDS[index]);
        if group == 0 {
            return Err(Misfit::Refused);
        }
        let is_digit = symbol < MAN;
        let (waiting, taken) = if is_digit { (group, 0) } else { (0, group) };
        let word = self.words[index].wrapping_add(taken);
        (self.group, self.words[index]) = (waiting, word);
        self.tiles = self.tiles.wrapping_add(is_digit as usize);

        if word & (ONES * TOP_BIT) == 0 {
            return Ok(());
        }
        let mut digit = 0;
        while digit < 9 && field(word, digit) < TOP_BIT {
            digit += 1;
        }
        Err(Misfit::Excess { digit })
    }

    #[inline]
    pub const fn has_open_group(&self) -> bool {
        self.group != 0
    }

    #[inline]
    pub const fn counts(&self) -> Counts {
        let [.., man, pin, sou, honours] = *self.words;
        Counts([
            man.wrapping_sub(NO_NUMBERS) & !FIELD,
            pin.wrapping_sub(NO_NUMBERS) & !FIELD,
            sou.wrapping_sub(NO_NUMBERS) & !FIELD,
            honours.wrapping_sub(NO_HONOURS) & !FIELD,
        ])
    }
}

/// The copies held of each kind. Field 0 is empty, so that equal hands have equal bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts([u64; 4]);

impl Counts {
    pub const fn copies(&self, suit: u8, rank: u8) -> u8 {
        field(read(&self.0, suit.wrapping_sub(MAN) as usize), rank) as u8
    }

    /// How many kinds are held at least `COPIES` times.
    #[inline]
    pub const fn kinds_held<const COPIES: u64>(&self) -> u32 {
        let mut held = 0_u64;
        let mut suit = 0;
        while suit < self.0.len() {
            let raised = self.0[suit].wrapping_add(const { ONES * (TOP_BIT - COPIES) });
            held = held.wrapping_add((raised >> (FIELD_BITS - 1)) & ONES);
            suit += 1;
        }
        // The product's last field is the sum of all ten.
        field(held.wrapping_mul(ONES), 9) as u32
    }
}
