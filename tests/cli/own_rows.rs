//! `--beside` writes over no row whose cells under the figures are none that a run writes.

use crate::append::NAMES;
use crate::beside::{ARGS, EMPTY, ONE_PAIR, SPACES, beside};
use crate::run;

const HAND: &str = "1122m3344p5566s7z";

/// A sheet with this row between two levels that have old figures.
fn between_levels(row: &str) -> String {
    format!("level,pairs,{NAMES}\nA,1,2,2,3,2.67,3\n{row}\nB,1,2,2,3,2.67,3\n")
}

/// What is written for a level that has these old figures, as its cells show them.
fn refreshed(pairs: &str, mean: &str) -> String {
    let names = NAMES.replace(',', "\t");
    let sheet = format!("pairs\t{names}\n1\t{pairs}\t1\t1\t{mean}\t1\n");
    let outcome = run(ARGS, sheet);
    let row = outcome.out.lines().nth(1).unwrap_or_default();
    assert_eq!(outcome.status, Some(row.is_empty().into()), "{outcome:?}");
    row.replace('\t', ",")
}

#[test]
fn a_row_with_no_entry_keeps_its_formulas() {
    for row in [
        "Average,,,,,12.4,",
        ",,,,,31.24,",
        ",,20,,,,",
        "Summe,-,20,20,38,31.24,40",
        "Mean,,7.5,7.5,14,11.6,#DIV/0!",
        "Count,, ,,,,2",
        "Short,,,#REF!",
    ] {
        assert_eq!(
            beside(&between_levels(row), 0, &["note: line 3 ", "keeps"]),
            format!("{NAMES}\n{ONE_PAIR}{EMPTY}{ONE_PAIR}")
        );
        let last = format!("level,pairs,{NAMES}\nA,1\n{row}\n\n{row}\n");
        assert_eq!(beside(&last, 0, &[]), format!("{NAMES}\n{ONE_PAIR}"));
    }
}

#[test]
fn one_with_an_entry_is_bad_too_and_either_way_out_works() {
    for (size, figures, says) in [
        (
            "20",
            "20,20,38,31.24,40",
            "column 27: no run wrote this row's figures, since odds.expected_moves has \"31.24\"",
        ),
        ("20", ",,,31.24,", "odds.pairs is empty beside \"31.24\""),
        ("7.5", "7.5,7.5,14,11.6,9", "odds.pairs has \"7.5\""),
        ("1300", "1300,,,,", "odds.pairs has \"1300\""),
    ] {
        let kept = format!("{NAMES}\n{ONE_PAIR}{EMPTY}{ONE_PAIR}");
        let sheet = between_levels(&format!("Forest Result,{size},{figures}"));
        let ways_out = ["delete its figures", "Total or Subtotal"];
        assert_eq!(beside(&sheet, 1, &["error: line 3,", says, "1 of 3"]), kept);
        beside(&sheet, 1, &ways_out);
        assert_eq!(
            beside(&sheet.replace("Forest Result", "Subtotal"), 0, &[]),
            kept
        );
    }
    let filled_down = between_levels("C,1,3,3,4,3.67,4");
    beside(&filled_down, 1, &["error: line 3,"]);
    assert_eq!(
        beside(&filled_down.replace("3,3,4,3.67,4", ",,,,"), 0, &[]),
        format!("{NAMES}\n{}", ONE_PAIR.repeat(3))
    );
}

#[test]
fn a_row_whose_cells_have_shifted_is_told_that() {
    let sheet = between_levels("C,hard,1,1,1,1,5.0,1.0");
    beside(&sheet, 1, &["error: line 3,", "past the header"]);
}

/// 8 pairs take 12.392984792984793 moves, and 1,250 take 2016.62.
#[test]
fn a_level_is_refreshed_in_any_number_format() {
    for (pairs, mean) in [
        ("8", "12.392984792984793"),
        ("8", "12.39298479298480000000"),
        ("8", "12.392984792"),
        ("8,00", "12,39"),
        ("8.000", "12.393"),
        ("008", "12.3"),
        ("8.", "13"),
        ("1", "1.1"),
        ("1,250", "2,017"),
        ("1.250", "2.016,62"),
        ("800%", "31.24"),
        ("####", "31.24"),
        ("8", "####"),
        ("8", "1.24E+01"),
        ("8", "$31.24"),
    ] {
        assert_eq!(refreshed(pairs, mean), ONE_PAIR.trim(), "{pairs} {mean}");
    }
}

#[test]
fn a_number_that_is_further_off_is_the_users() {
    for (pairs, mean) in [
        ("8", "12.392984791"),
        ("8", "12,41"),
        ("8", "12.2"),
        ("8", "14"),
        ("8", "12,395"),
        ("1,250", "2,015"),
        ("0", "####"),
        ("1251", "####"),
        ("8", ""),
        ("8,5", "13.2"),
        (".5", "####"),
        ("0.008", "12.39"),
        ("4294967304", "12.39"),
    ] {
        assert_eq!(refreshed(pairs, mean), "", "{pairs} {mean}");
    }
}

#[test]
fn only_the_commands_own_columns_that_were_copied_prove_anything() {
    let out = beside("pairs,odds.expected_moves\n1,31.24\n", 0, &[]);
    assert!(out.ends_with("\n1.0,1,1,1,1.0\n"), "{out}");
    let sheet = format!("pairs,odds.bookie,{NAMES}\n1,2.5,{SPACES}");
    assert_eq!(beside(&sheet, 0, &[]), format!("{NAMES}\n{ONE_PAIR}"));
}

#[test]
fn under_hands_it_is_a_row_with_no_hand_among_its_figures() {
    let sheet = |row: &str| {
        let dealt = format!("Ann,{HAND},19m19p19s1234567z,0");
        format!("player,hand,odds.hand,odds.pairs\n{dealt}\n{row}\n")
    };
    let rows = |row: &str, status, says: &[&str]| {
        let out = run("batch chiitoitsu --beside", sheet(row)).failure(status, says);
        out.lines().count() - 1
    };
    assert_eq!(rows("Average,,,4.5", 0, &[]), 1);
    assert_eq!(rows(",,2,8", 0, &[]), 1);
    assert_eq!(rows("Average,,#DIV/0!,4", 0, &[]), 1);
    assert_eq!(
        rows(&format!("Bo,{HAND},,6"), 1, &["odds.hand has no hand"]),
        1
    );
    assert_eq!(rows(&format!("Bo,,{HAND},6"), 0, &[]), 2);
}

#[test]
fn a_second_table_keeps_its_sums_and_all_that_it_has_under_the_figures() {
    let first = format!("level,pairs,{NAMES}\nA,1\n");
    let sums = format!("{first}stage,cards\nSum,,,,,31.24\nB,4,{ONE_PAIR}");
    assert_eq!(
        beside(&sums, 1, &["second header"]),
        format!("{NAMES}\n{ONE_PAIR}{SPACES}{EMPTY}{SPACES}")
    );
    let wider = format!("{first}stage,cards,seconds\nB,4,30\nC,6\n");
    assert_eq!(
        beside(&wider, 1, &["second header"]),
        format!("{NAMES}\n{ONE_PAIR}")
    );
}

#[test]
fn a_file_has_no_formulas_so_append_refreshes_every_row() {
    let sheet = between_levels("Forest Result,1,20,20,38,31.24,40\nAverage,,,,,12.4,");
    let out = run("batch memory --append --remember 1", sheet).answers();
    let rows = format!("Forest Result,1,{ONE_PAIR}Average,,{EMPTY}");
    assert!(out.contains(&rows), "{out}");
}
