//! The chance to finish within a limit, worked out in the same way for both games.

use super::fixed::{Bounded, ONE};

/// One thing that can happen on a turn.
pub struct Outcome<State> {
    /// Its weight among the turn's outcomes. When this is 0, `next` means nothing.
    pub ways: u32,
    /// The moves or draws that it takes.
    pub cost: u32,
    pub next: State,
}

/// From one state, the chance to finish within each limit.
pub struct Distribution {
    /// The first limit that can be met.
    fewest: usize,
    /// The chances for `fewest`, `fewest + 1` and so on. Past the last, the chance is 1.
    chances: Vec<u128>,
    /// How far below the truth a chance may be.
    error: u128,
}

impl Distribution {
    /// That of a game that is over.
    pub const FINISHED: Self = Self {
        fewest: 0,
        chances: Vec::new(),
        error: 0,
    };

    /// That before a turn, given its outcomes and the distributions of the states that they reach.
    pub fn before<'a, State>(
        outcomes: impl IntoIterator<Item = Outcome<State>>,
        distribution_from: impl Fn(State) -> &'a Self,
    ) -> Self {
        let outcomes: Vec<_> = (outcomes.into_iter())
            .filter(|outcome| outcome.ways > 0)
            .map(|Outcome { ways, cost, next }| (ways, cost as usize, distribution_from(next)))
            .collect();

        let (mut fewest, mut most, mut error, mut all_ways) = (usize::MAX, 0, 0, 0);
        for &(ways, cost, next) in &outcomes {
            fewest = fewest.min(cost + next.fewest);
            most = most.max(cost + next.most());
            error = error.max(next.error);
            all_ways += ways;
        }

        // The sums stay below 2^32 * ONE, since `all_ways` is a `u32`.
        let mut chances = vec![0; most - fewest];
        for (ways, cost, next) in outcomes {
            let reached = &mut chances[cost + next.fewest - fewest..];
            let (ways, known) = (u128::from(ways), next.chances.as_slice());
            // Unoptimised, a `for` over a range costs more than this loop's body.
            let mut step = 0;
            while step < reached.len() {
                reached[step] += ways * if step < known.len() { known[step] } else { ONE };
                step += 1;
            }
        }
        for chance in &mut chances {
            *chance /= u128::from(all_ways);
        }
        Self {
            fewest,
            chances,
            // A mean is no further off than its worst term, and the division drops under one unit.
            error: error + 1,
        }
    }

    /// The chances in billionths, each beside its limit, from the fewest turns to the most but one.
    pub fn billionths(&self) -> impl Iterator<Item = (usize, u32)> {
        let error = self.error;
        let rounded = move |&low| Bounded { low, error }.nearest_billionth();
        (self.fewest..).zip(self.chances.iter().map(rounded))
    }

    /// The first limit that is certain to be met.
    pub fn most(&self) -> usize {
        self.fewest + self.chances.len()
    }
}
