//! A kept wait, against binomials.

use num::integer::binomial;
use pairodds::chiitoitsu::{MAX_POSITION_DRAWS, Position, Shape, Wait};

#[test]
fn every_entry_is_the_share_of_the_sets_of_draws_that_hold_a_copy() {
    for wait in Wait::all() {
        let (copies, unseen) = (u128::from(wait.copies()), u128::from(wait.unseen()));
        for draws in 0..=MAX_POSITION_DRAWS {
            let drawn = unseen.min(draws.into());
            let all = binomial(unseen, drawn);
            let winning = all - binomial(unseen - copies, drawn);
            let nearest = (2_000_000_000 * winning + all) / (2 * all);
            let stored = wait.chance_within(draws).unwrap().billionths();
            assert_eq!(u128::from(stored), nearest, "{wait:?} within {draws}");
        }
    }
}

#[test]
fn three_copies_are_the_position_of_six_pairs_and_a_single() {
    for wait in Wait::all().filter(|wait| wait.copies() == 3) {
        let position = Position::new(Shape::new(6, 1).unwrap(), wait.unseen()).unwrap();
        for draws in 0..=MAX_POSITION_DRAWS + 1 {
            assert_eq!(wait.chance_within(draws), position.chance_within(draws));
        }
    }
}
