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

/// The most faces for which a forgetful player's move limits are known.
pub const MAX_LIMIT_FACES: u32 = 10;

/// Move limits are stored for each multiple of this that lies between 0% and 100%.
pub const PERCENT_STEP: u32 = 5;
pub const LIMIT_STEPS: u32 = 100 / PERCENT_STEP - 1;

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

/// The move limits go by faces, then by pairs, and then by `step`, which is 1 for the lowest
/// percentage.
#[inline]
pub const fn limit_index(pairs: u32, faces: u32, step: u32) -> usize {
    let row = faces.wrapping_mul(MAX_FORGETFUL_PAIRS).wrapping_add(pairs);
    let first = row.wrapping_sub(1).wrapping_mul(LIMIT_STEPS);
    first.wrapping_add(step).wrapping_sub(1) as usize
}
