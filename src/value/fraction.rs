use core::cmp::Ordering;
use core::fmt::{self, Write};

use crate::text::Text;

/// An exact number of draws, in lowest terms.
///
/// A whole number displays without its denominator. A precision is ignored.
///
/// ```
/// # use pairodds::chiitoitsu::Shape;
/// assert_eq!(Shape::with_pairs(5)?.exact_draws().to_string(), "403/10");
/// assert_eq!(Shape::with_pairs(6)?.exact_draws().to_string(), "31");
/// # Ok::<(), pairodds::chiitoitsu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fraction {
    numerator: u64,
    denominator: u64,
}

impl Fraction {
    #[inline]
    pub(crate) const fn new((numerator, denominator): (u64, u64)) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The number above the line.
    #[inline]
    #[must_use]
    pub const fn numerator(self) -> u64 {
        self.numerator
    }

    /// The number below the line, which is never 0.
    #[inline]
    #[must_use]
    pub const fn denominator(self) -> u64 {
        self.denominator
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let across = |a: &Self, b: &Self| u128::from(a.numerator) * u128::from(b.denominator);
        across(self, other).cmp(&across(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const TERM_DIGITS: usize = u64::MAX.ilog10() as usize + 1;
        let mut text = Text::<{ 2 * TERM_DIGITS + 1 }>::EMPTY;
        match self.denominator {
            1 => write!(text, "{}", self.numerator)?,
            _ => write!(text, "{}/{}", self.numerator, self.denominator)?,
        }
        text.pad_as_number(f)
    }
}
