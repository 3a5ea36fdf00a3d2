use core::fmt;

use crate::chiitoitsu::{HAND_TILES, MAX_COPIES};

/// Why some text, or some counts, are not a hand or other tiles.
///
/// ```
/// # use pairodds::chiitoitsu::Hand;
/// assert_eq!(
///     Hand::from_ascii(b"123p 33333m 45678s").unwrap_err().to_string(),
///     "found a fifth 3m, but there are only 4 of each tile (at offset 10)",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HandError {
    kind: HandErrorKind,
    offset: usize,
}

impl HandError {
    /// What is wrong.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Hand, HandErrorKind};
    /// let error = Hand::from_ascii(b"1122m3344p5566s").unwrap_err();
    /// assert_eq!(error.kind(), HandErrorKind::TileCount { found: 12 });
    /// ```
    #[must_use]
    pub const fn kind(self) -> HandErrorKind {
        self.kind
    }

    /// The byte at which the fault shows. For a group's tiles that is their suit, and for a wrong
    /// number of tiles it is the end of the text.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand;
    /// assert_eq!(Hand::from_ascii(b"1122m3344p5566s8z").unwrap_err().offset(), 16);
    /// ```
    #[must_use]
    pub const fn offset(self) -> usize {
        self.offset
    }
}

impl fmt::Display for HandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at offset {})", self.kind, self.offset)
    }
}

impl core::error::Error for HandError {}

/// The cause of a [`HandError`], without its place.
///
/// ```
/// # use pairodds::chiitoitsu::Hand;
/// assert_eq!(
///     Hand::from_ascii(b"1122m3344p5566s77z").unwrap_err().kind().to_string(),
///     "found 14 tiles, but a hand has 13 tiles: discard one",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum HandErrorKind {
    /// The tiles are not 13.
    TileCount {
        /// How many they are.
        found: usize,
    },
    /// A tile is there five times or more, counting red fives as fives.
    FifthCopy {
        /// From 1 to 9.
        rank: u8,
        /// `m`, `p`, `s` or `z`.
        suit: char,
    },
    /// `0z`, `8z` or `9z`.
    NoSuchHonour {
        /// 0, 8 or 9.
        rank: u8,
    },
    /// Digits that no suit follows directly.
    DigitsWithoutSuit,
    /// A suit that does not directly follow digits.
    SuitWithoutDigits,
    /// An `r` or a `赤` that marks no five of `m`, `p` or `s`.
    MisplacedRed,
    /// A flower, a season or a joker.
    BonusTile {
        /// The tile.
        found: char,
    },
    /// A character that is no part of the notation, or a kanji numeral that no kanji suit closes.
    UnknownCharacter {
        /// The character.
        found: char,
    },
    /// A byte past ASCII, given to `from_ascii`, or to `FromStr` without the `unicode` feature.
    NotAscii {
        /// The byte.
        byte: u8,
    },
    /// The tiles of a [`Hand14`](super::Hand14) are not 14.
    TileCountAfterDraw {
        /// How many they are.
        found: usize,
    },
}

impl HandErrorKind {
    pub(super) const fn at(self, offset: usize) -> HandError {
        HandError { kind: self, offset }
    }

    /// The rule that was broken. Public only for `hand!`, which cannot call `Display`.
    #[doc(hidden)]
    #[must_use]
    pub const fn rule(self) -> &'static str {
        match self {
            Self::TileCount { found } if found == HAND_TILES as usize + 1 => {
                naming!("a hand has ", HAND_TILES => 13, " tiles: discard one")
            }
            Self::TileCount { .. } => naming!("a hand has ", HAND_TILES => 13, " tiles"),
            Self::TileCountAfterDraw { .. } => {
                naming!("a hand has ", HAND_TILES + 1 => 14, " tiles after a draw")
            }
            Self::FifthCopy { .. } => naming!("there are only ", MAX_COPIES => 4, " of each tile"),
            Self::NoSuchHonour { .. } => "the honours are 1z to 7z",
            Self::DigitsWithoutSuit => "digits need m, p, s or z right after them",
            Self::SuitWithoutDigits => "a suit comes right after its digits, as in 123m",
            Self::MisplacedRed => "only a five of m, p or s is red, as in r5m, 5rm or 5mr",
            Self::BonusTile { .. } => "flowers, seasons and jokers are not in this game",
            Self::UnknownCharacter { found } if is_numeral(found) => {
                "kanji numerals stand in a group of their own, before a kanji suit, as in 二三索"
            }
            Self::UnknownCharacter { .. } => "a hand is written like 1122m3344p5566s7z",
            Self::NotAscii { .. } => "only `FromStr` with the `unicode` feature reads past ASCII",
        }
    }
}

impl fmt::Display for HandErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("found ")?;
        match *self {
            Self::TileCount { found } | Self::TileCountAfterDraw { found } => {
                write!(f, "{found} tile{}", if found == 1 { "" } else { "s" })
            }
            Self::FifthCopy { rank, suit } => write!(f, "a fifth {rank}{suit}"),
            Self::NoSuchHonour { rank } => write!(f, "{rank}z"),
            Self::DigitsWithoutSuit => f.write_str("digits with no suit"),
            Self::SuitWithoutDigits => f.write_str("a suit with no digits"),
            Self::MisplacedRed => f.write_str("a stray red mark"),
            Self::BonusTile { found } => write!(f, "{found:?}"),
            Self::UnknownCharacter { found } if is_numeral(found) => write!(f, "{found:?}"),
            Self::UnknownCharacter { found } => write!(f, "the unknown character {found:?}"),
            Self::NotAscii { byte } => write!(f, "the byte {byte:#04x}"),
        }?;
        write!(f, ", but {}", self.rule())
    }
}

const fn is_numeral(symbol: char) -> bool {
    matches!(
        symbol,
        '一' | '二' | '三' | '四' | '五' | '六' | '七' | '八' | '九'
    )
}
