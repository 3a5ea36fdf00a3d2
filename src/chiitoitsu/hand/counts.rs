//! The copies held of each kind, packed so that one addition or mask serves a whole suit.
//!
//! A suit is one word, with a five-bit field for each digit from 0 to 9.

use core::fmt;

use super::{HandError, HandErrorKind, Size};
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

impl Counts {
    #[inline]
    pub const fn from_array(copies: &[u8; KINDS], size: Size) -> Result<Self, HandError> {
        let (mut tiles, mut most, mut kind) = (0_u8, 0, 0);
        while kind < KINDS {
            tiles = tiles.wrapping_add(copies[kind]);
            most = if copies[kind] > most {
                copies[kind]
            } else {
                most
            };
            kind += 1;
        }
        if most > MAX_COPIES as u8 || tiles != size as u8 {
            return Err(refusal(copies, size));
        }
        Ok(Self([
            pack::<0, RANKS>(copies),
            pack::<RANKS, { 2 * RANKS }>(copies),
            pack::<{ 2 * RANKS }, { 3 * RANKS }>(copies),
            pack::<{ 3 * RANKS }, KINDS>(copies),
        ]))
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
        match [held::<3>(m), held::<3>(p), held::<3>(s), held::<3>(z)] {
            [0, 0, 0, 0] => Self([m & ONES, p & ONES, s & ONES, z & ONES]),
            with_a_spare => Self(with_a_spare),
        }
    }

    /// The kinds that are held twice or more, and those that are held once.
    #[inline]
    pub const fn pairs_and_singles(&self) -> (u32, u32) {
        let pairs = self.kinds_held::<2>();
        (pairs, self.kinds_held::<1>().wrapping_sub(pairs))
    }

    #[inline]
    const fn kinds_held<const COPIES: u64>(&self) -> u32 {
        let (mut by_rank, mut suit) = (0_u64, 0);
        while suit < SUITS.len() {
            by_rank = by_rank.wrapping_add(held::<COPIES>(self.0[suit]));
            suit += 1;
        }
        // Five fields fit a small chip's own multiplication, and the product's fifth is their sum.
        let folded = by_rank.wrapping_add(by_rank >> (5 * FIELD_BITS)) as u32;
        field(folded.wrapping_mul(ONES as u32) as u64, 4) as u32
    }

    /// Sorted and compact, as `1122m37z`.
    pub fn spelled(self) -> Text<{ Size::AfterDraw as usize + SUITS.len() }> {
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
const fn held<const COPIES: u64>(word: u64) -> u64 {
    (word.wrapping_add(const { ONES * (TOP_BIT - COPIES) }) >> (FIELD_BITS - 1)) & ONES
}

/// The word for the suit whose kinds are `FIRST..END`.
#[inline]
const fn pack<const FIRST: usize, const END: usize>(copies: &[u8; KINDS]) -> u64 {
    let (mut word, mut kind) = (0, END);
    while kind > FIRST {
        kind -= 1;
        word = (word | copies[kind] as u64) << FIELD_BITS;
    }
    word
}

/// What is wrong with these counts: the same as with their tiles, read in order as text.
#[cold]
const fn refusal(copies: &[u8; KINDS], size: Size) -> HandError {
    let (mut tiles, mut kind) = (0_usize, 0);
    while kind < KINDS {
        let with_the_fifth = tiles.wrapping_add(MAX_COPIES as usize + 1);
        if copies[kind] > MAX_COPIES as u8 && !size.is_overrun_by(with_the_fifth) {
            let (suit, rank) = suit_and_rank(kind);
            let suit = read(&SUITS, suit) as char;
            return HandErrorKind::FifthCopy { rank, suit }.at(kind);
        }
        tiles = tiles.wrapping_add(copies[kind] as usize);
        kind += 1;
    }
    size.miscount(tiles).at(KINDS)
}

/// A kind's index into `SUITS`, and its rank. A division would be a library call on a small chip.
const fn suit_and_rank(kind: usize) -> (usize, u8) {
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
