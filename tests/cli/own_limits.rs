//! A level's own limits, in moves, flips, misses or lives. The oracles check the figures.

use crate::doubtful_sheets::batch;
use crate::run;

/// The cells from `moves_allowed` on, for one level.
#[track_caller]
fn figures(flags: &str, pairs: u32, cell: &str) -> String {
    let sheet = format!("pairs;limit\n{pairs};{cell}\n");
    let out = run(&format!("batch memory --column {flags}"), sheet).answers();
    let (names, row) = out.trim_end().split_once('\n').unwrap();
    assert_eq!(names.split(',').count(), row.split(',').count());
    let first = names.split(',').position(|name| name == "moves_allowed");
    row.splitn(first.unwrap() + 1, ',').last().unwrap().into()
}

#[test]
fn each_kind_of_limit_gives_the_moves_allowed_each_players_chance_and_a_verdict() {
    for (role, pairs, cell, wanted) in [
        ("moves", 6, "12", "12,1,0.6,0.95,1,3 faces"),
        ("moves", 18, "24", "24,0.000010824,0,0,0,luck"),
        ("flips", 6, "24", "12,1,0.6,0.95,1,3 faces"),
        ("flips", 6, "25", "12,1,0.6,0.95,1,3 faces"),
        ("flips", 1, "1", "0,0,0,0,0,impossible"),
        ("misses", 18, "30", "48,1,0,0.55,0.95,5 faces"),
        ("lives", 9, "4", "12,0.019005221,0,0,0,luck"),
        ("misses", 1, "0", "1,1,1,1,1,0 faces"),
        (
            "misses",
            18,
            "4294967295",
            "4294967313,1,0.95,0.95,0.95,0 faces",
        ),
        ("lives", 1250, "4294967295", "4294968544,1,,,,"),
        ("moves", 1250, "1249", "1249,0,0,0,0,impossible"),
        ("moves", 1250, "2000", "2000,,,,,"),
    ] {
        assert_eq!(figures(&format!("{role}=limit"), pairs, cell), wanted);
    }
}

#[test]
fn the_chances_are_for_the_tightest_limit_and_each_has_its_verdict_in_the_order_of_the_flags() {
    let args = "batch memory --column lives=hearts --column moves=gold --column flips=cards \
                --column moves=silver";
    let sheet = "size,Silver,Gold,Cards,Hearts\n\
                 6x6,54,36,180,5\n6x6,37,30,35,-\n6x6,90,,none,\n6x6,,,,\n6x6,54,x,180,5\n";
    let out = run(args, sheet).failure(1, &["line 6, column 8", "1 of 5"]);
    let own_figures = |row: &str| row.splitn(9, ',').last().unwrap().to_string();
    assert_eq!(
        out.lines().map(own_figures).collect::<Vec<_>>(),
        [
            "moves_allowed,chance,at_least_2,at_least_4,at_least_7,\
             needs_Hearts,needs_Gold,needs_Cards,needs_Silver",
            "22,0.000000001,0,0,0,luck,8 faces,2 faces,4 faces",
            "17,0,0,0,0,,over 10 faces,impossible,7 faces",
            "90,1,0.8,0.95,0.95,,,,2 faces",
            ",,,,,,,,",
            ",,,,,luck,,2 faces,4 faces",
        ]
    );
}

#[test]
fn a_columns_name_stays_in_the_cell_of_its_verdict() {
    for (flag, header, wanted) in [
        ("a,=b", "pairs;a,=B", "\"needs_a,=B\""),
        ("a;=b", "pairs\ta;=b", "\"needs_a;=b\""),
        ("=a", "pairs;\" =a \"", "needs_=a"),
        ("上限", "|pairs|**上限**|\n|-|-|", "needs_上限"),
    ] {
        let separator = header.chars().find(|&c| ";\t|".contains(c)).unwrap();
        let sheet = format!("{header}\n6{separator}12\n");
        let out = run(&format!("batch memory --column moves={flag}"), sheet).success();
        assert!(out.contains(&format!(",at_least_7,{wanted}\n")), "{out}");
    }
}

#[test]
fn a_dash_or_a_word_for_none_is_no_limit() {
    let cells = "|NA|-|–|—|－|∞|none|None|N/A|UNLIMITED| No limit |\"n/a\"|inf|Infinite|INFINITY";
    for role in ["moves", "flips", "misses", "lives"] {
        for cell in cells.split('|') {
            assert_eq!(
                figures(&format!("{role}=limit"), 6, cell),
                ",,,,,",
                "{cell}"
            );
        }
    }
    run(
        "batch memory --column moves=limit",
        "pairs,limit\n6,[hidden]\n",
    )
    .failure(1, &["line 2"]);
    let table = "| pairs | limit |\n|---|---|\n| 6 | - |\n";
    let out = run("batch memory --column moves=limit", table).success();
    assert!(out.contains("\n3,6,6,11,"), "{out}");
}

