//! `batch --beside` gives only the figures, as one block to paste into a spreadsheet.

use crate::append::NAMES;
use crate::run;

pub const ARGS: &str = "batch memory --beside --remember 1";
pub const ONE_PAIR: &str = "1,1,1,1.0,1.0\n";
pub const SPACES: &str = " , , , , \n";
pub const EMPTY: &str = ",,,,\n";

/// Commas stand for tabs, in both the sheet and the output.
#[track_caller]
pub fn beside(sheet: &str, status: i32, says: &[&str]) -> String {
    let out = run(ARGS, sheet.replace(',', "\t")).failure(status, says);
    out.replace('\t', ",")
}

#[test]
fn it_has_a_row_for_each_that_was_copied() {
    let copied = "\nSpring,by Ann, \nlevel,pairs,odds.one_star\n\"A\nB\",1,9\n~~~,,\nC,1,9";
    assert_eq!(
        beside(copied, 0, &[]),
        format!(",{EMPTY},{EMPTY}odds.one_star,{NAMES}\n ,{ONE_PAIR} ,{SPACES} ,{ONE_PAIR}")
    );
    // No fence is open, so this is a cell.
    assert_eq!(
        beside("pairs\n1\n~~~\n1\n", 0, &[]),
        format!("{NAMES}\n{ONE_PAIR}{SPACES}{ONE_PAIR}")
    );
}

#[test]
fn a_cell_with_no_figure_holds_one_space_unless_it_is_a_totals() {
    let sheet = "level,pairs\nA,TBD\n,\nTotal,9\n\nB,5-7\nC,1\n";
    assert_eq!(
        beside(sheet, 1, &[]),
        format!("{NAMES}\n{SPACES}{SPACES}{EMPTY}{SPACES}{SPACES}{ONE_PAIR}")
    );
    let undecided = run(&format!("{ARGS} --column goal=gold"), "pairs,gold\n1,TBD\n");
    assert!(undecided.answers().ends_with("\t1.0\t \n"));
    // A win has no discard.
    let win = run("batch chiitoitsu --beside", "hand\n1122m3344p5566s77z\n");
    assert!(win.success().contains("77z\t \t7\t"));
}

#[test]
fn it_ends_with_the_table() {
    let table = format!("level,pairs,{NAMES}\nA,1,{ONE_PAIR}");
    let figures = format!("{NAMES}\n{ONE_PAIR}");
    for end in [
        "\n",
        "\r\n,,, , ,\n",
        "Total,1,1,1,1,#REF!,1\n\nTotal\n\n",
        "Total,1\n\u{3000},\u{a0},\"\"\n",
    ] {
        assert_eq!(beside(&format!("{table}{end}"), 0, &[]), figures);
        let two_tables = beside(&format!("{table}cards,big\n{end}"), 1, &[]);
        assert_eq!(two_tables, format!("{figures}{SPACES}"));
    }
    // The level has been cleared, and its figures have not.
    let cleared = beside(&format!("{table},,{ONE_PAIR}\n"), 0, &[]);
    assert_eq!(cleared, format!("{figures}{SPACES}"));
}

#[test]
fn totals_and_empty_rows_keep_their_order_if_the_table_goes_on() {
    let between = "\n\nTotal\n".repeat(50);
    let sheet = format!("level,pairs\n{between}A,1\n\nB,1\n");
    let figures = format!("{SPACES}{SPACES}{EMPTY}").repeat(50);
    assert_eq!(
        beside(&sheet, 0, &[]),
        format!("{NAMES}\n{figures}{ONE_PAIR}{SPACES}{ONE_PAIR}")
    );
}

#[test]
fn a_column_that_a_paste_would_cover_stops_the_run() {
    for (header, says) in [
        ("pairs,odds.pairs,Decision,Owner", "\"Decision\""),
        ("odds.pairs,Pairs", "\"Pairs\""),
        ("pairs,odds.pairs,", "column 3, which has no name"),
        (&format!("pairs,{NAMES},Owner,odds.chance"), "\"Owner\""),
    ] {
        let sheet = format!("Spring\n{header}\n1,1\n");
        assert_eq!(
            beside(&sheet, 1, &[says, "move it left of the figures"]),
            ""
        );
    }
    let out_of_reach = format!("pairs,{NAMES},Decision\n1,2,6,6,2.67,6,keep\n");
    assert_eq!(
        beside(&out_of_reach, 0, &[]),
        format!("{NAMES}\n{ONE_PAIR}")
    );
}

#[test]
fn a_title_with_anything_above_the_figures_stops_the_run() {
    let old = format!("pairs,{NAMES},Decision\n1,{ONE_PAIR}");
    for (title, table, place) in [
        ("Spring\nMean,,,,12.4", &*old, "line 2, column 9"),
        ("Spring,NA", &old, "line 1, column 8"),
        ("\nSpring,,,,,,by Ann", "a,pairs\nx,1", "line 2, column 13"),
    ] {
        let says = [place, "copy from the header down"];
        assert_eq!(beside(&format!("{title}\n{table}"), 1, &says), "");
        assert_eq!(beside(table, 0, &[]), format!("{NAMES}\n{ONE_PAIR}"));
    }
    assert_eq!(
        beside(&format!("Spring,,,,,,by Ann\n{old}"), 0, &[]),
        format!("{EMPTY}{NAMES}\n{ONE_PAIR}")
    );
}
