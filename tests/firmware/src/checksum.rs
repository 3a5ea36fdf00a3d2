//! Everything that the library can answer, folded into numbers that chips can compare.

use core::fmt::{self, Write};
use core::hint::black_box;

use pairodds::chiitoitsu::{self, Hand, Shape};
use pairodds::memory::{self, Board};
use pairodds::{Expectation, Fraction};

/// FNV-1a, over text, so that neither byte order nor the width of `usize` is part of the input.
struct Checksum(u32);

impl Checksum {
    const EMPTY: Self = Self(0x811c_9dc5);

    fn add(&mut self, value: impl fmt::Debug) {
        write!(self, "{value:?};").unwrap();
    }

    fn add_mean(&mut self, mean: Expectation) {
        self.add((mean.to_bits(), mean.thousandths()));
    }

    fn add_draws(&mut self, mean: Expectation, exact: Fraction, residue: u32) {
        self.add_mean(mean);
        self.add((exact, residue));
    }

    fn add_hands(&mut self, texts: &[&str]) {
        for text in black_box(texts) {
            let hand = text.parse::<Hand>();
            self.add(hand.map(|hand| (hand, hand.shape(), Hand::from_counts(&hand.counts()))));
        }
    }
}

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        Ok(())
    }
}

/// Every entry of every table, sizes whose product wraps, and hands in ASCII.
pub fn tables() -> u32 {
    let mut sum = Checksum::EMPTY;
    for board in Board::all() {
        sum.add_mean(board.expected_moves());
    }
    for board in Board::all().take(129) {
        for moves in (0..=256).chain([65_546]) {
            sum.add(board.chance_within(moves));
        }
    }
    for position in memory::Position::all() {
        sum.add_mean(position.expected_moves());
    }
    for s in Shape::all() {
        sum.add_draws(s.expected_draws(), s.exact_draws(), s.modular_draws());
        for draws in (0..=123).chain([65_546]) {
            sum.add(s.chance_within(draws));
        }
    }
    for p in chiitoitsu::Position::all() {
        sum.add_draws(p.expected_draws(), p.exact_draws(), p.modular_draws());
    }

    let sides = black_box([
        0,
        1,
        2,
        3,
        50,
        51,
        2500,
        2501,
        65_535,
        65_536,
        (1 << 31) + 2,
        u32::MAX,
    ]);
    for rows in sides {
        for cols in sides {
            sum.add(Board::new(rows, cols));
        }
    }
    sum.add_hands(&[
        "1m9m1p9p1s9s1z2z3z4z5z6z7z",
        "1m1m4m5m1p4m2m2m2p2p2s2s2z",
        "2222m5555p8888s1z",
        "1m 1m 5pr 0P, 99s E E S S P P C",
        "05555p1234m5678s",
        "1122m3344p5566s8z",
        "1122m3344p5566s77z",
    ]);
    sum.0
}

/// Hands that only the `unicode` feature can read.
pub fn unicode() -> u32 {
    let mut sum = Checksum::EMPTY;
    sum.add_hands(&[
        "🀇🀇🀈🀈🀙🀙🀐🀐🀀🀀🀆🀆🀄\u{fe0f}",
        "１１２２ｍ\u{3000}3344筒，5566索中",
        "1122m3344p5566s🀢",
    ]);
    sum.0
}