#[test]
fn a_limit_of_0_may_mean_none_and_so_is_a_bad_cell() {
    for role in ["moves", "flips", "lives"] {
        for cell in ["0", "0.0", "≤ 0", &format!("0 {role}")] {
            let args = format!("batch memory --column {role}=limit");
            let says = [
                "line 2, column 3",
                role,
                "for no limit, leave the cell empty",
            ];
            let out = run(&args, format!("pairs,limit\n6,{cell}\n")).failure(1, &says);
            assert!(out.contains("\n2,6,") && out.ends_with(",,,,,,\n"), "{out}");
        }
    }
}

#[test]
fn remember_chooses_the_players_and_the_columns_come_last() {
    let args = "batch memory --column moves=limit --remember 11 --remember 4 --stars --pass 80";
    let outcome = run(args, "pairs,limit\n8,12\n12,19\n200,320\n200,321\n");
    assert_eq!(outcome.err.lines().count(), 3, "{outcome:?}");
    let out = outcome.failure(0, &["10 faces", "50 pairs", "128 pairs"]);
    let rows: Vec<&str> = out.lines().collect();
    assert!(rows[0].ends_with(",one_star,moves_allowed,chance,at_least_4,at_least_11,needs_limit"));
    assert!(
        rows[1].ends_with(",12,0.550199924,0.2,0.550199924,luck"),
        "{out}"
    );
    assert!(rows[2].ends_with(",,over 10 faces"), "{out}");

    let many_faces = "batch memory --column moves=limit --remember 11";
    run(many_faces, "pairs,limit\n12,19\n").failure(0, &["10 faces"]);
}

#[test]
fn a_limit_may_have_its_sign_and_its_word() {
    for (role, cells) in [
        ("moves", ["1 move", "≤ 1 MOVES", "\" <=1,0 \"", "≤１"]),
        ("flips", ["1 flip", "1 Flips", "≤1 flip", "1,00"]),
        ("misses", ["1 miss", "1misses", "<= 1 miss", "1.0"]),
        ("lives", ["1 life", "1 Lives", "≤1 life", " 1 "]),
    ] {
        let flags = format!("{role}=limit");
        for cell in cells {
            assert_eq!(figures(&flags, 2, cell), figures(&flags, 2, "1"), "{cell}");
        }
    }
}

#[test]
fn any_other_cell_is_bad_and_its_error_speaks_of_limits() {
    for (cell, cause) in [
        ("≤ 4.5", "column 5: found \"4.5\""),
        ("< 11", "whole number"),
        ("≤ <= 11", "whole number"),
        ("≤", "missing"),
        ("-3", "whole number"),
        ("many", "whole number"),
        ("3 lives", "\"lives\" after the number"),
        ("60 s", "\"s\" after the number"),
        ("~20", "whole number"),
        ("13-15", "whole number"),
        ("4x", "\"x\" after the number"),
        ("4x100", "second number"),
        ("1 2 3", "second number"),
        ("10 12", "second number"),
        ("1,024", "thousands"),
        ("1.024", "thousands"),
        ("1 024", "thousands"),
        ("1,024,000", "thousands"),
        ("4294967296", "too large"),
    ] {
        let sheet = format!("pairs;limit\n6;{cell}\n6;12\n");
        let outcome = run("batch memory --column moves=limit", sheet);
        assert!(
            !outcome.err.contains("side") && !outcome.err.contains("board"),
            "{outcome:?}"
        );
        let out = outcome.failure(1, &[cause, "this limit is a number of moves", "1 of 2"]);
        assert!(
            out.contains("\n2,6,") && out.contains(",,,,,,\n3,6,"),
            "{out}"
        );
    }
}

#[test]
fn moves_go_by_a_few_other_words() {
    for cell in ["12 turns", "12 Tries", "12 attempts", "≤12 步", "12手"] {
        assert_eq!(
            figures("moves=limit", 6, cell),
            figures("moves=limit", 6, "12")
        );
    }
}

#[test]
fn a_goal_may_be_a_range_and_is_then_its_top() {
    let with = |cell| {
        run(
            "batch memory --column goal=gold",
            format!("pairs,gold\n7,{cell}\n"),
        )
    };
    assert_ne!(with("13").success(), with("15").success());
    for cell in [
        "13–15",
        "13-15 moves",
        "13 — 15",
        "0-15",
        "15-15",
        "１３－１５步",
    ] {
        assert_eq!(with(cell).success(), with("15").success(), "{cell}");
    }
    for (cell, cause) in [
        ("15-13", "column 6: this range falls"),
        ("13-", "missing"),
        ("-15", "whole number"),
        ("13-15-17", "whole number"),
        ("13-15 s", "after the number"),
    ] {
        with(cell).failure(1, &[cause]);
    }
}

