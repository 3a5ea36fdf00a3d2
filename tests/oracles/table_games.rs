//! What the manual says of real tables, against played rounds.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use fastrand::Rng;
use pairodds::chiitoitsu::{Hand14, Kinds, Position, Round, Shape};

use crate::bot::Bot;
use crate::manual::assert_the_manual_says;
use crate::round::{Opponents, Record, Turn, play};

const GAMES: u32 = 200_000;

/// Rounds from the dealer's seat, who throws any one of the kinds that `discards` gives.
fn dealers_rounds(
    opponents: Opponents,
    discards: fn(&Turn) -> Kinds,
) -> impl Iterator<Item = Record> {
    let mut rng = Rng::with_seed(17);
    let choose =
        move |turn: &Turn, rng: &mut Rng| rng.choice(discards(turn).iter().collect::<Vec<_>>());
    (0..GAMES).map(move |_| play(0, opponents, &mut rng, choose))
}

fn by_the_rule(turn: &Turn) -> Kinds {
    turn.hand.discards_given(&turn.unseen)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u32,
    games: u32,
}

impl Tally {
    fn add(&mut self, round: &Record) {
        self.wins += u32::from(round.has_won);
        self.games += 1;
    }

    fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    /// With two standard errors.
    fn percent(self) -> String {
        let share = self.share();
        let error = (share * (1.0 - share) / f64::from(self.games)).sqrt();
        format!("{:.1}% ± {:.1}", 100.0 * share, 200.0 * error)
    }
}

/// The mean of the stored chances that the bot gives after the dealer's first draw.
fn stored_for_the_deal() -> f64 {
    let chance = |round: Record| {
        let Some(turn) = round.turns.first() else {
            // That draw has won.
            return 1.0;
        };
        let shape = turn.hand.best_position().unwrap().shape();
        let position = Position::at_best(shape, turn.unseen_tiles()).unwrap();
        position.chance_within(turn.wall / 4).unwrap().to_f64()
    };
    let rounds = dealers_rounds(Opponents::ThrowWhatTheyDraw, by_the_rule);
    rounds.map(chance).sum::<f64>() / f64::from(GAMES)
}

/// The turns and pairs that the manual has a row for.
const ROWS: [(usize, u32); 5] = [(3, 4), (6, 5), (9, 4), (9, 6), (12, 6)];

/// How the rule does from the deal, and from each of the `ROWS`.
fn tallies(opponents: Opponents) -> (Tally, [Tally; ROWS.len()]) {
    let mut from_the_deal = Tally::default();
    let mut rows = ROWS.map(|_| Tally::default());
    for round in dealers_rounds(opponents, by_the_rule) {
        from_the_deal.add(&round);
        for (tally, (number, pairs)) in rows.iter_mut().zip(ROWS) {
            let Some(turn) = round.turns.get(number - 1) else {
                continue;
            };
            assert_eq!(turn.wall, 73 - 4 * number as u32);
            assert_eq!(turn.unseen_tiles(), turn.wall + 52);
            let shape = turn.hand.best_position().unwrap().shape();
            if shape.pairs() == pairs && shape.spares() == 0 {
                tally.add(&round);
            }
        }
    }
    (from_the_deal, rows)
}

#[test]
fn the_manual_sets_the_stored_chances_beside_those_against_two_kinds_of_opponent() {
    let (by_the_rule, against_throwers) = tallies(Opponents::ThrowWhatTheyDraw);
    let (by_the_rule_against_keepers, against_keepers) = tallies(Opponents::KeepConnectedTiles);
    let mut at_random = Tally::default();
    for round in dealers_rounds(Opponents::ThrowWhatTheyDraw, |turn| {
        turn.hand.best_discards()
    }) {
        at_random.add(&round);
    }

    let mut table = format!(
        "| the deal | any | {:.1}% | {} | {} |\n",
        100.0 * stored_for_the_deal(),
        by_the_rule.percent(),
        by_the_rule_against_keepers.percent()
    );
    for (row, (number, pairs)) in ROWS.into_iter().enumerate() {
        let wall = 73 - 4 * number as u32;
        let shape = Shape::with_pairs(pairs).unwrap();
        let position = Position::new(shape, wall + 52).unwrap();
        let stored = position.chance_within(wall / 4).unwrap().percent::<1>();
        let throwers = against_throwers[row].percent();
        let keepers = against_keepers[row].percent();
        table += &format!("| turn {number} | {pairs} | {stored}% | {throwers} | {keepers} |\n");
    }
    assert_the_manual_says(&table);
    assert_the_manual_says(&format!("wins only {}", at_random.percent()));
}

/// Rounds that are played by `Round::advise` from each seat, against opponents who call more or less.
pub fn the_bots_rounds() -> Vec<Record> {
    let mut rng = Rng::with_seed(24);
    let choose = |turn: &Turn, _: &mut Rng| {
        let advice = turn.advice();
        let has_won = turn.hand.counts().iter().all(|held| [0, 2].contains(held));
        assert_eq!(advice.is_none(), has_won);
        advice.map(|(discard, _)| discard)
    };
    let mut rounds = Vec::new();
    for seat in 0..4 {
        for share in [0.0, 0.2, 1.0] {
            for _ in 0..1000 {
                rounds.push(play(seat, Opponents::Call(share), &mut rng, choose));
            }
        }
    }
    rounds
}

