//! Thirteen tiles, and the ways to make them from text or from counts.

mod error;
mod grammar;
mod tally;
#[cfg(feature = "unicode")]
mod unicode;

use core::{fmt, str::FromStr};

use super::{Shape, TILE_KINDS};
pub use error::{HandError, HandErrorKind};
use grammar::Reader;
use tally::{Counts, HONOURS, MAN, SYMBOLS, Words};

/// Thirteen tiles, in no order.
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
pub struct Hand(Counts);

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
        let mut words = Words::empty();
        let mut reader = Reader::new(&mut words);
        let mut offset = 0;
        while offset < text.len() {
            if let Err(kind) = reader.read(text[offset]) {
                return Err(kind.at(offset));
            }
            offset += 1;
        }
        reader.finish(text.len())
    }

    /// The hand with these copies of each kind, in the order `1m`–`9m`, `1p`–`9p`, `1s`–`9s`,
    /// `1z`–`7z`.
    ///
    /// # Errors
    ///
    /// If a count is over [`MAX_COPIES`](super::MAX_COPIES), or the counts do not add up to 13. The error's offset is
    /// an index into `counts`.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand;
    /// let mut counts = [0; 34];
    /// counts[..6].fill(2);
    /// counts[33] = 1;
    /// assert_eq!(Hand::from_counts(&counts)?.to_string(), "112233445566m7z");
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    pub const fn from_counts(counts: &[u8; TILE_KINDS as usize]) -> Result<Self, HandError> {
        let mut words = Words::empty();
        let mut reader = Reader::new(&mut words);
        let mut kind = 0;
        while kind < counts.len() {
            let (suit, rank) = tile(kind);
            let mut copies = counts[kind];
            while copies > 0 {
                if let Err(error) = reader.tile(rank, suit) {
                    return Err(error.at(kind));
                }
                copies -= 1;
            }
            kind += 1;
        }
        reader.finish(counts.len())
    }

    /// The copies held of each kind, in the order of [`from_counts`](Self::from_counts).
    ///
    /// ```
    /// let counts = pairodds::hand!("1122m3344p5566s7z").counts();
    /// assert_eq!(counts[9..18], [0, 0, 2, 2, 0, 0, 0, 0, 0]);
    /// ```
    #[must_use]
    pub const fn counts(self) -> [u8; TILE_KINDS as usize] {
        let mut counts = [0; TILE_KINDS as usize];
        let mut kind = 0;
        while kind < counts.len() {
            let (suit, rank) = tile(kind);
            counts[kind] = self.0.copies(suit, rank);
            kind += 1;
        }
        counts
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
        let pairs = self.0.kinds_held::<2>();
        Shape::valid((pairs, self.0.kinds_held::<1>().wrapping_sub(pairs)))
    }
}

/// The suit and rank at this place in an array of counts.
const fn tile(kind: usize) -> (u8, u8) {
    let (suit, first) = match kind {
        0..9 => (MAN, 0),
        9..18 => (MAN + 1, 9),
        18..27 => (MAN + 2, 18),
        _ => (HONOURS, 27),
    };
    (suit, kind.wrapping_sub(first).wrapping_add(1) as u8)
}

/// Reads what [`Hand::from_ascii`] reads and, with the `unicode` feature, the non-ASCII symbols.
impl FromStr for Hand {
    type Err = HandError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, HandError> {
        match Self::from_ascii(text.as_bytes()) {
            #[cfg(feature = "unicode")]
            Err(error) if matches!(error.kind(), HandErrorKind::NotAscii { .. }) => {
                unicode::read(text)
            }
            outcome => outcome,
        }
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Built whole, so that a width in the format string applies: 13 digits and 4 suits.
        let mut text = [0; 17];
        let mut length = 0;
        for suit in MAN..=HONOURS {
            let start = length;
            for rank in 1..=9 {
                let copies = usize::from(self.0.copies(suit, rank));
                text[length..][..copies].fill(b'0' + rank);
                length += copies;
            }
            if length > start {
                text[length] = SYMBOLS[usize::from(suit)];
                length += 1;
            }
        }
        f.pad(core::str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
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
