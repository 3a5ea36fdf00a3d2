//! A four-player round, and the states of the tables of singles that are kept.

use super::read;

/// The longest live wall after a discard. The deal leaves 70 tiles, and the dealer has drawn one.
pub const MAX_WALL: u32 = 69;

/// The unseen tiles beside the wall until somebody calls: three hands, and the dead wall but for its
/// dora indicator.
pub const MAX_HIDDEN: u32 = 52;

const PLAYERS: u32 = 4;
const WALLS: u32 = MAX_WALL + 1;

/// The ways to give 0 to 3 copies to the three tiles beside five pairs, and to the five beside four.
const SETS_OF_THREE: u32 = 20;
const SETS_OF_FIVE: u32 = 56;
pub const KEPT_CHANCES: usize = ((SETS_OF_THREE + SETS_OF_FIVE) * WALLS) as usize;

/// Under four pairs, only the singles with all three copies left are kept. Beside three pairs they
/// are 0 to 7, and so on down to no pairs, where they are 0 to 13.
const SETS_OF_WHOLE_SINGLES: u32 = 8 + 10 + 12 + 14;
pub const KEPT_WHOLE_CHANCES: usize = (SETS_OF_WHOLE_SINGLES * WALLS) as usize;

/// The draws of a player who has just discarded.
#[inline]
pub const fn draws_left(wall: u32) -> u32 {
    wall / PLAYERS
}

/// How many of a hand's singles have so many copies left.
#[derive(Clone, Copy)]
pub struct LiveSingles {
    pub one_or_more: u32,
    pub two_or_more: u32,
    pub three: u32,
}

/// This table has five pairs and then four, and a run of walls for each set of copies. For any other
/// number of pairs there is no index.
#[inline]
pub const fn kept_index(pairs: u32, singles: LiveSingles, wall: u32) -> Option<usize> {
    // Each count is at most the one before it. So the sets with a lower first count make a pyramid,
    // and those that share the first but have a lower second make a triangle.
    static PYRAMIDS: [u8; 6] = [0, 1, 4, 10, 20, 35];
    static TRIANGLES: [u8; 6] = [0, 1, 3, 6, 10, 15];
    let first_set = match pairs {
        5 => 0,
        4 => SETS_OF_THREE,
        _ => return None,
    };
    let set = first_set
        .wrapping_add(read(&PYRAMIDS, singles.one_or_more as usize) as u32)
        .wrapping_add(read(&TRIANGLES, singles.two_or_more as usize) as u32)
        .wrapping_add(singles.three);
    Some(set.wrapping_mul(WALLS).wrapping_add(wall) as usize)
}

/// This table is for hands of 0 to 3 pairs, in that order. Each has a run of walls for each number of
/// singles that have all three copies left.
#[inline]
pub const fn kept_whole_index(pairs: u32, singles: LiveSingles, wall: u32) -> usize {
    static FIRST_SETS: [u8; 4] = [0, 14, 14 + 12, 14 + 12 + 10];
    let set = (read(&FIRST_SETS, pairs as usize) as u32).wrapping_add(singles.three);
    set.wrapping_mul(WALLS).wrapping_add(wall) as usize
}
