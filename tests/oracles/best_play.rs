//! The tables assume a strategy. These searches assume none: they try every legal choice.

use std::collections::HashMap;

use num::ToPrimitive;
use pairodds::{chiitoitsu, memory};

use crate::chiitoitsu::Game;

pub fn assert_close(searched: f64, stored: f64, state: impl std::fmt::Debug) {
    assert!(
        (searched - stored).abs() < 1e-11,
        "{state:?}: {searched} against {stored}"
    );
}

/// For each pair that is left, which of its two cards have been seen.
pub type Seen = Vec<[bool; 2]>;
/// A pair, and one of its cards.
pub type Card = (usize, usize);

/// A player can name any card that has been seen, or else take an unseen one at random.
pub fn choices(seen: &Seen, except: Option<Card>) -> Vec<Vec<Card>> {
    let cards = (0..seen.len()).flat_map(|pair| [(pair, 0), (pair, 1)]);
    let (shown, hidden): (Vec<_>, Vec<_>) = cards
        .filter(|&card| Some(card) != except)
        .partition(|&(pair, side)| seen[pair][side]);
    let choices = shown.into_iter().map(|card| vec![card]).chain([hidden]);
    choices.filter(|cards| !cards.is_empty()).collect()
}

/// The lowest mean cost among the choices.
pub fn best(choices: Vec<Vec<Card>>, mut cost: impl FnMut(Card) -> f64) -> f64 {
    let mean =
        |cards: Vec<Card>| cards.iter().copied().map(&mut cost).sum::<f64>() / cards.len() as f64;
    choices.into_iter().map(mean).fold(f64::INFINITY, f64::min)
}

/// One order for all the arrangements that play alike.
pub fn sorted(mut seen: Seen) -> Seen {
    seen.iter_mut().for_each(|pair| pair.sort());
    seen.sort();
    seen
}

/// What has been seen after a move.
pub fn turned(seen: &Seen, first: Card, second: Card) -> Seen {
    let mut next = seen.clone();
    next[first.0][first.1] = true;
    next[second.0][second.1] = true;
    if first.0 == second.0 {
        next.remove(first.0);
    }
    next
}

fn fewest_moves(seen: Seen, known: &mut HashMap<Seen, f64>) -> f64 {
    let seen = sorted(seen);
    if seen.is_empty() {
        return 0.0;
    }
    if let Some(&moves) = known.get(&seen) {
        return moves;
    }
    // A move that shows nothing new comes straight back here, and is never the best.
    known.insert(seen.clone(), f64::INFINITY);
    let moves = best(choices(&seen, None), |first| {
        best(choices(&seen, Some(first)), |second| {
            1.0 + fewest_moves(turned(&seen, first, second), known)
        })
    });
    known.insert(seen, moves);
    moves
}

#[test]
fn no_choice_of_cards_beats_the_memory_table_and_a_known_pair_costs_one_move() {
    let mut known = HashMap::new();
    for position in memory::Position::all().filter(|position| position.pairs_left() <= 8) {
        for known_pairs in 0..=2 {
            let mut seen = vec![[false, false]; position.pairs_left() as usize];
            seen[..position.known_singles() as usize].fill([true, false]);
            seen.extend([[true, true]].repeat(known_pairs));
            let stored = position.expected_moves().to_f64() + known_pairs as f64;
            assert_close(fewest_moves(seen, &mut known), stored, position);
        }
    }
}

/// For each kind of tile, the copies held and the copies in the wall.
type Tiles = Vec<(u32, u32)>;

fn fewest_draws(mut kinds: Tiles, known: &mut HashMap<Tiles, f64>) -> f64 {
    kinds.sort();
    if let Some(&draws) = known.get(&kinds) {
        return draws;
    }
    let wall: u32 = kinds.iter().map(|kind| kind.1).sum();
    let mut draws = if wall == 0 { f64::INFINITY } else { 1.0 };
    for drawn in (0..kinds.len()).filter(|&kind| kinds[kind].1 > 0) {
        let mut after = kinds.clone();
        after[drawn] = (kinds[drawn].0 + 1, kinds[drawn].1 - 1);
        if after.iter().all(|&(held, _)| held == 0 || held == 2) {
            continue;
        }
        let discards = (0..after.len()).filter(|&kind| after[kind].0 > 0);
        let costs = discards.map(|discard| {
            let mut next = after.clone();
            next[discard].0 -= 1;
            fewest_draws(next, known)
        });
        draws += costs.fold(f64::INFINITY, f64::min) * f64::from(kinds[drawn].1) / f64::from(wall);
    }
    known.insert(kinds, draws);
    draws
}

/// Every way to hold `tiles` tiles, as falling counts of at most `most`.
fn hands(tiles: u32, most: u32) -> Vec<Vec<u32>> {
    if tiles == 0 {
        return vec![Vec::new()];
    }
    let starting_with = |held| {
        let rests = hands(tiles - held, held).into_iter();
        rests.map(move |rest| [vec![held], rest].concat())
    };
    (1..=most.min(tiles)).flat_map(starting_with).collect()
}

/// The recurrence searched here is the one that the full-size tables are held to.
#[test]
fn no_choice_of_discards_beats_the_recurrence_in_small_games() {
    for (kinds, pairs_to_win) in [(5, 2), (7, 3), (8, 4)] {
        let (mut game, mut known) = (Game::new(kinds, pairs_to_win), HashMap::new());
        let tiles = 2 * pairs_to_win - 1;
        for mut hand in hands(tiles, 4) {
            let singles = hand.iter().filter(|&&held| held == 1).count() as u32;
            let pairs = hand.len() as u32 - singles;
            let recurrence = game.lengths(pairs, singles, 4 * kinds - tiles).mean();
            hand.resize(kinds as usize, 0);
            let deal = hand.iter().map(|&held| (held, 4 - held)).collect();
            assert_close(
                fewest_draws(deal, &mut known),
                recurrence.to_f64().unwrap(),
                hand,
            );
        }
    }
}

#[test]
fn no_choice_of_discards_beats_the_table_in_real_endgames() {
    for (pairs, singles) in [(6, 1), (5, 3)] {
        // The wall also has two copies of one pair, and two whole kinds that are not held.
        let mut kinds = vec![(2, 2), (0, 4), (0, 4)];
        kinds.extend([(2, 0)].repeat(pairs as usize - 1));
        kinds.extend([(1, 3)].repeat(singles as usize));
        let shape = chiitoitsu::Shape::new(pairs, singles).unwrap();
        let position = chiitoitsu::Position::new(shape, 10 + 3 * singles).unwrap();
        let searched = fewest_draws(kinds, &mut HashMap::new());
        assert_close(searched, position.expected_draws().to_f64(), position);
    }
}

#[test]
fn no_discards_make_a_late_spare_or_a_short_single_beat_the_bound() {
    // Beside five pairs: a spare and two singles; two spares and one; a single with one copy left.
    for rest in [
        [(3, 1), (1, 3), (1, 3), (0, 4)],
        [(4, 0), (1, 3), (0, 4), (0, 4)],
        [(2, 0), (1, 1), (1, 3), (1, 3)],
    ] {
        let tiles = [&[(2, 0); 4][..], &rest, &[(0, 4)]].concat();
        let unseen = tiles.iter().map(|kind| kind.1).sum();
        let bound = chiitoitsu::Position::new(chiitoitsu::Shape::with_pairs(5).unwrap(), unseen);
        let searched = fewest_draws(tiles, &mut HashMap::new());
        assert!(searched.is_finite() && searched > bound.unwrap().expected_draws().to_f64());
    }
}
