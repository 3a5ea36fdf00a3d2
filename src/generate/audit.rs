//! Plays real games against the seven-pairs solution.
//!
//! The solver reasons about shapes and counts of copies. The audit knows neither formula: it holds
//! actual tiles and tries each tile of an actual wall. A right solution passes for every seed.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::chiitoitsu::{Position, Solution};
use super::ratio::Ratio;
use crate::layout::chiitoitsu::{HAND_TILES, MAX_COPIES, MAX_PAIRS, TILE_KINDS};

pub const REPLAY_VARIABLE: &str = "PAIRODDS_AUDIT_SEED";
const GAMES: usize = 4;

/// The copies held of each kind.
type Hand = [u8; TILE_KINDS as usize];

pub fn run(solution: &Solution, seed: u64) -> Result<(), String> {
    let mut rng = Rng::with_seed(seed);
    for game in 0..GAMES {
        // Few deals hold a spare, so every other game insists on one.
        let (hand, wall) = deal(&mut rng, game % 2 == 1);
        play(solution, hand, wall).map_err(|(pairs, singles, unseen)| {
            format!(
                "the audit failed at pairs {pairs}, singles {singles}, unseen {unseen}; \
                 replay it with {REPLAY_VARIABLE}={seed}"
            )
        })?;
    }
    Ok(())
}

fn deal(rng: &mut Rng, with_a_spare: bool) -> (Hand, Vec<usize>) {
    loop {
        let mut wall = Vec::from_iter(0..TILE_KINDS as usize).repeat(MAX_COPIES as usize);
        rng.shuffle(&mut wall);
        let mut hand = [0; TILE_KINDS as usize];
        for tile in wall.drain(..HAND_TILES as usize) {
            hand[tile] += 1;
        }
        if !with_a_spare || hand.iter().any(|&copies| copies > 2) {
            return (hand, wall);
        }
    }
}

/// Plays to the win. Fails at a position whose entry is not 1 plus the mean of those it leads to.
fn play(solution: &Solution, mut hand: Hand, mut wall: Vec<usize>) -> Result<(), Position> {
    let draws = |position: Position| match position {
        (pairs, _, _) if pairs > MAX_PAIRS => Ratio::ZERO,
        _ => solution[&position].draws,
    };
    loop {
        let here = position(&hand, wall.len());
        if here.0 > MAX_PAIRS {
            return Ok(());
        }
        let mut reached = BTreeMap::new();
        for &tile in &wall {
            let next = position(&after_drawing(hand, tile), wall.len() - 1);
            *reached.entry(next).or_insert(0) += 1;
        }
        let afterwards = reached.into_iter().map(|(next, ways)| (ways, draws(next)));
        if draws(here) != Ratio::one_plus_mean(afterwards) {
            return Err(here);
        }
        hand = after_drawing(hand, wall.pop().ok_or(here)?);
    }
}

/// Discards a spare, else the drawn tile if it stands alone, else any single. A win has none.
fn after_drawing(mut hand: Hand, tile: usize) -> Hand {
    hand[tile] += 1;
    let discard = (hand.iter().position(|&copies| copies > 2))
        .or((hand[tile] == 1).then_some(tile))
        .or_else(|| hand.iter().position(|&copies| copies == 1));
    if let Some(kind) = discard {
        hand[kind] -= 1;
    }
    hand
}

fn position(hand: &Hand, unseen: usize) -> Position {
    let (mut pairs, mut singles) = (0, 0);
    for copies in hand {
        match copies {
            0 => {}
            1 => singles += 1,
            _ => pairs += 1,
        }
    }
    (pairs, singles, unseen as u32)
}
