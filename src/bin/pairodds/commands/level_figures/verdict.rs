//! What it takes to meet one of a level's limits.

use std::fmt;

use pairodds::Chance;
use pairodds::memory::{Board, MAX_LIMIT_FACES};

use crate::phrases::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Impossible,
    /// Even a perfect memory meets the limit too seldom.
    Luck,
    /// The fewest faces that a player must keep in mind.
    Faces(u32),
    /// It takes more faces than the move limits are stored for.
    ManyFaces,
}

impl Verdict {
    /// What it takes to clear the board within `moves` in this share of games, if the tables tell
    /// it.
    pub fn of(board: Board, moves: u32, percent: u32) -> Option<Self> {
        if moves < board.fewest_moves() {
            return Some(Self::Impossible);
        }
        let often_enough = Chance::ONE.billionths() / 100 * percent;
        if board.chance_within(moves).ok()?.billionths() < often_enough {
            return Some(Self::Luck);
        }
        for faces in 0..=MAX_LIMIT_FACES {
            if board.move_limit(percent, faces).ok()? <= moves {
                return Some(Self::Faces(faces));
            }
        }
        Some(Self::ManyFaces)
    }
}

/// `own_words::is_a_figure` must know each of these spellings.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Impossible => f.write_str("impossible"),
            Self::Luck => f.write_str("luck"),
            Self::Faces(faces) => f.write_str(&counted(faces, "face")),
            Self::ManyFaces => write!(f, "over {MAX_LIMIT_FACES} faces"),
        }
    }
}
