use core::fmt;

use super::{
    MAX_CARDS, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS,
    MAX_POSITION_PAIRS,
};
use crate::layout::memory::PERCENT_STEP;

/// Why there is no such board, position, chance or limit.
///
/// ```
/// # use pairodds::memory::Board;
/// assert_eq!(
///     Board::new(51, 50).unwrap_err().to_string(),
///     "51 x 50 is 2550 cards, but a board has at most 2500 cards",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the values that were refused")]
pub enum Error {
    /// A side is 0.
    NoCards { rows: u32, cols: u32 },
    /// One card would have no partner. For a grid with a hole, use
    /// [`Board::with_pairs`](super::Board::with_pairs).
    OddCards { rows: u32, cols: u32 },
    /// The cards are more than [`MAX_CARDS`].
    TooManyCards { rows: u32, cols: u32 },
    /// The pairs are 0, or over [`MAX_PAIRS`].
    PairsOutOfRange { pairs: u32 },
    /// The board has more than [`MAX_CHANCE_PAIRS`] pairs.
    TooLargeForChances { pairs: u32 },
    /// The position has more than [`MAX_POSITION_PAIRS`] pairs.
    TooManyPairsLeft { pairs_left: u32 },
    /// The position has more known singles than pairs.
    TooManyKnownSingles { pairs_left: u32, known_singles: u32 },
    /// The board has more than [`MAX_FORGETFUL_PAIRS`] pairs.
    TooLargeForForgetful { pairs: u32 },
    /// The percentage is not one of 5, 10, … 95.
    PercentNotStored { percent: u32 },
    /// The faces are more than [`MAX_LIMIT_FACES`].
    TooManyFaces { faces: u32 },
}

impl Error {
    /// The rule that was broken. Public only for `board!`, which cannot call `Display`.
    #[doc(hidden)]
    #[must_use]
    pub const fn rule(self) -> &'static str {
        match self {
            Self::NoCards { .. } => "a board has at least 2 cards",
            Self::OddCards { .. } => {
                "a board has an even number of cards; for a grid with a hole, use `Board::with_pairs`"
            }
            Self::TooManyCards { .. } => {
                naming!("a board has at most ", MAX_CARDS => 2500, " cards")
            }
            Self::PairsOutOfRange { .. } => {
                naming!("a board has 1 to ", MAX_PAIRS => 1250, " pairs")
            }
            Self::TooLargeForChances { .. } => {
                naming!("chances are stored for at most ", MAX_CHANCE_PAIRS => 128, " pairs")
            }
            Self::TooManyPairsLeft { .. } => {
                naming!("a position has at most ", MAX_POSITION_PAIRS => 32, " pairs left")
            }
            Self::TooManyKnownSingles { .. } => "each known single belongs to a different pair",
            Self::TooLargeForForgetful { .. } => {
                naming!("forgetful play is stored for at most ", MAX_FORGETFUL_PAIRS => 50, " pairs")
            }
            Self::PercentNotStored { .. } => {
                naming!("move limits are stored for ", PERCENT_STEP => 5, "%, 10% and so on to 95%")
            }
            Self::TooManyFaces { .. } => {
                naming!("move limits are stored for at most ", MAX_LIMIT_FACES => 10, " faces")
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoCards { rows, cols }
            | Self::OddCards { rows, cols }
            | Self::TooManyCards { rows, cols } => {
                let cards = u64::from(rows) * u64::from(cols);
                let plural = if cards == 1 { "" } else { "s" };
                write!(f, "{rows} x {cols} is {cards} card{plural}")
            }
            Self::PairsOutOfRange { pairs }
            | Self::TooLargeForChances { pairs }
            | Self::TooLargeForForgetful { pairs }
            | Self::TooManyPairsLeft { pairs_left: pairs } => write!(f, "found {pairs} pairs"),
            Self::PercentNotStored { percent } => write!(f, "found {percent}%"),
            Self::TooManyFaces { faces } => write!(f, "found {faces} faces"),
            Self::TooManyKnownSingles {
                pairs_left,
                known_singles,
            } => write!(
                f,
                "known singles ({known_singles}) outnumber pairs left ({pairs_left})"
            ),
        }?;
        write!(f, ", but {}", self.rule())
    }
}

impl core::error::Error for Error {}
