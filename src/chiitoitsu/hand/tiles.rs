use core::{fmt, str::FromStr};

use super::counts::{Counts, SUITS};
use super::{Hand, Hand14, HandError, Size, grammar, read_array, read_str};
use crate::chiitoitsu::TILE_KINDS;

/// The longest text: every tile of the set, and each suit.
const LONGEST: usize = Size::Any as usize + SUITS.len();

/// Any tiles, or none, with at most four of a kind: all that a player can see, say.
///
/// They parse and display as a [`Hand`](super::Hand) does.
///
/// ```
/// # use pairodds::chiitoitsu::Tiles;
/// let discards: Tiles = "9m W W 5pr".parse()?;
/// assert_eq!(discards.to_string(), "9m5p33z");
/// # Ok::<(), pairodds::chiitoitsu::HandError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Tiles(pub(super) Counts);

impl Tiles {
    /// No tiles. This is also the default.
    pub const EMPTY: Self = Self(Counts::NONE);

    /// Reads tiles written in ASCII.
    ///
    /// # Errors
    ///
    /// Unless the whole text spells tiles, with no fifth copy among them.
    #[inline]
    pub const fn from_ascii(text: &[u8]) -> Result<Self, HandError> {
        match grammar::read_ascii(text, Size::Any) {
            Ok(counts) => Ok(Self(counts)),
            Err(error) => Err(error),
        }
    }

    /// These copies of each kind, as in [`Hand::from_counts`](super::Hand::from_counts).
    ///
    /// # Errors
    ///
    /// If a count is over [`MAX_COPIES`](crate::chiitoitsu::MAX_COPIES). The error's offset is an
    /// index into `counts`.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Tiles;
    /// assert!(Tiles::from_counts(&[4; 34]).is_ok());
    /// assert!(Tiles::from_counts(&[5; 34]).is_err());
    /// ```
    #[inline]
    pub const fn from_counts(counts: &[u8; TILE_KINDS as usize]) -> Result<Self, HandError> {
        match read_array(counts, Size::Any) {
            Ok(held) => Ok(Self(held.counts)),
            Err(error) => Err(error),
        }
    }

    /// The copies of each kind, in the order of [`from_counts`](Self::from_counts).
    #[must_use]
    pub const fn counts(self) -> [u8; TILE_KINDS as usize] {
        self.0.to_array()
    }

    /// These tiles and one more of this kind, which is an index into their counts. It is `None` for
    /// a fifth copy, or past the last kind.
    ///
    /// ```
    /// # use pairodds::{chiitoitsu::Tiles, hand};
    /// let visible = Tiles::from(hand!("1111m3344p5566s7z"));
    /// assert_eq!(visible.with(33).unwrap().to_string(), "1111m3344p5566s77z");
    /// assert_eq!(visible.with(0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn with(self, kind: usize) -> Option<Self> {
        match self.0.with(kind) {
            Some(counts) => Some(Self(counts)),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn count(self) -> u32 {
        self.0.tiles()
    }
}

impl Default for Tiles {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Hand> for Tiles {
    #[inline]
    fn from(hand: Hand) -> Self {
        hand.tiles()
    }
}

impl From<Hand14> for Tiles {
    #[inline]
    fn from(hand: Hand14) -> Self {
        hand.tiles()
    }
}

/// Reads what [`Tiles::from_ascii`] reads and, with the `unicode` feature, the non-ASCII symbols.
impl FromStr for Tiles {
    type Err = HandError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, HandError> {
        read_str(text, Size::Any).map(|held| Self(held.counts))
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.spelled_within::<LONGEST>().as_str())
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tiles({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Tiles {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.0.spelled_within::<LONGEST>().as_str().format(f);
    }
}
