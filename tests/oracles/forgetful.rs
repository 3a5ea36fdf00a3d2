//! The Memory player who keeps only so many faces in mind.

use std::collections::HashMap;

use num::{BigRational, Zero};
use pairodds::memory::{Board, MAX_FORGETFUL_PAIRS};

use crate::best_play::{Seen, assert_close, best, choices, sorted, turned};
use crate::exact::assert_nearest;

fn boards() -> impl Iterator<Item = Board> {
    Board::all().take(MAX_FORGETFUL_PAIRS as usize)
}

fn stored(board: Board, faces: u32) -> pairodds::Expectation {
    board.expected_moves_remembering(faces).unwrap()
}

/// Exact means from `(unseen pairs, known cards)`, by the chance of each card in turn.
fn exact(u: u32, k: u32, faces: u32, memo: &mut HashMap<(u32, u32), BigRational>) -> BigRational {
    let ratio = |a: u32, b: u32| BigRational::new(a.into(), b.into());
    if u == 0 {
        return ratio(k, 1);
    }
    if let Some(moves) = memo.get(&(u, k)) {
        return moves.clone();
    }
    let cards = 2 * u + k;
    let new_then = |seconds| ratio(2 * u, cards) * ratio(seconds, cards - 1);
    // A known card that is dropped makes its pair an unseen one again.
    let mut keeping =
        |u: u32, k: u32, room: u32| exact(u + k - k.min(room), k.min(room), faces, memo);

    let mut moves = ratio(1, 1) + new_then(1) * keeping(u - 1, k, faces);
    if k > 0 {
        moves += ratio(k, cards) * keeping(u, k - 1, faces);
        moves += new_then(k) * (ratio(1, 1) + keeping(u - 1, k, faces - 1));
    }
    let two_new = new_then(2 * u - 2);
    if k == faces {
        moves /= ratio(1, 1) - two_new;
    } else if !two_new.is_zero() {
        moves += two_new * keeping(u - 2, k + 2, faces);
    }
    memo.insert((u, k), moves.clone());
    moves
}

#[test]
fn every_entry_is_the_nearest_float_to_its_exact_mean() {
    for faces in 0..=MAX_FORGETFUL_PAIRS {
        let mut memo = HashMap::new();
        for board in boards().filter(|board| board.pairs() >= faces) {
            let mean = exact(board.pairs(), 0, faces, &mut memo);
            assert_nearest(stored(board, faces), &mean, (board, faces));
        }
    }
}

#[test]
fn known_values_have_their_bits() {
    for (pairs, faces, bits) in [
        (2, 1, 0x4007_1c71_c71c_71c7),
        (3, 2, 0x4011_b05b_05b0_5b06),
        (8, 4, 0x402b_7218_b262_9d6a),
        (18, 4, 0x4047_fac1_844c_938e),
        (36, 7, 0x405a_a018_50ad_10ab),
        (50, 1, 0x408b_410f_41a6_c2c9),
    ] {
        assert_eq!(
            stored(Board::with_pairs(pairs).unwrap(), faces).to_bits(),
            bits
        );
    }
}

#[test]
fn moves_fall_with_each_face_from_pairs_squared_to_the_perfect_players() {
    for board in boards() {
        let pairs = board.pairs();
        assert_eq!(stored(board, 0).to_f64(), f64::from(pairs * pairs));
        assert!(
            (0..=pairs)
                .rev()
                .map(|faces| stored(board, faces))
                .is_sorted()
        );
        for faces in [pairs, pairs + 1, 256, 65_536, u32::MAX] {
            assert_eq!(stored(board, faces), board.expected_moves());
        }
    }
}

/// Every memory that a player can keep of what has been seen: any cards, of at most `faces` faces.
fn memories(seen: &Seen, faces: usize) -> Vec<Seen> {
    let mut memories = vec![Seen::new()];
    for pair in seen {
        let parts = [[false, false], [pair[0], false], [false, pair[1]], *pair];
        let with = |memory: &Seen| parts.map(|part| sorted([memory, &[part][..]].concat()));
        memories = memories.iter().flat_map(with).collect();
        memories.retain(|memory| memory.iter().filter(|pair| pair[1]).count() <= faces);
        memories.sort();
        memories.dedup();
    }
    memories
}

/// Tries every first card, every second card and every way to forget. Forgetting can lead back, so
/// the costs of each size of board are raised from 0 until they settle.
#[test]
fn no_choice_of_cards_or_of_what_to_forget_beats_the_table() {
    for faces in 0..=4 {
        let mut cost = HashMap::from([(Seen::new(), 0.0)]);
        let mut options = HashMap::new();
        for board in boards().take(5) {
            let pairs = board.pairs() as usize;
            let states = memories(&vec![[true; 2]; pairs], faces);
            cost.extend(states.iter().map(|state| (state.clone(), 0.0)));
            let mut has_settled = false;
            while !has_settled {
                has_settled = true;
                for state in &states {
                    let moves = best(choices(state, None), |first| {
                        best(choices(state, Some(first)), |second| {
                            let next = sorted(turned(state, first, second));
                            let kept = options
                                .entry(next)
                                .or_insert_with_key(|next| memories(next, faces));
                            1.0 + kept
                                .iter()
                                .map(|memory| cost[memory])
                                .fold(f64::INFINITY, f64::min)
                        })
                    });
                    has_settled &= moves - cost.insert(state.clone(), moves).unwrap() < 1e-13;
                }
            }
            let searched = cost[&vec![[false; 2]; pairs]];
            assert_close(
                searched,
                stored(board, faces as u32).to_f64(),
                (board, faces),
            );
        }
    }
}
