//! What `solve` answers, and what it refuses.

use pairodds::chiitoitsu::{Hand, Hand14};

use crate::{CASES, HANDS, command, finish, refuses, run};

const HAND: &str = "1m1m2m2m3p3p4p4p5s5s6s6s7z";

#[test]
fn the_contests_samples_are_answered_with_or_without_strict() {
    let moves = "1.0\n2.6666666666666665\n4.333333333333333\n2016.6207229777647\n";
    for flags in ["", "-", "--strict"] {
        assert_eq!(
            run(&format!("solve chiitoitsu {flags}"), HANDS).success(),
            CASES
        );
        let boards = "1 2\n2 2\n2 3\n50 50\n";
        assert_eq!(
            run(&format!("solve memory {flags}"), boards).success(),
            moves
        );
    }
}

#[test]
fn a_file_is_read_in_place_of_standard_input() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/hands.txt"), HANDS).unwrap();
    let child = command("solve chiitoitsu hands.txt")
        .current_dir(folder)
        .spawn()
        .unwrap();
    assert_eq!(finish(child, b"unread").success(), CASES);
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    for game in ["memory", "chiitoitsu"] {
        run(&format!("solve {game} 牌\u{1b}.txt"), "").failure(1, &["cannot read 牌\\u{1b}.txt"]);
        run(&format!("solve {game} src"), "").failure(1, &["cannot read src"]);
    }
}

#[test]
fn the_count_is_optional_and_may_be_zero() {
    assert_eq!(run("solve chiitoitsu", &HANDS[2..]).success(), CASES);
    assert_eq!(run("solve chiitoitsu", "0\n").success(), "");
}

#[test]
fn cases_are_numbered_past_each_power_of_ten() {
    let cases: String = (1..=1100)
        .map(|case| format!("Case #{case}: 31\n"))
        .collect();
    assert!(run("solve chiitoitsu", format!("{HAND}\n").repeat(1100)).success() == cases);
}

#[test]
fn hands_may_be_in_any_notation() {
    let input = "１１２２ｍ　3344筒，5566索中\n3366m 44p 1112999s\n";
    assert_eq!(
        run("solve chiitoitsu", input).success(),
        "Case #1: 31\nCase #2: 761195201\n"
    );
}

#[test]
fn a_line_of_26_bytes_is_read_as_the_library_reads_it() {
    let mut rng = fastrand::Rng::with_seed(26);
    let mut lines = Vec::new();
    for _ in 0..5000 {
        let mut line =
            Vec::from_iter((0..13).flat_map(|_| [rng.u8(b'1'..=b'9'), b"mmpsz"[rng.usize(..5)]]));
        line[rng.usize(..26)] = rng.choice(*b"0189:mpszMhr/ ").unwrap();
        lines.push(String::from_utf8(line).unwrap());
    }
    let out = run("batch chiitoitsu", format!("{HAND}\n") + &lines.join("\n")).out;
    assert_eq!(out.lines().count(), 2 + lines.len());
    for (line, row) in lines.iter().zip(out.lines().skip(2)) {
        let thirteen = line.parse::<Hand>().map(|hand| hand.to_string());
        let tiles = thirteen.or(line.parse::<Hand14>().map(|hand| hand.to_string()));
        assert_eq!(
            row.split(',').nth(1).unwrap(),
            tiles.unwrap_or_default(),
            "{line}"
        );
    }
}

#[test]
fn every_separator_makes_the_same_board() {
    for board in [
        "4 4",
        "4\t4",
        "4x4",
        "4X4",
        "4×4",
        "4*4",
        "4,4",
        "4;4",
        "4 x 4",
        "1 016",
        "004,004",
        "\"04,004\"",
        "４×４",
        "４，４",
        "４ｘ４．０",
        "4.0,4.00",
        "4\u{a0}4",
        "\"4,4\"",
    ] {
        assert_eq!(
            run("solve memory", board).success(),
            "12.392984792984793\n",
            "{board}"
        );
    }
}

#[test]
fn sides_on_a_line_each_are_a_board_with_one_note() {
    let (input, moves) = ("4\n\n4\n1\n2\n", "12.392984792984793\n1.0\n");
    let outcome = run("solve memory", input);
    let note = "note: lines 1 and 3 are read as one board, 4 x 4; \
                if these are numbers of pairs, put the header pairs above them\n";
    assert_eq!(
        (outcome.status, &*outcome.out, &*outcome.err),
        (Some(0), moves, note)
    );
    assert_eq!(
        run("solve memory --strict", "4\n4\n1\n2\n").success(),
        moves
    );
}

#[test]
fn a_thousands_separator_does_not_part_two_sides() {
    for number in [
        "1,024",
        "1,099",
        "１，０２４",
        "\"1,250\"",
        "1.250",
        "2.000",
        "2 1.000",
        "2\u{a0}500",
        "1\u{202f}250",
        "1\u{2009}250",
    ] {
        run("solve memory", number).failure(1, &["thousands separator"]);
    }
    for board in [
        "1,250",
        "\"1\",\"250\"",
        "\"1, 250\"",
        "1 250",
        "1;250",
        "1\u{a0}x\u{a0}250",
    ] {
        assert_eq!(run("solve memory", board).success(), "201.20159687169908\n");
    }
    let board = |size| run("solve memory", size).success();
    assert_eq!(board("1,100"), board("1x100"));
}

