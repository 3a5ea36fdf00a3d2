//! Seeded games of Memory by players who forget in other ways than the model's.

use fastrand::Rng;
use pairodds::memory::Board;

use crate::manual::assert_the_manual_says;

const GAMES: u32 = 40_000;

/// A card is a number, and two in a row make a pair.
fn face(card: usize) -> usize {
    card / 2
}

/// Cuts the cards in mind, which stand oldest first, down to the player's room.
type Forget = fn(&mut Vec<usize>, usize);

/// Even a face whose pair has just been found goes, if it is the oldest.
fn drop_the_oldest_face(in_mind: &mut Vec<usize>, room: usize) {
    loop {
        let mut faces: Vec<usize> = in_mind.iter().map(|&card| face(card)).collect();
        faces.sort_unstable();
        faces.dedup();
        if faces.len() <= room {
            return;
        }
        let oldest = face(in_mind[0]);
        in_mind.retain(|&card| face(card) != oldest);
    }
}

fn keep_the_latest_cards(in_mind: &mut Vec<usize>, room: usize) {
    in_mind.drain(..in_mind.len().saturating_sub(room));
}

/// The player takes any pair that they know, and otherwise turns cards that are not in mind.
fn play(board: Board, room: usize, forget: Forget, rng: &mut Rng) -> u32 {
    let mut face_down: Vec<usize> = (0..2 * board.pairs() as usize).collect();
    let mut in_mind: Vec<usize> = Vec::new();
    let mut moves = 0;
    while !face_down.is_empty() {
        moves += 1;
        let known_partner = |card: usize| in_mind.contains(&(card ^ 1)).then_some(card ^ 1);
        let mut unknown_card = |other: Option<usize>| loop {
            let card = face_down[rng.usize(..face_down.len())];
            if !in_mind.contains(&card) && other != Some(card) {
                return card;
            }
        };
        let of_a_known_pair = in_mind.iter().find_map(|&card| known_partner(card));
        let first = of_a_known_pair.unwrap_or_else(|| unknown_card(None));
        let second = known_partner(first).unwrap_or_else(|| unknown_card(Some(first)));
        if face(first) == face(second) {
            face_down.retain(|&card| face(card) != face(first));
            in_mind.retain(|&card| face(card) != face(first));
        } else {
            in_mind.extend([first, second]);
            forget(&mut in_mind, room);
        }
    }
    moves
}

/// The whole percentage of games that take at most `limit` moves.
fn share_within(limit: u32, board: Board, room: usize, forget: Forget) -> u32 {
    let mut rng = Rng::with_seed(23);
    let met = (0..GAMES).filter(|_| play(board, room, forget, &mut rng) <= limit);
    (200 * met.count() as u32 + GAMES) / (2 * GAMES)
}

#[test]
fn with_room_for_every_card_both_players_are_perfect() {
    let board = pairodds::board!(4, 4);
    let perfect = board.chance_within(12).unwrap().percent::<0>().scaled();
    for forget in [drop_the_oldest_face, keep_the_latest_cards] {
        assert!(share_within(12, board, 16, forget).abs_diff(perfect) <= 1);
    }
}

#[test]
fn the_manual_says_how_often_other_players_earn_one_star() {
    let mut rows = String::new();
    for (height, width) in [(2, 3), (3, 4), (4, 4), (6, 6)] {
        let board = Board::new(height, width).unwrap();
        let [.., limit] = board.star_limits().unwrap();
        let [oldest_face, latest_cards] = [drop_the_oldest_face as Forget, keep_the_latest_cards]
            .map(|forget| share_within(limit, board, 2, forget));
        rows += &format!("| {height} × {width} | {limit} | {oldest_face}% | {latest_cards}% |\n");
    }
    assert_the_manual_says(&rows);
}
