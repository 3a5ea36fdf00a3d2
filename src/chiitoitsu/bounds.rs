use crate::Chance;

/// A chance that lies between two others. They agree where it is known exactly.
///
/// [`Round::chance`](super::Round::chance) gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bounds {
    pub(super) at_least: Chance,
    pub(super) at_most: Chance,
}

impl Bounds {
    pub(super) const ANY: Self = Self::from_below(Chance::ZERO);

    pub(super) const fn from_below(at_least: Chance) -> Self {
        let at_most = Chance::ONE;
        Self { at_least, at_most }
    }

    pub(super) const fn exactly(chance: Chance) -> Self {
        Self {
            at_least: chance,
            at_most: chance,
        }
    }

    /// The lower bound. Where the bounds differ, a hand that
    /// [keeps its singles](crate::docs::games#singles-that-are-kept) wins at least this often.
    ///
    /// A 0 here does not mean that the hand cannot win. Under four pairs, the bound counts only the
    /// singles that have all three copies left, so it can be 0 though keeping them all can win.
    #[inline]
    #[must_use]
    pub const fn at_least(self) -> Chance {
        self.at_least
    }

    /// The upper bound.
    #[inline]
    #[must_use]
    pub const fn at_most(self) -> Chance {
        self.at_most
    }
}
