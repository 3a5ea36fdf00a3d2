//! Holds every seven-pairs expectation against a real hand and a real wall.
//!
//! The solver reasons about shapes and counts of copies. The audit knows neither formula: it holds
//! actual tiles and tries each tile of an actual wall. A right solution passes for every seed, and
//! a wrong one fails for every seed.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::chiitoitsu::{Solution, State, states};
use super::ratio::Ratio;
use crate::layout::chiitoitsu::{HAND_TILES, MAX_COPIES, TILE_KINDS};

pub const REPLAY_VARIABLE: &str = "PAIRODDS_AUDIT_SEED";
const KINDS: usize = TILE_KINDS as usize;

/// The copies held of each kind.
type Hand = [u32; KINDS];

/// Fails at a position whose entry is not 1 plus the mean of those that its wall leads to.
pub fn run(solution: &Solution, seed: u64) -> Result<(), String> {
    let mut rng = Rng::with_seed(seed);
    for state in states() {
        let hand = deal_hand(state, &mut rng);
        let after: [State; KINDS] = std::array::from_fn(|kind| after_drawing(hand, kind, state));
        let is_useful = after.map(|next| next.shape() != state.shape());

        let mut reached = BTreeMap::new();
        for tile in deal_wall(&hand, &is_useful, state.unseen, &mut rng) {
            *reached.entry(after[tile]).or_insert(0) += 1;
        }
        let draws = |state| solution.entry(state).draws;
        let afterwards = reached.into_iter().map(|(next, ways)| (ways, draws(next)));
        if draws(state) != Ratio::one_plus_mean(afterwards) {
            return Err(format!(
                "the audit failed at {state}; replay it with {REPLAY_VARIABLE}={seed}"
            ));
        }
    }
    Ok(())
}

/// Any hand with the state's pairs and singles.
fn deal_hand(State { pairs, singles, .. }: State, rng: &mut Rng) -> Hand {
    let mut hand = [0; KINDS];
    let (paired, others) = hand.split_at_mut(pairs as usize);
    paired.fill(2);
    others[..singles as usize].fill(1);
    while hand.iter().sum::<u32>() < HAND_TILES {
        let copies = &mut hand[rng.usize(..pairs as usize)];
        *copies = MAX_COPIES.min(*copies + 1);
    }
    rng.shuffle(&mut hand);
    hand
}

/// Every useful tile outside the hand, and any others that it takes to make `size`.
fn deal_wall(hand: &Hand, is_useful: &[bool; KINDS], size: u32, rng: &mut Rng) -> Vec<usize> {
    let (mut wall, mut useless): (Vec<_>, Vec<_>) = (0..KINDS)
        .flat_map(|kind| (hand[kind]..MAX_COPIES).map(move |_| kind))
        .partition(|&kind| is_useful[kind]);
    rng.shuffle(&mut useless);
    wall.extend(&useless[..size as usize - wall.len()]);
    wall
}

/// Discards a spare, else the drawn tile if it stands alone, else any single. A win has none.
fn after_drawing(mut hand: Hand, tile: usize, before: State) -> State {
    hand[tile] += 1;
    let discard = (hand.iter().position(|&copies| copies > 2))
        .or((hand[tile] == 1).then_some(tile))
        .or_else(|| hand.iter().position(|&copies| copies == 1));
    if let Some(kind) = discard {
        hand[kind] -= 1;
    }
    let (mut pairs, mut singles) = (0, 0);
    for copies in &hand {
        match copies {
            0 => {}
            1 => singles += 1,
            _ => pairs += 1,
        }
    }
    State {
        pairs,
        singles,
        unseen: before.unseen - 1,
    }
}
