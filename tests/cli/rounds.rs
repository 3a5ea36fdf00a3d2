//! A round as the player sees it: the wall or the turn and seat, and the tiles that are face up.

use insta::assert_snapshot;

use crate::{Outcome, run};

const READY: &str = "1122m3344p5566s7z";
const TWO_WAITS: &str = "1122m3344p5566s37z";

/// The cells of each row from `unseen` on, without those of a round that has no end.
#[track_caller]
fn rows(flags: &str, sheet: &str) -> Vec<String> {
    let out = run(&format!("batch chiitoitsu {flags}"), sheet).answers();
    let shorten = |row: &str| {
        let cells: Vec<&str> = row.split(',').collect();
        [&cells[7..8], &cells[12..]].concat().join(",")
    };
    out.lines().skip(1).map(shorten).collect()
}

/// The report that has a flag for each of a row's cells.
fn report_of_a_row(hand: &str, names: &str, cells: &str) -> Outcome {
    let flag = |(name, cell)| format!(" --{name} {cell}");
    let flags: String = names.split(',').zip(cells.split(',')).map(flag).collect();
    run(&format!("chiitoitsu {hand}{flags}"), "")
}

#[test]
fn a_wall_is_read_by_its_name() {
    // 1 - (57 * 56) / (60 * 59).
    let sheet = format!("hand,Wall,turn,seat\n{READY},8,many,5\n");
    assert_eq!(rows("", &sheet), ["60,2,0.098305085"]);
    assert_eq!(rows("--column wall= --column turn=", &sheet), ["123"]);
    let out_of_time = "hand,wall\n111m222p3344s5566z,4\n111m222p3344s5566z,8\n";
    assert_eq!(rows("", out_of_time), ["56,1,0", "60,2,"]);
}

#[test]
fn a_turn_is_that_of_its_seat() {
    for (spellings, wanted) in [
        (["east", "E", "東", "1z"], "57,1,0.052631579"),
        (["South", "s", "南", "🀁"], "56,1,0.053571429"),
        (["WEST", "W", "西", "3z"], "55,0,0"),
        (["north", " N ", "北", "4h"], "54,0,0"),
    ] {
        for seat in spellings {
            let sheet = format!("hand,turn,seat\n{READY},17,{seat}\n");
            assert_eq!(rows("", &sheet), [wanted], "{seat}");
            assert_eq!(rows("--seat south", &sheet), [wanted], "{seat}");
        }
        let flag = format!("--seat {}", spellings[0]);
        assert_eq!(rows(&flag, &format!("hand,turn\n{READY},17\n")), [wanted]);
        assert_eq!(
            rows(&flag, &format!("hand,turn,seat\n{READY},17,\n")),
            [wanted]
        );

        let report = |flags| run(&format!("chiitoitsu {READY} {flags}"), "").success();
        let unseen = format!("; {} unseen", &wanted[..2]);
        assert!(report(format!("--turn 17 {flag}")).contains(&unseen));
    }
    assert_eq!(
        rows("", &format!("hand,turn,unseen\n{READY},17,57\n")),
        ["57"]
    );
    assert_eq!(rows("", &format!("hand,seat,seat\n{READY},1,2\n")), ["123"]);
}

#[test]
fn an_empty_wall_is_the_turns() {
    let sheet = format!("hand,wall,turn,seat\n{READY},,9,west\n{READY},8,9,west\n{READY},,,west\n");
    assert_eq!(
        rows("", &sheet),
        ["87,8,0.253936506", "60,2,0.098305085", "123,,"]
    );
    assert_eq!(rows("--column wall=", &sheet)[1], "87,8,0.253936506");
}

