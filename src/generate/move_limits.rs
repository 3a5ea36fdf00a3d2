//! The moves that are enough for a share of a forgetful player's games, and the stars that they set.
//!
//! Such a game has no longest length, so its chances are solved move by move, and not state by
//! state: the chance within `t` moves is the mean of the next states' chances within `t - cost`.

use super::distribution::Outcome;
use super::fixed::{Bounded, ONE};
use super::memory::outcomes;
use super::source::{Row, Source};
use crate::layout::BILLION;
use crate::layout::memory::{
    LIMIT_STEPS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, PERCENT_STEP, board_index, limit_index,
};

const PAIRS: usize = MAX_FORGETFUL_PAIRS as usize;
const ROW: usize = MAX_LIMIT_FACES as usize + 1;

/// Every state's chance to finish within one number of moves, indexed `[pairs][known]`.
type Chances = [[u128; ROW]; PAIRS + 1];

/// Each board's limits, by its pairs and then by rising percentage.
fn solve(faces: usize) -> Vec<Vec<u32>> {
    let states = (1..=PAIRS).flat_map(|pairs| (0..=pairs.min(faces)).map(move |k| (pairs, k)));
    let states = Vec::from_iter(states.map(|(n, k)| (n, k, outcomes(n, k, faces))));

    // The chances within `moves` less each cost. Within no moves only a cleared board is finished,
    // and within fewer none is.
    let mut within: [Chances; 3] = [[[0; ROW]; PAIRS + 1]; 3];
    within[0][0][0] = ONE;
    let (mut limits, mut moves) = (vec![Vec::new(); PAIRS + 1], 0);
    let mut open_boards = Vec::from_iter(1..=PAIRS);
    while !open_boards.is_empty() {
        moves += 1;
        within.copy_within(..2, 1);
        for (pairs, known, outcomes) in &states {
            let (mut sum, mut all_ways) = (0, 0);
            for &Outcome { ways, cost, next } in outcomes {
                if ways > 0 {
                    sum += ways as u128 * within[cost as usize][next.0][next.1];
                    all_ways += ways;
                }
            }
            within[0][*pairs][*known] = sum / all_ways as u128;
        }
        open_boards.retain(|&pairs| {
            // Each move's division drops under one unit.
            let (low, error) = (within[0][pairs][0], moves as u128);
            let chance = Bounded { low, error }.nearest_billionth();
            let steps_met = (chance / (BILLION / 100 * PERCENT_STEP)).min(LIMIT_STEPS);
            limits[pairs].resize(steps_met as usize, moves);
            steps_met < LIMIT_STEPS
        });
    }
    limits
}

/// The limits of `solve` for each number of faces.
type Limits = Vec<Vec<Vec<u32>>>;

pub fn tables() -> [Source; 2] {
    let limits = (0..=MAX_LIMIT_FACES as usize).map(solve).collect();
    [move_limits(&limits), star_limits(&limits)]
}

fn move_limits(limits: &Limits) -> Source {
    let mut rows = Vec::new();
    for (faces, boards) in (0..).zip(limits) {
        for (pairs, steps) in (0..).zip(boards) {
            rows.extend((1..).zip(steps).map(|(step, moves)| Row {
                index: limit_index(pairs, faces, step),
                label: format!("pairs {pairs}, faces {faces}, {}%", step * PERCENT_STEP),
                value: moves.to_string(),
            }));
        }
    }
    Source::array("memory_move_limits", rows)
}

/// Three stars, two and one are the 80% limits of the players who keep 7, 4 and 2 faces. Small
/// boards give those players equal limits, so each is raised to lie above the one before it.
fn star_limits(limits: &Limits) -> Source {
    const EIGHTY_PERCENT: usize = (80 / PERCENT_STEP - 1) as usize;
    let rows = (1..=MAX_FORGETFUL_PAIRS).map(|pairs| {
        let limit = |faces: usize| limits[faces][pairs as usize][EIGHTY_PERCENT];
        let three_stars = limit(7);
        let two_stars = limit(4).max(three_stars + 1);
        let one_star = limit(2).max(two_stars + 1);
        Row {
            index: board_index(pairs),
            label: format!("pairs {pairs}"),
            value: format!("[{three_stars}, {two_stars}, {one_star}]"),
        }
    });
    Source::array("memory_star_limits", rows)
}