#[test]
fn a_bad_or_undecided_cell_costs_only_the_figures_that_depend_on_it() {
    let args = "batch memory --stars --column moves=limit --column lives=hearts --column goal=gold";
    let sheet = |cells: &str| format!("size,limit,hearts,gold\n6x6,{cells}\n");
    let whole = run(args, sheet("54,20,37")).success();
    let names = whole.lines().next().unwrap();
    let chances = "moves_allowed chance at_least_2 at_least_4 at_least_7";
    for (cells, lost) in [
        ("X,20,37", format!("{chances} needs_limit")),
        ("54,X,37", format!("{chances} needs_hearts")),
        ("54,20,X", "needs_gold".into()),
    ] {
        let figures = whole.lines().nth(1).unwrap().split(',');
        let is_lost = |name| lost.split(' ').any(|lost| lost == name);
        let left: Vec<&str> = (names.split(',').zip(figures))
            .map(|(name, figure)| if is_lost(name) { "" } else { figure })
            .collect();
        for (cell, status, says) in [
            ("TBD", 0, "note: line 2 has empty figures"),
            ("?", 0, "undecided"),
            ("~20", 1, "error: line 2,"),
            ("0", 1, "rows with a bad limit or goal: 1 of 1"),
        ] {
            let out = run(args, sheet(&cells.replace('X', cell))).failure(status, &[says]);
            assert_eq!(out, format!("{names}\n{}\n", left.join(",")));
        }
    }
}

#[test]
fn a_second_reading_with_more_bad_cells_is_none() {
    let sheet = "name,pairs,limit,note\nA,6,12,hard,\nRoom 1, 2,8 (new),~20,\n";
    let says = ["error: line 3,", "\"2\" or \"8 (new)\""];
    batch("memory --column moves=limit", sheet, "6 -", &says);
}

#[test]
fn a_limit_hides_no_doubt_about_the_size_and_needs_its_column() {
    let args = "batch memory --column lives=hearts";
    run(args, "size,pairs,hearts\n4x4,6,3\n").failure(1, &["disagree"]);
    let outcome = run(args, "size,lives\n4x4,3\n");
    assert_eq!(outcome.failure(1, &["no column \"hearts\""]), "");
    let outcome = run(
        &format!("{args} --column lives=spare"),
        "size,hearts\n4x4,3\n",
    );
    assert_eq!(outcome.failure(1, &["no column \"spare\""]), "");
}

#[test]
fn only_batch_memory_reads_limits_and_each_from_a_column_of_its_own() {
    for (args, says) in [
        (
            "batch memory --column moves=a --column lives=A",
            "names the column \"a\" twice",
        ),
        (
            "batch memory --column moves=a --column moves=",
            "the role moves twice",
        ),
        (
            "batch memory --column moves=a --column pairs=b --column size=c",
            "size cannot be read beside pairs",
        ),
        (
            "solve memory --column moves=a",
            "does not read the role moves",
        ),
        (
            "batch chiitoitsu --column lives=a",
            "does not read the role lives",
        ),
        (
            "solve chiitoitsu --column misses=a",
            "does not read the role misses",
        ),
    ] {
        assert_eq!(run(args, "pairs,a,b\n8,1,2\n").failure(2, &[says]), "");
    }
}

#[test]
fn a_goal_gets_its_verdict_and_changes_no_other_column() {
    let sheet = "size,gold,limit,silver\n6x6,27,54,37 moves\n6x6,27,-,\n";
    let with = |flags: &str| run(&format!("batch memory {flags}"), sheet).answers();
    let ends_in = |without: String, cells: [&str; 3]| {
        let rows = without.lines().zip(cells);
        let rows = rows.map(|(row, cells)| format!("{row},{cells}\n"));
        rows.collect::<String>()
    };
    let goals = "--column goal=gold --column goal=silver";
    let verdicts = ["needs_gold,needs_silver", "luck,7 faces", "luck,"];
    assert_eq!(with(goals), ends_in(with(""), verdicts));
    let limit = "--column moves=limit";
    assert_eq!(
        with(&format!("{limit} {goals}")),
        ends_in(with(limit), verdicts)
    );

    let goal_first = with(&format!("--column goal=gold {limit}"));
    assert!(goal_first.contains(",at_least_7,needs_gold,needs_limit\n"));
    assert!(goal_first.contains(",54,1,") && goal_first.contains(",luck,4 faces\n"));

    run("batch memory --column goal=gold", "pairs,gold\n8,soon\n").failure(1, &["line 2,"]);
    run("solve memory --column goal=gold", sheet).failure(2, &["role goal"]);
}
