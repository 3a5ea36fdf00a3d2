use super::{Error, HAND_TILES, MAX_COPIES, MAX_PAIRS, MAX_UNSEEN};
use crate::distributions::distributions;
use crate::layout::chiitoitsu::{SHAPES, is_shape, shape_index, shapes, spares};
use crate::layout::read;
use crate::{Chance, Expectation, Fraction};

static SHAPE_RESIDUES: [u32; SHAPES] = generated!("chiitoitsu_shape_residues");
static SHAPE_DRAWS: [u64; SHAPES] = generated!("chiitoitsu_shape_draws");
static SHAPE_FRACTIONS: [(u64, u64); SHAPES] = generated!("chiitoitsu_shape_fractions");
distributions!(static SHAPE_CHANCES: [_; SHAPES] = "chiitoitsu_shape_chances");

/// All that matters of a freshly dealt hand: its pairs and its singles.
///
/// The answers are those of the [solitaire game](super).
///
/// ```
/// # use pairodds::hand;
/// // A triplet is a pair and a spare, and a quad is a pair and two spares.
/// let shape = hand!("1111m222p33s4567z").shape();
/// assert_eq!((shape.pairs(), shape.singles(), shape.spares()), (3, 4, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shape {
    pairs: u8,
    singles: u8,
}

impl Shape {
    /// The shape with `pairs` kinds held twice or more, and `singles` kinds held once.
    ///
    /// # Errors
    ///
    /// If no hand of 13 tiles has that shape.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Shape;
    /// assert_eq!(Shape::new(5, 1).map(Shape::spares), Ok(2));
    /// assert!(Shape::new(5, 4).is_err());
    /// ```
    #[inline]
    pub const fn new(pairs: u32, singles: u32) -> Result<Self, Error> {
        if is_shape(pairs, singles) {
            Ok(Self::valid((pairs, singles)))
        } else if pairs > MAX_PAIRS {
            Err(Error::TooManyPairs { pairs })
        } else {
            Err(Error::SinglesOutOfRange { pairs, singles })
        }
    }

    /// The shape with `pairs` pairs and no spare, as the contest deals them.
    ///
    /// # Errors
    ///
    /// If `pairs` is over [`MAX_PAIRS`].
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Shape;
    /// assert_eq!(Shape::with_pairs(5), Shape::new(5, 3));
    /// assert!(Shape::with_pairs(7).is_err());
    /// ```
    #[inline]
    pub const fn with_pairs(pairs: u32) -> Result<Self, Error> {
        match pairs {
            0..=MAX_PAIRS => Ok(Self::valid((pairs, HAND_TILES - 2 * pairs))),
            _ => Err(Error::TooManyPairs { pairs }),
        }
    }

    #[inline]
    pub(super) const fn valid((pairs, singles): (u32, u32)) -> Self {
        Self {
            pairs: pairs as u8,
            singles: singles as u8,
        }
    }

    /// Every shape, by pairs and then by singles, both rising. The order is stable across releases.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Shape;
    /// let keys = Shape::all().map(|shape| (shape.pairs(), shape.singles()));
    /// assert!(keys.take(4).eq([(0, 13), (1, 9), (1, 10), (1, 11)]));
    /// assert_eq!(Shape::all().count(), 28);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        shapes().map(Self::valid)
    }

    /// The kinds held twice or more.
    #[inline]
    #[must_use]
    pub const fn pairs(self) -> u32 {
        self.pairs as u32
    }

    /// The kinds held once.
    #[inline]
    #[must_use]
    pub const fn singles(self) -> u32 {
        self.singles as u32
    }

    /// The third and fourth copies, which can never be part of the win.
    #[inline]
    #[must_use]
    pub const fn spares(self) -> u32 {
        spares(self.pairs(), self.singles())
    }

    /// The useful draws that it takes to be one tile from seven pairs.
    ///
    /// ```
    /// # use pairodds::hand;
    /// assert_eq!(hand!("1122m3344p5566s7z").shape().shanten(), 0);
    /// // Six pairs, but no seventh kind to wait on.
    /// assert_eq!(hand!("1177m2288p33s444z").shape().shanten(), 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn shanten(self) -> u32 {
        let pairs_short = MAX_PAIRS.saturating_sub(self.pairs());
        let kinds_short = (MAX_PAIRS + 1).saturating_sub(self.pairs().wrapping_add(self.singles()));
        pairs_short.wrapping_add(kinds_short)
    }

    /// The draws of the luckiest game, in which every draw is useful.
    #[inline]
    #[must_use]
    pub const fn fewest_draws(self) -> u32 {
        self.shanten().wrapping_add(1)
    }

    /// The most draws that best play can take: the three tiles that win are the wall's last.
    ///
    /// ```
    /// let shape = pairodds::hand!("1122m3344p567s12z").shape();
    /// assert_eq!((shape.fewest_draws(), shape.most_draws()), (3, 121));
    /// ```
    #[inline]
    #[must_use]
    pub const fn most_draws(self) -> u32 {
        MAX_UNSEEN - (MAX_COPIES - 1) + 1
    }

    /// The contest's answer: [`exact_draws`](Self::exact_draws) modulo [`MODULUS`](super::MODULUS).
    ///
    /// ```
    /// # use pairodds::hand;
    /// assert_eq!(hand!("1m9m1p9p1s9s1z2z3z4z5z6z7z").shape().modular_draws(), 927_105_416);
    /// ```
    #[inline]
    #[must_use]
    pub const fn modular_draws(self) -> u32 {
        read(&SHAPE_RESIDUES, self.index())
    }

    /// The mean number of draws to seven pairs under best play.
    ///
    /// ```
    /// # use pairodds::hand;
    /// assert_eq!(hand!("1122m3344p567s12z").shape().expected_draws().to_f64(), 45.53125);
    /// ```
    #[inline]
    #[must_use]
    pub const fn expected_draws(self) -> Expectation {
        Expectation(read(&SHAPE_DRAWS, self.index()))
    }

    /// The same mean, as a fraction.
    ///
    /// ```
    /// # use pairodds::hand;
    /// assert_eq!(hand!("1122m3344p567s12z").shape().exact_draws().to_string(), "1457/32");
    /// ```
    #[inline]
    #[must_use]
    pub const fn exact_draws(self) -> Fraction {
        Fraction::new(read(&SHAPE_FRACTIONS, self.index()))
    }

    /// The chance that the same play reaches seven pairs in at most `draws` draws.
    ///
    /// A 0 or a 1 may be rounded. The true bounds are [`fewest_draws`](Self::fewest_draws) and
    /// [`most_draws`](Self::most_draws). It is the chance in solitaire:
    /// [at a table](crate::docs::at_a_table) it can be lower or higher.
    ///
    /// ```
    /// # use pairodds::hand;
    /// let shape = hand!("1122m3344p567s12z").shape();
    /// assert_eq!(shape.chance_within(2).billionths(), 0);
    /// assert_eq!(shape.chance_within(18).billionths(), 94_200_305);
    /// assert_eq!(shape.chance_within(121).billionths(), 1_000_000_000);
    /// ```
    #[inline]
    #[must_use]
    pub const fn chance_within(self, draws: u32) -> Chance {
        SHAPE_CHANCES.chance(self.index(), draws)
    }

    #[inline]
    const fn index(self) -> usize {
        shape_index(self.pairs(), self.singles())
    }
}
