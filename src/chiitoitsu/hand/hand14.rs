use core::{fmt, str::FromStr};

use super::counts::{Counts, Held, KINDS};
use super::{Hand, HandError, Kinds, Size, Tiles, grammar, read_array, read_str};
use crate::chiitoitsu::{HAND_TILES, MAX_UNSEEN, Position, Shape, TILE_KINDS};

/// Fourteen tiles: a hand that has drawn, and has won or must discard.
///
/// It parses and displays as a [`Hand`](super::Hand) does.
///
/// ```
/// # use pairodds::chiitoitsu::Hand14;
/// let hand: Hand14 = "44m 2468p 3399s 666z +1p".parse()?;
/// assert_eq!(hand.to_string(), "44m12468p3399s666z");
/// assert_eq!(hand.best_discards().to_string(), "6z");
/// # Ok::<(), pairodds::chiitoitsu::HandError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Hand14(pub(super) Held);

impl Hand14 {
    /// Reads a hand written in ASCII.
    ///
    /// # Errors
    ///
    /// Unless the whole text spells 14 tiles.
    #[inline]
    pub const fn from_ascii(text: &[u8]) -> Result<Self, HandError> {
        match grammar::read_ascii(text, Size::AfterDraw) {
            Ok(counts) => Ok(Self(counts.held())),
            Err(error) => Err(error),
        }
    }

    /// The hand with these copies of each kind, as in [`Hand::from_counts`](super::Hand::from_counts).
    ///
    /// # Errors
    ///
    /// If a count is over [`MAX_COPIES`](crate::chiitoitsu::MAX_COPIES), or the counts do not add
    /// up to 14. The error's offset is an index into `counts`.
    #[inline(always)]
    pub const fn from_counts(counts: &[u8; TILE_KINDS as usize]) -> Result<Self, HandError> {
        match read_array(counts, Size::AfterDraw) {
            Ok(held) => Ok(Self(held)),
            Err(error) => Err(error),
        }
    }

    /// The copies held of each kind, in the order of [`from_counts`](Self::from_counts).
    #[must_use]
    pub const fn counts(self) -> [u8; TILE_KINDS as usize] {
        self.0.counts.to_array()
    }

    /// Every kind that is a best discard: those with a spare, or else the singles. A win has none.
    ///
    /// The singles are equal in the [solitaire game](crate::chiitoitsu). At a table they are not,
    /// so use [`discards_given`](Self::discards_given).
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// let best = |text: &str| text.parse::<Hand14>().unwrap().best_discards().to_string();
    /// assert_eq!(best("111m222p3344s5566z"), "1m2p");
    /// assert_eq!(best("1122m3344p5566s37z"), "37z");
    /// assert_eq!(best("1122m3344p5566s77z"), "");
    /// ```
    #[inline]
    #[must_use]
    pub const fn best_discards(self) -> Kinds {
        Kinds(self.0.counts.spares_or_singles())
    }

    /// The best discards at a table: those with a spare, or else the singles with the fewest copies
    /// left. A win has none.
    ///
    /// `unseen` has the copies of each kind that you have **not** seen, as
    /// [`Round::copies_left`](crate::chiitoitsu::Round::copies_left) gives them. If you have the
    /// visible tiles and want one discard, call [`Round::advise`](crate::chiitoitsu::Round::advise).
    ///
    /// This is [a rule](crate::docs::at_a_table#which-single-to-throw), and not always the best play. It
    /// only compares the counts, so any will do.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// let hand = Hand14::from_ascii(b"1122m3344p5566s37z")?;
    /// let mut unseen = hand.counts().map(|held| 4 - held);
    /// assert_eq!(hand.discards_given(&unseen).to_string(), "37z");
    /// unseen[33] -= 1; // Someone has thrown a 7z.
    /// assert_eq!(hand.discards_given(&unseen).to_string(), "7z");
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn discards_given(self, unseen: &[u8; TILE_KINDS as usize]) -> Kinds {
        let best = self.best_discards();
        let (mut scarcest, mut fewest, mut kind) = (Counts::NONE, u8::MAX, 0);
        while kind < KINDS {
            if best.contains(kind) {
                if self.0.counts.copies(kind) > 1 {
                    // One spare is as useless as another.
                    return best;
                }
                if unseen[kind] < fewest {
                    (scarcest, fewest) = (Counts::NONE, unseen[kind]);
                }
                if unseen[kind] == fewest {
                    scarcest.add_one(kind);
                }
            }
            kind += 1;
        }
        Kinds(scarcest)
    }

    /// The hand that is left without one tile of this kind, or `None` if it holds none.
    ///
    /// ```
    /// # use pairodds::{chiitoitsu::Hand14, hand};
    /// let drawn = Hand14::from_ascii(b"1122m3344p5566s37z")?;
    /// assert_eq!(drawn.discard(29), Some(hand!("1122m3344p5566s7z")));
    /// assert_eq!(drawn.discard(30), None);
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn discard(self, kind: usize) -> Option<Hand> {
        let mut counts = self.0.counts;
        if kind >= KINDS || counts.copies(kind) == 0 {
            return None;
        }
        counts.remove_one(kind);
        Some(Hand(counts.held()))
    }

    /// The position after a best discard on the first turn, with 122 tiles unseen, or `None` for a
    /// win. On a later turn, see [`Round`](crate::chiitoitsu::Round).
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// let position = Hand14::from_ascii(b"1122m3344p567s123z")?.best_position().unwrap();
    /// assert_eq!(position.chance_within(18).unwrap().billionths(), 96_023_640);
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn best_position(self) -> Option<Position> {
        let (pairs, singles) = (self.0.pairs as u32, self.0.singles as u32);
        match singles.checked_sub(!self.has_a_spare() as u32) {
            Some(singles) => Some(Position::valid(
                Shape::valid((pairs, singles)),
                MAX_UNSEEN - 1,
            )),
            None => None,
        }
    }

    #[inline]
    pub(super) const fn has_a_spare(self) -> bool {
        let in_pairs = (self.0.pairs as u32).wrapping_mul(2);
        in_pairs.wrapping_add(self.0.singles as u32) <= HAND_TILES
    }

    #[inline]
    pub(crate) const fn tiles(self) -> Tiles {
        Tiles(self.0.counts)
    }
}

/// Reads what [`Hand14::from_ascii`] reads and, with the `unicode` feature, the non-ASCII symbols.
impl FromStr for Hand14 {
    type Err = HandError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, HandError> {
        read_str(text, Size::AfterDraw).map(Self)
    }
}

impl fmt::Display for Hand14 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.counts.fmt(f)
    }
}

impl fmt::Debug for Hand14 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand14({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Hand14 {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.0.counts.spelled().as_str().format(f);
    }
}
