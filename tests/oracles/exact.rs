//! Counting games in whole numbers, and rounding the counts.

use std::collections::BTreeMap;

use num::{BigRational, BigUint, ToPrimitive};
use pairodds::{Chance, Expectation};

/// How many equally likely orders of the hidden cards or tiles give each length of game.
#[derive(Clone, Default)]
pub struct Lengths(BTreeMap<u32, BigUint>);

impl Lengths {
    pub fn game_over(orders: BigUint) -> Self {
        Self([(0, orders)].into())
    }

    /// Counts the games that start in one of `ways` ways, take `turns`, and go on as `rest` does.
    pub fn add(&mut self, ways: u32, turns: u32, rest: &Self) {
        if ways > 0 {
            for (length, orders) in &rest.0 {
                *self.0.entry(length + turns).or_default() += orders * ways;
            }
        }
    }

    pub fn shortest_and_longest(&self) -> (u32, u32) {
        (*self.0.keys().min().unwrap(), *self.0.keys().max().unwrap())
    }

    pub fn mean(&self) -> BigRational {
        let turns: BigUint = self.0.iter().map(|(length, orders)| orders * length).sum();
        BigRational::new(turns.into(), self.0.values().sum::<BigUint>().into())
    }

    /// The chance to finish within each limit from 0 up, to the nearest billionth.
    pub fn billionths(&self) -> impl Iterator<Item = u32> {
        let all: BigUint = self.0.values().sum();
        let mut within = BigUint::ZERO;
        (0..).map(move |limit| {
            within += self.0.get(&limit).cloned().unwrap_or_default();
            let nearest = (&within * 2_000_000_000_u32 + &all) / (&all * 2_u32);
            nearest.to_u32().unwrap()
        })
    }

    /// Asserts that `stored` gives the nearest billionth for every limit that it answers, to well
    /// past the longest game.
    pub fn assert_chances(
        &self,
        stored: impl Fn(u32) -> Option<Chance>,
        state: impl std::fmt::Debug,
    ) {
        assert_eq!(stored(0), Some(Chance::ZERO));
        let limits = (0..600).chain([65_536, 65_546, u32::MAX]);
        for (limit, nearest) in limits.zip(self.billionths()) {
            let Some(stored) = stored(limit) else {
                break;
            };
            assert_eq!(stored.billionths(), nearest, "{state:?} within {limit}");
        }
    }
}

/// Asserts that `stored` is the `f64` nearest to `exact`, and is rounded as `exact` is.
pub fn assert_nearest(stored: Expectation, exact: &BigRational, state: impl std::fmt::Debug) {
    assert_eq!(
        stored.to_bits(),
        exact.to_f64().unwrap().to_bits(),
        "{state:?}"
    );
    crate::rounding::assert_rounds_as(stored, exact);
}

/// Asserts that chances never fall, end at 1, and add up to the expectation.
pub fn assert_chances_agree(chances: &[Chance], expected: Expectation) {
    assert!(chances.is_sorted_by_key(|chance| chance.billionths()));
    assert_eq!(chances.last().unwrap().billionths(), 1_000_000_000);
    // A mean is the sum of the chances to last past each limit, each off by half a billionth.
    let mean: f64 = chances.iter().map(|chance| 1.0 - chance.to_f64()).sum();
    assert!((mean - expected.to_f64()).abs() <= chances.len() as f64 * 0.5e-9);
}
