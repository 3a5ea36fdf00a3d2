//! A round's bounds, against a search of best play that knows which tiles are seen.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use pairodds::chiitoitsu::{Hand, Round, Tiles};

use crate::common::counts;
use crate::manual::assert_the_manual_says;
use crate::table_games::the_bots_rounds;

/// The stored chances are rounded to billionths.
const SLACK: f64 = 1e-9;

/// Kinds that are alike are counted together, by the copies that they have left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Game {
    pairs: u8,
    singles: [u8; 4],
    /// The kinds that the hand lacks. One with a single copy left can never be a pair, so it is
    /// as useless as a third copy, and is not counted.
    strangers: [u8; 5],
    unseen: u8,
    draws: u8,
}

impl Game {
    fn new(held: &[u8; 34], left: &[u8; 34], wall: u32) -> Self {
        let mut game = Self {
            pairs: 0,
            singles: [0; 4],
            strangers: [0; 5],
            unseen: left.iter().sum(),
            draws: (wall / 4) as u8,
        };
        for (&held, &left) in held.iter().zip(left) {
            match held {
                0 => game.add_a_stranger(left.into()),
                1 => game.singles[usize::from(left)] += 1,
                _ => game.pairs += 1,
            }
        }
        game
    }

    fn add_a_stranger(&mut self, left: usize) {
        if left >= 2 {
            self.strangers[left] += 1;
        }
    }
}

#[derive(Default)]
struct Search(HashMap<Game, f64>);

impl Search {
    /// Before a draw.
    fn best(&mut self, game: Game) -> f64 {
        if game.pairs + game.draws < 7 {
            return 0.0;
        }
        if let Some(&chance) = self.0.get(&game) {
            return chance;
        }
        let mut next = game;
        next.unseen -= 1;
        next.draws -= 1;
        let mut useless = f64::from(game.unseen);
        let mut wins = 0.0;
        for left in 1..=4 {
            if left < 4 && game.singles[left] > 0 {
                let mut paired = next;
                paired.singles[left] -= 1;
                paired.pairs += 1;
                let tiles = f64::from(game.singles[left]) * left as f64;
                wins += tiles * self.best_discard(paired);
                useless -= tiles;
            }
            if game.strangers[left] > 0 {
                let mut widened = next;
                widened.strangers[left] -= 1;
                widened.singles[left - 1] += 1;
                let tiles = f64::from(game.strangers[left]) * left as f64;
                wins += tiles * self.best_discard(widened);
                useless -= tiles;
            }
        }
        let chance = (wins + useless * self.best(next)) / f64::from(game.unseen);
        self.0.insert(game, chance);
        chance
    }

    /// With 14 tiles. It tries a spare and each sort of single; `best_play.rs` shows that breaking
    /// a pair never helps.
    fn best_discard(&mut self, game: Game) -> f64 {
        if game.pairs == 7 {
            return 1.0;
        }
        let has_a_spare = 2 * game.pairs + game.singles.iter().sum::<u8>() < 14;
        let mut best = if has_a_spare { self.best(game) } else { 0.0 };
        for left in (0..4).filter(|&left| game.singles[left] > 0) {
            let mut thrown = game;
            thrown.singles[left] -= 1;
            thrown.add_a_stranger(left);
            best = best.max(self.best(thrown));
        }
        best
    }

    /// Checks the bounds, and says which row of the manual's table they are from.
    fn check(&mut self, hand: Hand, visible: [u8; 34], wall: u32) -> String {
        let round = Round::new(Tiles::from_counts(&visible).unwrap(), wall).unwrap();
        let left = visible.map(|copies| 4 - copies);
        assert_eq!(round.copies_left(), left);
        let game = Game::new(&hand.counts(), &left, wall);
        assert_eq!(round.unseen(), u32::from(game.unseen));

        let truth = self.best(game);
        let bounds = round.chance(hand).unwrap();
        let (least, most) = (bounds.at_least().to_f64(), bounds.at_most().to_f64());
        let allowed = least - SLACK..=most + SLACK;
        assert!(
            allowed.contains(&truth),
            "{hand} {round:?}: {truth} {bounds:?}"
        );
        assert!(most < 1.0);
        let shape = hand.shape();
        let is_exact = least == most;
        let spare = if shape.spares() > 0 { ", a spare" } else { "" };
        let row = match shape.pairs() {
            pairs if pairs + round.draws_left() < 7 => return "out of time".into(),
            pairs if is_exact && pairs + round.draws_left() == 7 => "each draw must pair",
            _ if is_exact => "exact",
            _ if least == 0.0 => "an upper bound",
            6 => "a kept wait",
            4 | 5 => "kept singles",
            _ => "whole singles",
        };
        format!("{row}{spare}")
    }
}

/// A hand of these pairs, and all that is visible when `hidden` tiles are unseen beside the wall.
/// Half the time, the tiles that are seen first are those that no hand could use.
fn deal(pairs: usize, wall: u32, hidden: u32, rng: &mut Rng) -> (Hand, [u8; 34]) {
    let mut kinds: Vec<usize> = (0..34).collect();
    rng.shuffle(&mut kinds);
    let spares = rng.usize(..=2).min(13 - 2 * pairs).min(pairs);
    let mut tiles = [
        &kinds[..pairs],
        &kinds[..spares],
        &kinds[..13 - pairs - spares],
    ]
    .concat();
    let held = counts(&tiles);

    let copies_left = |kind: usize| vec![kind; usize::from(4 - held[kind])];
    let mut rest: Vec<usize> = (0..34).flat_map(copies_left).collect();
    rng.shuffle(&mut rest);
    if rng.bool() {
        rest.sort_by_key(|&kind| held[kind] < 2);
    }
    tiles.extend(&rest[..(123 - wall - hidden) as usize]);
    (Hand::from_counts(&held).unwrap(), counts(&tiles))
}

