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
            "2x7 fixed",
            "2x7, fixed (level 3) or not",
            "2×7マス",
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
        ("size", "4x4 or 5 wide", "round brackets"),
        ("size", "4x4?", "round brackets"),
        ("size", "4x4 ?", "round brackets"),
        ("size", "4x4xN", "round brackets"),
        ("size", "4x4 (4.5x4)", "whole number"),
        ("size", "16 (4x4)", "whole number"),
    ] {
        let sheet = format!("{name}\n{cell}\n1 pair\n");
        batch("memory", sheet, "- 1", &["error: line 2,", cause]);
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
        ("board,pairs", "Forest 4 × 5,8"),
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
