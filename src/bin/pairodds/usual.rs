//! The figures and names that the commands give when nobody asks for others.

/// A third, two thirds and all of the draws that a player gets in a four-player game.
pub const USUAL_DRAWS: [u32; 3] = [6, 12, 18];

/// The faces kept in mind by a poor, a fair and a good memory.
pub const USUAL_FACES: [u32; 3] = [2, 4, 7];

/// The share of games that a report's move limits and a level's verdicts are for.
pub const USUAL_PERCENT: u32 = 80;
