//! Memory under best play, by a player who keeps at most so many faces in mind between moves.
//!
//! A state is `(pairs, known)`: the pairs that are left, and the cards among them that are known
//! while their partners are not. Each grid below is indexed `[pairs][known]`.

use super::distribution::{Distribution, Outcome};
use super::fixed::{Bounded, ONE};
use super::source::{Row, Source, hex};
use crate::layout::memory::{
    MAX_CARDS, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_PAIRS, board_index, forgetful_index,
    position_index, positions,
};

/// As many faces as any board has: the player who forgets nothing.
const ALL_FACES: usize = MAX_PAIRS as usize;

/// What the next move can bring, weighted over the ordered choices of two unknown cards.
///
/// A subtraction wraps only in an outcome that has no ways, whose next state is never looked at.
pub fn outcomes(pairs: usize, known: usize, faces: usize) -> [Outcome<(usize, usize)>; 4] {
    let (new_cards, partners) = (2 * (pairs - known) as u32, known as u32);
    let unknown = new_cards + partners;
    let second_cards = if unknown > 1 { unknown - 1 } else { 1 };

    let first_matches_a_known_card = Outcome {
        ways: partners * second_cards,
        cost: 1,
        next: (pairs - 1, known.wrapping_sub(1)),
    };
    let second_matches_the_first = Outcome {
        ways: new_cards,
        cost: 1,
        next: (pairs - 1, known),
    };
    let second_matches_a_known_card = Outcome {
        ways: new_cards * partners,
        // The next move collects that pair. Until then it takes up one of the faces.
        cost: 2,
        next: (
            pairs - 1,
            if known < faces {
                known
            } else {
                faces.wrapping_sub(1)
            },
        ),
    };
    let both_are_new = Outcome {
        ways: new_cards * new_cards - 2 * new_cards,
        cost: 1,
        next: (pairs, if known + 2 < faces { known + 2 } else { faces }),
    };
    [
        first_matches_a_known_card,
        second_matches_the_first,
        second_matches_a_known_card,
        both_are_new,
    ]
}

/// The expected moves from every state, in fixed point, rounded down.
struct Expectations(Vec<Vec<u128>>);

impl Expectations {
    fn solve(max_pairs: u32, faces: usize) -> Self {
        // A move has at most cards^2 ways. No mean passes `MAX_CARDS` moves: a perfect player takes
        // fewer than there are cards, and one with no memory takes pairs^2.
        const _: () = assert!(MAX_FORGETFUL_PAIRS.pow(2) <= MAX_CARDS);
        const _: () = assert!((MAX_CARDS as u128).pow(3).checked_mul(2 * ONE).is_some());

        let mut rows: Vec<_> = (0..=max_pairs as usize).map(|n| vec![0; n + 1]).collect();
        // Unoptimised, indexing a `Vec` is a chain of calls, and indexing a slice is none. Hence the
        // `as_slice` here and below, in a loop of three million steps.
        let grid = rows.as_mut_slice();
        for pairs in 1..grid.len() {
            for known in (0..pairs.min(faces) + 1).rev() {
                let (mut costs, mut sum, mut ways_onward) = (0, 0, 0);
                for &Outcome { ways, cost, next } in &outcomes(pairs, known, faces) {
                    costs += ways * cost;
                    // With a full memory, two new cards lead back to this state. Solving for its
                    // value keeps their cost, and takes the mean over the other outcomes.
                    if ways > 0 && (next.0 != pairs || next.1 != known) {
                        sum += ways as u128 * grid[next.0].as_slice()[next.1];
                        ways_onward += ways;
                    }
                }
                grid[pairs].as_mut_slice()[known] =
                    (costs as u128 * ONE + sum) / ways_onward as u128;
            }
        }
        Self(rows)
    }

    /// The bits of the nearest `f64`, as a literal.
    fn moves(&self, pairs: u32, known: u32) -> String {
        // Each state's division drops under one unit, a mean is no further off than its worst
        // term, and each next state has fewer cards unknown. So the error is under a unit a card.
        let bounded = Bounded {
            low: self.0[pairs as usize][known as usize],
            error: (2 * pairs - known).into(),
        };
        hex(bounded.nearest_f64())
    }
}

/// The distribution from every state of the boards whose chances are stored.
fn distributions() -> Vec<Vec<Distribution>> {
    let row = |pairs| Vec::from_iter((0..=pairs).map(|_| Distribution::FINISHED));
    let mut grid = Vec::from_iter((0..=MAX_CHANCE_PAIRS).map(row));
    for pairs in 1..grid.len() {
        for known in (0..=pairs).rev() {
            grid[pairs][known] =
                Distribution::before(outcomes(pairs, known, ALL_FACES), |(n, k)| &grid[n][k]);
        }
    }
    grid
}

pub fn tables() -> Vec<Source> {
    let perfect = Expectations::solve(MAX_PAIRS, ALL_FACES);
    let boards = (1..=MAX_PAIRS).map(|pairs| board_row(pairs, perfect.moves(pairs, 0)));
    let positions = positions().map(|(left, known)| Row {
        index: position_index(left, known),
        label: format!("pairs left {left}, known singles {known}"),
        value: perfect.moves(left, known),
    });
    let players: Vec<_> = (0..=MAX_FORGETFUL_PAIRS as usize)
        .map(|faces| Expectations::solve(MAX_FORGETFUL_PAIRS, faces))
        .collect();
    let forgetful = (1..=MAX_FORGETFUL_PAIRS)
        .flat_map(|pairs| (0..=pairs).map(move |faces| (pairs, faces)))
        .map(|(pairs, faces)| Row {
            index: forgetful_index(pairs, faces),
            label: format!("pairs {pairs}, faces {faces}"),
            value: players[faces as usize].moves(pairs, 0),
        });
    let mut tables = vec![
        Source::array("memory_board_moves", boards),
        Source::array("memory_position_moves", positions),
        Source::array("memory_forgetful_moves", forgetful),
    ];

    let grid = distributions();
    let chances = (1..=MAX_CHANCE_PAIRS).map(|pairs| board_row(pairs, &grid[pairs as usize][0]));
    tables.extend(Source::distributions(
        "memory_board_chances",
        u32::MAX,
        chances,
    ));
    tables
}

fn board_row<Value>(pairs: u32, value: Value) -> Row<Value> {
    Row {
        index: board_index(pairs),
        label: format!("pairs {pairs}"),
        value,
    }
}
