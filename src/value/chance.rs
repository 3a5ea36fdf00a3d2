use core::fmt;

use super::Decimal;
use crate::layout::BILLION;

/// A probability, rounded to the nearest billionth.
///
/// A 0 or a 1 may be rounded too, so it does not mean "impossible" or "certain". It displays as a
/// decimal of at most nine places, unless given a precision.
///
/// ```
/// # use pairodds::board;
/// let chance = board!(4, 4).chance_within(12)?;
/// assert_eq!(chance.to_string(), "0.550199924");
/// assert_eq!(format!("{chance:.2}"), "0.55");
/// # Ok::<(), pairodds::memory::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Chance(pub(crate) u32);

impl Chance {
    /// The lowest chance.
    pub const ZERO: Self = Self(0);
    /// The highest chance.
    pub const ONE: Self = Self(BILLION);

    /// The chance as stored, from 0 to 1,000,000,000.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).chance_within(2)?.billionths(), 333_333_333);
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn billionths(self) -> u32 {
        self.0
    }

    /// The billionths as a percentage, rounded half up to `PLACES` places, from 0 to 3. It takes one
    /// integer division, and no float operation.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).chance_within(2)?.percent::<1>().to_string(), "33.3");
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn percent<const PLACES: u32>(self) -> Decimal<PLACES> {
        let step = const { BILLION / 100 / Decimal::<PLACES>::SCALE };
        Decimal(self.0.wrapping_add(step / 2) / step)
    }

    /// The chance from 0 to 1. This is a float division, which a small chip does in software.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).chance_within(2)?.to_f64(), 0.333333333);
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / BILLION as f64
    }
}

impl From<Chance> for f64 {
    fn from(chance: Chance) -> Self {
        chance.to_f64()
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_f64(), f)
    }
}
