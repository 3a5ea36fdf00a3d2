use core::fmt;

use super::counts::{Counts, KINDS};
use super::{Size, grammar};

#[rustfmt::skip]
static NAMES: [&str; KINDS] = [
    "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
    "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
    "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
    "1z", "2z", "3z", "4z", "5z", "6z", "7z",
];

/// The name of the kind at this index of a hand's counts, or `None` past the last.
///
/// ```
/// # use pairodds::chiitoitsu::kind_name;
/// assert_eq!(kind_name(29), Some("3z"));
/// assert_eq!(kind_name(34), None);
/// ```
#[inline]
#[must_use]
pub const fn kind_name(kind: usize) -> Option<&'static str> {
    if kind < KINDS {
        Some(NAMES[kind])
    } else {
        None
    }
}

/// The index of this tile's kind in a hand's counts, or `None` unless the text is exactly one tile.
///
/// It is the inverse of [`kind_name`], and takes any spelling that
/// [`Tiles::from_ascii`](super::Tiles::from_ascii) does. A red five is a five.
///
/// ```
/// # use pairodds::chiitoitsu::kind_index;
/// assert_eq!(kind_index("5mr"), Some(4));
/// assert_eq!(kind_index("C"), kind_index("7z"));
/// assert_eq!(kind_index("55m"), None);
/// ```
#[inline]
#[must_use]
pub const fn kind_index(name: &str) -> Option<usize> {
    match grammar::read_ascii(name.as_bytes(), Size::Any) {
        Ok(counts) if counts.tiles() == 1 => counts.first(),
        _ => None,
    }
}

/// Some kinds of tile. They display sorted and compact, as `37z`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kinds(pub(super) Counts);

impl Kinds {
    /// Whether they include the kind at this index of a hand's counts. Past the last, they do not.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// let discards = Hand14::from_ascii(b"111m222p3344s5566z")?.best_discards();
    /// assert!(discards.contains(10) && !discards.contains(11));
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(self, index: usize) -> bool {
        index < KINDS && self.0.copies(index) > 0
    }

    /// Their indices into a hand's counts, rising.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// assert!(Hand14::from_ascii(b"111m222p3344s5566z")?.best_discards().iter().eq([0, 10]));
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.into_iter()
    }

    /// Whether there are none, as a win has no discards.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Hand14;
    /// assert!(Hand14::from_ascii(b"1122m3344p5566s77z")?.best_discards().is_empty());
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        matches!(self.0, Counts([0, 0, 0, 0]))
    }
}

/// Gives what [`Kinds::iter`] gives.
impl IntoIterator for Kinds {
    type Item = usize;
    type IntoIter = KindsIter;

    #[inline]
    fn into_iter(self) -> KindsIter {
        KindsIter {
            kinds: self,
            next: 0,
        }
    }
}

/// The indices of some [`Kinds`], rising.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KindsIter {
    kinds: Kinds,
    next: usize,
}

impl Iterator for KindsIter {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let kind = (self.next..KINDS).find(|&kind| self.kinds.contains(kind))?;
        self.next = kind.wrapping_add(1);
        Some(kind)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kinds({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Kinds {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.0.spelled().as_str().format(f);
    }
}
