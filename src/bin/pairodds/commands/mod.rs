//! The commands, each of which turns hands, boards or tables into output.

pub mod batch;
pub mod c_header;
pub mod export;
pub mod report;
pub mod solve;

/// A third, two thirds and all of the draws that a player gets in a four-player game.
const USUAL_DRAWS: [u32; 3] = [6, 12, 18];
/// The faces kept in mind by a poor, a fair and a good memory.
const USUAL_FACES: [u32; 3] = [2, 4, 7];
