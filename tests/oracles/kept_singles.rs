//! The tables of singles that are kept, against a count of the orders in which tiles can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use pairodds::chiitoitsu::{Hand, Round, Tiles};

use crate::common::counts;

/// The chance, as winning orders of draws out of all orders. It counts forwards from the hand.
fn wins_out_of_all(copies: &[u8], unseen: u32, draws: u32) -> (u128, u128) {
    let mut orders = BTreeMap::from([(copies.to_vec(), 1_u128)]);
    let mut won = 0;
    let mut all = 1;
    for left in (unseen - draws + 1..=unseen).rev().map(u128::from) {
        won *= left;
        all *= left;
        let mut next = BTreeMap::new();
        for (singles, ways) in orders {
            let useful: u128 = singles.iter().copied().map(u128::from).sum();
            for (paired, &copies) in singles.iter().enumerate() {
                let mut rest = singles.clone();
                rest.remove(paired);
                rest.sort_by(|a, b| b.cmp(a));
                match rest.pop() {
                    Some(_thrown) => *next.entry(rest).or_default() += ways * u128::from(copies),
                    None => won += ways * u128::from(copies),
                }
            }
            *next.entry(singles).or_default() += ways * (left - useful);
        }
        orders = next;
    }
    assert_eq!(won + orders.values().sum::<u128>(), all);
    (won, all)
}

fn nearest_billionth((won, all): (u128, u128)) -> u32 {
    let twice = num::BigUint::from(won) * 2_000_000_000_u32;
    ((twice + all) / (2 * all)).try_into().unwrap()
}

/// Each way to leave 0 to 3 copies of this many singles, whatever their order.
fn sets_of(singles: u32) -> BTreeSet<Vec<u8>> {
    let set = |digits: u32| {
        let digit = |place| (digits >> (2 * place)) as u8 & 3;
        let mut set: Vec<u8> = (0..singles).map(digit).collect();
        set.sort_unstable();
        set
    };
    (0..4_u32.pow(singles)).map(set).collect()
}

/// Singles of kinds from all four suits, beside pairs, and the tiles that leave these copies of them.
fn hand_and_visible(copies: &[u8]) -> (Hand, Tiles) {
    const SINGLES: [usize; 13] = [33, 0, 17, 18, 8, 27, 9, 26, 7, 12, 21, 30, 14];
    let pairs: Vec<usize> = (1..=(13 - copies.len()) / 2).collect();
    let held = counts(&[&pairs, &pairs, &SINGLES[..copies.len()]].concat());
    let mut visible = held;
    for (kind, left) in SINGLES.into_iter().zip(copies) {
        visible[kind] = 4 - left;
    }
    let hand = Hand::from_counts(&held).unwrap();
    (hand, Tiles::from_counts(&visible).unwrap())
}

#[test]
fn every_entry_is_the_share_of_the_orders_of_draws_that_win() {
    let mut checked = 0;
    for copies in sets_of(3).into_iter().chain(sets_of(5)) {
        let (hand, visible) = hand_and_visible(&copies);
        for wall in 0..=69 {
            let round = Round::new(visible, wall).unwrap();
            let stored = round.chance(hand).unwrap().at_least().billionths();
            let with_no_calls = nearest_billionth(wins_out_of_all(&copies, wall + 52, wall / 4));
            assert_eq!(stored, with_no_calls, "{copies:?}, wall {wall}");
            checked += 1;
        }
    }
    assert_eq!(checked, 5320);
}

#[test]
fn under_four_pairs_a_single_that_has_lost_a_copy_counts_as_having_none() {
    let mut checked = 0;
    for singles in [7, 9, 11, 13] {
        for whole in 0..=singles {
            let three_or = |fewer: fn(usize) -> u8| -> Vec<u8> {
                (0..singles)
                    .map(|single| if single < whole { 3 } else { fewer(single) })
                    .collect()
            };
            let (hand, visible) = hand_and_visible(&three_or(|single| 2 - (single % 3) as u8));
            for wall in 0..=69 {
                let round = Round::new(visible, wall).unwrap();
                let stored = round.chance(hand).unwrap().at_least().billionths();
                let given_up = wins_out_of_all(&three_or(|_| 0), wall + 52, wall / 4);
                assert_eq!(
                    stored,
                    nearest_billionth(given_up),
                    "{whole} of {singles}, wall {wall}"
                );
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 3080);
}

#[test]
fn under_four_pairs_the_bounds_stay_apart_even_when_each_draw_must_pair() {
    for singles in [7, 9, 11, 13] {
        let mut copies = vec![3; singles];
        copies[0] = 2;
        let (hand, visible) = hand_and_visible(&copies);
        let draws = singles as u32 / 2 + 1;
        let round = Round::new(visible, 4 * draws).unwrap();
        let bounds = round.chance(hand).unwrap();
        let truth = nearest_billionth(wins_out_of_all(&copies, round.unseen(), draws));
        assert!(bounds.at_least().billionths() < truth, "{bounds:?}");
        assert!(truth < bounds.at_most().billionths(), "{bounds:?}");
    }
}

#[test]
fn known_rounds_have_their_bounds() {
    for (hand, face_up, wall, at_least, at_most) in [
        ("1122m3344p55s123z", "1z", 37, 88_714_993, 97_215_402),
        ("1122m3344p55s123z", "111z", 37, 70_179_414, 97_215_402),
        ("1122m3344p55s123z", "11z2z", 37, 59_159_516, 97_215_402),
        ("1122m3344p55s123z", "111z222z", 37, 0, 97_215_402),
        ("1122m3344p55s123z", "1z", 8, 6_779_661, 6_779_661),
        ("1122m3344p567s12z", "5s1z", 37, 28_785_956, 34_336_574),
        ("1122m3344p567s12z", "5s11z", 62, 58_187_177, 72_063_604),
        ("1122m3344p567s12z", "5s11z", 15, 1_033_295, 1_033_295),
        ("11122m3344p55s12z", "9m", 37, 70_179_414, 97_215_402),
        ("11112m3344p55s12z", "2m", 21, 2_690_553, 9_289_357),
        ("1122m3344p5566s7z", "777z", 4, 0, 0),
        ("1122m3344p5566s7z", "7z", 7, 33_898_305, 33_898_305),
        ("1122m33p456789s1z", "4s", 37, 10_219_152, 11_500_900),
        ("1122m33p456789s1z", "4s55s1z", 57, 9_832_004, 30_465_472),
        ("1122m33p456789s1z", "456s1z", 57, 0, 30_465_472),
        ("1122m33p456789s1z", "4s", 16, 372_981, 435_144),
        ("11122m456789s12z", "9m", 60, 15_200_386, 16_358_680),
        ("19m19p19s1234567z", "1z", 68, 4_588_606, 4_814_232),
    ] {
        let round = Round::new(format!("{hand} {face_up}").parse().unwrap(), wall).unwrap();
        let bounds = round.chance(hand.parse().unwrap()).unwrap();
        let found = [bounds.at_least(), bounds.at_most()].map(|bound| bound.billionths());
        assert_eq!(found, [at_least, at_most], "{hand} {face_up}, wall {wall}");
    }
}