#[test]
fn no_seat_is_guessed_in_a_sheet() {
    let named = format!("hand,go\n{READY},9\n");
    let says = ["error: line 1,", "--seat"];
    let out = run("batch chiitoitsu --column turn=go", &named).failure(1, &says);
    assert_eq!(out, "");
    assert_eq!(
        rows("--column turn=go --seat west", &named),
        ["87,8,0.253936506"]
    );

    // The unseen tiles do not stand in for a turn that is named outright.
    for name in ["go", "turn"] {
        let args = format!("batch chiitoitsu --column turn={name}");
        let sheet = format!("hand,unseen,{name}\n{READY},90,9\n");
        assert_eq!(run(&args, sheet).failure(1, &says), "");
        let sheet = format!("hand,wall,unseen,{name}\n{READY},,90,9\n");
        run(&args, sheet).failure(1, &["error: line 2,", "no seat"]);
    }

    for (names, good, bad) in [("wall,turn", "8,9", ",9"), ("unseen,turn", "60,9", ",9")] {
        let sheet = format!("hand,{names}\n{READY},{bad}\n{READY},{good}\n");
        let says = ["error: line 2,", "no seat", "1 of 2"];
        let out = run("batch chiitoitsu", sheet).failure(1, &says);
        assert!(out.contains(&format!("\n3,{READY},,6,1,0,0,60,")), "{out}");
    }
}

#[test]
fn an_assumed_number_of_unseen_tiles_is_always_said() {
    const AFTER_CALLS: &str = "1122m3344p567s12z";
    const SEEN: &str = "5s111p999p111s";
    let report = |flags: &str| run(&format!("chiitoitsu {AFTER_CALLS} {flags}"), "").success();
    for flags in ["--wall 37", "--turn 9 --seat east", "--turn 9 --seat west"] {
        for seen in ["", &format!(" --seen {SEEN}")] {
            assert!(report(&format!("{flags}{seen}")).contains("assumes no calls"));
        }
    }
    let told = report(&format!("--wall 37 --seen {SEEN} --unseen 80"));
    assert!(told.contains("; 80 unseen") && told.contains(" at most 4.6%, with 9 draws"));
    assert!(!told.contains("no calls"), "{told}");
    // These leave 104 unseen, where no calls would leave 112.
    let all_that_is_seen = report("--wall 60 --seen 111p999p111s999s5556677z");
    assert!(all_that_is_seen.contains("; 104 unseen") && !all_that_is_seen.contains("no calls"));

    let row = |unseen| format!("{AFTER_CALLS},37,{SEEN},{unseen}\n");
    let header = "hand,wall,seen,unseen\n";
    let told = run("batch chiitoitsu", format!("{header}{}", row("80")));
    assert!(!told.err.contains("no calls") && told.out.contains(",80,"));
    let sheet = format!("{header}{}{}{}", row("80"), row(""), row(""));
    let assumed = run("batch chiitoitsu", sheet);
    assert_eq!(assumed.err.matches("assumes no calls").count(), 1);
    assert!(assumed.err.contains("note: line 3 assumes no calls"));
}

#[test]
fn a_turn_with_too_few_unseen_tiles_asks_for_the_wall() {
    // East's first turn shows one tile beside these 14, the dora indicator.
    for (names, good, bad, says) in [
        (
            "turn,seat,unseen",
            "17,west,55",
            "17,west,53",
            "55 unseen tiles, not 53",
        ),
        (
            "turn,seat,unseen",
            "9,east,89",
            "9,east,20",
            "89 unseen tiles, not 20",
        ),
        (
            "turn,seat,seen",
            "1,east,1z",
            "1,east,12z",
            "121 unseen tiles, not 120",
        ),
    ] {
        let says = [says, "give the wall"];
        let sheet = format!("hand,{names}\n{TWO_WAITS},{bad}\n{TWO_WAITS},{good}\n");
        let outcome = run("batch chiitoitsu", sheet);
        assert!(
            outcome.err.starts_with("error: line 2, column 20:") && outcome.err.contains("1 of 2")
        );
        assert!(outcome.failure(1, &says).contains("\n2,,,"));
        let report = |cells| report_of_a_row(TWO_WAITS, names, cells);
        assert_eq!(report(bad).failure(1, &says), "");
        assert!(report(good).success().contains("After one, give --wall"));
    }
    // 3 / 53.
    let with_its_wall = format!("hand,turn,seat,unseen,wall\n{READY},17,west,53,4\n");
    assert_eq!(rows("", &with_its_wall), ["53,1,0.056603774"]);
    run("batch chiitoitsu", with_its_wall).success();
}

