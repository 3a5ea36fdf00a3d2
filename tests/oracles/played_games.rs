//! Seeded games with shuffled cards and tiles.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use pairodds::chiitoitsu::{Hand, Shape};
use pairodds::memory::Board;
use pairodds::{Chance, Expectation};

use crate::common::counts;

fn mean_of(lengths: &[u32], f: impl Fn(f64) -> f64) -> f64 {
    lengths.iter().map(|&length| f(length.into())).sum::<f64>() / lengths.len() as f64
}

/// Asserts the mean to five standard errors, which a right table misses once in a million seeds.
fn assert_mean(lengths: &[u32], expected: Expectation) {
    let mean = mean_of(lengths, |length| length);
    let variance = mean_of(lengths, |length| (length - mean).powi(2));
    assert!(
        (mean - expected.to_f64()).abs() < 5.0 * (variance / lengths.len() as f64).sqrt(),
        "{mean} for {expected}"
    );
}

/// Asserts that, and each chance to the Dvoretzky-Kiefer-Wolfowitz bound of the same strength.
fn assert_typical(lengths: &[u32], expected: Expectation, within: impl Fn(u32) -> Chance) {
    assert_mean(lengths, expected);
    let games = lengths.len() as f64;
    for limit in 0..=123 {
        let share = mean_of(lengths, |length| f64::from(length <= limit.into()));
        assert!(
            (share - within(limit).to_f64()).abs() < 2.7 / games.sqrt(),
            "within {limit}"
        );
    }
}

fn play_memory(pairs: u32, rng: &mut Rng) -> u32 {
    let mut unturned: Vec<u32> = (0..2 * pairs).map(|card| card / 2).collect();
    rng.shuffle(&mut unturned);
    let mut remembered = HashSet::new();
    let mut moves = 0;
    while let Some(first) = unturned.pop() {
        moves += 1;
        if remembered.insert(first) {
            let second = unturned.pop().unwrap();
            let collects_it_next = !remembered.insert(second) && second != first;
            moves += u32::from(collects_it_next);
        }
    }
    moves
}

#[test]
fn memory_games_last_as_long_as_the_tables_say() {
    let mut rng = Rng::with_seed(2);
    for pairs in [2, 8, 18, 50] {
        let board = Board::with_pairs(pairs).unwrap();
        let lengths: Vec<u32> = (0..20_000).map(|_| play_memory(pairs, &mut rng)).collect();
        assert_typical(&lengths, board.expected_moves(), |moves| {
            board.chance_within(moves).unwrap()
        });
    }
}

pub struct Game {
    pub moves: u32,
    /// The moves whose two cards were no pair.
    pub misses: u32,
}

/// A card that slips the player's mind goes back among the unknown ones.
pub fn play_forgetfully(pairs: u32, faces: usize, rng: &mut Rng) -> Game {
    let mut unknown: Vec<u32> = (0..2 * pairs).map(|card| card / 2).collect();
    let mut in_mind: Vec<u32> = Vec::new();
    let mut moves = 0;
    let mut misses = 0;
    while !unknown.is_empty() {
        moves += 1;
        let mut turn = || unknown.swap_remove(rng.usize(..unknown.len()));
        let recall = |in_mind: &mut Vec<u32>, face| {
            let place = in_mind.iter().position(|&known| known == face);
            place.map(|place| in_mind.remove(place)).is_some()
        };
        let first = turn();
        if recall(&mut in_mind, first) {
            continue;
        }
        let second = turn();
        if second == first {
            continue;
        }
        misses += 1;
        let holds_a_pair = recall(&mut in_mind, second);
        in_mind.push(first);
        in_mind.extend((!holds_a_pair).then_some(second));
        while in_mind.len() + usize::from(holds_a_pair) > faces {
            unknown.push(in_mind.remove(0));
        }
        moves += u32::from(holds_a_pair);
    }
    Game { moves, misses }
}

#[test]
fn a_game_is_a_move_for_each_pair_and_one_for_each_miss() {
    let mut rng = Rng::with_seed(6);
    for (pairs, faces) in [(3, 0), (8, 2), (18, 7), (18, 18)] {
        for _ in 0..100 {
            let game = play_forgetfully(pairs, faces, &mut rng);
            assert_eq!(game.moves, pairs + game.misses);
        }
    }
}

#[test]
fn forgetful_games_last_as_long_as_the_table_says() {
    let mut rng = Rng::with_seed(4);
    for (pairs, faces) in [(3, 0), (3, 1), (8, 2), (8, 4), (18, 4), (36, 7)] {
        let lengths =
            Vec::from_iter((0..20_000).map(|_| play_forgetfully(pairs, faces, &mut rng).moves));
        let board = Board::with_pairs(pairs).unwrap();
        assert_mean(
            &lengths,
            board.expected_moves_remembering(faces as u32).unwrap(),
        );
    }
}

#[test]
fn forgetful_games_meet_each_limit_as_often_as_it_says_and_no_lower_one() {
    const GAMES: usize = 20_000;
    let (mut rng, slack) = (Rng::with_seed(5), 2.7 / (GAMES as f64).sqrt());
    for (pairs, faces) in [(3, 0), (8, 2), (8, 7), (18, 4), (32, 10)] {
        let board = Board::with_pairs(pairs).unwrap();
        let lengths =
            Vec::from_iter((0..GAMES).map(|_| play_forgetfully(pairs, faces, &mut rng).moves));
        let share = |limit: u32| mean_of(&lengths, |length| f64::from(length <= limit.into()));
        for percent in (5..100).step_by(5) {
            let limit = board.move_limit(percent, faces as u32).unwrap();
            let allowed = share(limit - 1) - slack..share(limit) + slack;
            assert!(
                allowed.contains(&(f64::from(percent) / 100.0)),
                "{board:?}, {faces} faces, {percent}%"
            );
        }
    }
}

fn play_seven_pairs(mut held: [u8; 34], wall: &[usize]) -> u32 {
    for (draws, &tile) in (1..).zip(wall) {
        held[tile] += 1;
        let spare = held.iter().position(|&copies| copies > 2);
        let singles = [tile]
            .into_iter()
            .chain(0..34)
            .find(|&kind| held[kind] == 1);
        match spare.or(singles) {
            Some(discard) => held[discard] -= 1,
            None => return draws,
        }
    }
    panic!("the wall ran out");
}

#[test]
fn seven_pairs_games_last_as_long_as_the_tables_say() {
    let mut rng = Rng::with_seed(3);
    let mut games: HashMap<Shape, Vec<u32>> = HashMap::new();
    let mut tiles: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
    for _ in 0..200_000 {
        rng.shuffle(&mut tiles);
        let held = counts(&tiles[..13]);
        let lengths = games
            .entry(Hand::from_counts(&held).unwrap().shape())
            .or_default();
        lengths.push(play_seven_pairs(held, &tiles[13..]));
    }
    games.retain(|_, lengths| lengths.len() >= 1000);
    assert!(games.keys().any(|shape| shape.spares() > 0));
    for (shape, lengths) in games {
        assert_typical(&lengths, shape.expected_draws(), |draws| {
            shape.chance_within(draws)
        });
    }
}
