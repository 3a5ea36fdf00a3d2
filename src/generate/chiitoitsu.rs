//! Seven pairs under best play.

use std::collections::BTreeMap;

use super::odds::{Odds, Outcome};
use super::ratio::Ratio;
use super::table::{Row, Table, hex};
use crate::layout::chiitoitsu::{
    MAX_PAIRS, MAX_UNSEEN, new_kind_copies, pairing_copies, position_index, positions, shape_index,
    shapes, spares,
};

/// `(pairs, singles, unseen)`
pub type Position = (u32, u32, u32);

/// Everything that is known of one position.
pub struct Entry {
    pub draws: Ratio,
    pub odds: Odds,
}

pub type Solution = BTreeMap<Position, Entry>;

/// What the next draw can bring, weighted by the unseen tiles that bring it.
fn outcomes((pairs, singles, unseen): Position) -> [Outcome<Position>; 3] {
    let draw = |ways, pairs, singles| Outcome {
        ways,
        cost: 1,
        next: (pairs, singles, unseen - 1),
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
        unseen - pairs_a_single.ways - replaces_a_spare.ways,
        pairs,
        singles,
    );
    [pairs_a_single, replaces_a_spare, is_discarded]
}

pub fn solve() -> Solution {
    // Every draw shrinks the wall, so smaller walls come first.
    let mut order: Vec<Position> = positions().collect();
    order.sort_by_key(|&(_, _, unseen)| unseen);

    let won = Entry {
        draws: Ratio::ZERO,
        odds: Odds::FINISHED,
    };
    let mut solution = Solution::new();
    for position in order {
        let entry_at = |next: Position| match next {
            (pairs, _, _) if pairs > MAX_PAIRS => &won,
            _ => &solution[&next],
        };
        let afterwards = (outcomes(position).into_iter())
            .filter(|outcome| outcome.ways > 0)
            .map(|outcome| (outcome.ways, entry_at(outcome.next).draws));
        let entry = Entry {
            draws: Ratio::one_plus_mean(afterwards),
            odds: Odds::before(outcomes(position), |next| &entry_at(next).odds),
        };
        solution.insert(position, entry);
    }
    solution
}

pub fn tables(solution: &Solution) -> Vec<Table> {
    let dealt = |(pairs, singles)| &solution[&(pairs, singles, MAX_UNSEEN)];
    let by_shape = |name, column: fn(Ratio) -> String| {
        let rows = shapes().map(|shape| shape_row(shape, column(dealt(shape).draws)));
        Table::array(name, rows)
    };
    let by_position = |name, column: fn(Ratio) -> String| {
        let rows = positions().map(|position @ (pairs, singles, unseen)| Row {
            index: position_index(pairs, singles, unseen),
            label: format!("pairs {pairs}, singles {singles}, unseen {unseen}"),
            value: column(solution[&position].draws),
        });
        Table::array(name, rows)
    };
    let residue = |draws: Ratio| draws.residue().to_string();
    let bits = |draws: Ratio| hex(draws.nearest_f64());
    let fraction = |draws: Ratio| format!("({}, {})", draws.numerator, draws.denominator);

    let mut tables = vec![
        by_shape("chiitoitsu_shape_residues", residue),
        by_shape("chiitoitsu_shape_draws", bits),
        by_shape("chiitoitsu_shape_fractions", fraction),
        by_position("chiitoitsu_position_residues", residue),
        by_position("chiitoitsu_position_draws", bits),
        by_position("chiitoitsu_position_fractions", fraction),
    ];
    tables.extend(Table::ladders(
        ["chiitoitsu_runs", "chiitoitsu_rungs"],
        shapes().map(|shape| shape_row(shape, &dealt(shape).odds)),
    ));
    tables
}

fn shape_row<Value>((pairs, singles): (u32, u32), value: Value) -> Row<Value> {
    Row {
        index: shape_index(pairs, singles),
        label: format!("pairs {pairs}, singles {singles}"),
        value,
    }
}
