//! Memory, also called Concentration.
//!
//! Shuffled pairs lie face down. A move turns one card and then another, and a match stays up.
//! A [`Board`] is a game at its start; a [`Position`] is one under way. The player forgets nothing,
//! except in [`Board::expected_moves_remembering`], [`Board::move_limit`] and [`Board::star_limits`].
//!
//! ```
//! use pairodds::memory::Board;
//!
//! let board = Board::new(4, 4)?;
//! assert_eq!(board.expected_moves().to_f64(), 12.392984792984793);
//! assert_eq!(board.chance_within(12)?.billionths(), 550_199_924);
//! # Ok::<(), pairodds::memory::Error>(())
//! ```

mod board;
mod error;
mod position;

pub use crate::layout::memory::{
    MAX_CARDS, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS,
    MAX_POSITION_PAIRS,
};
pub use board::Board;
pub use error::Error;
pub use position::Position;
