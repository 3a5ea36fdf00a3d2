use crate::Chance;

/// A chance that lies between two others. They agree where it is known exactly.
///
/// [`Round::chance`](super::Round::chance) gives them.
///
/// To show fewer digits, round the lower bound down and the upper one up. [`Chance::percent`] rounds
/// to the nearest, and what it gives may be no bound.
///
/// ```
/// # use pairodds::{chiitoitsu::Round, hand};
/// let round = Round::new("1122m3344p567s123z 5s11z".parse()?, 37)?;
/// let chance = round.chance(hand!("1122m3344p567s23z"))?;
///
/// const PER_MILLE: u32 = 1_000_000;
/// assert_eq!(chance.at_least().billionths() / PER_MILLE, 32);
/// assert_eq!(chance.at_most().billionths().div_ceil(PER_MILLE), 35);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// [keeps its singles](crate::docs::at_a_table#singles-that-are-kept) wins at least this often.
    ///
    /// A 0 here does not mean that the hand cannot win. Under four pairs, the bound counts only the
    /// singles that have all three copies left, so it can be 0 though keeping them all can win.
    /// Nor does it count the new single that a spare can be swapped for.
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