#[test]
fn a_wrong_count_names_both_numbers_after_the_answers_before_it() {
    let too_high = run("solve chiitoitsu", HANDS.replacen('2', "3", 1));
    assert_eq!(
        too_high.failure(1, &["line 1,", "count is 3", "2 hands"]),
        CASES
    );
    let too_low = run("solve chiitoitsu", HANDS.replacen('2', "1", 1));
    assert_eq!(
        too_low.failure(1, &["line 3,", "hand 2", "is 1"]),
        "Case #1: 927105416\n"
    );
}

#[test]
fn the_first_bad_line_stops_the_run() {
    let outcome = run("solve memory", "1 2\r\n\r\n3 3\r\n2 2\r\n");
    assert_eq!(outcome.failure(1, &["line 3, column 1"]), "1.0\n");
    let outcome = run("solve chiitoitsu", format!("{HAND}\n2\n{HAND}\n"));
    assert_eq!(outcome.failure(1, &["line 2,", "no suit"]), "Case #1: 31\n");
}

#[test]
fn a_doubtful_board_is_never_guessed_at() {
    let refuses = |input: &str, place, cause| refuses("solve memory", input, place, cause);
    refuses("1,4,4", (1, 4), "row number");
    refuses("2x1,250", (1, 4), "thousands separator");
    for rows in ["4,\n6,", "4;;\n6;;", "4\t\n\t6", "\"4\",\"\"\n6"] {
        run("solve memory", rows).failure(1, &["line 1,", "a side is missing"]);
    }
    refuses(",6", (1, 1), "missing before ','");
    refuses("4,,4", (1, 3), "missing before ','");
    refuses("4x\n4", (1, 3), "missing at the end");
    refuses("2\n4 4\n2 2", (1, 1), "count");
    refuses("\n 4\n", (2, 2), "other side");
    refuses("4.5 4", (1, 1), "\"4.5\", but a whole number");
    refuses("-4 4", (1, 1), "\"-4\"");
    refuses("4×+4", (1, 3), "\"+4\"");
    refuses("across,down\n4,4", (1, 1), "rows with cols");
    refuses(&format!("2 {}", "4".repeat(30)), (1, 3), "too large");
    refuses("2147483650 2", (1, 1), "at most 2500");
    refuses("3 3", (1, 1), "even");
    refuses("51 50", (1, 1), "2550 cards");
    refuses("0 4", (1, 1), "at least 2");
    refuses("\"4 4", (1, 1), "whole number");
    refuses("1\"2\"", (1, 1), "whole number");
    refuses("\u{1b}[2J 4", (1, 1), "\\u{1b}[2J");
}

#[test]
fn a_bad_hand_is_placed_by_character() {
    let refuses = |input: &[u8], place, cause| refuses("solve chiitoitsu", input, place, cause);
    refuses(b"1122334455667\n", (1, 1), "no suit");
    refuses(b"1\n1122m3344p5566s77z", (2, 1), "pairodds batch");
    refuses(b"1122m3344p5566s", (1, 16), "found 12 tiles");
    refuses(
        b"1\x001\x002\x002\x00m\x00",
        (1, 2),
        "save the file as UTF-8",
    );
    refuses("\"東東南南?\"".as_bytes(), (1, 6), "'?'");
    refuses(b"1122m\x1b[2J", (1, 6), "'\\u{1b}'");
    refuses(b"1122m3344p5566s\xd6\xd0", (1, 16), "0xd6 is not UTF-8");
}

#[test]
fn input_with_nothing_in_it_is_an_error() {
    for input in ["", "\n \n", "\u{feff}", ",,\n"] {
        refuses("solve memory", input, (1, 1), "empty");
        refuses("solve chiitoitsu", input, (1, 1), "empty");
    }
}

#[test]
fn strict_takes_only_the_contests_hands() {
    let refuses =
        |input: &str, place, cause| refuses("solve chiitoitsu --strict", input, place, cause);
    refuses(HAND, (1, 1), "the count");
    refuses("0\n", (1, 1), "from 1");
    refuses(&format!("01\n{HAND}"), (1, 1), "no leading 0");
    refuses(&format!("\u{feff}1\n{HAND}"), (1, 1), "byte order mark");
    refuses("1\n1122m3344p5566s7z", (2, 2), "--strict");
    refuses("1\n\n", (2, 1), "blank line");
    for (from, to, column) in [
        ("7z", "7h", 26),
        ("7z", "0m", 25),
        ("3p3p", "3p 3p", 11),
        ("7z", "中", 25),
    ] {
        refuses(
            &format!("1\n{}", HAND.replace(from, to)),
            (2, column),
            "--strict",
        );
    }
    refuses(
        &format!("1\n{}", HAND.replace("7z", "1m")),
        (2, 25),
        "a third 1m",
    );
    refuses(&format!("1\n{}", HAND.replace("7z", "8z")), (2, 26), "8z");
}

#[test]
fn strict_takes_only_the_contests_boards() {
    let refuses = |input: &str, place, cause| refuses("solve memory --strict", input, place, cause);
    refuses("2 51", (1, 3), "up to 50");
    refuses("52\n2", (1, 1), "up to 50");
    refuses("4x4", (1, 2), "wants \"4 4\"");
    refuses("4 04", (1, 3), "wants \"4 4\"");
    refuses("4 4 ", (1, 4), "wants \"4 4\"");
    refuses("\n4 4", (1, 1), "blank line");
    refuses("\u{feff}4 4", (1, 1), "byte order mark");
    refuses("rows,cols\n4,4", (1, 1), "whole number");
    refuses("4.0 4", (1, 2), "wants \"4 4\"");
}
