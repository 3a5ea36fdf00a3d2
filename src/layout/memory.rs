//! The states of the Memory tables.

/// The most cards on a board.
pub const MAX_CARDS: u32 = 2500;

/// The most pairs on a board.
pub const MAX_PAIRS: u32 = MAX_CARDS / 2;

/// The most pairs on a board whose chances are known.
pub const MAX_CHANCE_PAIRS: u32 = 128;

/// The most pairs left in a mid-game position.
pub const MAX_POSITION_PAIRS: u32 = 32;

/// The most pairs on a board that is solved for a player who forgets.
pub const MAX_FORGETFUL_PAIRS: u32 = 50;

#[inline]
pub const fn board_index(pairs: u32) -> usize {
    pairs.wrapping_sub(1) as usize
}

/// Every `(pairs_left, known_singles)`, in table order.
pub fn positions() -> impl DoubleEndedIterator<Item = (u32, u32)> + Clone {
    (0..=MAX_POSITION_PAIRS).flat_map(|left| (0..=left).map(move |known| (left, known)))
}

/// The positions form a triangle, with a row for each number of pairs left.
#[inline]
pub const fn position_index(pairs_left: u32, known_singles: u32) -> usize {
    let rows_above = pairs_left.wrapping_mul(pairs_left.wrapping_add(1)) >> 1;
    rows_above.wrapping_add(known_singles) as usize
}

/// The forgetful players form the same triangle without its tip, since no board is empty. Nobody
/// can use more faces than the board has pairs.
#[inline]
pub const fn forgetful_index(pairs: u32, faces: u32) -> usize {
    position_index(pairs, if faces < pairs { faces } else { pairs }).wrapping_sub(1)
}
