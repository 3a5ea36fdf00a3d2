//! `batch --beside` gives only the figures, for one paste into empty columns.

use fastrand::Rng;

use crate::append::NAMES;
use crate::run;
use crate::seeded_sheets::{GAMES, Row, Sheet, cells_of, pick};

const ARGS: &str = "batch memory --beside --remember 1";
const ONE_PAIR: &str = "1,1,1,1.0,1.0\n";
const EMPTY: &str = ",,,,\n";

/// Commas stand for tabs, in both the sheet and the output.
#[track_caller]
fn beside(sheet: &str, status: i32, says: &[&str]) -> String {
    let out = run(ARGS, sheet.replace(',', "\t")).failure(status, says);
    out.replace('\t', ",")
}

#[test]
fn it_has_a_row_for_each_that_was_copied() {
    let copied = "\nSpring,by Ann,=A1\nlevel,pairs\n\"A\nB\",1\n~~~\nC,1\nTotal,2\n\n";
    assert_eq!(
        beside(copied, 0, &[]),
        format!("{EMPTY}{EMPTY}{NAMES}\n{ONE_PAIR}{EMPTY}{ONE_PAIR}{EMPTY}{EMPTY}")
    );
}

#[test]
fn a_cell_with_no_figure_is_empty() {
    let sheet = "level,pairs\nA,TBD\nB,5-7\nC,1,too wide\nD,1\nstage,cards,seconds\n1,4,30\n";
    assert_eq!(
        beside(sheet, 1, &[]),
        format!("{NAMES}\n{EMPTY}{EMPTY}{EMPTY}{ONE_PAIR}{EMPTY}{EMPTY}")
    );
    // A win has no discard.
    let win = run("batch chiitoitsu --beside", "hand\n1122m3344p5566s77z\n");
    assert!(win.success().contains("77z\t\t7\t"));
}

#[test]
fn a_sheet_that_has_figures_stops_the_run_before_it_writes() {
    for header in [
        "pairs,odds.pairs",
        "ODDS.needs_x,pairs",
        "pairs,odds.hand,a",
    ] {
        let says = ["error: line 2,", "empty columns", "pairodds workbook"];
        assert_eq!(beside(&format!("Spring\n{header}\n1,1\n"), 1, &says), "");
    }
    let hands = run("batch chiitoitsu --beside", "hand\todds.pairs\n");
    assert!(!hands.err.contains("workbook"), "{hands:?}");
    assert_eq!(hands.failure(1, &["empty columns"]), "");

    // No run writes this name, so the column is the user's.
    assert_eq!(
        beside("pairs,odds.bookie\n1,2.5\n", 0, &[]),
        format!("{NAMES}\n{ONE_PAIR}")
    );
}

#[test]
fn it_writes_the_odds_columns_of_append() {
    let mut rng = Rng::with_seed(43);
    for game in &GAMES {
        for separator in b",;\t".repeat(15) {
            let args = pick(&game.args, &mut rng);
            let sheet = Sheet::new(game, separator, &mut rng);
            let beside = run(&format!("{args} --beside"), sheet.text());
            let wanted = odds_columns(&sheet.appended(args));
            assert_eq!(cells_of(&beside.out, b'\t'), wanted, "{}", sheet.text());
            assert_eq!(beside.status, run(args, sheet.text()).status);
        }
    }
}

/// The title's rows are empty, since their cells are the user's.
fn odds_columns(sheet: &Sheet) -> Vec<Row> {
    let columns = sheet.figure_columns();
    let mut rows = vec![vec![String::new(); columns.len()]; sheet.top];
    for cells in &sheet.rows[sheet.top..] {
        rows.push(columns.iter().map(|&index| cells[index].clone()).collect());
    }
    rows
}
