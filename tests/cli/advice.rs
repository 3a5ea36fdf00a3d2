//! Whoever does what an error says about a size gets that size's figures.

use crate::doubtful_sheets::batch;
use crate::run;

/// Each cure is the flags and the sheet after following the advice, and the pairs that it then has.
#[track_caller]
fn advises(flags: &str, sheet: &str, advice: &str, cures: &[(&str, &str, u32)]) {
    run(&format!("batch memory {flags}"), sheet).failure(1, &[advice]);
    for (flags, sheet, pairs) in cures {
        let out = run(&format!("batch memory {flags}"), sheet).answers();
        assert!(out.contains(&format!("\n2,{pairs},")), "{out}");
    }
}

const ONLY_PAIRS: &str = "--column pairs=pairs";

#[test]
fn a_grid_with_gaps_gives_way_to_a_count() {
    for name in ["size", "pairs", "cards"] {
        for cell in ["4x5 (2 blank)", "4x5 (18 cards)"] {
            let cure = format!("{name}\n9 pairs");
            let advice = "a count in its place, such as 9 pairs";
            advises("", &format!("{name}\n{cell}"), advice, &[("", &cure, 9)]);
        }
    }
    let cure = (ONLY_PAIRS, "rows,cols,pairs\n4,5 (2 blank),9", 9);
    advises("", "rows,cols\n4,5 (2 blank)", ONLY_PAIRS, &[cure]);
    let cure = ("", "size\n4x4", 8);
    advises("", "size\n4x4 (level 2)", "give the size alone", &[cure]);
}

#[test]
fn a_grid_with_a_hole_gets_a_column_of_pairs() {
    let cured = "size,pairs\n5x5,12";
    advises(
        "",
        "size\n5x5",
        "a column called pairs\n",
        &[("", cured, 12)],
    );
    let cure = (ONLY_PAIRS, cured, 12);
    advises("--column size=size", "size\n5x5", ONLY_PAIRS, &[cure]);
    assert!(run("memory --pairs 12", "").success().contains("12 pairs"));
}

#[test]
fn only_a_column_that_is_enough_alone_is_offered() {
    for sheet in ["size,pairs\n4x5 (2 blank),9", "size,pairs\n5x5,9"] {
        let advice = "choose with --column pairs=pairs\n";
        advises("", sheet, advice, &[(ONLY_PAIRS, sheet, 9)]);
    }
    let sheet = "size,pairs\n4x5,9";
    let cures = [(ONLY_PAIRS, sheet, 9), ("--column size=size", sheet, 10)];
    advises("", sheet, "pairs=pairs or --column size=size", &cures);

    let sheet = "size,pairs\n4x5,9?";
    let cure = ("--column size=size", sheet, 10);
    advises("", sheet, "the one to read with --column", &[cure]);
    for sheet in ["pairs,pairs\n9?,8", "size,grid\n3x3,5x5"] {
        batch("memory", sheet, "-", &["error: line 2,"]);
        assert!(!run("batch memory", sheet).err.contains("--column"));
    }
}

#[test]
fn a_cell_that_is_no_size_becomes_one() {
    for (sheet, advice, cured, pairs) in [
        (
            "pairs\n4x4 fixed",
            "round brackets",
            "pairs\n4x4 (fixed)",
            8,
        ),
        (
            "pairs\n8 level 2",
            "round brackets",
            "pairs\n8 (level 2)",
            8,
        ),
        ("pairs\n4x4 level 2", "no other number", "pairs\n4x4", 8),
        ("pairs\n10 cards", "give the pairs", "pairs\n5", 5),
        ("size\n8", "as in 8 pairs", "size\n8 pairs", 8),
        ("size\n8", "pairs or cards", "cards\n8", 4),
        ("size\n1,000", "as in 2x500", "size\n2x500", 500),
        ("size\n1,000", "as in 1000 cards", "size\n1000 cards", 500),
        ("cards\n1.000", "without it", "cards\n1000", 500),
        ("8", "put the header pairs above", "pairs\n8", 8),
    ] {
        advises("", sheet, advice, &[("", cured, pairs)]);
    }
}
