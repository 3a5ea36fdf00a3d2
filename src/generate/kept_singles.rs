//! A hand of four or five pairs that takes in no new single, in a round with no calls.

use super::fixed::{Bounded, ONE};
use super::source::{Row, Source};
use crate::layout::chiitoitsu::{HAND_TILES, MAX_COPIES};
use crate::layout::round::{
    KEPT_CHANCES, LiveSingles, MAX_HIDDEN, MAX_WALL, draws_left, kept_index,
};

/// The copies left of each tile outside the pairs, rising. A spare has none, and a win has no such tile.
type Copies = Vec<u32>;

/// A draw that pairs one of those tiles.
struct Pairing {
    ways: u32,
    /// The place, among all the hands, of the one that is left.
    next: usize,
}

pub fn table() -> Source {
    let hands: Vec<Copies> = [0, 1, 3, 5].into_iter().flat_map(sets_of).collect();
    let pairings: Vec<Vec<Pairing>> = hands.iter().map(|hand| pairings(hand, &hands)).collect();

    let mut rows = Vec::new();
    for wall in 0..=MAX_WALL {
        for (hand, chance) in hands.iter().zip(by_the_last_draw(wall, &pairings)) {
            let pairs = (HAND_TILES - hand.len() as u32) / 2;
            if let Some(index) = kept_index(pairs, live_singles(hand), wall) {
                rows.push(Row {
                    index,
                    label: format!("pairs {pairs}, copies {hand:?}, wall {wall}"),
                    value: chance.nearest_billionth().to_string(),
                });
            }
        }
    }
    assert_eq!(rows.len(), KEPT_CHANCES);
    rows.sort_by_key(|row| row.index);
    Source::array("chiitoitsu_kept_chances", rows)
}

/// Every way to give copies to this many tiles.
fn sets_of(tiles: u32) -> Vec<Copies> {
    if tiles == 0 {
        return vec![Copies::new()];
    }
    let mut sets = Vec::new();
    for shorter in sets_of(tiles - 1) {
        for copies in shorter.last().copied().unwrap_or(0)..MAX_COPIES {
            sets.push([&shorter[..], &[copies]].concat());
        }
    }
    sets
}

fn pairings(hand: &Copies, hands: &[Copies]) -> Vec<Pairing> {
    let pairing = |paired: usize| {
        let mut rest = hand.clone();
        let ways = rest.remove(paired);
        // The scarcest of the rest is thrown. If there is none, the hand has won.
        let kept = rest.get(1..).unwrap_or_default();
        let next = hands.iter().position(|other| other == kept);
        let next = next.expect("every smaller hand is listed");
        Pairing { ways, next }
    };
    (0..hand.len()).map(pairing).collect()
}

/// Each hand's chance, worked backwards from the round's end. The first hand is the win.
fn by_the_last_draw(wall: u32, pairings: &[Vec<Pairing>]) -> Vec<Bounded> {
    let draws = draws_left(wall);
    let mut chances = vec![0; pairings.len()];
    chances[0] = ONE;
    for drawn in (0..draws).rev() {
        let unseen = wall + MAX_HIDDEN - drawn;
        // A pairing leads to an earlier hand, whose chance is still the one after this draw.
        for hand in (0..pairings.len()).rev() {
            let mut is_discarded = unseen;
            let mut sum = 0;
            for &Pairing { ways, next } in &pairings[hand] {
                is_discarded -= ways;
                sum += u128::from(ways) * chances[next];
            }
            sum += u128::from(is_discarded) * chances[hand];
            chances[hand] = sum / u128::from(unseen);
        }
    }
    // Each draw's division drops under one unit.
    let error = draws.into();
    let bounded = chances.into_iter().map(|low| Bounded { low, error });
    bounded.collect()
}

fn live_singles(hand: &Copies) -> LiveSingles {
    let with = |least| hand.iter().filter(|&&copies| copies >= least).count() as u32;
    LiveSingles {
        one_or_more: with(1),
        two_or_more: with(2),
        three: with(3),
    }
}
