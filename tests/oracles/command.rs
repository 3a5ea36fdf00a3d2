//! The figures that `batch` works out by itself, against the oracles and played games.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use fastrand::Rng;
use pairodds::chiitoitsu::Tiles;

use crate::memory::GAMES;
use crate::move_limits::exact_percents;
use crate::played_games::play_forgetfully;
use crate::round::{Opponents, Turn, play};
use crate::table_games::the_bots_rounds;

const MOST_MOVES: u32 = 260;

fn batch(args: &str, sheet: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairodds"));
    command.arg("batch").args(args.split(' '));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(sheet.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    })
}

/// One column of what `batch` writes for a sheet with no bad row.
fn cells(args: &str, sheet: &str, name: &str) -> Vec<String> {
    let output = batch(args, sheet);
    assert!(output.status.success(), "{output:?}");
    cells_in(&output, name)
}

fn cells_in(output: &Output, name: &str) -> Vec<String> {
    let out = std::str::from_utf8(&output.stdout).unwrap();
    let mut rows = out.lines().map(|row| row.split(','));
    let index = rows.next().unwrap().position(|cell| cell == name).unwrap();
    rows.map(|mut row| row.nth(index).unwrap().into()).collect()
}

fn column(args: &str, sheet: &str, name: &str) -> Vec<f64> {
    let cells = cells(args, sheet, name);
    cells.iter().map(|cell| cell.parse().unwrap()).collect()
}

/// Within 1 move, 2 moves and so on.
fn exact_chances(pairs: u32) -> impl Iterator<Item = f64> {
    let billionths = GAMES[&(pairs, 0)].billionths().skip(1);
    billionths.map(|billionths| f64::from(billionths) / 1e9)
}

/// Each board up to this size, with each limit from 1 move to `MOST_MOVES`.
fn levels(most_pairs: u32) -> String {
    let mut sheet = String::from("pairs,limit\n");
    for pairs in 1..=most_pairs {
        for moves in 1..=MOST_MOVES {
            sheet += &format!("{pairs},{moves}\n");
        }
    }
    sheet
}

#[test]
fn a_levels_chance_is_the_nearest_billionth() {
    let written = column("memory --column moves=limit", &levels(128), "chance");
    let exact = (1..=128).flat_map(|pairs| exact_chances(pairs).take(MOST_MOVES as usize));
    assert!(written.into_iter().eq(exact));
}

#[test]
fn a_forgetful_players_chance_is_rounded_down_to_its_step_unless_nothing_is_forgotten() {
    for faces in [0, 2, 4, 7, 10] {
        let args = format!("memory --column moves=limit --remember {faces}");
        let mut written = column(&args, &levels(50), &format!("at_least_{faces}")).into_iter();
        let percents = exact_percents(faces, MOST_MOVES);
        for pairs in 1..=50 {
            for (within, perfect) in percents[1..].iter().zip(exact_chances(pairs)) {
                let step = (within[pairs as usize - 1] / 5 * 5).min(95);
                let wanted = if faces >= pairs {
                    perfect
                } else {
                    f64::from(step) / 100.0
                };
                assert_eq!(written.next(), Some(wanted), "{pairs} pairs, {faces} faces");
            }
        }
    }
}

#[test]
fn a_verdict_names_the_poorest_memory_that_meets_the_limit_often_enough() {
    const ENOUGH_FOR_ANYONE: u32 = 3300;
    let players: Vec<_> = (0..=10)
        .map(|faces| exact_percents(faces, ENOUGH_FOR_ANYONE))
        .collect();
    let mut levels = Vec::new();
    for pairs in 1..=128 {
        let perfect: Vec<f64> = exact_chances(pairs).take(2 * pairs as usize).collect();
        let most_moves = if pairs <= 50 { 66 * pairs } else { 2 * pairs };
        for moves in 1..=most_moves {
            let chance = perfect.get(moves as usize - 1).copied().unwrap_or(1.0);
            levels.push((pairs, moves, chance));
        }
    }
    let mut sheet = String::from("pairs,limit\n");
    for (pairs, moves, _) in &levels {
        sheet += &format!("{pairs},{moves}\n");
    }

    for (flag, percent) in [
        ("", 80),
        (" --pass 20", 20),
        (" --pass 60", 60),
        (" --pass 95", 95),
    ] {
        let written = cells(
            &format!("memory --column moves=limit{flag}"),
            &sheet,
            "needs_limit",
        );
        assert_eq!(written.len(), levels.len());
        for (&(pairs, moves, chance), verdict) in levels.iter().zip(&written) {
            let is_enough =
                |player: &Vec<Vec<u32>>| player[moves as usize][pairs as usize - 1] >= percent;
            let wanted = if moves < pairs {
                "impossible".into()
            } else if chance < f64::from(percent) / 100.0 {
                "luck".into()
            } else if pairs > 50 {
                String::new()
            } else {
                match players.iter().position(is_enough) {
                    Some(1) => "1 face".into(),
                    Some(faces) => format!("{faces} faces"),
                    None => "over 10 faces".into(),
                }
            };
            assert_eq!(*verdict, wanted, "{pairs} pairs, {moves} moves, {percent}%");
        }
        assert_eq!(written.iter().collect::<BTreeSet<_>>().len(), 15);
    }
}

