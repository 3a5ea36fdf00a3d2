//! The commands, each of which turns hands, boards or tables into output.

pub mod batch;
pub mod c_header;
pub mod export;
pub mod report;
pub mod solve;

use pairodds::memory::Board;

/// A third, two thirds and all of the draws that a player gets in a four-player game.
const USUAL_DRAWS: [u32; 3] = [6, 12, 18];
/// The faces kept in mind by a poor, a fair and a good memory.
const USUAL_FACES: [u32; 3] = [2, 4, 7];

/// Each percentage that has a move limit for this player, rising, with that limit.
fn limits(board: Board, faces: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..100).filter_map(move |percent| Some((percent, board.move_limit(percent, faces).ok()?)))
}
