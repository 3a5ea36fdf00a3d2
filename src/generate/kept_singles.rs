//! A hand of up to five pairs that takes in no new single, in a round with no calls.
//!
//! Under four pairs there would be too many sets of copies. So there the player also gives up each
//! single that has lost a copy, and every tile has three or none.

use super::fixed::{Bounded, ONE};
use super::source::{Row, Source};
use crate::layout::chiitoitsu::{HAND_TILES, MAX_COPIES, MAX_PAIRS};
use crate::layout::round::{
    KEPT_CHANCES, KEPT_WHOLE_CHANCES, LiveSingles, MAX_HIDDEN, MAX_WALL, draws_left, kept_index,
    kept_whole_index,
};

/// The copies left of each tile outside the pairs, rising. A spare has none, and a win has no such tile.
type Copies = Vec<u32>;

/// A draw that pairs one of those tiles.
struct Pairing {
    ways: u32,
    /// The place, among all the hands, of the one that is left.
    next: usize,
}

/// One table for four and five pairs, and one for fewer. Joined, they would pass 32 KiB, and a static
/// that large does not compile for a 16-bit chip.
pub fn tables() -> [Source; 2] {
    let mut hands: Vec<Copies> = [0, 1, 3, 5].into_iter().flat_map(sets_of).collect();
    hands.extend([7, 9, 11, 13].into_iter().flat_map(sets_of_three_or_none));
    let pairings: Vec<Vec<Pairing>> = hands.iter().map(|hand| pairings(hand, &hands)).collect();
    let by_wall: Vec<Vec<Bounded>> = (0..=MAX_WALL)
        .map(|wall| by_the_last_draw(wall, &pairings))
        .collect();

    let mut kept = Vec::new();
    let mut kept_whole = Vec::new();
    for (place, hand) in hands.iter().enumerate() {
        let pairs = (HAND_TILES - hand.len() as u32) / 2;
        let singles = live_singles(hand);
        let label = format!("pairs {pairs}, copies {hand:?}");
        for wall in 0..=MAX_WALL {
            let row = |index| Row {
                index,
                label: format!("{label}, wall {wall}"),
                value: by_wall[wall as usize][place]
                    .nearest_billionth()
                    .to_string(),
            };
            match kept_index(pairs, singles, wall) {
                Some(index) => kept.push(row(index)),
                None if pairs < MAX_PAIRS => {
                    kept_whole.push(row(kept_whole_index(pairs, singles, wall)))
                }
                // A ready hand has the table of waits.
                None => {}
            }
        }
    }
    [
        table("chiitoitsu_kept_chances", kept, KEPT_CHANCES),
        table(
            "chiitoitsu_kept_whole_chances",
            kept_whole,
            KEPT_WHOLE_CHANCES,
        ),
    ]
}

fn table(name: &'static str, mut rows: Vec<Row<String>>, length: usize) -> Source {
    assert_eq!(rows.len(), length);
    rows.sort_by_key(|row| row.index);
    Source::array(name, rows)
}

fn sets_of_three_or_none(tiles: usize) -> impl Iterator<Item = Copies> {
    (0..=tiles).map(move |whole| [vec![0; tiles - whole], vec![MAX_COPIES - 1; whole]].concat())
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
    let can_be_paired = |&tile: &usize| hand[tile] > 0;
    (0..hand.len()).filter(can_be_paired).map(pairing).collect()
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
