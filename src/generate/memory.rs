//! Memory under best play.
//!
//! A state is `(unseen, known)`: the pairs with neither card seen, and the cards that have been
//! seen while their partners have not. Each grid below is indexed `[unseen][known]`.

use super::fixed::{Bounded, ONE};
use super::odds::{Odds, Outcome};
use super::table::{Row, Table, hex};
use crate::layout::memory::{
    MAX_CARDS, MAX_CHANCE_PAIRS, MAX_PAIRS, board_index, position_index, positions,
};

/// What the next move can bring, weighted over the ordered choices of two unknown cards.
fn outcomes(unseen: usize, known: usize) -> [Outcome<(usize, usize)>; 4] {
    let (new_cards, partners) = (2 * unseen as u32, known as u32);
    let unknown = new_cards + partners;
    let second_cards = if unknown > 1 { unknown - 1 } else { 1 };

    let first_matches_a_known_card = Outcome {
        ways: partners * second_cards,
        cost: 1,
        next: (unseen, known.wrapping_sub(1)),
    };
    let second_matches_the_first = Outcome {
        ways: new_cards,
        cost: 1,
        next: (unseen.wrapping_sub(1), known),
    };
    let second_matches_a_known_card = Outcome {
        ways: new_cards * partners,
        cost: 2, // the next move collects that pair
        next: (unseen.wrapping_sub(1), known),
    };
    let both_are_new = Outcome {
        ways: new_cards * new_cards - 2 * new_cards,
        cost: 1,
        next: (unseen.wrapping_sub(2), known + 2),
    };
    [
        first_matches_a_known_card,
        second_matches_the_first,
        second_matches_a_known_card,
        both_are_new,
    ]
}

/// The expected moves from every state, in fixed point, rounded down.
fn expectations() -> Vec<Vec<u128>> {
    // No game takes more moves than it has cards, and a move has at most cards^2 ways.
    const _: () = assert!((MAX_CARDS as u128).pow(3).checked_mul(ONE).is_some());

    let max_pairs = MAX_PAIRS as usize;
    let mut grid = vec![Vec::new(); max_pairs + 1];
    let grid_rows = grid.as_mut_slice();
    grid_rows[0].push(0);
    for unseen in 0..=max_pairs {
        for known in grid_rows[unseen].len()..=max_pairs - unseen {
            let (mut sum, mut all_ways) = (0, 0);
            for &Outcome { ways, cost, next } in &outcomes(unseen, known) {
                if ways > 0 {
                    let afterwards = grid_rows[next.0].as_slice()[next.1];
                    sum += ways as u128 * (cost as u128 * ONE + afterwards);
                    all_ways += ways;
                }
            }
            grid_rows[unseen].push(sum / all_ways as u128);
        }
    }
    grid
}

/// The odds from every state of the boards whose chances are stored.
fn odds() -> Vec<Vec<Odds>> {
    let max_pairs = MAX_CHANCE_PAIRS as usize;
    let mut grid: Vec<Vec<Odds>> = Vec::new();
    for unseen in 0..=max_pairs {
        grid.push(Vec::new());
        for known in 0..=max_pairs - unseen {
            let odds = match (unseen, known) {
                (0, 0) => Odds::FINISHED,
                _ => Odds::before(outcomes(unseen, known), |(u, k)| &grid[u][k]),
            };
            grid[unseen].push(odds);
        }
    }
    grid
}

pub fn tables() -> Vec<Table> {
    let expectations = expectations();
    let moves = |unseen: u32, known: u32| {
        // Each state's division drops under one unit, a mean is no further off than its worst
        // term, and every move leaves fewer cards unknown. So the error is under a unit a card.
        let bounded = Bounded {
            low: expectations[unseen as usize][known as usize],
            error: (2 * unseen + known).into(),
        };
        hex(bounded.nearest_f64())
    };
    let odds = odds();

    let boards = (1..=MAX_PAIRS).map(|pairs| board_row(pairs, moves(pairs, 0)));
    let positions = positions().map(|(left, known)| Row {
        index: position_index(left, known),
        label: format!("pairs left {left}, known singles {known}"),
        value: moves(left - known, known),
    });
    let chances = (1..=MAX_CHANCE_PAIRS).map(|pairs| board_row(pairs, &odds[pairs as usize][0]));

    let mut tables = vec![
        Table::array("memory_board_moves", boards),
        Table::array("memory_position_moves", positions),
    ];
    tables.extend(Table::ladders(["memory_runs", "memory_rungs"], chances));
    tables
}

fn board_row<Value>(pairs: u32, value: Value) -> Row<Value> {
    Row {
        index: board_index(pairs),
        label: format!("pairs {pairs}"),
        value,
    }
}
