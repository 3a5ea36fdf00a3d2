use core::fmt;

use super::{
    HAND_TILES, MAX_COPIES, MAX_PAIRS, MAX_POSITION_DRAWS, MAX_UNSEEN, MAX_WALL, MIN_HIDDEN, Shape,
    TILE_KINDS, kind_name,
};
use crate::layout::chiitoitsu::fewest_unseen;

/// Why there is no such shape, position, wait, round or chance.
///
/// ```
/// # use pairodds::chiitoitsu::Shape;
/// assert_eq!(
///     Shape::new(2, 4).unwrap_err().to_string(),
///     "with pairs = 2, a hand of 13 tiles has 5 to 9 singles, not 4",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the values that were refused")]
pub enum Error {
    /// The pairs are over [`MAX_PAIRS`].
    TooManyPairs { pairs: u32 },
    /// No hand has that many singles beside those pairs.
    SinglesOutOfRange { pairs: u32, singles: u32 },
    /// The unseen tiles are over [`MAX_UNSEEN`].
    TooManyUnseen { unseen: u32 },
    /// The unseen tiles are fewer than those that the shape can use.
    TooFewUnseen { shape: Shape, unseen: u32 },
    /// The draws are over [`MAX_POSITION_DRAWS`].
    TooManyDraws { draws: u32 },
    /// A wait's copies are not under [`MAX_COPIES`].
    TooManyCopies { copies: u32 },
    /// A wait's copies do not fit among the unseen tiles.
    FewerUnseenThanCopies { copies: u32, unseen: u32 },
    /// The wall is over [`MAX_WALL`].
    WallTooLong { wall: u32 },
    /// The tiles that are not visible are too few for the wall and [`MIN_HIDDEN`] more.
    TooManyVisible { visible: u32, wall: u32 },
    /// The hand holds more copies of this kind than are visible.
    HandNotVisible { kind: usize },
    /// The unseen tiles are under the wall and [`MIN_HIDDEN`] more, or over the `most` that the round
    /// can have.
    UnseenOutOfRange { unseen: u32, wall: u32, most: u32 },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyPairs { pairs } => write!(
                f,
                "a hand of {HAND_TILES} tiles has at most {MAX_PAIRS} pairs, not {pairs}"
            ),
            Self::SinglesOutOfRange { pairs, singles } => {
                let beside = |copies| HAND_TILES.saturating_sub(pairs.saturating_mul(copies));
                let (fewest, most) = (beside(MAX_COPIES), beside(2));
                write!(f, "with pairs = {pairs}, a hand of {HAND_TILES} tiles has ")?;
                if fewest < most {
                    write!(f, "{fewest} to ")?;
                }
                write!(f, "{most} singles, not {singles}")
            }
            Self::TooManyUnseen { unseen } => {
                write!(f, "at most {MAX_UNSEEN} tiles are unseen, not {unseen}")
            }
            Self::TooManyDraws { draws } => write!(
                f,
                "mid-game chances are stored for at most {MAX_POSITION_DRAWS} draws, not {draws}"
            ),
            Self::TooManyCopies { copies } => {
                let most = MAX_COPIES - 1;
                write!(f, "a wait has at most {most} copies left, not {copies}")
            }
            Self::FewerUnseenThanCopies { copies, unseen } => write!(
                f,
                "a wait's copies are among the unseen tiles, so those are at least {copies}, not {unseen}"
            ),
            Self::WallTooLong { wall } => write!(
                f,
                "after a discard the live wall has at most {MAX_WALL} tiles, not {wall}"
            ),
            Self::TooManyVisible { visible, wall } => {
                let most = (TILE_KINDS * MAX_COPIES - MIN_HIDDEN).saturating_sub(wall);
                write!(
                    f,
                    "with a wall of {wall}, at most {most} tiles are visible, not {visible}"
                )
            }
            Self::HandNotVisible { kind } => write!(
                f,
                "the hand holds more of {} than are visible: count your own tiles among those",
                kind_name(kind).unwrap_or("a kind")
            ),
            Self::UnseenOutOfRange { unseen, wall, most } => {
                let fewest = wall.saturating_add(MIN_HIDDEN);
                write!(
                    f,
                    "with a wall of {wall}, the unseen tiles are {fewest} to {most}, not {unseen}"
                )
            }
            Self::TooFewUnseen { shape, unseen } => {
                let fewest = fewest_unseen(shape.pairs(), shape.singles());
                let why = match shape.spares() {
                    0 => "three copies of each single are still to come",
                    _ => {
                        "with a spare it counts on every kind that it does not hold; \
                         later on, `Position::at_best` bounds its chance from above"
                    }
                };
                write!(
                    f,
                    "this shape has at least {fewest} tiles unseen, not {unseen}: {why}"
                )
            }
        }
    }
}

impl core::error::Error for Error {}
