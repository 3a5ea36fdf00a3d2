//! A sheet that is not finished is read as far as it goes.

use crate::doubtful_sheets::batch;
use crate::run;

const HAND: &str = "1122m3344p5566s7z";
const GRID_RULE: &str = "+---+---+\n";

#[test]
fn unfinished_rows_cost_no_later_row() {
    let unfinished = [
        "Boss,TBD",
        "Cave,?",
        "Pond,5-7",
        "Bay,8 or 9",
        "7,",
        ",soon",
    ];
    for upper in unfinished {
        for lower in unfinished {
            let sheet = format!("level,pairs\nA,6\n{upper}\n{lower}\nLake,8\n");
            batch("memory", sheet, "6 - - 8", &["error", "2 of 4"]);
        }
    }
    let markdown = "| Stage | Pairs |\n|---|---|\n| Pond | 5-7 |\n| Lake | 8-9 |\n| Sea | 11 |\n";
    batch("memory", markdown, "- - 11", &["error", "2 of 3"]);
    let hands = format!("player,hand,draw\nA,TBD,\nB,?,\nC,{HAND},\n");
    batch("chiitoitsu", hands, "- - 6", &["error", "2 of 3"]);
}

#[test]
fn a_digit_in_a_column_that_is_read_is_no_name() {
    for (gap, pairs) in [("", "6 - 8"), ("World 2,", "6 - - 8"), ("Total,6", "6 - 8")] {
        for row in ["Boss,8-9", "level,10?"] {
            let sheet = format!("level,pairs\nPond,6\n{gap}\n{row}\nLake,8\n");
            batch(
                "memory",
                sheet,
                pairs,
                &["error: line 4,", "rows left empty"],
            );
        }
    }
    for row in ["8-9", "?"] {
        batch(
            "memory",
            format!("pairs\n6\n\n{row}\n8\n"),
            "6 - 8",
            &["error"],
        );
    }
    // In a grid, a rule stands under every row.
    let rows = [
        "level|pairs",
        "Pond|6",
        " | ",
        "Boss|8-9",
        "World|",
        "Cave|",
        "Lake|8",
    ];
    let grid = rows.map(|row| format!("|{row}|\n{GRID_RULE}")).concat();
    batch(
        "memory",
        format!("{GRID_RULE}{grid}"),
        "6 - - - 8",
        &["error", "1 of 3"],
    );
}

#[test]
fn a_heading_has_no_figures_and_is_no_error() {
    for (sheet, pairs) in [
        (
            "level,pairs,limit\nWorld 1,,\nPond,6,12\nWorld 2\nLake,8,20\n",
            "- 6 - 8",
        ),
        ("pairs,level\n,世界\n6,Pond\nNA,Bonus\n", "- 6 -"),
        ("level|grid\n**World 1**|\nPond|3x4\n", "- 6"),
    ] {
        batch("memory", sheet, pairs, &["note: line 2 is a heading"]);
        assert_eq!(
            run("batch memory", sheet).err.matches("a heading").count(),
            1
        );
        run("solve memory", sheet).failure(1, &["error: line 2,", "is empty"]);
    }
    let markdown = "| Level | Grid |\n|---|---|\n| **World 1** | |\n| Pond | 3x4 |\n";
    batch("memory", markdown, "- 6", &["note: line 3 is a heading"]);
    let hands = format!("player,hand\nEast round,\nAnn,{HAND}\n");
    batch("chiitoitsu", hands, "- 6", &["note: line 2 is a heading"]);
    let only_names = "level,pairs\nPond,\nLake,\n";
    batch(
        "memory",
        only_names,
        "- -",
        &["error", "no board stands under it"],
    );
}

#[test]
fn a_heading_parts_only_a_row_that_could_rename_a_column_that_is_read() {
    let sheet = |row| format!("level,pairs,note\nPond,6,\nWorld 2,,\n{row}\nLake,8,\n");
    batch(
        "memory",
        sheet("Boss,,needs art"),
        "6 - - 8",
        &["error: line 4,"],
    );
    batch(
        "memory",
        sheet("stage,seconds,"),
        "6 -",
        &["error: line 4,", "second header"],
    );
}

#[test]
fn a_row_with_more_than_a_name_is_no_heading() {
    for row in [
        "Boss,,20",
        "3,,",
        "???,,",
        ",TBD,",
        "4x4",
        "Pond;8;20",
        ",,,Boss",
    ] {
        let sheet = format!("level,pairs,limit\n{row}\nLake,8,20\n");
        batch("memory", sheet, "- 8", &["error: line 2,"]);
    }
    let astray = format!("player,hand\n{HAND}\nAnn,{HAND}\n");
    batch("chiitoitsu", astray, "- 6", &["error: line 2,"]);
}

#[test]
fn a_line_that_is_drawn_as_a_header_wins_over_prose() {
    for table in [
        "|level|size|\n|-|-|\n|a|4x4|\n",
        "||level||size||\n|a|4x4|\n",
        "+-+-+\n|level|size|\n+-+-+\n|a|4x4|\n",
    ] {
        let sheet = format!("Each of 3 levels has a name, size, and limit.\n\n{table}");
        batch("memory", sheet, "8", &["took line 1 as a title"]);
    }
}

#[test]
fn two_ditto_marks_swallow_no_row() {
    for (flags, sheet) in [
        ("", "pairs,note\n6,hard\n8,\"\n10,\"\n"),
        ("", "note;pairs\nhard;6\n\" ;8\neasy;9\n \";10\n"),
        ("", "pairs,note,a\n6,hard,1\n8,\",2\n10,\",3\n"),
        ("", "pairs\n6\n\"\n\"\n8\n"),
        (
            "--column moves=limit",
            "pairs\tlimit\n6\t12\n8\t\"\n10\t\"\n",
        ),
    ] {
        let says = ["error: line 3,", "ditto marks"];
        batch(&format!("memory {flags}"), sheet, "6", &says);
    }
    // On one line they would shift its cells, and cost no other.
    let shifted = "theme,music,pairs,limit\nfish,calm,6,12\n\",\",8,20\nbirds,\",\",9,20\n";
    batch(
        "memory",
        shifted,
        "6 - 9",
        &["error: line 3,", "ditto marks"],
    );
}

#[test]
fn a_cell_of_several_lines_is_still_one() {
    let sheet = "pairs,note\n6,\"\nhard\n\"\n8,\"one, two\nthree\"\n9,\"\none, two\"\n";
    batch("memory", sheet, "6 8 9", &["note"]);
}
