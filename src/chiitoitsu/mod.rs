//! Seven pairs (*chiitoitsu*), played as solitaire.
//!
//! You hold 13 tiles, draw from the other 123, and discard until the 14 are seven pairs of
//! different kinds. A [`Hand`] has a [`Shape`], which alone decides the odds; a [`Position`] is a
//! shape later in the game. A [`Hand14`] has drawn, and knows what to discard. A [`Wait`] is a ready
//! hand that knows how many of its winning tiles are left.
//!
//! In a real game, start from a [`Round`]. It takes the wall and the [`Tiles`] that you can see, and
//! gives the tile to throw and the hand's chance, as two [`Bounds`].
//!
//! **There are no opponents, no calls and no other way to win, and every useful tile is still
//! unseen.** Once copies of your singles are gone, a stored chance is an upper bound, but only in
//! solitaire. [At a table](crate::docs::at_a_table) the odds can be lower or higher: someone
//! else may win first, but you may win on a discard, or learn from what the others throw.
//!
//! ```
//! use pairodds::chiitoitsu::Hand;
//!
//! let shape = "1122m 3344p 5566s 7z".parse::<Hand>()?.shape();
//! assert_eq!(shape.expected_draws().to_f64(), 31.0);
//! assert_eq!(shape.chance_within(18).billionths(), 380_545_303);
//! # Ok::<(), pairodds::chiitoitsu::HandError>(())
//! ```

mod bounds;
mod error;
mod hand;
mod position;
mod round;
mod shape;
mod wait;

pub use crate::layout::chiitoitsu::{
    HAND_TILES, MAX_COPIES, MAX_PAIRS, MAX_POSITION_DRAWS, MAX_UNSEEN, MODULUS, TILE_KINDS,
};
pub use crate::layout::round::{MAX_HIDDEN, MAX_WALL};
pub use bounds::Bounds;
pub use error::Error;
pub use hand::{
    Hand, Hand14, HandError, HandErrorKind, Kinds, KindsIter, Tiles, kind_index, kind_name,
};
pub use position::Position;
pub use round::{MIN_HIDDEN, Round};
pub use shape::Shape;
pub use wait::Wait;
