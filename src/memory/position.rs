use super::{Error, MAX_POSITION_PAIRS};
use crate::Expectation;
use crate::layout::memory::{position_index, positions};
use crate::layout::read;

const POSITIONS: usize = position_index(MAX_POSITION_PAIRS + 1, 0);
static POSITION_MOVES: [u64; POSITIONS] = generated!("memory_position_moves");

/// A game under way, between two moves.
///
/// A pair whose two cards are both known costs exactly one move, so it is not part of a position:
/// leave it out, and add 1. Best play gets there whenever a move's second card is the partner of
/// an older one.
///
/// ```
/// # use pairodds::memory::Position;
/// // Four pairs lie face down. You have seen both cards of one, and one card of another.
/// let (face_down, known_pairs, known_singles) = (4, 1, 1);
/// let rest = Position::new(face_down - known_pairs, known_singles)?;
/// assert_eq!(rest.expected_moves().thousandths() + 1000 * known_pairs, 4867);
/// # Ok::<(), pairodds::memory::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    pairs_left: u8,
    known_singles: u8,
}

impl Position {
    /// The position with `pairs_left` pairs face down, of which `known_singles` have shown one card.
    ///
    /// # Errors
    ///
    /// If `pairs_left` is over [`MAX_POSITION_PAIRS`], or `known_singles` is over `pairs_left`.
    ///
    /// ```
    /// # use pairodds::{board, memory::Position};
    /// assert_eq!(Position::new(8, 0)?.expected_moves(), board!(4, 4).expected_moves());
    /// assert!(Position::new(3, 4).is_err());
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    pub const fn new(pairs_left: u32, known_singles: u32) -> Result<Self, Error> {
        if pairs_left > MAX_POSITION_PAIRS {
            Err(Error::TooManyPairsLeft { pairs_left })
        } else if known_singles > pairs_left {
            Err(Error::TooManyKnownSingles {
                pairs_left,
                known_singles,
            })
        } else {
            Ok(Self::valid((pairs_left, known_singles)))
        }
    }

    #[inline]
    const fn valid((pairs_left, known_singles): (u32, u32)) -> Self {
        Self {
            pairs_left: pairs_left as u8,
            known_singles: known_singles as u8,
        }
    }

    /// Every position, by pairs left and then by known singles, both rising. The order is stable
    /// across releases.
    ///
    /// ```
    /// # use pairodds::memory::Position;
    /// let keys = Position::all().map(|p| (p.pairs_left(), p.known_singles()));
    /// assert!(keys.take(4).eq([(0, 0), (1, 0), (1, 1), (2, 0)]));
    /// assert_eq!(Position::all().count(), 561);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        positions().map(Self::valid)
    }

    /// The pairs still face down.
    #[inline]
    #[must_use]
    pub const fn pairs_left(self) -> u32 {
        self.pairs_left as u32
    }

    /// The face-down cards that have been seen while their partners have not.
    #[inline]
    #[must_use]
    pub const fn known_singles(self) -> u32 {
        self.known_singles as u32
    }

    /// The mean number of moves still to come under best play.
    ///
    /// ```
    /// # use pairodds::memory::Position;
    /// assert_eq!(Position::new(3, 1)?.expected_moves().to_f64(), 58.0 / 15.0);
    /// assert_eq!(Position::new(0, 0)?.expected_moves().to_f64(), 0.0);
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn expected_moves(self) -> Expectation {
        let index = position_index(self.pairs_left(), self.known_singles());
        Expectation(read(&POSITION_MOVES, index))
    }
}
