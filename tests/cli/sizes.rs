//! One grammar for a size: the size, and then a remark. Every size in a row must agree.

use crate::doubtful_sheets::batch;
use crate::run;

#[test]
fn a_size_may_go_on_with_a_remark_in_any_column_of_sizes() {
    for name in ["pairs", "cards", "grid"] {
        for cell in [
            "2x7",
            "2×7 (14 cards)",
            "2 x 7 (boss)",
            "2x7 grid",
            "2x7 Board (boss)",
            "2x7 cards",
            "2x7 tiles (14 tiles)",
            "3x5 (14 cards + 1 gap)",
            "7 pairs",
            "7 pairs (2 × 7)",
            "7 pairs (3x5, with a hole)",
            "7 pairs (14 cards)",
            "14 Cards(7 pairs)",
            "14 cards (2x7.)",
            "７ pairs （ １４ cards ）",
            "7 pairs (new (2x speed)) (was 8)",
        ] {
            batch("memory", format!("{name}\n{cell}\n"), "7", &[]);
        }
    }
    for sheet in [
        "pairs\n7 (14 cards)\n",
        "cards\n14 (7 pairs)\n",
        "cards\n14 (new)\n",
        "size\n14 cards\n",
        "size\n14 tiles\n",
        "size\n2 7 (boss)\n",
        "rows,cols\n2 (tall),7\n",
        "rows,cols\n3,5 (14 cards)\n",
    ] {
        batch("memory", sheet, "7", &[]);
    }
}

#[test]
fn a_remark_hides_no_disagreement() {
    for (names, cells) in [
        ("grid", "4x4 (14 cards)"),
        ("grid", "4x4 (was 4x5)"),
        ("grid", "6x6 (32 tiles)"),
        ("pairs", "7 pairs (21 cards)"),
        ("pairs", "2147483655 pairs (14 cards)"),
        ("cards", "14 (7 pairs or 8 pairs)"),
        ("grid,pairs", "4x5 (boss),8"),
        ("grid,pairs", "4x4 (16 cards),7"),
        ("grid,pairs", "10 pairs,8"),
        ("size,pairs", "4x4,10 (was 8)"),
        ("rows,cols", "4,4 (7 pairs)"),
    ] {
        // Such a row has data, so it is no header even under a gap.
        let sheet = format!("{names}\n\n{cells}\n");
        batch("memory", sheet, "-", &["error: line 3,", "disagree"]);
    }
}

#[test]
fn what_is_outside_the_grammar_is_no_size() {
    for (name, cell, cause) in [
        ("pairs", "8 or 10", "round brackets"),
        ("pairs", "8 trios", "round brackets"),
        ("pairs", "8 (a) or 10", "round brackets"),
        ("pairs", "7 pairs (14 cards", "round brackets"),
        ("pairs", "7 )(", "round brackets"),
        ("pairs", "10 cards", "pictures"),
        ("pairs", "10 cards (new)", "pictures"),
        ("pairs", "10 tiles", "pictures"),
        ("pairs", "4x4 fixed", "round brackets"),
        ("size", "4x4x2", "third side"),
        ("size", "4x4 (4.5x4)", "whole number"),
    ] {
        let sheet = format!("{name}\n{cell}\n1 pair\n");
        batch("memory", sheet, "- 1", &["error: line 2,", cause]);
    }
}

#[test]
fn a_doubtful_size_must_agree_and_is_not_enough_alone() {
    for cell in [
        "4x4 (2 blank)",
        "4x4 (level 2)",
        "4x4 (4x4 less its corners)",
        "4x4 minus corners",
        "4x4 fixed",
        "4x4 pairs",
        "4x4?",
        "4×4マス",
        "Small (4x4)",
        "16 (4x4)",
        "8 pairs?",
        "about 16 tiles",
    ] {
        let sheet = format!("size,pairs\n{cell},\n{cell},8\n{cell},6\n");
        let says = ["error: line 2,", "other text", "line 4,", "disagree"];
        batch("memory", sheet, "- 8 -", &says);
    }
    for (sheet, pairs) in [
        ("size,grid\n4x4 fixed,Small (4x4)\n4x4 fixed,2x8\n", "- 8"),
        ("size,pairs\n4x4 or 4x5,8\n3x3 with a hole,4\n", "- 4"),
        ("size,pairs\n3x4 pairs,12\n10 pairs?,6\n", "- -"),
        ("cards\n4x5 (2 blank)\n18 (2 blank)\n", "- 9"),
        ("rows,cols,pairs\n4 (2 blank),4,\n4,4 (level 2),8\n", "- 8"),
    ] {
        batch("memory", sheet, pairs, &["error: line 2,"]);
    }
}

#[test]
fn a_cell_that_may_hide_a_size_is_not_overruled() {
    for (names, cells) in [
        ("size,pairs", "4x4,10?"),
        ("size,pairs", "4x4,6-7"),
        ("size,pairs", "4x4,16 cards"),
        ("size,cards", "4x4,about ２０"),
        ("size,pairs", "4x4x2,8"),
        ("board,pairs", "7.5 pairs,8"),
        ("rows,cols,pairs", ",5?,8"),
        ("rows,cols,pairs", "TBD,5?,8"),
    ] {
        let sheet = format!("{names}\n{cells}\n");
        batch(
            "memory",
            &sheet,
            "-",
            &["error: line 2,", "may hide a size"],
        );
        run("solve memory", sheet).failure(1, &["may hide a size"]);
    }
    batch(
        "memory --column size=size",
        "size,pairs\n4x4,10?\n",
        "8",
        &["ignored"],
    );
}

#[test]
fn a_word_and_a_boards_name_or_number_say_nothing() {
    let sheet = "board,pairs,cards\nForest 2,6,?\n3,8,\n2x speed,9,TBD\n4x5,soon,-\n";
    batch("memory", sheet, "6 8 9 10", &[]);
    batch("memory", b"board,pairs\nH\xf6hle 2,6\n", "6", &[]);
}

#[test]
fn a_whole_size_may_be_named_twice_but_not_three_times() {
    batch("memory", "pairs,pairs\n8,8\n", "8", &[]);
    for times in [3, 3000] {
        let sheet = format!("{}\n{}\n", "pairs,".repeat(times), "8,".repeat(times));
        let says = ["error: line 1, column 13: a third column is named pairs"];
        batch("memory", sheet, "", &says);
    }
}
