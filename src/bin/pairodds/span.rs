//! How long a game can last. A stored 0 or 1 may be rounded; these bounds are exact.

use std::ops::RangeInclusive;

use pairodds::chiitoitsu::{MAX_UNSEEN, Shape};
use pairodds::memory::Board;

/// At best every move matches. At worst each pair but the last also costs a miss.
pub fn moves(board: Board) -> RangeInclusive<u32> {
    board.pairs()..=2 * board.pairs() - 1
}

/// At best every draw helps. At worst the three winning tiles are the last in the wall.
pub fn draws(shape: Shape) -> RangeInclusive<u32> {
    shape.shanten() + 1..=MAX_UNSEEN - 2
}
