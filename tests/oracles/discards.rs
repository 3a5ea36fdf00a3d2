//! The best discards, against trying all 14.

use std::collections::HashSet;

use pairodds::chiitoitsu::{Hand, Hand14, MAX_UNSEEN, Position, Shape};

use crate::common::{counts, varied_hand};
use crate::manual::assert_the_manual_says;

fn after_discard(mut counts: [u8; 34], kind: usize) -> Shape {
    counts[kind] -= 1;
    Hand::from_counts(&counts).unwrap().shape()
}

#[test]
fn the_best_discards_are_those_that_no_other_beats_by_mean_or_by_chance() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut shapes_met, mut wins) = (HashSet::new(), 0);
    for _ in 0..20_000 {
        let tiles = varied_hand(14, &mut rng);
        let counts = counts(&tiles);
        let hand = Hand14::from_counts(&counts).unwrap();
        let named: HashSet<usize> = (0..40)
            .filter(|&kind| hand.best_discards().contains(kind))
            .collect();
        if counts.iter().all(|copies| [0, 2].contains(copies)) {
            assert_eq!((hand.best_position(), named.len()), (None, 0), "{hand}");
            wins += 1;
            continue;
        }

        let best = hand.best_position().unwrap().shape();
        assert_eq!(hand.best_position(), Position::new(best, 122).ok());
        let mut as_good = HashSet::new();
        for kind in tiles {
            let left = after_discard(counts, kind);
            shapes_met.insert(left);
            assert!(left.exact_draws() >= best.exact_draws(), "{hand}");
            let is_no_likelier = |draws| left.chance_within(draws) <= best.chance_within(draws);
            assert!((0..=MAX_UNSEEN).all(is_no_likelier), "{hand}");
            if left.exact_draws() == best.exact_draws() {
                assert_eq!(left, best, "{hand}");
                as_good.insert(kind);
            }
        }
        assert_eq!(named, as_good, "{hand}");
    }
    assert_eq!(shapes_met, Shape::all().collect());
    assert!(wins > 0);
}

#[test]
fn the_rule_throws_a_spare_or_else_a_single_with_the_fewest_copies_left() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20_000 {
        let counts = counts(&varied_hand(14, &mut rng));
        let any_counts = [0..=3, 0..=255, 254..=255][rng.usize(..3)].clone();
        let unseen = counts.map(|_| rng.u8(any_counts.clone()));

        let mut wanted = Vec::from_iter((0..34).filter(|&kind| counts[kind] > 2));
        if wanted.is_empty() {
            let singles = (0..34).filter(|&kind| counts[kind] == 1);
            let fewest = singles.clone().map(|kind| unseen[kind]).min();
            wanted.extend(singles.filter(|&kind| Some(unseen[kind]) == fewest));
        }
        let hand = Hand14::from_counts(&counts).unwrap();
        let discards = hand.discards_given(&unseen);
        assert_eq!(Vec::from_iter(discards.iter()), wanted, "{hand} {unseen:?}");
        assert_eq!(discards.is_empty(), wanted.is_empty());
    }
}

/// The chance to win within `draws` by following the rule, after this discard. Wherever the rule
/// leaves a choice, every way to take it must come to the same.
fn chance_by_the_rule(mut held: [u8; 34], discard: usize, unseen: [u8; 34], draws: u32) -> f64 {
    if draws == 0 {
        return 0.0;
    }
    held[discard] -= 1;
    let tiles: u8 = unseen.iter().sum();
    let mut chance = 0.0;
    for drawn in (0..34).filter(|&kind| unseen[kind] > 0) {
        let share = f64::from(unseen[drawn]) / f64::from(tiles);
        let (mut held, mut unseen) = (held, unseen);
        held[drawn] += 1;
        unseen[drawn] -= 1;
        let discards = Hand14::from_counts(&held).unwrap().discards_given(&unseen);
        let mut ways = discards
            .iter()
            .map(|next| chance_by_the_rule(held, next, unseen, draws - 1));
        // With no discard, the hand has won.
        let first = ways.next().unwrap_or(1.0);
        assert!(ways.all(|other| (other - first).abs() < 1e-12));
        chance += share * first;
    }
    chance
}

#[test]
fn the_rule_is_no_theorem() {
    let hand = Hand14::from_ascii(b"1234m 1122334455p").unwrap();
    let mut unseen = [0; 34];
    unseen[..4].copy_from_slice(&[1, 1, 1, 3]);
    assert!(hand.discards_given(&unseen).iter().eq([0, 1, 2]));
    let [against_the_rule, by_the_rule] =
        [3, 0].map(|discard| 100.0 * chance_by_the_rule(hand.counts(), discard, unseen, 5));
    assert_the_manual_says(&format!(
        "wins {against_the_rule:.1}% of games within five draws, and following the rule {by_the_rule:.1}%."
    ));
}