#[test]
fn best_play_lies_between_the_bounds_near_the_deal() {
    let mut rng = Rng::with_seed(34);
    let mut search = Search::default();
    let mut met = BTreeSet::new();
    for _ in 0..150 {
        let wall = rng.u32(64..=69);
        let (hand, visible) = deal(rng.usize(4..=6), wall, 52, &mut rng);
        met.insert(search.check(hand, visible, wall));
    }
    for row in [
        "exact",
        "exact, a spare",
        "a kept wait",
        "kept singles",
        "kept singles, a spare",
        "an upper bound, a spare",
    ] {
        assert!(met.contains(row), "{row} is not among {met:?}");
    }
}

#[test]
fn best_play_lies_between_the_bounds_near_the_end() {
    let mut rng = Rng::with_seed(35);
    let mut search = Search::default();
    let mut met = BTreeSet::new();
    for _ in 0..3000 {
        let wall = rng.u32(..32);
        let hidden = if rng.bool() { 52 } else { rng.u32(12..52) };
        let (hand, visible) = deal(rng.usize(..=6), wall, hidden, &mut rng);
        met.insert(search.check(hand, visible, wall));
    }
    for row in [
        "out of time",
        "each draw must pair",
        "each draw must pair, a spare",
        "exact",
        "a kept wait",
        "kept singles",
        "kept singles, a spare",
        "whole singles",
        "whole singles, a spare",
        "an upper bound",
        "an upper bound, a spare",
    ] {
        assert!(met.contains(row), "{row} is not among {met:?}");
    }
}

#[test]
fn the_useful_tiles_and_the_number_unseen_give_what_all_the_visible_tiles_do() {
    let mut rng = Rng::with_seed(38);
    for _ in 0..3000 {
        let wall = rng.u32(..=69);
        let (hand, visible) = deal(rng.usize(..=6), wall, rng.u32(12..=52), &mut rng);
        let held = hand.counts();
        let is_useful = |kind| held[kind] == 1 || (held[kind] == 0 && hand.shape().spares() > 0);
        let some = std::array::from_fn(|kind| if is_useful(kind) { visible } else { held }[kind]);

        let round_of = |tiles| Round::new(Tiles::from_counts(&tiles).unwrap(), wall).unwrap();
        let whole = round_of(visible);
        let told = round_of(some).with_unseen(whole.unseen()).unwrap();
        assert_eq!(told.chance(hand), whole.chance(hand), "{hand} {whole:?}");
    }
}

#[test]
fn best_play_lies_between_the_bots_bounds_after_calls() {
    let mut search = Search::default();
    let mut checked = 0;
    for round in the_bots_rounds().iter().step_by(20) {
        for turn in &round.turns {
            if turn.wall < 24 && turn.calls_so_far > 0 {
                let (discard, _) = turn.advice().unwrap();
                let kept = turn.hand.discard(discard).unwrap();
                search.check(kept, turn.visible().counts(), turn.wall);
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_dead_wait_is_still_worth_changing() {
    let hand = Hand::from_ascii(b"1122m3344p5566s7z").unwrap();
    let seen = "777z 1122m3344p5566s 3456789m 1256789p 12347s";
    let visible: Tiles = format!("{hand} {seen}").parse().unwrap();
    let left = visible.counts().map(|copies| 4 - copies);
    let round = Round::new(visible, 37).unwrap();
    assert_eq!(u32::from(left.iter().sum::<u8>()), round.unseen());

    let bounds = round.chance(hand).unwrap();
    let best = Search::default().best(Game::new(&hand.counts(), &left, 37));
    assert_the_manual_says(&format!(
        "are {}% and {}%, and in one such round best play wins {:.1}%",
        bounds.at_least(),
        bounds.at_most().percent::<1>(),
        100.0 * best
    ));
}

/// The chances of some hands, each summed over them.
#[derive(Default)]
struct Sums {
    hands: u32,
    at_least: f64,
    best_play: f64,
    at_most: f64,
}

#[test]
fn the_manual_says_how_near_each_bound_is_to_best_play() {
    let mut search = Search::default();
    // For up to three pairs, four, five and six: before any call, and after one.
    let mut rows: [[Sums; 2]; 4] = Default::default();
    for turn in the_bots_rounds().iter().flat_map(|round| &round.turns) {
        let (discard, bounds) = turn.advice().unwrap();
        if turn.wall >= 32 || bounds.at_least() == bounds.at_most() {
            continue;
        }
        let kept = turn.hand.discard(discard).unwrap();
        let row = kept.shape().pairs().saturating_sub(3) as usize;
        let sums = &mut rows[row][usize::from(turn.calls_so_far > 0)];
        sums.hands += 1;
        sums.at_least += bounds.at_least().to_f64();
        sums.best_play += search.best(Game::new(&kept.counts(), &turn.unseen, turn.wall));
        sums.at_most += bounds.at_most().to_f64();
    }

    let mut table = String::new();
    for (pairs, row) in ["0 to 3", "4", "5", "6"].into_iter().zip(&rows) {
        table += &format!("| {pairs} |");
        for sums in row {
            let lower = sums.at_least / sums.best_play;
            let upper = sums.at_most / sums.best_play;
            table += &format!(" {lower:.2} | {upper:.2} |");
        }
        table += "\n";
    }
    assert_the_manual_says(&table);
    let fewest = rows.iter().flatten().map(|sums| sums.hands).min().unwrap();
    assert_the_manual_says(&format!("Each ratio rests on at least {fewest} hands."));
}
