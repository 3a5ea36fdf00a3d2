//! What the visible tiles say of a hand. It is all worked out a suit at a time.

use super::counts::{Counts, ONES, SUITS, TOP_BIT, at_least, sum_of_fields};
use super::{Hand, Hand14, Tiles};
use crate::layout::round::LiveSingles;

/// What is left of the tiles that a hand can use.
#[derive(Clone, Copy)]
pub(crate) struct Supply {
    pub singles: LiveSingles,
    /// Whether a kind that the hand does not hold has been seen.
    pub is_a_new_kind_seen: bool,
}

impl Tiles {
    /// The first kind of which these tiles have fewer than `held`.
    #[inline]
    pub(crate) const fn first_lacking(self, held: Self) -> Option<usize> {
        const TOP_BITS: u64 = ONES * TOP_BIT;
        let mut lacking = Counts::NONE;
        let mut suit = 0;
        while suit < SUITS.len() {
            // A field that goes below 0 borrows its top bit.
            let difference = (self.0.0[suit] | TOP_BITS).wrapping_sub(held.0.0[suit]);
            lacking.0[suit] = (!difference & TOP_BITS) / TOP_BIT;
            suit += 1;
        }
        lacking.first()
    }

    /// The hand's own tiles are among the visible ones.
    #[inline]
    pub(crate) const fn supply_for(self, hand: Hand) -> Supply {
        let mut one_or_more = 0_u64;
        let mut two_or_more = 0_u64;
        let mut three = 0_u64;
        let mut new_kinds_seen = 0;
        let mut suit = 0;
        while suit < SUITS.len() {
            let visible = self.0.0[suit];
            let held = hand.0.counts.0[suit];
            let singles = at_least::<1>(held) & !at_least::<2>(held);
            one_or_more = one_or_more.wrapping_add(singles & !at_least::<4>(visible));
            two_or_more = two_or_more.wrapping_add(singles & !at_least::<3>(visible));
            three = three.wrapping_add(singles & !at_least::<2>(visible));
            new_kinds_seen |= at_least::<1>(visible) & !at_least::<1>(held);
            suit += 1;
        }
        Supply {
            singles: LiveSingles {
                one_or_more: sum_of_fields(one_or_more),
                two_or_more: sum_of_fields(two_or_more),
                three: sum_of_fields(three),
            },
            is_a_new_kind_seen: new_kinds_seen != 0,
        }
    }

    /// The first of [`Hand14::discards_given`], for the copies that these tiles leave.
    #[inline]
    pub(crate) const fn first_discard_of(self, hand: Hand14) -> Option<usize> {
        let best = hand.best_discards().0;
        if hand.has_a_spare() {
            best.first()
        } else if let Some(with_none_left) = self.first_seen::<4>(best) {
            Some(with_none_left)
        } else if let Some(with_one_left) = self.first_seen::<3>(best) {
            Some(with_one_left)
        } else if let Some(with_two_left) = self.first_seen::<2>(best) {
            Some(with_two_left)
        } else {
            best.first()
        }
    }

    /// The first of these kinds that has at least `COPIES` visible.
    #[inline]
    const fn first_seen<const COPIES: u64>(self, mut kinds: Counts) -> Option<usize> {
        let mut suit = 0;
        while suit < SUITS.len() {
            kinds.0[suit] &= at_least::<COPIES>(self.0.0[suit]);
            suit += 1;
        }
        kinds.first()
    }
}
