//! What `batch` writes.

use pairodds::chiitoitsu::{Position, Shape};
use pairodds::memory::Board;

use crate::{refuses, run};

const HANDS: &str = "line,hand,discards,pairs,singles,spares,shanten,unseen,expected_draws,within_6,within_12,within_18\n";
const BOARDS: &str =
    "line,pairs,fewest_moves,most_moves,expected_moves,remembering_2,remembering_4,remembering_7\n";

fn figures(pairs: u32, singles: u32, unseen: u32) -> String {
    let position = Position::new(Shape::new(pairs, singles).unwrap(), unseen).unwrap();
    let chances = [6, 12, 18].map(|draws| position.chance_within(draws).unwrap().to_string());
    format!(
        "{unseen},{},{}",
        position.expected_draws(),
        chances.join(",")
    )
}

#[test]
fn each_hand_has_the_figures_after_its_best_discard() {
    let sheet = "Hand,Draw,Unseen\n\
                 C 1122m3344p5566s,,\n\
                 1122m3344p5566s7z,中,\n\
                 1122m3344p5566s7z,3z,90.0\n\
                 44m 2468p 3399s 666z +1p\n\
                 2222m5555p8888s1z,,70\n\
                 1122m3344p5566s7z,,2\n\
                 1122m3344p5566s77z,,50\n\
                 7z6655s4433p2211m\n";
    let rows = [
        format!("2,1122m3344p5566s7z,,6,1,0,0,{}\n", figures(6, 1, 123)),
        "3,1122m3344p5566s77z,,7,0,0,-1,122,0.0,1,1,1\n".into(),
        format!("4,1122m3344p5566s37z,37z,6,1,0,0,{}\n", figures(6, 1, 90)),
        format!("5,44m12468p3399s666z,6z,4,5,0,2,{}\n", figures(4, 5, 122)),
        "6,2222m5555p8888s1z,,3,1,6,6,70,,,,\n".into(),
        "7,1122m3344p5566s7z,,6,1,0,0,2,,,,\n".into(),
        "8,1122m3344p5566s77z,,7,0,0,-1,50,0.0,1,1,1\n".into(),
        format!("9,1122m3344p5566s7z,,6,1,0,0,{}\n", figures(6, 1, 123)),
    ];
    assert_eq!(
        run("batch chiitoitsu", sheet).answers(),
        HANDS.to_owned() + &rows.concat()
    );
}

#[test]
fn a_wall_or_a_turn_adds_the_draws_left_and_the_chance_by_the_last() {
    let ready = Shape::new(6, 1).unwrap();
    let with_draws = |unseen, draws| {
        let chance = Position::new(ready, unseen)
            .unwrap()
            .chance_within(draws)
            .unwrap();
        format!(",{},{draws},{chance}", figures(6, 1, unseen))
    };
    // Only a wall goes with fewer unseen tiles, which tell of a call.
    for (role, number, draws, unseen, given) in [("wall", 54, 13, 106, 80), ("turn", 9, 9, 89, 89)]
    {
        let sheet = format!(
            "hand,left,unseen\n\
             1122m3344p5566s7z,{number},\n\
             1122m3344p5566s7z,{number},{given}\n\
             1122m3344p5566s7z,,90\n\
             1122m3344p5566s77z,{number},\n\
             2222m5555p8888s1z,{number},\n"
        );
        let ends = [
            ",within_18,draws_left,by_last_draw".into(),
            with_draws(unseen, draws),
            with_draws(given, draws),
            format!(",{},,", figures(6, 1, 90)),
            format!(",{unseen},0.0,1,1,1,{draws},1"),
            format!(",{unseen},,,,,{draws},"),
        ];
        let args = format!("batch chiitoitsu --seat east --column {role}=left");
        let out = run(&args, sheet).answers();
        assert_eq!(out.lines().count(), ends.len());
        assert!(
            out.lines().zip(ends).all(|(row, end)| row.ends_with(&end)),
            "{out}"
        );
    }
}

#[test]
fn a_wall_or_a_turn_out_of_range_makes_a_bad_row() {
    for (role, cells, cause) in [
        (
            "wall",
            "71,",
            "column 19: after a discard the live wall has at most 69 tiles, not 71",
        ),
        (
            "wall",
            "50,49",
            "column 22: with a wall of 50, the unseen tiles are 62 to 102",
        ),
        ("turn", "0,", "turns 1 to 18, not 0"),
        ("turn", "19,", "turns 1 to 18, not 19"),
        ("turn", "east,", "whole number"),
    ] {
        let sheet = format!("hand,n,unseen\n1122m3344p5566s7z,{cells}\n");
        let args = format!("batch chiitoitsu --seat east --column {role}=n");
        let out = run(&args, sheet).failure(1, &[cause]);
        assert!(out.ends_with("\n2,,,,,,,,,,,,,\n"), "{out}");
    }
    run("solve chiitoitsu --column wall=a", "").failure(2, &["role wall"]);
    run("batch chiitoitsu --column wall=a", "hand\n").failure(1, &["no column \"a\""]);
}

#[test]
fn each_board_has_the_means_of_four_players() {
    let board = Board::with_pairs(8).unwrap();
    let [two, four, seven] =
        [2, 4, 7].map(|faces| board.expected_moves_remembering(faces).unwrap());
    assert_eq!(
        run("batch memory", "4x4\n\n50 50\n").answers(),
        format!(
            "{BOARDS}1,8,8,15,12.392984792984793,{two},{four},{seven}\n3,1250,1250,2499,2016.6207229777647,,,\n"
        )
    );
}

