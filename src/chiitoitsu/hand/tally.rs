//! Counts of tiles, packed so that one addition takes a whole group and one mask checks it.
//!
//! A suit is one word, with a five-bit field for each digit from 0 to 9.

use crate::chiitoitsu::MAX_COPIES;
use crate::layout::read;

const FIELD_BITS: u32 = 5;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const TOP_BIT: u64 = 1 << (FIELD_BITS - 1);
/// A 1 in every field.
const ONES: u64 = (one(10) - 1) / FIELD;

const fn one(digit: u8) -> u64 {
    1_u64.wrapping_shl(FIELD_BITS.wrapping_mul(digit as u32))
}

const fn field(word: u64, digit: u8) -> u64 {
    word.wrapping_shr(FIELD_BITS.wrapping_mul(digit as u32)) & FIELD
}

#[derive(Clone, Copy)]
pub enum Suit {
    Man,
    Pin,
    Sou,
    Honour,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Man, Self::Pin, Self::Sou, Self::Honour];

    pub const fn letter(self) -> char {
        b"mpsz"[self as usize] as char
    }
}

/// Digits that are waiting for their suit.
#[derive(Clone, Copy)]
pub struct Group(u64);

impl Group {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn with(self, digit: u8) -> Self {
        // A 0 is a red five. It marks its own field too, so that `0z` is caught.
        static ADDS: [u64; 10] = {
            let mut adds = [one(0) + one(5); 10];
            let mut digit = 1;
            while digit < adds.len() {
                adds[digit] = one(digit as u8);
                digit += 1;
            }
            adds
        };
        Self(self.0.wrapping_add(read(&ADDS, digit as usize)))
    }
}

/// The tiles read so far.
///
/// Each field starts so high that its top bit comes on at the first copy too many: the fifth, or
/// the first of an honour that does not exist. No field carries within the first 16 tiles.
pub struct Tally([u64; 4]);

impl Tally {
    const NUMBERS: u64 = ONES * (TOP_BIT - 1 - MAX_COPIES as u64);
    const HONOURS: u64 = Self::NUMBERS + (one(0) + one(8) + one(9)) * MAX_COPIES as u64;
    pub const EMPTY: Self = Self([Self::NUMBERS, Self::NUMBERS, Self::NUMBERS, Self::HONOURS]);

    #[inline]
    pub const fn add(&mut self, group: Group, suit: Suit) {
        self.0[suit as usize] = self.0[suit as usize].wrapping_add(group.0);
    }

    /// The lowest digit of this suit that has a copy too many.
    #[inline]
    pub const fn excess(&self, suit: Suit) -> Option<u8> {
        let mut excess = self.0[suit as usize] & (ONES * TOP_BIT);
        let mut digit = 0_u8;
        while excess != 0 {
            if excess & TOP_BIT != 0 {
                return Some(digit);
            }
            excess >>= FIELD_BITS;
            digit = digit.wrapping_add(1);
        }
        None
    }

    #[inline]
    pub const fn counts(&self) -> Counts {
        let mut counts = [0; 4];
        let mut suit = 0;
        while suit < counts.len() {
            counts[suit] = self.0[suit].wrapping_sub(Self::EMPTY.0[suit]) & !FIELD;
            suit += 1;
        }
        Counts(counts)
    }
}

/// The copies held of each kind. Field 0 is empty, so that equal hands have equal bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts([u64; 4]);

impl Counts {
    pub const fn copies(&self, suit: Suit, rank: u8) -> u8 {
        field(self.0[suit as usize], rank) as u8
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
