use core::fmt;

use super::Decimal;

/// An expected number of moves or draws: the `f64` nearest to the exact value.
///
/// It displays as the shortest decimal that reads back to the same bits, unless given a precision.
/// With one it prints as an `f64` does, so a tie may go down. [`round`](Self::round) takes it up.
///
/// ```
/// # use pairodds::board;
/// assert_eq!(board!(1, 2).expected_moves().to_string(), "1.0");
/// assert_eq!(board!(2, 2).expected_moves().to_string(), "2.6666666666666665");
/// assert_eq!(format!("{:.2}", board!(2, 2).expected_moves()), "2.67");
/// ```
// No value is negative or NaN, so the bits have the order of the values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expectation(pub(crate) u64);

impl Expectation {
    /// The bits of the `f64`, as stored.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).expected_moves().to_bits(), 0x4005_5555_5555_5555);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The value as a float.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).expected_moves().to_f64(), 8.0 / 3.0);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_f64(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// The exact value times 1000, rounded half up, without any float operation.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(2, 2).expected_moves().thousandths(), 2667);
    /// ```
    #[inline]
    #[must_use]
    pub const fn thousandths(self) -> u32 {
        self.round::<3>().scaled()
    }

    /// The exact value rounded half up to `PLACES` places, without any float operation.
    ///
    /// Use it for fewer than three places too: rounding [`thousandths`](Self::thousandths) again can
    /// be off by one.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(4, 4).expected_moves().round::<1>().to_string(), "12.4");
    /// ```
    ///
    /// More than three places fail `cargo build`:
    ///
    /// ```compile_fail
    /// pairodds::board!(4, 4).expected_moves().round::<4>();
    /// ```
    #[inline]
    #[must_use]
    pub const fn round<const PLACES: u32>(self) -> Decimal<PLACES> {
        const HIDDEN_BIT: u64 = 1 << 52;
        // The value is significand / 2^(1075 - exponent), and 53 bits times 1000 fit in 63.
        let significand = self.0 & (HIDDEN_BIT - 1) | HIDDEN_BIT;
        let exponent = (self.0 >> 52) as u32;
        // The exact value may be a tie, with the `f64` up to half a step below it. So that half step
        // is added. The tests show that it lifts no other entry.
        let scale = Decimal::<PLACES>::SCALE as u64;
        let scaled = significand.wrapping_mul(scale).wrapping_add(scale / 2);
        Decimal(match scaled.checked_shr(1074_u32.wrapping_sub(exponent)) {
            Some(halves) => (halves.wrapping_add(1) >> 1) as u32,
            None => 0,
        })
    }
}

impl From<Expectation> for f64 {
    fn from(expectation: Expectation) -> Self {
        expectation.to_f64()
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A float's `Debug` keeps the `.0` of a whole number, as the Memory contest does.
        fmt::Debug::fmt(&self.to_f64(), f)
    }
}

impl fmt::Debug for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Expectation").field(&self.to_f64()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Expectation {
    fn format(&self, f: defmt::Formatter<'_>) {
        // Only the bits are sent, so the chip does no float operation.
        defmt::write!(f, "{=f64}", self.to_f64());
    }
}
