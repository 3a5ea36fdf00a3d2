//! A hand from its 34 counts, which are taken eight at a time as the bytes of a word.
//!
//! This earns its lines on a chip such as the Cortex-M0, which would otherwise take the counts one
//! by one. On a desktop it gains nothing: there the compiler turns a plain loop into vector
//! instructions, and that is as quick.

use super::counts::{Counts, FIELD_BITS, Held, KINDS, SUITS, suit_and_rank};
use super::{HandError, HandErrorKind, Size};
use crate::chiitoitsu::MAX_COPIES;
use crate::layout::read;

/// A 1 in every byte.
const ONES: u64 = u64::MAX / 0xff;

/// Always inlined, so that what the caller does not use is not worked out.
#[inline(always)]
pub const fn read_array(copies: &[u8; KINDS], size: Size) -> Result<Held, HandError> {
    let words = [
        eight::<0>(copies),
        eight::<8>(copies),
        eight::<16>(copies),
        eight::<24>(copies),
        u16::from_le_bytes([copies[32], copies[33]]) as u64,
    ];
    let (mut excess, mut tiles, mut next) = (0, 0_u64, 0);
    while next < words.len() {
        // A count of 128 or more may carry, but it has the top bit by itself.
        excess |= words[next] | words[next].wrapping_add(ONES * (0x7f - MAX_COPIES as u64));
        tiles = tiles.wrapping_add(words[next]);
        next += 1;
    }
    if excess & (ONES << 7) != 0 || !size.allows(sum_of_bytes(tiles) as usize) {
        return Err(refusal(copies, size));
    }
    let pairs = kinds_held::<2>(&words);
    Ok(Held {
        counts: Counts([
            pack(eight::<0>(copies), copies[8]),
            pack(eight::<9>(copies), copies[17]),
            pack(eight::<18>(copies), copies[26]),
            pack(eight::<26>(copies) >> 8, 0),
        ]),
        pairs,
        singles: kinds_held::<1>(&words).wrapping_sub(pairs),
    })
}

#[inline]
const fn eight<const AT: usize>(copies: &[u8; KINDS]) -> u64 {
    let low = [copies[AT], copies[AT + 1], copies[AT + 2], copies[AT + 3]];
    let high = [
        copies[AT + 4],
        copies[AT + 5],
        copies[AT + 6],
        copies[AT + 7],
    ];
    u32::from_le_bytes(low) as u64 | (u32::from_le_bytes(high) as u64) << 32
}

/// The bytes that are at least `COPIES`. Each is raised so that it then reaches 8.
#[inline]
const fn kinds_held<const COPIES: u64>(words: &[u64; 5]) -> u8 {
    let (mut eights, mut next) = (0_u64, 0);
    while next < words.len() {
        let raised = words[next].wrapping_add(const { ONES * (8 - COPIES) });
        eights = eights.wrapping_add(raised & (ONES << 3));
        next += 1;
    }
    sum_of_bytes(eights >> 3)
}

/// Four bytes fit a small chip's own multiplication, and the product's fourth is their sum.
#[inline]
const fn sum_of_bytes(word: u64) -> u8 {
    ((word.wrapping_add(word >> 32) as u32).wrapping_mul(ONES as u32) >> 24) as u8
}

/// A suit's word. The bytes close up into fields: in twos, then in fours, and then all eight.
#[inline]
const fn pack(one_to_eight: u64, nine: u8) -> u64 {
    let twos = (one_to_eight | one_to_eight >> 3) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos & 0x0000_ffff_0000_ffff) | (twos & 0xffff_0000_ffff_0000) >> 6;
    let all = (fours & 0xffff_ffff) | (fours >> 32) << (4 * FIELD_BITS);
    all << FIELD_BITS | (nine as u64) << (9 * FIELD_BITS)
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
