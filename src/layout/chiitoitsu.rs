//! The states of the seven-pairs tables.

use super::read;

/// The tiles in a hand, between turns.
pub const HAND_TILES: u32 = 13;

/// The kinds of tile: nine in each of three suits, and seven honours.
pub const TILE_KINDS: u32 = 34;

/// The copies of each kind of tile.
pub const MAX_COPIES: u32 = 4;

/// The most pairs in a hand that has not won yet.
pub const MAX_PAIRS: u32 = HAND_TILES / 2;

/// The tiles unseen right after the deal.
pub const MAX_UNSEEN: u32 = TILE_KINDS * MAX_COPIES - HAND_TILES;

/// The most draws for which the chances of a position or a wait are known: a player's share of a whole round.
pub const MAX_POSITION_DRAWS: u32 = 18;

/// The prime by which the contest reduces its answers.
///
/// ```
/// # use pairodds::{chiitoitsu::MODULUS, hand};
/// let shape = hand!("1122m3344p567s12z").shape();
/// let (residue, exact) = (u64::from(shape.modular_draws()), shape.exact_draws());
/// assert_eq!(residue * exact.denominator() % u64::from(MODULUS), exact.numerator());
/// ```
pub const MODULUS: u32 = 1_000_000_007;

pub const SHAPES: usize = 28;
pub const POSITIONS: usize = 824;
/// The positions' chances are stored in two halves: a 16-bit chip has no `static` of 32 KiB.
pub const HALF_OF_POSITIONS: usize = POSITIONS / 2;

/// The third and fourth copies in a hand.
#[inline]
pub const fn spares(pairs: u32, singles: u32) -> u32 {
    (HAND_TILES.wrapping_sub(pairs.wrapping_mul(2))).wrapping_sub(singles)
}

/// Whether some hand has this shape: the tiles left over must fit on the pairs, two on each.
#[inline]
pub const fn is_shape(pairs: u32, singles: u32) -> bool {
    pairs <= MAX_PAIRS && singles <= HAND_TILES && spares(pairs, singles) <= 2 * pairs
}

/// The unseen tiles that pair one of the singles.
pub const fn pairing_copies(singles: u32) -> u32 {
    (MAX_COPIES - 1) * singles
}

/// The unseen tiles worth keeping as a new single, which takes a spare to give up for it.
pub const fn new_kind_copies(pairs: u32, singles: u32) -> u32 {
    match spares(pairs, singles) {
        0 => 0,
        _ => MAX_COPIES * (TILE_KINDS - pairs - singles),
    }
}

/// Every `(pairs, singles)`, in table order.
pub fn shapes() -> impl DoubleEndedIterator<Item = (u32, u32)> + Clone {
    (0..=MAX_PAIRS)
        .flat_map(|pairs| (0..=HAND_TILES).map(move |singles| (pairs, singles)))
        .filter(|&(pairs, singles)| is_shape(pairs, singles))
}

/// Every `(pairs, singles, unseen)`, in table order.
pub fn positions() -> impl DoubleEndedIterator<Item = (u32, u32, u32)> + Clone {
    shapes().flat_map(|(pairs, singles)| {
        (fewest_unseen(pairs, singles)..=MAX_UNSEEN).map(move |unseen| (pairs, singles, unseen))
    })
}

#[inline]
pub const fn shape_index(pairs: u32, singles: u32) -> usize {
    let without_spares = read(&LAST_SHAPE, pairs as usize) as u32;
    without_spares.wrapping_sub(spares(pairs, singles)) as usize
}

/// The smallest wall that still holds every tile that the shape can use.
#[inline]
pub const fn fewest_unseen(pairs: u32, singles: u32) -> u32 {
    read(&WALLS, shape_index(pairs, singles)).fewest_unseen as u32
}

#[inline]
pub const fn position_index(pairs: u32, singles: u32, unseen: u32) -> usize {
    let walls = read(&WALLS, shape_index(pairs, singles));
    let step = unseen.wrapping_sub(walls.fewest_unseen as u32);
    step.wrapping_add(walls.first_position as u32) as usize
}

/// Every `(copies, unseen)` of a wait, in table order.
pub fn waits() -> impl DoubleEndedIterator<Item = (u32, u32)> + Clone {
    (0..MAX_COPIES).flat_map(|copies| (copies..=MAX_UNSEEN).map(move |unseen| (copies, unseen)))
}

/// One copy has a run of `MAX_UNSEEN` waits, and each further copy has a run of one fewer.
#[inline]
pub const fn wait_index(copies: u32, unseen: u32) -> usize {
    let run_start = match copies {
        ..=1 => 0,
        2 => MAX_UNSEEN,
        _ => MAX_UNSEEN + (MAX_UNSEEN - 1),
    };
    unseen.wrapping_sub(copies).wrapping_add(run_start) as usize
}

/// One shape's run of positions.
#[derive(Clone, Copy)]
struct Walls {
    fewest_unseen: u16,
    first_position: u16,
}

/// For each number of pairs, the index of its shape with the most singles.
static LAST_SHAPE: [u8; MAX_PAIRS as usize + 1] = number_the_states().0;
static WALLS: [Walls; SHAPES] = number_the_states().1;

const fn number_the_states() -> ([u8; MAX_PAIRS as usize + 1], [Walls; SHAPES]) {
    let mut last_shape = [0; MAX_PAIRS as usize + 1];
    let mut walls = [Walls {
        fewest_unseen: 0,
        first_position: 0,
    }; SHAPES];
    let (mut shape, mut position) = (0, 0);
    let mut pairs = 0;
    while pairs <= MAX_PAIRS {
        let mut singles = 0;
        while singles <= HAND_TILES {
            if is_shape(pairs, singles) {
                let useful = pairing_copies(singles) + new_kind_copies(pairs, singles);
                last_shape[pairs as usize] = shape as u8;
                walls[shape].fewest_unseen = useful as u16;
                walls[shape].first_position = position as u16;
                shape += 1;
                position += (MAX_UNSEEN - useful + 1) as usize;
            }
            singles += 1;
        }
        pairs += 1;
    }
    assert!(shape == SHAPES && position == POSITIONS);
    (last_shape, walls)
}
