//! The copies held of each kind, packed so that one addition or mask serves a whole suit.
//!
//! A suit is one word, with a five-bit field for each digit from 0 to 9.

use core::fmt;

use super::Size;
use crate::chiitoitsu::{MAX_COPIES, TILE_KINDS};
use crate::layout::read;
use crate::text::Text;

pub const KINDS: usize = TILE_KINDS as usize;
pub const SUITS: [u8; 4] = *b"mpsz";
const RANKS: usize = 9;

pub const FIELD_BITS: u32 = 5;
pub const FIELD: u64 = (1 << FIELD_BITS) - 1;
pub const TOP_BIT: u64 = 1 << (FIELD_BITS - 1);
/// A 1 in every field.
pub const ONES: u64 = (one(10) - 1) / FIELD;

/// A 1 in this digit's field.
pub const fn one(digit: u8) -> u64 {
    1 << (FIELD_BITS * digit as u32)
}

const fn field(word: u64, digit: u8) -> u64 {
    word.wrapping_shr(FIELD_BITS.wrapping_mul(digit as u32)) & FIELD
}

/// A word for each of the `SUITS`. Field 0 is empty, so that equal hands have equal bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts(pub [u64; 4]);

/// A hand's counts, and the two numbers that decide its odds.
///
/// `pairs` and `singles` could be worked out from `counts`. They are stored so that `read_array` can
/// count them straight from its array. If the caller then asks only for the shape, `counts` is never
/// used, and the compiler leaves out the work of packing it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Held {
    pub counts: Counts,
    /// The kinds that are held twice or more.
    pub pairs: u8,
    pub singles: u8,
}

impl Counts {
    pub const NONE: Self = Self([0; 4]);

    pub const fn add_one(&mut self, kind: usize) {
        let (suit, rank) = suit_and_rank(kind);
        let one = 1_u64.wrapping_shl(FIELD_BITS.wrapping_mul(rank as u32));
        self.0[suit & 3] = self.0[suit & 3].wrapping_add(one);
    }

    /// With one more of this kind, unless that is a fifth copy or there is no such kind.
    #[inline]
    pub const fn with(mut self, kind: usize) -> Option<Self> {
        if kind >= KINDS || self.copies(kind) as u32 >= MAX_COPIES {
            return None;
        }
        self.add_one(kind);
        Some(self)
    }

    pub const fn remove_one(&mut self, kind: usize) {
        let (suit, rank) = suit_and_rank(kind);
        let one = 1_u64.wrapping_shl(FIELD_BITS.wrapping_mul(rank as u32));
        self.0[suit & 3] = self.0[suit & 3].wrapping_sub(one);
    }

    pub const fn to_array(self) -> [u8; KINDS] {
        let mut copies = [0; KINDS];
        let mut kind = 0;
        while kind < KINDS {
            copies[kind] = self.copies(kind);
            kind += 1;
        }
        copies
    }

    pub const fn copies(self, kind: usize) -> u8 {
        let (suit, rank) = suit_and_rank(kind);
        field(read(&self.0, suit), rank) as u8
    }

    /// One of each kind with a spare or, if there is none, of each single.
    #[inline]
    pub const fn spares_or_singles(self) -> Self {
        let [m, p, s, z] = self.0;
        match [
            at_least::<3>(m),
            at_least::<3>(p),
            at_least::<3>(s),
            at_least::<3>(z),
        ] {
            [0, 0, 0, 0] => Self([m & ONES, p & ONES, s & ONES, z & ONES]),
            with_a_spare => Self(with_a_spare),
        }
    }

    #[inline]
    pub const fn held(self) -> Held {
        let pairs = self.kinds_held::<2>();
        Held {
            counts: self,
            pairs: pairs as u8,
            singles: self.kinds_held::<1>().wrapping_sub(pairs) as u8,
        }
    }

    #[inline]
    const fn kinds_held<const COPIES: u64>(&self) -> u32 {
        let (mut by_rank, mut suit) = (0_u64, 0);
        while suit < SUITS.len() {
            by_rank = by_rank.wrapping_add(at_least::<COPIES>(self.0[suit]));
            suit += 1;
        }
        sum_of_fields(by_rank)
    }

    /// How many tiles there are. That may not fit a field, so the ranks are added in fields twice as wide.
    #[inline]
    pub const fn tiles(self) -> u32 {
        const WIDE_BITS: u32 = 2 * FIELD_BITS;
        const EVEN_FIELDS: u64 = (one(0) + one(2) + one(4) + one(6) + one(8)) * FIELD;
        let [m, p, s, z] = self.0;
        let by_rank = m.wrapping_add(p).wrapping_add(s).wrapping_add(z);
        let five = (by_rank & EVEN_FIELDS).wrapping_add((by_rank >> FIELD_BITS) & EVEN_FIELDS);
        let three = five.wrapping_add(five >> (3 * WIDE_BITS)) as u32;
        let sum = three.wrapping_add(three >> WIDE_BITS);
        sum.wrapping_add(three >> (2 * WIDE_BITS)) & ((1 << WIDE_BITS) - 1)
    }

    /// The first kind that is there, where none is there twice.
    #[inline]
    pub const fn first(self) -> Option<usize> {
        let mut suit = 0;
        while suit < SUITS.len() {
            let word = self.0[suit];
            if word != 0 {
                // The fields below the lowest that is set, but for field 0.
                let lower_ranks = word.wrapping_sub(1) & !word & (ONES - 1);
                return Some((suit * RANKS).wrapping_add(sum_of_fields(lower_ranks) as usize));
            }
            suit += 1;
        }
        None
    }

    /// Up to 14 tiles, sorted and compact, as `1122m37z`.
    pub fn spelled(self) -> Text<{ Size::AfterDraw as usize + SUITS.len() }> {
        self.spelled_within()
    }

    pub fn spelled_within<const BYTES: usize>(self) -> Text<BYTES> {
        let mut text = Text::EMPTY;
        for (mut word, suit) in self.0.into_iter().zip(SUITS).filter(|&(word, _)| word != 0) {
            while word != 0 {
                let lowest_rank = (word.trailing_zeros() / FIELD_BITS) as u8;
                word -= one(lowest_rank);
                text.push(b'0' + lowest_rank);
            }
            text.push(suit);
        }
        text
    }
}

/// A 1 in each field of the word that is at least `COPIES`.
#[inline]
pub const fn at_least<const COPIES: u64>(word: u64) -> u64 {
    (word.wrapping_add(const { ONES * (TOP_BIT - COPIES) }) >> (FIELD_BITS - 1)) & ONES
}

/// The sum must fit a field.
#[inline]
pub const fn sum_of_fields(word: u64) -> u32 {
    // Five fields fit a small chip's own multiplication, and the product's fifth is their sum.
    let folded = word.wrapping_add(word >> (5 * FIELD_BITS)) as u32;
    field(folded.wrapping_mul(ONES as u32) as u64, 4) as u32
}

/// A kind's index into `SUITS`, and its rank. A division would be a library call on a small chip.
pub const fn suit_and_rank(kind: usize) -> (usize, u8) {
    let suit = match kind {
        0..9 => 0,
        9..18 => 1,
        18..27 => 2,
        _ => 3,
    };
    (suit, kind.wrapping_sub(suit * RANKS).wrapping_add(1) as u8)
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelled().as_str())
    }
}
