//! Exact fractions, for the seven-pairs expectations.

use super::fixed::{Bounded, FRACTION_BITS};
use crate::layout::chiitoitsu::MODULUS;

/// A fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    pub numerator: u64,
    pub denominator: u64,
}

impl Ratio {
    pub const ZERO: Self = Self {
        numerator: 0,
        denominator: 1,
    };

    /// One more than the mean of these `(weight, value)`s: the cost of a turn and of what follows.
    pub fn one_plus_mean(values: impl IntoIterator<Item = (u32, Self)>) -> Self {
        let (mut sum, mut common, mut weights) = (0, 1, 0);
        for (weight, value) in values {
            let denominator = u128::from(value.denominator);
            let widen = denominator / gcd(common, denominator);
            common = times(common, widen);
            let term = times(value.numerator.into(), common / denominator);
            sum = plus(times(sum, widen), times(term, weight.into()));
            weights += u128::from(weight);
        }
        let denominator = times(common, weights);
        Self::reduced(plus(sum, denominator), denominator)
    }

    fn reduced(numerator: u128, denominator: u128) -> Self {
        let divisor = gcd(numerator, denominator);
        let narrow = |term: u128| u64::try_from(term / divisor).expect("a term passes 64 bits");
        Self {
            numerator: narrow(numerator),
            denominator: narrow(denominator),
        }
    }

    /// The bits of the nearest `f64`.
    pub fn nearest_f64(self) -> u64 {
        let quotient = (u128::from(self.numerator) << 64) / u128::from(self.denominator);
        let unit = 1 << (FRACTION_BITS - 64);
        let bounded = Bounded {
            low: times(quotient, unit),
            error: unit,
        };
        bounded.nearest_f64()
    }

    /// The numerator times the denominator's inverse, which is its `MODULUS - 2`th power (Fermat).
    pub fn residue(self) -> u32 {
        let modulus = u64::from(MODULUS);
        let mut residue = self.numerator % modulus;
        let (mut base, mut exponent) = (self.denominator % modulus, modulus - 2);
        while exponent > 0 {
            if exponent % 2 == 1 {
                residue = residue * base % modulus;
            }
            base = base * base % modulus;
            exponent /= 2;
        }
        residue as u32
    }
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn plus(a: u128, b: u128) -> u128 {
    a.checked_add(b).expect("a sum passes 128 bits")
}

fn times(a: u128, b: u128) -> u128 {
    a.checked_mul(b).expect("a product passes 128 bits")
}
