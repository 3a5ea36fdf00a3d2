//! Seeded games with shuffled cards and tiles.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use pairodds::chiitoitsu::{Hand, Shape};
use pairodds::memory::Board;
use pairodds::{Chance, Expectation};

use crate::common::counts;

/// Asserts the mean to five standard errors, and each chance to the Dvoretzky-Kiefer-Wolfowitz
/// bound. Right tables would miss either about once in a million seeds.
fn assert_typical(lengths: &[u32], expected: Expectation, within: impl Fn(u32) -> Chance) {
    let games = lengths.len() as f64;
    let mean_of =
        |f: &dyn Fn(f64) -> f64| lengths.iter().map(|&l| f(l.into())).sum::<f64>() / games;
    let mean = mean_of(&|length| length);
    let standard_error = (mean_of(&|length| (length - mean).powi(2)) / games).sqrt();
    assert!(
        (mean - expected.to_f64()).abs() < 5.0 * standard_error,
        "{mean} for {expected}"
    );
    for limit in 0..=123 {
        let share = mean_of(&|length| f64::from(length <= limit.into()));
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
