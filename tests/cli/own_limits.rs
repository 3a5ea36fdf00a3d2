//! A level's own limit, in moves, misses or lives. The oracles check the figures.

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
fn each_kind_of_limit_gives_the_moves_allowed_and_each_players_chance() {
    for (role, pairs, cell, wanted) in [
        ("moves", 6, "12", "12,1,0.6,0.95,1"),
        ("moves", 18, "24", "24,0.000010824,0,0,0"),
        ("misses", 18, "30", "48,1,0,0.55,0.95"),
        ("lives", 9, "4", "12,0.019005221,0,0,0"),
        ("misses", 1, "0", "1,1,1,1,1"),
        ("lives", 1, "0", "0,0,0,0,0"),
        ("misses", 18, "4294967295", "4294967313,1,0.95,0.95,0.95"),
        ("lives", 1250, "4294967295", "4294968544,1,,,"),
        ("moves", 1250, "1249", "1249,0,0,0,0"),
        ("moves", 1250, "2000", "2000,,,,"),
        ("moves", 6, "", ",,,,"),
        ("lives", 6, "NA", ",,,,"),
    ] {
        assert_eq!(figures(&format!("{role}=limit"), pairs, cell), wanted);
    }
}

#[test]
fn remember_chooses_the_players_and_the_columns_come_last() {
    let args = "batch memory --column moves=limit --remember 11 --remember 4 --stars --pass 80";
    let outcome = run(args, "pairs,limit\n8,12\n12,19\n200,320\n200,321\n");
    assert_eq!(outcome.err.lines().count(), 3, "{outcome:?}");
    let out = outcome.failure(0, &["10 faces", "50 pairs", "128 pairs"]);
    let rows: Vec<&str> = out.lines().collect();
    assert!(rows[0].ends_with(",one_star,moves_allowed,chance,at_least_4,at_least_11"));
    assert!(
        rows[1].ends_with(",12,0.550199924,0.2,0.550199924"),
        "{out}"
    );
    assert!(rows[2].ends_with(','), "{out}");

    let many_faces = "batch memory --column moves=limit --remember 11";
    run(many_faces, "pairs,limit\n12,19\n").failure(0, &["10 faces"]);
}

#[test]
fn a_limit_may_have_its_sign_and_its_word() {
    for (role, cells) in [
        ("moves", ["1 move", "≤ 1 MOVES", "\" <=1,0 \"", "≤１"]),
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
fn any_other_cell_makes_a_bad_row() {
    for (cell, cause) in [
        ("≤ 4.5", "column 5: found \"4.5\""),
        ("< 11", "whole number"),
        ("≤ <= 11", "whole number"),
        ("≤", "missing"),
        ("-3", "whole number"),
        ("none", "whole number"),
        ("3 lives", "whole number"),
        ("10 12", "second number"),
        ("1,000", "thousands"),
        ("4294967296", "too large"),
    ] {
        let sheet = format!("pairs;limit\n6;{cell}\n6;12\n");
        let out = run("batch memory --column moves=limit", sheet).failure(1, &[cause, "1 of 2"]);
        assert!(out.contains("\n2,,,,,,,,,,,,\n3,6,"), "{out}");
    }
}

#[test]
fn a_limit_hides_no_doubt_about_the_size_and_needs_its_column() {
    let args = "batch memory --column lives=hearts";
    run(args, "size,pairs,hearts\n4x4,6,3\n").failure(1, &["disagree"]);
    let outcome = run(args, "size,lives\n4x4,3\n");
    assert_eq!(outcome.failure(1, &["no column \"hearts\""]), "");
}

#[test]
fn only_batch_memory_reads_a_limit_and_only_one() {
    for (args, says) in [
        (
            "batch memory --column moves=a --column lives=b",
            "one of them",
        ),
        (
            "batch memory --column misses=a --column pairs=c --column moves=b",
            "one of them",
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