#[test]
fn a_few_tiles_too_many_beside_13_may_be_later_discards_or_a_call() {
    let report = |hand, flags| run(&format!("chiitoitsu {hand} {flags}"), "");
    let both = [
        "since your last discard",
        "is 69",
        "the wall after the call",
    ];
    for seen in ["9m 1z 7z", "9m 1z 7z 2z 3z"] {
        let at_a_turn = format!("--turn 1 --seat east --seen {seen}");
        assert_eq!(report(READY, at_a_turn).failure(1, &both), "");
        report(READY, format!("--wall 69 --seen {seen}")).success();
    }
    let sheet = format!("hand,turn,seat,unseen\n{READY},1,east,120\n");
    run("batch chiitoitsu", sheet).failure(1, &both);

    // Only three others throw before the next draw, and none has thrown beside 14 tiles.
    for (hand, seen) in [(READY, "9m 1z 7z 2z 3z 4z"), (TWO_WAITS, "12z")] {
        let outcome = report(hand, format!("--turn 1 --seat east --seen {seen}"));
        assert!(!outcome.err.contains("discard"), "{outcome:?}");
        outcome.failure(1, &["after a call, give the wall"]);
    }
}

#[test]
fn a_wait_that_has_lost_a_copy_is_named_however_few_draws_are_left() {
    for (flags, row) in [
        (
            "--wall 5 --seen 777z",
            "0% (impossible), with 1 draw left; 7z has 0 left\n",
        ),
        // 2 / 57 and 3 / 57.
        (
            "--wall 5 --seen 7z",
            "3.5%, with 1 draw left; 7z has 2 left\n",
        ),
        ("--wall 5 --seen 1z", "5.3%, with 1 draw left\n"),
        ("--wall 3 --seen 77z", "with 0 draws left; 7z has 1 left\n"),
    ] {
        let report = run(&format!("chiitoitsu {READY} {flags}"), "").success();
        assert!(report.contains(row), "{report}");
    }
}

#[test]
fn a_turn_that_is_read_has_one_note_that_asks_for_the_wall() {
    for unseen in ["", "87"] {
        let rows = format!("{READY},9,west,{unseen}\n").repeat(2);
        assert_eq!(
            run("batch chiitoitsu", format!("hand,turn,seat,unseen\n{rows}")).err,
            "note: line 2 assumes no calls, as any turn does; \
             after a call, give the wall in a column called wall\n"
        );
    }
}

#[test]
fn seen_takes_every_word_up_to_the_next_flag() {
    let report = |flags| run(&format!("chiitoitsu {READY} {flags}"), "");
    let wanted = report("--wall 37 --seen 337z").success();
    assert!(wanted.contains(" 19.3% if the wait is kept"));
    for flags in [
        "--wall 37 --seen 33z 7z",
        "--seen 3z 3z 7z --wall 37",
        "--seen 33z --wall 37 --seen 7z",
        "--wall 37 --seen [\"W\",\"W\"] --seen 中",
    ] {
        assert_eq!(report(flags).success(), wanted, "{flags}");
    }
    report("--wall 37 --seen 333z --seen 33z").failure(1, &["a fifth 3z"]);

    let says = ["put the hand first"];
    run(&format!("chiitoitsu --wall 37 --seen 33z {READY}"), "").failure(2, &says);
    run("chiitoitsu 1122m3344p --wall 37 --seen 33z 5566s7z", "").failure(1, &says);
}

#[test]
fn no_word_after_seen_joins_the_hand() {
    for args in [
        "HAND --wall 37 --seen=5s 1z",
        "HAND --seen 5s --wall 37 1z",
        "HAND --wall 37 --seen 5s -- 1z",
        "--wall 37 --seen=5s 1z HAND",
        "--seen 9m --wall 37 --seen=5s 1z HAND",
    ] {
        let args = format!("chiitoitsu {}", args.replace("HAND", READY));
        assert_eq!(run(&args, "").failure(2, &["put the hand first"]), "");
    }
    let report = |args: &str| run(&format!("chiitoitsu {}", args.replace("HAND", READY)), "");
    let wanted = report("HAND --wall 37 --seen 7z").success();
    assert_eq!(report("HAND --seen=7z --wall 37").success(), wanted);
    assert_eq!(report("--seen 7z --wall 37 HAND").success(), wanted);
}

#[test]
fn a_note_blames_a_seen_tile_only_if_the_hand_could_use_one() {
    for (seen, says) in [
        ("", "with a spare"),
        ("3s", "with a spare"),
        ("1z", "is seen"),
        ("9m", "is seen"),
    ] {
        let sheet = format!("hand,wall,seen\n1111m2222p333s12z,60,{seen}\n");
        let outcome = run("batch chiitoitsu", sheet);
        assert_eq!(outcome.err.matches("empty figures").count(), 1);
        outcome.failure(0, &[says]);
    }
}

