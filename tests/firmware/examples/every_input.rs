//! Calls each lookup with every valid input, while the host watches QEMU's trace.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::lookups::*;
use pairodds::chiitoitsu::{self, Shape};
use pairodds::memory;

fn valid<T>(answer: Option<T>) {
    assert!(black_box(answer).is_some());
}

#[cortex_m_rt::entry]
fn main() -> ! {
    for rows in 1..=2500 {
        for cols in (1..=2500 / rows).filter(|cols| rows * cols % 2 == 0) {
            valid(board_moves(rows, cols));
        }
    }
    for pairs in 1..=128 {
        // Every larger limit takes the same path as the last two.
        for moves in (0..=2 * pairs).chain([u32::MAX]) {
            valid(board_chance(2, pairs, moves));
        }
    }
    for p in memory::Position::all() {
        valid(position_moves(p.pairs_left(), p.known_singles()));
    }

    for pairs in 0..=6 {
        valid(shape_residue(pairs));
    }
    for s in Shape::all() {
        valid(shape_draws(s.pairs(), s.singles()));
        for draws in (0..=123).chain([u32::MAX]) {
            valid(shape_chance(s.pairs(), s.singles(), draws));
        }
        for first_kind in [0, 11, 21] {
            valid(hand_shape(&contest_text(s, first_kind)));
        }
    }
    for p in chiitoitsu::Position::all() {
        valid(position_draws(
            p.shape().pairs(),
            p.shape().singles(),
            p.unseen(),
        ));
    }
    semihosting::process::exit(0)
}

/// A hand of this shape, from the kinds that start at `first_kind`.
fn contest_text(shape: Shape, first_kind: u32) -> [u8; 26] {
    let kinds = (0..shape.pairs() + shape.singles())
        .chain(0..shape.pairs())
        .chain((0..shape.spares()).map(|spare| spare / 2));
    let mut text = [0; 26];
    for (tile, kind) in text.chunks_mut(2).zip(kinds) {
        let kind = (first_kind + kind) as usize;
        tile.copy_from_slice(&[b"123456789"[kind % 9], b"mpsz"[kind / 9]]);
    }
    text
}
