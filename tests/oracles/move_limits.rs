//! The moves that are enough for a share of a forgetful player's games.

use std::collections::BTreeMap;

use num::BigUint;
use pairodds::memory::{Board, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES};

fn boards() -> impl Iterator<Item = Board> {
    Board::all().take(MAX_FORGETFUL_PAIRS as usize)
}

fn limits(board: Board, faces: u32) -> impl Iterator<Item = (u32, u32)> {
    let percents = (5..100).step_by(5);
    percents.map(move |percent| (percent, board.move_limit(percent, faces).unwrap()))
}

/// The unseen pairs, the known cards, and whether a known pair waits to be collected.
type State = (u32, u32, bool);

/// What one move leads to, each with its chance as a fraction.
fn one_move((u, k, collects): State, faces: u32) -> Vec<(State, u32, u32)> {
    if collects || u == 0 {
        return vec![((u, k.saturating_sub((!collects).into()), false), 1, 1)];
    }
    // A known card that is dropped makes its pair an unseen one again.
    let keeping =
        |u: u32, k: u32, room: u32, collects| (u + k - k.min(room), k.min(room), collects);
    let cards = 2 * u + k;
    let new_then = |state, seconds| (state, 2 * u * seconds, cards * (cards - 1));
    let mut next = vec![new_then((u - 1, k, false), 1)];
    if k > 0 {
        next.push(((u, k - 1, false), k, cards));
        next.push(new_then(keeping(u - 1, k, faces - 1, true), k));
    }
    if u > 1 {
        next.push(new_then(keeping(u - 2, k + 2, faces, false), 2 * u - 2));
    }
    next
}

/// Each board's chance to be cleared within 0 moves, 1 move and so on, in whole percent after
/// rounding to a billionth.
///
/// A chance is a count of 10^70 parts. Each move cuts off under four of them, which is shown to
/// change no figure.
pub fn exact_percents(faces: u32, most_moves: u32) -> Vec<Vec<u32>> {
    let mut moves = BTreeMap::new();
    let mut open = Vec::from_iter(boards().map(|board| (board.pairs(), 0, false)));
    while let Some(state) = open.pop() {
        moves.entry(state).or_insert_with(|| {
            let next = one_move(state, faces);
            open.extend(next.iter().map(|next| next.0));
            next
        });
    }
    let whole = BigUint::from(10_u32).pow(70);
    let (half_a_billionth, one_percent) = (&whole / 2_000_000_000_u32, &whole / 100_u32);
    let at_the_start = |&state| (state, &whole * u32::from(state == (0, 0, false)));
    let mut cleared: BTreeMap<State, _> = moves.keys().map(at_the_start).collect();
    let percents = (0..=most_moves).map(|within| {
        let percents = Vec::from_iter(boards().map(|board| {
            let parts = &cleared[&(board.pairs(), 0, false)] + &half_a_billionth;
            let [low, high] = [0, 4 * within].map(|lost| (&parts + lost) / &one_percent);
            assert_eq!(low, high);
            u32::try_from(low).unwrap()
        }));
        let after_one_more = moves.iter().map(|(&state, next)| {
            let shares = next.iter().map(|(to, ways, of)| &cleared[to] * ways / of);
            (state, shares.sum())
        });
        cleared = after_one_more.collect();
        percents
    });
    percents.collect()
}

#[test]
fn every_entry_is_the_fewest_moves_whose_exact_chance_is_enough() {
    for faces in 0..=MAX_LIMIT_FACES {
        let (_, most_moves) = limits(boards().last().unwrap(), faces).last().unwrap();
        let exact = exact_percents(faces, most_moves);
        for (column, board) in boards().enumerate() {
            for (percent, limit) in limits(board, faces) {
                let fewest = exact.iter().position(|within| within[column] >= percent);
                assert_eq!(
                    fewest,
                    Some(limit as usize),
                    "{board:?}, {faces} faces, {percent}%"
                );
            }
        }
    }
}

#[test]
fn each_star_takes_the_fewest_moves_past_the_better_one_that_its_player_meets_8_times_in_10() {
    let [.., most_moves] = boards().last().unwrap().star_limits().unwrap();
    let players = [7, 4, 2].map(|faces| exact_percents(faces, most_moves));
    for (column, board) in boards().enumerate() {
        let mut limits = 1..=most_moves;
        let stars = players.each_ref().map(|exact| {
            let is_enough = |&moves: &u32| exact[moves as usize][column] >= 80;
            limits.find(is_enough).unwrap()
        });
        assert_eq!(board.star_limits(), Ok(stars), "{board:?}");
        for moves in (0..=most_moves + 1).chain([u32::MAX]) {
            let met = stars.iter().filter(|&&limit| moves <= limit).count();
            assert_eq!(board.stars_earned(moves), Ok(met as u32), "{board:?}");
        }
    }
}

#[test]
fn with_a_face_for_each_pair_the_limits_are_a_perfect_players() {
    for board in boards() {
        for faces in board.pairs()..=MAX_LIMIT_FACES {
            for (percent, limit) in limits(board, faces) {
                let billionths = |moves| board.chance_within(moves).unwrap().billionths();
                let step = billionths(limit - 1) + 1..=billionths(limit);
                assert!(
                    step.contains(&(percent * 10_000_000)),
                    "{board:?}, {percent}%"
                );
            }
        }
    }
}

#[test]
fn a_limit_never_falls_as_the_percentage_rises() {
    for faces in 0..=MAX_LIMIT_FACES {
        assert!(boards().all(|board| limits(board, faces).is_sorted_by_key(|limit| limit.1)));
    }
}

/// The first two chances are exactly 60% and 20%.
#[test]
fn known_limits_hold_and_a_chance_that_equals_its_step_meets_it() {
    for (pairs, percent, faces, moves) in [
        (3, 60, 2, 4),
        (4, 20, 4, 5),
        (3, 65, 2, 5),
        (4, 25, 4, 6),
        (1, 5, 0, 1),
        (32, 80, 4, 149),
        (50, 5, 10, 121),
        (50, 95, 0, 3206),
    ] {
        let board = Board::with_pairs(pairs).unwrap();
        assert_eq!(board.move_limit(percent, faces), Ok(moves));
    }
}
