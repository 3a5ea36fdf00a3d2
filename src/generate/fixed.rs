//! Fixed-point values with a known error, and rounding that is proved correct or fails.

use crate::layout::BILLION;

pub const FRACTION_BITS: u32 = 92;
pub const ONE: u128 = 1 << FRACTION_BITS;

/// A real number that lies in `low ..= low + error`, both in units of `1 / ONE`.
#[derive(Clone, Copy, Debug)]
pub struct Bounded {
    pub low: u128,
    pub error: u128,
}

impl Bounded {
    /// The bits of the nearest `f64`.
    pub fn nearest_f64(self) -> u64 {
        // Rust defines the cast as round to nearest, and dividing by a power of two is exact.
        self.round(|value| (value as f64 / ONE as f64).to_bits())
    }

    /// The nearest number of billionths, for a value of at most 1.
    pub fn nearest_billionth(self) -> u32 {
        self.round(|value| ((value * u128::from(BILLION) + ONE / 2) / ONE) as u32)
    }

    /// Rounding never decreases, so when both ends round alike, so does every value between.
    fn round<T: PartialEq>(self, nearest: impl Fn(u128) -> T) -> T {
        let rounded = nearest(self.low);
        assert!(
            rounded == nearest(self.low + self.error),
            "{self:?} spans a rounding boundary, so its rounding cannot be proved"
        );
        rounded
    }
}
