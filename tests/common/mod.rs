//! Real tiles, for the tests that deal them. A tile is its kind's index into a hand's counts.

use fastrand::Rng;

pub fn counts(tiles: &[usize]) -> [u8; 34] {
    let mut counts = [0; 34];
    for &tile in tiles {
        counts[tile] += 1;
    }
    counts
}

/// This many tiles in no order, with far more triplets and quads than a real deal has.
pub fn varied_hand(size: usize, rng: &mut Rng) -> Vec<usize> {
    let mut kinds: Vec<usize> = (0..34).collect();
    rng.shuffle(&mut kinds);
    let share_of_singles = rng.f32();
    let copies = kinds.into_iter().flat_map(|kind| {
        let is_single = rng.f32() < share_of_singles;
        vec![kind; if is_single { 1 } else { rng.usize(2..=4) }]
    });
    let mut tiles: Vec<usize> = copies.take(size).collect();
    rng.shuffle(&mut tiles);
    tiles
}
