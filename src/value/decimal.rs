use core::fmt::{self, Write};

use crate::text::Text;

/// A figure rounded to `PLACES` decimal places, from 0 to 3, for a display with no floats.
///
/// It shows every place, and ignores a precision.
///
/// ```
/// let par = pairodds::board!(2, 3).expected_moves().round::<2>();
/// assert_eq!(format!("{par:>6}"), "  4.33");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Decimal<const PLACES: u32>(pub(super) u32);

impl<const PLACES: u32> Decimal<PLACES> {
    pub(super) const SCALE: u32 = {
        assert!(PLACES <= 3, "a `Decimal` has 0 to 3 places");
        10_u32.pow(PLACES)
    };

    /// The figure without its point.
    ///
    /// ```
    /// assert_eq!(pairodds::board!(4, 4).expected_moves().round::<1>().scaled(), 124);
    /// ```
    #[inline]
    #[must_use]
    pub const fn scaled(self) -> u32 {
        self.0
    }
}

impl<const PLACES: u32> fmt::Display for Decimal<PLACES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const DIGITS: usize = u32::MAX.ilog10() as usize + 1;
        let mut text = Text::<{ DIGITS + 1 }>::EMPTY;
        write!(text, "{}", self.0 / Self::SCALE)?;
        if PLACES > 0 {
            write!(text, ".{:01$}", self.0 % Self::SCALE, PLACES as usize)?;
        }
        text.pad_as_number(f)
    }
}

impl<const PLACES: u32> fmt::Debug for Decimal<PLACES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Decimal({self})")
    }
}

#[cfg(feature = "defmt")]
impl<const PLACES: u32> defmt::Format for Decimal<PLACES> {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (whole, places) = (self.0 / Self::SCALE, self.0 % Self::SCALE);
        match PLACES {
            0 => defmt::write!(f, "{=u32}", whole),
            1 => defmt::write!(f, "{=u32}.{=u32}", whole, places),
            2 => defmt::write!(f, "{=u32}.{=u32:02}", whole, places),
            _ => defmt::write!(f, "{=u32}.{=u32:03}", whole, places),
        }
    }
}
