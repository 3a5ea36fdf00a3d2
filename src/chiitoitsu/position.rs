use super::{Error, MAX_POSITION_DRAWS, MAX_UNSEEN, Shape};
use crate::distributions::distributions;
use crate::layout::chiitoitsu::{
    HALF_OF_POSITIONS, POSITIONS, fewest_unseen, position_index, positions,
};
use crate::layout::read;
use crate::{Chance, Expectation, Fraction};

static POSITION_RESIDUES: [u32; POSITIONS] = generated!("chiitoitsu_position_residues");
static POSITION_DRAWS: [u64; POSITIONS] = generated!("chiitoitsu_position_draws");
static POSITION_FRACTIONS: [(u64, u64); POSITIONS] = generated!("chiitoitsu_position_fractions");
distributions!(static FIRST_CHANCES: [_; HALF_OF_POSITIONS] = "chiitoitsu_position_chances_0");
distributions!(static LAST_CHANCES: [_; HALF_OF_POSITIONS] = "chiitoitsu_position_chances_1");

/// A game under way, between a discard and the next draw.
///
/// The answers are those of the [solitaire game](super).
///
/// ```
/// # use pairodds::{chiitoitsu::Position, hand};
/// let shape = hand!("1122m3344p5566s7z").shape();
/// let after_twelve_draws = Position::new(shape, 123 - 12)?;
/// assert_eq!(after_twelve_draws.expected_draws().to_f64(), 28.0);
/// # Ok::<(), pairodds::chiitoitsu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    shape: Shape,
    unseen: u8,
}

impl Position {
    /// The position with this shape and `unseen` tiles not yet seen.
    ///
    /// That is every such tile, 123 after the deal, and not a game client's count of the live wall.
    ///
    /// # Errors
    ///
    /// If `unseen` is over [`MAX_UNSEEN`], or under the number of tiles that the shape can use.
    ///
    /// A shape with a spare counts on every kind that it does not hold, so it has positions only
    /// near the deal. Real hands hold a spare much later, so **in a game, use a
    /// [`Round`](super::Round)** or [`at_best`](Self::at_best).
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// assert_eq!(Position::new(Shape::new(6, 1)?, 3)?.modular_draws(), 1);
    /// assert!(Position::new(Shape::new(6, 1)?, 2).is_err());
    /// assert!(Position::new(Shape::new(6, 0)?, 111).is_err());
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    pub const fn new(shape: Shape, unseen: u32) -> Result<Self, Error> {
        if unseen > MAX_UNSEEN {
            Err(Error::TooManyUnseen { unseen })
        } else if unseen < fewest_unseen(shape.pairs(), shape.singles()) {
            Err(Error::TooFewUnseen { shape, unseen })
        } else {
            Ok(Self::valid(shape, unseen))
        }
    }

    /// The same position or, where a spare has none, that of as many pairs with no spare.
    /// [`shape`](Self::shape) tells which it is.
    ///
    /// In solitaire, the second one bounds the hand's chances from above, and its draws from below.
    ///
    /// # Errors
    ///
    /// If `unseen` is over [`MAX_UNSEEN`], or under three for each single of the hand with no spare.
    /// From 39 to 123 it cannot fail. Late in a round with many calls, fewer than 39 can be unseen.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// let with_a_spare = Shape::new(5, 2)?;
    /// assert_eq!(Position::at_best(with_a_spare, 120)?.shape(), with_a_spare);
    /// assert_eq!(Position::at_best(with_a_spare, 80)?.shape(), Shape::new(5, 3)?);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    pub const fn at_best(shape: Shape, unseen: u32) -> Result<Self, Error> {
        match Self::new(shape, unseen) {
            Ok(position) => Ok(position),
            Err(_) => {
                let singles = shape.singles().wrapping_add(shape.spares());
                Self::new(Shape::valid((shape.pairs(), singles)), unseen)
            }
        }
    }

    #[inline]
    pub(super) const fn valid(shape: Shape, unseen: u32) -> Self {
        let unseen = unseen as u8;
        Self { shape, unseen }
    }

    /// Every position, in the order of [`Shape::all`] and then by unseen tiles, rising. The order
    /// is stable across releases.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Position;
    /// assert!(Position::all().map(Position::unseen).take(3).eq([39, 40, 41]));
    /// assert_eq!(Position::all().count(), 824);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        positions()
            .map(|(pairs, singles, unseen)| Self::valid(Shape::valid((pairs, singles)), unseen))
    }

    /// The shape of the hand.
    #[inline]
    #[must_use]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// The tiles not yet seen.
    #[inline]
    #[must_use]
    pub const fn unseen(self) -> u32 {
        self.unseen as u32
    }

    /// [`exact_draws`](Self::exact_draws) modulo [`MODULUS`](super::MODULUS).
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// assert_eq!(Position::new(Shape::with_pairs(5)?, 99)?.modular_draws(), 500_000_036);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn modular_draws(self) -> u32 {
        read(&POSITION_RESIDUES, self.index())
    }

    /// The mean number of draws still to come under best play.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// assert_eq!(Position::new(Shape::with_pairs(5)?, 99)?.expected_draws().to_f64(), 32.5);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn expected_draws(self) -> Expectation {
        Expectation(read(&POSITION_DRAWS, self.index()))
    }

    /// The same mean, as a fraction.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// assert_eq!(Position::new(Shape::with_pairs(5)?, 99)?.exact_draws().to_string(), "65/2");
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn exact_draws(self) -> Fraction {
        Fraction::new(read(&POSITION_FRACTIONS, self.index()))
    }

    /// The chance that the same play reaches seven pairs in at most `draws` more draws.
    ///
    /// In solitaire, once copies of a single are gone, the true chance is at most this.
    /// [At a table](crate::docs::at_a_table) it can be lower or higher, and the draws are few.
    /// For a ready hand whose copies you have counted, see [`Wait`](super::Wait).
    ///
    /// # Errors
    ///
    /// If `draws` is over [`MAX_POSITION_DRAWS`].
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Position, Shape};
    /// let waiting = Position::new(Shape::with_pairs(6)?, 90)?;
    /// assert_eq!(waiting.chance_within(10)?.billionths(), 300_646_919);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    pub const fn chance_within(self, draws: u32) -> Result<Chance, Error> {
        if draws > MAX_POSITION_DRAWS {
            return Err(Error::TooManyDraws { draws });
        }
        Ok(match self.index().checked_sub(HALF_OF_POSITIONS) {
            None => FIRST_CHANCES.chance(self.index(), draws),
            Some(index) => LAST_CHANCES.chance(index, draws),
        })
    }

    #[inline]
    const fn index(self) -> usize {
        position_index(self.shape.pairs(), self.shape.singles(), self.unseen())
    }
}
