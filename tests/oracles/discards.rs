//! The best discards, against trying all 14.

use std::collections::HashSet;

use pairodds::chiitoitsu::{Hand, Hand14, MAX_UNSEEN, Position, Shape};

use crate::common::{counts, varied_hand};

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
