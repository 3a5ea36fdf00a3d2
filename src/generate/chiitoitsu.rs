//! Seven pairs under best play.

use std::collections::BTreeMap;
use std::fmt;

use super::distribution::{Distribution, Outcome};
use super::ratio::Ratio;
use super::source::{Row, Source, hex};
use crate::layout::chiitoitsu::{
    HALF_OF_POSITIONS, MAX_PAIRS, MAX_POSITION_DRAWS, MAX_UNSEEN, new_kind_copies, pairing_copies,
    position_index, positions, shape_index, spares,
};

/// A game between a discard and the next draw.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub pairs: u32,
    pub singles: u32,
    pub unseen: u32,
}

/// Everything that is known of one state.
pub struct Entry {
    pub draws: Ratio,
    pub distribution: Distribution,
}

pub struct Solution(pub BTreeMap<State, Entry>);

/// What the next draw can bring, weighted by the unseen tiles that bring it.
fn outcomes(state: State) -> [Outcome<State>; 3] {
    let (pairs, singles) = state.shape();
    let draw = |ways, pairs, singles| Outcome {
        ways,
        cost: 1,
        next: State {
            pairs,
            singles,
            unseen: state.unseen - 1,
        },
    };
    // With no spare to discard for the new pair, another single has to go.
    let singles_lost = if spares(pairs, singles) > 0 { 1 } else { 2 };
    let pairs_a_single = draw(
        pairing_copies(singles),
        pairs + 1,
        singles.saturating_sub(singles_lost),
    );
    let replaces_a_spare = draw(new_kind_copies(pairs, singles), pairs, singles + 1);
    let is_discarded = draw(
        state.unseen - pairs_a_single.ways - replaces_a_spare.ways,
        pairs,
        singles,
    );
    [pairs_a_single, replaces_a_spare, is_discarded]
}

pub fn solve() -> Solution {
    // Every draw shrinks the wall, so smaller walls come first.
    let mut order: Vec<State> = states().collect();
    order.sort_by_key(|state| state.unseen);

    let mut solution = Solution(BTreeMap::new());
    for state in order {
        let afterwards = (outcomes(state).into_iter())
            .filter(|outcome| outcome.ways > 0)
            .map(|outcome| (outcome.ways, solution.entry(outcome.next).draws));
        let distribution_from = |next| &solution.entry(next).distribution;
        let entry = Entry {
            draws: Ratio::one_plus_mean(afterwards),
            distribution: Distribution::before(outcomes(state), distribution_from),
        };
        solution.0.insert(state, entry);
    }
    solution
}

pub fn tables(solution: &Solution) -> Vec<Source> {
    let dealt = || states().filter(|state| state.unseen == MAX_UNSEEN);
    type Spelling = fn(Ratio) -> String;
    let columns: [(&str, Spelling); 3] = [
        ("residues", |draws| draws.residue().to_string()),
        ("draws", |draws| hex(draws.nearest_f64())),
        ("fractions", |draws| {
            format!("({}, {})", draws.numerator, draws.denominator)
        }),
    ];
    let mut tables = Vec::new();
    for (name, column) in columns {
        let value = |state| column(solution.entry(state).draws);
        let shapes = dealt().map(|state| state.shape_row(value(state)));
        let positions = states().map(|state| state.position_row(value(state)));
        tables.push(Source::array(&format!("chiitoitsu_shape_{name}"), shapes));
        tables.push(Source::array(
            &format!("chiitoitsu_position_{name}"),
            positions,
        ));
    }

    let distribution = |state| &solution.entry(state).distribution;
    tables.extend(Source::distributions(
        "chiitoitsu_shape_chances",
        MAX_UNSEEN,
        dealt().map(|state| state.shape_row(distribution(state))),
    ));
    for half in 0..2 {
        let first = half * HALF_OF_POSITIONS;
        let rows = (states().skip(first).take(HALF_OF_POSITIONS))
            .map(|state| state.position_row(distribution(state)))
            .map(|row| Row {
                index: row.index - first,
                ..row
            });
        let name = format!("chiitoitsu_position_chances_{half}");
        tables.extend(Source::distributions(&name, MAX_POSITION_DRAWS, rows));
    }
    tables
}

/// Every state, in table order.
pub fn states() -> impl Iterator<Item = State> {
    positions().map(|(pairs, singles, unseen)| State {
        pairs,
        singles,
        unseen,
    })
}

impl Solution {
    pub fn entry(&self, state: State) -> &Entry {
        static WON: Entry = Entry {
            draws: Ratio::ZERO,
            distribution: Distribution::FINISHED,
        };
        if state.pairs > MAX_PAIRS {
            &WON
        } else {
            &self.0[&state]
        }
    }
}

impl State {
    pub fn shape(self) -> (u32, u32) {
        (self.pairs, self.singles)
    }

    fn shape_row<Value>(self, value: Value) -> Row<Value> {
        Row {
            index: shape_index(self.pairs, self.singles),
            label: format!("pairs {}, singles {}", self.pairs, self.singles),
            value,
        }
    }

    fn position_row<Value>(self, value: Value) -> Row<Value> {
        Row {
            index: position_index(self.pairs, self.singles, self.unseen),
            label: self.to_string(),
            value,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pairs, singles) = self.shape();
        write!(
            f,
            "pairs {pairs}, singles {singles}, unseen {}",
            self.unseen
        )
    }
}