#[test]
fn a_quarter_of_the_wall_is_the_draws_left_unless_a_later_call_adds_or_takes_some() {
    let rounds = the_bots_rounds();
    let mut after_a_later_call = BTreeSet::new();
    let mut checked_after_calls = 0;
    for round in rounds.iter().filter(|round| !round.has_won) {
        for (draws_left, turn) in (0..).zip(round.turns.iter().rev()) {
            if turn.calls_so_far == round.calls() {
                let as_seen = Round::new(turn.visible(), turn.wall).unwrap();
                assert_eq!(as_seen.draws_left(), draws_left);
                assert_eq!(as_seen.unseen(), turn.unseen_tiles());
                checked_after_calls += u32::from(turn.calls_so_far > 0);
            } else {
                after_a_later_call.insert(draws_left.cmp(&(turn.wall / 4)));
            }
        }
    }
    assert!(checked_after_calls > 10_000);
    assert_eq!(
        after_a_later_call,
        [Ordering::Less, Ordering::Equal, Ordering::Greater].into()
    );
    assert!(
        rounds
            .iter()
            .any(|round| round.chis > 0 && round.pons > 0 && round.kans > 0)
    );
}

#[test]
fn the_advice_is_the_first_discard_by_the_rule_and_the_chance_of_what_is_left() {
    for turn in the_bots_rounds().iter().flat_map(|round| &round.turns) {
        let discard = by_the_rule(turn).iter().next().unwrap();
        let round = Round::new(turn.visible(), turn.wall).unwrap();
        let chance = round.chance(turn.hand.discard(discard).unwrap()).unwrap();
        assert_eq!(turn.advice(), Some((discard, chance)), "{}", turn.hand);
    }
}

/// The tiles that `after` has and `before` lacks.
fn added(before: [u8; 34], after: [u8; 34]) -> Vec<usize> {
    let copies = |kind: usize| vec![kind; usize::from(after[kind] - before[kind])];
    (0..34).flat_map(copies).collect()
}

#[test]
fn the_manuals_bot_keeps_track_of_a_whole_round() {
    assert_the_manual_says(include_str!("bot.rs"));
    for round in the_bots_rounds().iter().step_by(4) {
        let Some(first) = round.turns.first() else {
            continue;
        };
        // Any one of the first 14 tiles will do as the one that was drawn.
        let last_dealt = first.hand.counts().iter().position(|&held| held > 0);
        let mut hand = first.hand.discard(last_dealt.unwrap()).unwrap();
        let mut visible = hand.counts();
        let mut bot = Bot::dealt(hand);
        for turn in &round.turns {
            let drawn = added(hand.counts(), turn.hand.counts())[0];
            visible[drawn] += 1;
            for kind in added(visible, turn.visible().counts()) {
                bot.see(kind).unwrap();
            }
            let advice = bot.play(drawn, turn.wall).unwrap();
            assert_eq!(advice, turn.advice());
            hand = turn.hand.discard(advice.unwrap().0).unwrap();
            visible = turn.visible().counts();
        }
    }
}

#[test]
fn the_manuals_bot_refuses_a_tile_or_a_wall_that_cannot_be() {
    let mut bot = Bot::dealt("1111m3344p5566s7z".parse().unwrap());
    assert!(bot.see(0).is_err());
    assert!(bot.play(34, 37).is_err());
    assert!(bot.play(1, 70).is_err());
}

#[test]
fn the_advice_counts_the_copies_of_a_wait() {
    let rounds = the_bots_rounds();
    let turns = || rounds.iter().flat_map(|round| &round.turns);
    let mut copies_met = BTreeSet::new();
    for turn in turns() {
        let (discard, chance) = turn.advice().unwrap();
        let Some(wait) = wait_after(turn.hand, discard) else {
            continue;
        };
        let copies = turn.unseen[wait];
        let misses = (0..turn.wall / 4)
            .map(|drawn| 1.0 - f64::from(copies) / f64::from(turn.unseen_tiles() - drawn));
        assert!((1.0 - misses.product::<f64>() - chance.at_least().to_f64()).abs() < 1e-9);
        copies_met.insert(copies);
    }
    assert_eq!(copies_met, [0, 1, 2, 3].into());
}

#[test]
fn the_unseen_tiles_exceed_the_wall_by_what_the_manual_says() {
    let rounds = the_bots_rounds();
    let turns = rounds.iter().flat_map(|round| &round.turns);
    let hidden: BTreeSet<u32> = turns.map(|turn| turn.unseen_tiles() - turn.wall).collect();
    let (fewest, most) = (hidden.first().unwrap(), hidden.last().unwrap());
    assert_the_manual_says(&format!("{fewest} to {most} more than the wall"));
}

/// The single, if the discard leaves it beside six pairs.
fn wait_after(hand: Hand14, discard: usize) -> Option<usize> {
    let mut held = hand.counts();
    held[discard] -= 1;
    let pairs = held.iter().filter(|&&copies| copies == 2).count();
    held.iter()
        .position(|&copies| copies == 1)
        .filter(|_| pairs == 6)
}
