//! Seeded four-player games, in which the dealer plays for seven pairs and wins only by self-draw.
//!
//! The others make no calls and never win. Each throws the tile that they draw.

use fastrand::Rng;
use pairodds::chiitoitsu::{Hand14, Position};

use crate::common::counts;
use crate::manual::assert_the_manual_says;

const GAMES: u32 = 200_000;
const TURNS: u32 = 18;

/// Plays one round, and shows `watch` each turn's number, hand and count of unseen tiles after its
/// discard. Says whether the dealer won.
fn play(by_the_rule: bool, rng: &mut Rng, mut watch: impl FnMut(u32, Hand14, u32)) -> bool {
    let mut wall: [usize; 136] = std::array::from_fn(|tile| tile / 4);
    rng.shuffle(&mut wall);
    // The first tile is the dora indicator. The last 52 are the other hands and the dead wall.
    let (mut held, mut seen) = (counts(&wall[1..14]), counts(&wall[..14]));
    for (turn, tiles) in (1..=TURNS).zip(wall[14..].chunks(4)) {
        held[tiles[0]] += 1;
        seen[tiles[0]] += 1;
        let (hand, unseen) = (
            Hand14::from_counts(&held).unwrap(),
            seen.map(|seen| 4 - seen),
        );
        let discards = match by_the_rule {
            true => hand.discards_given(&unseen),
            false => hand.best_discards(),
        };
        let Some(discard) = rng.choice(Vec::from_iter(discards.iter())) else {
            return true;
        };
        held[discard] -= 1;
        watch(
            turn,
            hand,
            unseen.iter().map(|&copies| u32::from(copies)).sum(),
        );
        tiles[1..].iter().for_each(|&thrown| seen[thrown] += 1);
    }
    false
}

fn percent(part: u32, all: u32) -> String {
    format!("{:.1}%", 100.0 * f64::from(part) / f64::from(all))
}

#[test]
fn the_rule_wins_at_least_twice_as_often_as_any_of_the_best_discards() {
    let [by_the_rule, at_random] = [true, false].map(|by_the_rule| {
        let mut rng = Rng::with_seed(17);
        (0..GAMES)
            .map(|_| u32::from(play(by_the_rule, &mut rng, |_, _, _| {})))
            .sum()
    });
    assert!(by_the_rule >= 2 * at_random && at_random > 0);
    let [by_the_rule, at_random] = [by_the_rule, at_random].map(|wins| percent(wins, GAMES));
    assert_the_manual_says(&format!("wins {by_the_rule} of them"));
    assert_the_manual_says(&format!("wins {at_random}."));
}

#[test]
fn the_manual_sets_the_stored_chances_beside_those_of_played_games() {
    const ROWS: [(u32, u32); 5] = [(3, 4), (6, 5), (9, 4), (9, 6), (12, 6)];
    let (mut rng, mut tallies) = (Rng::with_seed(18), ROWS.map(|_| (None, 0, 0)));
    for _ in 0..2 * GAMES {
        let mut rows_met = Vec::new();
        let has_won = play(true, &mut rng, |turn, hand, unseen| {
            assert_eq!((unseen, (unseen - 52) / 4), (125 - 4 * turn, TURNS - turn));
            let shape = hand.best_position().unwrap().shape();
            let position = Position::at_best(shape, unseen).unwrap();
            let row = ROWS.iter().position(|&row| row == (turn, shape.pairs()));
            rows_met.extend(row.filter(|_| shape.spares() == 0).zip(Some(position)));
        });
        for (row, position) in rows_met {
            let (_, wins, games) = tallies[row];
            tallies[row] = (Some(position), wins + u32::from(has_won), games + 1);
        }
    }
    let rows = (ROWS.iter().zip(tallies)).map(|(&(turn, pairs), (position, wins, games))| {
        let stored = position.unwrap().chance_within(TURNS - turn).unwrap();
        let (stored, played) = (stored.percent::<1>(), percent(wins, games));
        format!("| {turn} | {pairs} | {stored}% | {played} | {games} |\n")
    });
    assert_the_manual_says(&rows.collect::<String>());
}
