use std::collections::HashMap;
use std::f64::consts::LN_2;
use std::sync::LazyLock;

use num::{BigRational, BigUint};
use pairodds::memory::{Board, MAX_CHANCE_PAIRS, MAX_PAIRS, Position};

use crate::exact::{Lengths, assert_chances_agree, assert_nearest};

/// Needs no game states. Lay the cards out in the order in which they are first turned, and cut
/// after each card that completes a pair. A block of `L` cards costs `L / 2 + 1` moves, rounded
/// down, and one fewer if it is *lucky*, ending with both cards of a pair, and `L` is even.
///
/// Each deal of `n` pairs comes from one deal of `n - 1`: put the new pair's second card last, and
/// its first in any of `2n - 1` gaps. That lengthens an old block, or makes a lucky block of two.
#[test]
fn every_board_is_the_mean_over_all_its_deals() {
    let mut deals = BigUint::from(1_u32);
    // Summed over all deals, and indexed by length.
    let mut blocks = vec![BigUint::ZERO; MAX_PAIRS as usize + 2];
    let mut lucky = blocks.clone();
    for board in Board::all() {
        let pairs = board.pairs() as usize;
        let gaps = 2 * pairs - 1;
        for length in (1..=pairs + 1).rev() {
            for (counts, unlucky_gaps) in [(&mut blocks, 0), (&mut lucky, 1)] {
                let lengthened = &counts[length - 1] * (length - 1).saturating_sub(unlucky_gaps);
                counts[length] *= gaps.saturating_sub(length);
                counts[length] += lengthened;
            }
        }
        blocks[1] += &deals * (gaps - 1);
        blocks[2] += &deals;
        lucky[2] += &deals;
        deals *= gaps;

        let full_price: BigUint = (1..=pairs + 1).map(|l| &blocks[l] * (l / 2 + 1)).sum();
        let moves = full_price - lucky.iter().step_by(2).sum::<BigUint>();
        let mean = BigRational::new_raw(moves.into(), deals.clone().into());
        assert_nearest(board.expected_moves(), &mean, board);
    }
}

/// Velleman and Warrington, "What to Expect in a Game of Memory" (2013).
#[test]
fn large_boards_approach_the_published_asymptote() {
    let gaps: Vec<f64> = (Board::all().skip(9))
        .map(|board| {
            let n = f64::from(board.pairs());
            let asymptote = (3.0 - 2.0 * LN_2) * n + 7.0 / 8.0 - 2.0 * LN_2;
            (board.expected_moves().to_f64() - asymptote).abs()
        })
        .collect();
    assert!(gaps.is_sorted_by(|gap, next| gap > next));
    assert!(gaps[gaps.len() - 1] < 1e-4);
}

/// The games from each `(pairs left, known singles)`, counted one card at a time.
pub static GAMES: LazyLock<HashMap<(u32, u32), Lengths>> = LazyLock::new(|| {
    let mut games = HashMap::from([((0, 0), Lengths::game_over(1_u32.into()))]);
    for left in 1..=MAX_CHANCE_PAIRS {
        for known in (0..=left).rev() {
            let strangers = 2 * (left - known);
            let mut lengths = Lengths::default();
            if known > 0 {
                lengths.add(known, 1, &games[&(left - 1, known - 1)]);
            }
            if strangers > 0 {
                let mut second_card = Lengths::default();
                second_card.add(1, 1, &games[&(left - 1, known)]);
                second_card.add(known, 2, &games[&(left - 1, known)]);
                if strangers > 2 {
                    second_card.add(strangers - 2, 1, &games[&(left, known + 2)]);
                }
                lengths.add(strangers, 0, &second_card);
            }
            games.insert((left, known), lengths);
        }
    }
    games
});

#[test]
fn every_position_is_the_mean_over_all_orders_of_its_cards() {
    for position in Position::all() {
        let key = (position.pairs_left(), position.known_singles());
        assert_nearest(position.expected_moves(), &GAMES[&key].mean(), position);
    }
}

#[test]
fn every_chance_is_the_nearest_billionth() {
    for board in Board::all().take(MAX_CHANCE_PAIRS as usize) {
        let games = &GAMES[&(board.pairs(), 0)];
        games.assert_chances(|moves| Some(board.chance_within(moves).unwrap()), board);
        assert_eq!(
            games.shortest_and_longest(),
            (board.fewest_moves(), board.most_moves())
        );
    }
}

#[test]
fn chances_rise_to_one_and_agree_with_the_expectations() {
    for board in Board::all().take(MAX_CHANCE_PAIRS as usize) {
        let chances = (0..2 * board.pairs()).map(|moves| board.chance_within(moves).unwrap());
        assert_chances_agree(&Vec::from_iter(chances), board.expected_moves());
    }
}