#[test]
fn a_hand_of_under_four_pairs_has_its_lower_bound_too() {
    const HAND: &str = "1122m33p456789s1z";
    let report = run(&format!("chiitoitsu {HAND} --wall 37 --seen 4s"), "").success();
    assert!(
        report.contains("if singles are kept  at least 1.0%"),
        "{report}"
    );
    let out = run(
        "batch chiitoitsu",
        format!("hand,wall,seen\n{HAND},37,4s\n"),
    )
    .answers();
    assert!(out.ends_with(",9,,0.010219152,0.0115009\n"), "{out}");
}

#[test]
fn a_lower_bound_of_0_has_a_row_only_from_four_pairs_with_no_spare() {
    let report = |args| run(&format!("chiitoitsu {args} --wall 52"), "").success();
    let can_win = report("112233m147p258s1z --seen 147p2s");
    assert!(can_win.contains("at most 2.8%") && !can_win.contains("are kept"));
    let cannot = report("11223344m147p25s --seen 111444777p");
    assert!(cannot.contains("if singles are kept  0%\n"), "{cannot}");
    let with_spares = report("111m222m33p44p55s7z");
    assert!(with_spares.contains("at most") && !with_spares.contains("are kept"));
}

#[test]
fn no_bar_stands_above_the_chance_by_the_last_draw() {
    let report = |seen| {
        let args = format!("chiitoitsu 1122m3344p55s123z --wall 8 --within 2 --seen {seen}");
        run(&args, "").success()
    };
    let cannot_win = report("111222z");
    assert_eq!(cannot_win.matches("0% (impossible)").count(), 2);
    assert!(!cannot_win.contains("by each draw"), "{cannot_win}");
    // The 2z and the 3z must come: 2 * 3 * 3 / (60 * 59).
    let can_win = report("111z");
    assert_eq!(can_win.matches(" 0.5%").count(), 3, "{can_win}");
    assert!(can_win.contains("by each draw\n        2    0.5%  █"));
}

#[test]
fn a_hand_that_must_pair_with_each_draw_has_one_figure() {
    let report = run(&format!("chiitoitsu {READY} --wall 4 --seen 777z"), "").success();
    assert!(report.contains(" 0% (impossible), with 1 draw left"));
    // 2 / 56, and then 0.
    let sheet = format!("hand,wall,seen\n{READY},4,7z\n{READY},4,777z\n");
    assert_eq!(
        rows("", &sheet),
        ["56,1,0.035714286,0.035714286,0.035714286", "56,1,0,0,0"]
    );
}

#[test]
fn columns_that_do_not_tell_a_round_stop_the_run() {
    for (names, cells, says, way_out) in [
        ("turn", "9", "--seat", "turn="),
        ("seen", "1m", "wall", "seen="),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        let says = ["error: line 1,", says, &format!("--column {way_out}")];
        assert_eq!(run("batch chiitoitsu", &sheet).failure(1, &says), "");
        run(&format!("batch chiitoitsu --column {way_out}"), &sheet).answers();
        run("solve chiitoitsu", &sheet).answers();
    }
}

#[test]
fn a_round_that_cannot_be_says_what_to_give_instead() {
    let most_of_the_set = "3456789m 1256789p 1234789s ".repeat(3).replace(' ', "+");
    for (names, cells, says) in [
        ("wall", "70", "before your first, give none"),
        ("wall,unseen", "30,30", "42 to 82, not 30"),
        ("wall,unseen", "30,83", "42 to 82, not 83"),
        ("turn,seat,unseen", "9,E,90", "49 to 89, not 90"),
        ("turn,seat", "18,west", "West has turns 1 to 17"),
        ("wall,seen", "30,111m", "a fifth 1m"),
        ("wall,seen", "30,8z", "honours"),
        (
            "wall,seen",
            &format!("60,{most_of_the_set}"),
            "at most 64 tiles are visible, not 76",
        ),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        run("batch chiitoitsu", sheet).failure(1, &["error: line 2,", says, "1 of 1"]);
        assert_eq!(report_of_a_row(READY, names, cells).failure(1, &[says]), "");
    }
    for (names, cells, says) in [
        ("turn,seat", "9,", "no seat"),
        ("turn,seat", "9,2", "from 0 or from 1"),
        ("turn,seat", "9,5z", "a seat is a wind"),
        ("turn,seat", "9,EE", "a seat is a wind"),
        ("wall,seen", ",1m", "need a wall"),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        run("batch chiitoitsu", sheet).failure(1, &["error: line 2,", says]);
    }
}