#[test]
fn played_games_meet_a_limit_on_misses_lives_or_flips_as_often_as_it_says() {
    const PLAYED: usize = 20_000;
    let slack = 2.7 / (PLAYED as f64).sqrt();
    let mut rng = Rng::with_seed(28);
    for (pairs, faces, name, step) in [
        (9, 9, "chance", 0.0),
        (6, 2, "at_least_2", 0.05),
        (18, 4, "at_least_4", 0.05),
    ] {
        let games = (0..PLAYED).map(|_| play_forgetfully(pairs, faces, &mut rng));
        let misses: Vec<u32> = games.map(|game| game.misses).collect();
        let rows: Vec<String> = (1..150).map(|limit| format!("{pairs},{limit}\n")).collect();
        let sheet = format!("pairs,limit\n{}", rows.concat());

        for role in ["misses", "lives", "flips"] {
            let written = column(&format!("memory --column {role}=limit"), &sheet, name);
            assert_eq!(written.len(), rows.len());
            for (limit, least) in (1..).zip(written) {
                let is_won = |&&misses: &&u32| match role {
                    "misses" => misses <= limit,
                    "lives" => misses < limit,
                    _ => 2 * (pairs + misses) <= limit,
                };
                let share = misses.iter().filter(is_won).count() as f64 / PLAYED as f64;
                let allowed = least - slack..least + step + slack;
                assert!(allowed.contains(&share), "{pairs} pairs, {limit} {role}");
            }
        }
    }
}

#[test]
fn the_draws_left_are_those_that_a_round_with_no_later_call_gives() {
    let mut sheet = String::from("hand,wall,unseen\n");
    let mut played = Vec::new();
    let mut walls = BTreeSet::new();
    for round in the_bots_rounds().iter().filter(|round| !round.has_won) {
        for (draws_left, turn) in (0_u32..).zip(round.turns.iter().rev()) {
            if turn.calls_so_far == round.calls() {
                sheet += &format!("{},{},{}\n", turn.hand, turn.wall, turn.unseen_tiles());
                played.push(f64::from(draws_left));
                walls.insert(turn.wall);
            }
        }
    }
    assert!(walls.into_iter().eq(0..70));
    assert!(column("chiitoitsu", &sheet, "draws_left") == played);
}

#[test]
fn a_turn_and_a_seat_give_the_draws_that_a_round_with_no_calls_has_left() {
    let mut sheet = String::from("hand,turn,seat\n");
    let mut played = Vec::new();
    let mut unseen = Vec::new();
    let mut rng = Rng::with_seed(34);
    for (seat, wind) in ["east", "south", "west", "north"].into_iter().enumerate() {
        let any_tile = |turn: &Turn, _: &mut Rng| turn.hand.counts().iter().position(|&n| n > 0);
        let round = play(seat, Opponents::ThrowWhatTheyDraw, &mut rng, any_tile);
        for (number, turn) in (1..).zip(&round.turns) {
            sheet += &format!("{},{number},{wind}\n", turn.hand);
            played.push((round.turns.len() - number) as f64);
            unseen.push(f64::from(turn.unseen_tiles()));
        }
    }
    assert_eq!(played.len(), 70);
    assert_eq!(column("chiitoitsu", &sheet, "draws_left"), played);
    assert_eq!(column("chiitoitsu", &sheet, "unseen"), unseen);
}

#[test]
fn a_turn_is_refused_where_the_tiles_prove_a_call_and_never_with_no_call() {
    let mut by_number = String::from("hand,turn,seat,unseen\n");
    let mut by_tiles = String::from("hand,turn,seat,seen\n");
    let mut turns = Vec::new();
    let mut calls_proved = BTreeSet::new();
    let mut rng = Rng::with_seed(53);
    for (seat, wind) in (0..).zip(["east", "south", "west", "north"]) {
        let by_the_rule = |turn: &Turn, _: &mut Rng| Some(turn.advice()?.0);
        for _ in 0..200 {
            let round = play(seat as usize, Opponents::Call(0.1), &mut rng, by_the_rule);
            for (number, &turn) in (1..).zip(&round.turns) {
                let held = turn.hand.counts();
                let face_up = std::array::from_fn(|kind| 4 - held[kind] - turn.unseen[kind]);
                let start = format!("{},{number},{wind}", turn.hand);
                by_number += &format!("{start},{}\n", turn.unseen_tiles());
                by_tiles += &format!("{start},{}\n", Tiles::from_counts(&face_up).unwrap());
                // With no call, one sees a hand, a dora indicator and a discard for each earlier draw.
                let is_proved = 136 - turn.unseen_tiles() > 14 + 1 + 4 * (number - 1) + seat;
                if is_proved && round.calls() == 1 {
                    calls_proved.insert([round.chis, round.pons, round.kans]);
                }
                turns.push((turn, is_proved));
            }
        }
    }
    assert_eq!(calls_proved, [[1, 0, 0], [0, 1, 0], [0, 0, 1]].into());

    for sheet in [by_number, by_tiles] {
        let output = batch("chiitoitsu", &sheet);
        let draws_left = cells_in(&output, "draws_left");
        assert_eq!(draws_left.len(), turns.len());
        for (cell, (turn, is_proved)) in draws_left.iter().zip(&turns) {
            if *is_proved {
                assert_eq!(cell, "");
            }
            if turn.calls_so_far == 0 {
                assert_eq!(*cell, (turn.wall / 4).to_string());
            }
        }
        let messages = String::from_utf8(output.stderr).unwrap();
        let mut errors = messages
            .lines()
            .filter(|line| line.starts_with("error: line"));
        assert!(errors.all(|error| error.contains("give the wall")));
        assert_eq!(messages.matches("assumes no calls").count(), 1);
    }
}
