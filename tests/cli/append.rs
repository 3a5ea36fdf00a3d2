//! `batch --append` gives the sheet back, row for row, with the figures on its right.

use crate::run;

const NAMES: &str =
    "odds.pairs,odds.fewest_moves,odds.most_moves,odds.expected_moves,odds.remembering_1";
const ONE_PAIR: &str = "1,1,1,1.0,1.0";
const NO_FIGURES: &str = ",,,,";
const ARGS: &str = "batch memory --append --remember 1";

/// `N` stands for the names, `1P` for the figures of one pair, and `NF` for none. A second run must
/// write the same.
#[track_caller]
fn appends(sheet: &str, status: i32, wanted: &str) {
    let wanted = wanted.replace(",N\n", &format!(",{NAMES}\n"));
    let wanted = wanted.replace("1P", ONE_PAIR).replace("NF", NO_FIGURES);
    assert_eq!(run(ARGS, sheet).failure(status, &[]), wanted);
    assert_eq!(run(ARGS, &wanted).failure(status, &[]), wanted);
}

#[test]
fn every_row_under_the_header_comes_back_in_its_place() {
    appends(
        "Title\n```\nLevel;Pairs;\n\nWorld 1\nA;1;\"x\r\ny\"\nNA;NA\nlevel;PAIRS\nB;1\nTotal;2\n```\n",
        0,
        "Level,Pairs,,N\n,,,NF\nWorld 1,,,NF\nA,1,\"x\ny\",1P\nNA,NA,,NF\n\
         Level,Pairs,,N\nB,1,,1P\nTotal,2,,NF\n",
    );
    appends("size\n1,2\nbig\n", 1, "size,N\n\"1,2\",1P\nbig,NF\n");
}

#[test]
fn a_drawn_table_comes_back_as_csv_without_its_rules_and_its_text() {
    appends(
        "| **Level** | Pairs |\n|---|---|\n| a \\| b | *1* |\n| | |\n\nA footnote\n",
        0,
        "Level,Pairs,N\na | b,1,1P\n,,NF\n",
    );
}

#[test]
fn the_mark_of_a_footnote_spoils_no_second_run() {
    let args = "batch memory --append --column moves=limit";
    let first = run(args, "|Level*|Pairs*|Limit*|\n|-|-|-|\n|A*|6*|12*|\n").answers();
    assert!(first.starts_with("Level*,Pairs,Limit,") && first.contains("\nA*,6,12,6,"));
    assert_eq!(run(args, &first).answers(), first);
}

#[test]
fn a_sheet_with_tabs_comes_back_with_tabs() {
    let out = run(ARGS, "level\tpairs\r\na\t1\r\n\t\r\n\"b\tc, d\"\t1").answers();
    let wanted = format!("level,pairs,{NAMES}\na,1,{ONE_PAIR}\n,,{NO_FIGURES}\nB,1,{ONE_PAIR}\n");
    assert_eq!(out, wanted.replace(',', "\t").replace('B', "\"b\tc, d\""));
}

#[test]
fn each_cell_stays_text_and_stays_the_same() {
    appends(
        "=name,pairs,a\n=1+1,\t1,-\n\" b \",1,\"say \"\"hi\"\"\"\n",
        0,
        "'=name,pairs,a,N\n'=1+1,1,-,1P\n\" b \",1,\"say \"\"hi\"\"\",1P\n",
    );
}

#[test]
fn a_row_with_two_readings_loses_nothing_and_stays_bad() {
    for (sheet, row) in [
        ("a,pairs,b\nx,1,y,,=z\n", "x,1,y,NF,,'=z"),
        ("a,pairs,b\nRoom 1, 2,1,\n", "Room 1,2,1,NF,"),
        ("a,pairs,b\n\",\",1\n", "\",\",1,,NF,\"\"\",\"\",1\""),
        ("a|pairs|b\n-|-|-\n|1\n", "1,,,NF,|1"),
        ("||a||pairs||b||\n||1|2|\n", ",1,2,NF,||1|2|"),
    ] {
        appends(sheet, 1, &format!("a,pairs,b,N\n{row}\n"));
    }
}

#[test]
fn old_figures_are_left_out_wherever_they_stand() {
    appends(
        "ODDS.chance,level,odds.pairs,pairs,note\n1,A,6,1,new\n1,World,6,,\n1,,6,,\n,B,,1\n",
        0,
        "level,pairs,note,N\nA,1,new,1P\nWorld,,,NF\n,,,NF\nB,1,,1P\n",
    );
    // The comma has shifted the note into their place.
    appends(
        "level,pairs,note,odds.pairs\nRoom 1, 2,1,hard,1\n",
        1,
        "level,pairs,note,N\nRoom 1,2,1,NF,hard,1\n",
    );
    for flag in ["pairs=odds.pairs", "moves=odds.pairs"] {
        let outcome = run(
            &format!("{ARGS} --column {flag}"),
            "pairs,odds.pairs\n1,1\n",
        );
        assert_eq!(outcome.failure(1, &["--append leaves out"]), "");
    }
}

#[test]
fn it_needs_a_sheet_and_goes_with_no_keep() {
    assert_eq!(
        run(ARGS, "4x4\n").failure(1, &["no sheet for --append"]),
        ""
    );
    let hands = run("batch chiitoitsu --append", "1122m3344p5566s7z\n");
    assert_eq!(hands.failure(1, &["no sheet for --append"]), "");
    run("batch memory --append --keep a", "").failure(2, &["--keep"]);
    run("solve memory --append", "").failure(2, &["--append"]);
}