#[test]
fn flags_that_do_not_tell_a_round_are_bad_usage() {
    for (args, says) in [
        ("chiitoitsu HAND --seen 1m", "--wall"),
        ("chiitoitsu HAND --seat west", "--turn"),
        ("chiitoitsu HAND --turn 17", "--seat"),
        ("chiitoitsu HAND --turn 17 --unseen 57", "--seat"),
        ("chiitoitsu HAND --turn 9 --seat 3", "from 0 or from 1"),
        ("batch memory --seat west", "only for"),
        ("batch chiitoitsu --column hand=", "needs a name"),
    ] {
        run(&args.replace("HAND", READY), "").failure(2, &[says]);
    }
}

#[test]
fn seen_tiles_give_the_rules_discard_and_two_bounds() {
    let sheet = format!(
        "hand,wall,seen\n{TWO_WAITS},37,337z\n{TWO_WAITS},37,3z\n{TWO_WAITS},37,\n\
         1122m3344p567s123z,37,5s6s\n111m2233p4455s67z,69,9m\n111m2233p4455s67z,69,1m\n\
         1122m3344p5566s77z,37,1m\n{READY},,\n"
    );
    let outcome = run("batch chiitoitsu", &sheet);
    assert_eq!(outcome.err.matches("note: line 2 has empty").count(), 1);
    assert_snapshot!("seen_in_a_sheet", outcome.answers());

    let report = |flags| run(&format!("chiitoitsu {TWO_WAITS} --wall 37 {flags}"), "").success();
    assert_snapshot!("a_wait_with_two_copies", report("--seen 337z"));
    let five_pairs = run("chiitoitsu 1122m3344p55s123z --wall 37 --seen 112z", "");
    assert_snapshot!("singles_that_are_kept", five_pairs.success());
    assert_eq!(
        report("--seen [\"W\",\"W\",\"C\"]"),
        report("--seen 西西中")
    );
    assert!(report("--seen 333777z").contains(" 0% if the wait is kept"));
    assert!(report("--seen 3z").contains(" 27.7%, with 9 draws left"));
}

#[test]
fn an_empty_list_of_seen_tiles_is_an_empty_cell() {
    let sheet = |seen| format!("hand,wall,seen\n{READY},69,{seen}\n{READY},,{seen}\n");
    let report = |seen| run(&format!("chiitoitsu {READY} --wall 69 --seen={seen}"), "").success();
    for list in ["[]", "[ ]", "{}", "\"[]\""] {
        assert_eq!(rows("", &sheet(list)), rows("", &sheet("")));
    }
    assert_eq!(report("[]"), report(""));
    run("chiitoitsu []", "").failure(1, &["found 0 tiles"]);
}

#[test]
fn a_drawn_tile_may_follow_a_pasted_list() {
    let list = r#"["1m","1m","2m","2m","3p","3p","4p","4p","5s","5s","6s","6s","C"]"#;
    let counts = "[2,2,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,1]";
    let report = |hand: &str| run(&format!("chiitoitsu {hand}"), "");
    for list in [list, counts, &list.replace('"', "'")] {
        for draw in [" 3z", "+W", " \"W\""] {
            let pasted = format!("{list}{draw}");
            assert_eq!(report(&pasted).success(), report(TWO_WAITS).success());
            assert!(
                run("batch chiitoitsu", pasted)
                    .success()
                    .contains(TWO_WAITS)
            );
        }
        report(&format!("{list} 33z")).failure(1, &["a draw is one tile"]);
        let column = format!("column {} ", list.len() + 3);
        report(&format!("{list} 8z")).failure(1, &[&column]);
        // In a file, a second cell may be a seat.
        run("batch chiitoitsu", format!("{list}\tW")).failure(1, &["may be a seat"]);
    }
}
