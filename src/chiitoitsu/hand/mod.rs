//! Hands of 13 and 14 tiles, any other tiles, and the ways to make them from text or from counts.

mod array;
mod counts;
mod error;
mod grammar;
mod hand14;
mod kinds;
mod red;
mod seen;
mod size;
mod tally;
mod tiles;
#[cfg(feature = "unicode")]
mod unicode;

use core::{fmt, str::FromStr};

use super::{Shape, TILE_KINDS};
use array::read_array;
use counts::Held;
pub use error::{HandError, HandErrorKind};
pub use hand14::Hand14;
pub use kinds::{Kinds, KindsIter, kind_index, kind_name};
use size::Size;
pub use tiles::Tiles;

/// Thirteen tiles, in no order. After a draw, they are a [`Hand14`].
///
/// It parses from [most ways of writing a hand](crate::docs::notation), and displays sorted and
/// compact.
///
/// ```
/// # use pairodds::chiitoitsu::Hand;
/// let hand: Hand = "E E C, 5pr 0p, 2211M 99s 11s".parse()?;
/// assert_eq!(hand.to_string(), "1122m55p1199s117z");
/// # Ok::<(), pairodds::chiitoitsu::HandError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Hand(Held);

impl Hand {
    /// Reads a hand written in ASCII. For a hand fixed in the source, see [`hand!`](crate::hand).
    ///
    /// # Errors
    ///
    /// Unless the whole text spells one hand.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand;
    /// let hand = Hand::from_ascii(b"1m1m4m5m1p4m2m2m2p2p2s2s2z")?;
    /// assert_eq!(hand.to_string(), "1122445m122p22s2z");
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    pub const fn from_ascii(text: &[u8]) -> Result<Self, HandError> {
        match grammar::read_ascii(text, Size::BetweenTurns) {
            Ok(counts) => Ok(Self(counts.held())),
            Err(error) => Err(error),
        }
    }

    /// The hand with these copies of each kind, in the order `1m`–`9m`, `1p`–`9p`, `1s`–`9s`,
    /// `1z`–`7z`.
    ///
    /// # Errors
    ///
    /// If a count is over [`MAX_COPIES`](super::MAX_COPIES), or the counts do not add up to 13.
    /// The error's offset is an index into `counts`.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand;
    /// let mut counts = [0; 34];
    /// counts[..6].fill(2);
    /// counts[33] = 1;
    /// assert_eq!(Hand::from_counts(&counts)?.to_string(), "112233445566m7z");
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline(always)]
    pub const fn from_counts(counts: &[u8; TILE_KINDS as usize]) -> Result<Self, HandError> {
        match read_array(counts, Size::BetweenTurns) {
            Ok(held) => Ok(Self(held)),
            Err(error) => Err(error),
        }
    }

    /// The copies held of each kind, in the order of [`from_counts`](Self::from_counts).
    ///
    /// ```
    /// let counts = pairodds::hand!("1122m3344p5566s7z").counts();
    /// assert_eq!(counts[9..18], [0, 0, 2, 2, 0, 0, 0, 0, 0]);
    /// ```
    #[must_use]
    pub const fn counts(self) -> [u8; TILE_KINDS as usize] {
        self.0.counts.to_array()
    }

    /// The hand's pairs and singles, which decide its odds.
    ///
    /// ```
    /// # use pairodds::{chiitoitsu::Shape, hand};
    /// assert_eq!(Ok(hand!("3366m44p1112999s").shape()), Shape::new(5, 1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn shape(self) -> Shape {
        Shape::valid((self.0.pairs as u32, self.0.singles as u32))
    }

    /// The hand after it draws a tile of this kind, which is an index into its counts. It is `None`
    /// for a fifth copy, or past the last kind.
    ///
    /// ```
    /// let hand = pairodds::hand!("1111m3344p5566s7z");
    /// assert_eq!(hand.draw(29).unwrap().to_string(), "1111m3344p5566s37z");
    /// assert_eq!(hand.draw(0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn draw(self, kind: usize) -> Option<Hand14> {
        match self.0.counts.with(kind) {
            Some(counts) => Some(Hand14(counts.held())),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn tiles(self) -> Tiles {
        Tiles(self.0.counts)
    }
}

/// Reads what [`Hand::from_ascii`] reads and, with the `unicode` feature, the non-ASCII symbols.
impl FromStr for Hand {
    type Err = HandError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, HandError> {
        read_str(text, Size::BetweenTurns).map(Self)
    }
}

#[inline]
fn read_str(text: &str, size: Size) -> Result<Held, HandError> {
    let counts = match grammar::read_ascii(text.as_bytes(), size) {
        #[cfg(feature = "unicode")]
        Err(_) if !text.is_ascii() => unicode::read(text, size),
        outcome => outcome,
    }?;
    Ok(counts.held())
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.counts.fmt(f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Hand {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.0.counts.spelled().as_str().format(f);
    }
}

/// A [`Hand`](crate::chiitoitsu::Hand), written in ASCII and checked at compile time.
///
/// ```
/// assert_eq!(pairodds::hand!("1122m3344p5566s7z").shape().modular_draws(), 31);
/// ```
///
/// A bad hand fails `cargo check`, with the reason:
///
/// ```compile_fail
/// pairodds::hand!("1122m3344p5566s77z");
/// ```
///
/// It expands to a `const` item, which cannot see a const generic or `Self::`. For those, call
/// [`Hand::from_ascii`](crate::chiitoitsu::Hand::from_ascii).
#[macro_export]
macro_rules! hand {
    ($text:expr $(,)?) => {{
        // An item with names of its own, for the reasons that `board!` gives.
        const __PAIRODDS_HAND: $crate::chiitoitsu::Hand =
            match $crate::chiitoitsu::Hand::from_ascii(::core::primitive::str::as_bytes($text)) {
                ::core::result::Result::Ok(__pairodds_hand) => __pairodds_hand,
                ::core::result::Result::Err(__pairodds_error) => {
                    ::core::panic!("{}", __pairodds_error.kind().rule())
                }
            };
        __PAIRODDS_HAND
    }};
}