#[test]
fn pass_adds_three_limits_to_the_end_of_each_row() {
    let boards = "4x4\n6x6\n3x3\n2x51\n";
    let [without, with] = ["", "--pass 80"]
        .map(|pass| run(&format!("batch memory {pass}"), boards).failure(1, &["line 3,"]));
    let ends = [
        ",limit_2,limit_4,limit_7",
        ",22,15,13",
        ",90,54,37",
        ",,,",
        ",,,",
    ];
    let rows = without
        .lines()
        .zip(ends)
        .map(|(row, end)| format!("{row}{end}\n"));
    assert_eq!(with, rows.collect::<String>());
    assert!(
        run("batch memory --pass 50%", "6x6")
            .success()
            .contains(",47,")
    );
}

#[test]
fn pass_takes_only_a_stored_percentage() {
    for percent in ["0", "99", "100", "-5", "0.8", "4294967376"] {
        let outcome = run(&format!("batch memory --pass {percent}"), "4x4");
        assert_eq!(outcome.failure(2, &["5, 10, 15 and so on to 95"]), "");
    }
}

#[test]
fn a_flag_for_memory_is_bad_usage_with_hands() {
    for (flag, value) in [("--pass", "80"), ("--stars", ""), ("--remember", "3")] {
        let outcome = run(&format!("batch chiitoitsu {flag} {value}"), "");
        outcome.failure(2, &[&format!("{flag} is only for")]);
    }
}

#[test]
fn stars_come_last_and_are_raised_where_the_limits_are_equal() {
    let out = run("batch memory --stars --pass 80", "2x2\n6x6\n2x51\n").answers();
    let ends = [
        ",limit_7,three_stars,two_stars,one_star",
        ",3,3,3,3,4,5",
        ",90,54,37,37,54,90",
        ",,,,,,,,,",
    ];
    assert_eq!(out.lines().count(), ends.len());
    assert!(
        out.lines().zip(ends).all(|(row, end)| row.ends_with(end)),
        "{out}"
    );
}

#[test]
fn remember_puts_its_players_in_place_of_the_usual_ones_rising_and_once_each() {
    let args = "batch memory --remember 12 --remember 0 --remember 12 --pass 80";
    let out = run(args, "pairs\n8\n12\n18\n").answers();
    let mut rows = out.lines();
    let names = rows.next().unwrap();
    assert!(names.ends_with(",expected_moves,remembering_0,remembering_12,limit_0,limit_12"));
    // With 12 faces, only a board that leaves nothing to forget has a limit.
    for (pairs, limit) in [(8, "13"), (12, "19"), (18, "")] {
        let board = Board::with_pairs(pairs).unwrap();
        let [none, twelve] = [0, 12].map(|faces| board.expected_moves_remembering(faces).unwrap());
        let end = format!(
            ",{none},{twelve},{},{limit}",
            board.move_limit(80, 0).unwrap()
        );
        assert!(rows.next().unwrap().ends_with(&end), "{out}");
    }
    let too_large = run("batch memory --remember 99 --pass 80", "pairs\n50\n51\n").answers();
    let is_empty: Vec<bool> = too_large.lines().map(|row| row.ends_with(',')).collect();
    assert_eq!(is_empty, [false, false, true]);
}

#[test]
fn a_bad_row_is_named_and_left_empty_and_the_rest_are_answered() {
    let win = |line| format!("{line},1122m3344p5566s77z,,7,0,0,-1,122,0.0,1,1,1\n");
    for (bad, cause) in [
        ("=1+1,,", "column 1: found the unknown character '='"),
        (
            "1122m3344p5566s7z,1m2m,",
            "column 19: a draw is one tile, not 2",
        ),
        ("1122m3344p5566s7z, 8z,", "column 21: found 8z"),
        ("1111m3344p5566s7z,1m,", "a fifth 1m"),
        ("1122m3344p5566s,77z,", "found 12 tiles"),
        ("1122m3344p5566s77z,1m,", "14th tile already"),
        ("1122m3344p5566s7z,1m,123", "at most 122"),
        ("1122m3344p5566s7z,,many", "whole number"),
        ("1122m3344p5566s7z,,99999999999", "too large for any table"),
        ("1122m3344p5566s7z,,,x", "past the header's 3"),
    ] {
        let sheet = format!("hand,draw,unseen\n{bad}\n1122m3344p5566s77z\n");
        let out = run("batch chiitoitsu", sheet).failure(1, &["line 2, ", cause, "1 of 2"]);
        assert_eq!(out, format!("{HANDS}2,,,,,,,,,,,\n{}", win(3)));
    }
    let list = "3\n1122m3344p5566s77z\n1122m3344p5566s7z,E\n\"1122m3344p5566s7z,C\"\n";
    let out = run("batch chiitoitsu", list).failure(1, &["line 3, ", "seat", "1 of 3"]);
    assert_eq!(out, format!("{HANDS}{}3,,,,,,,,,,,\n{}", win(2), win(4)));
}

#[test]
fn lone_numbers_are_not_paired_into_boards() {
    let out = run("batch memory", "4\n6\n").failure(1, &["line 1,", "line 2,", "header pairs"]);
    assert_eq!(out, format!("{BOARDS}1,,,,,,,\n2,,,,,,,\n"));
}

#[test]
fn a_wrong_count_costs_no_row() {
    let out = run("batch chiitoitsu", crate::HANDS.replacen('2', "1", 1));
    assert_eq!(
        out.failure(1, &["count is 1", "2 hands"]).lines().count(),
        3
    );
    refuses("batch chiitoitsu", "0\n", (1, 1), "empty");
}
