use core::fmt;

/// An exact number of draws, in lowest terms.
///
/// A whole number displays without its denominator.
///
/// ```
/// # use pairodds::chiitoitsu::Shape;
/// assert_eq!(Shape::with_pairs(5)?.exact_draws().to_string(), "403/10");
/// assert_eq!(Shape::with_pairs(6)?.exact_draws().to_string(), "31");
/// # Ok::<(), pairodds::chiitoitsu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Shape;
    /// assert_eq!(Shape::with_pairs(5)?.exact_draws().numerator(), 403);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn numerator(self) -> u64 {
        self.numerator
    }

    /// The number below the line, which is never 0.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Shape;
    /// assert_eq!(Shape::with_pairs(5)?.exact_draws().denominator(), 10);
    /// # Ok::<(), pairodds::chiitoitsu::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn denominator(self) -> u64 {
        self.denominator
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}
