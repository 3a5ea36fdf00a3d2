//! A sheet that is not finished is read as far as it goes.

use crate::doubtful_sheets::batch;
use crate::run;

const HAND: &str = "1122m3344p5566s7z";
const GRID_RULE: &str = "+---+---+\n";

/// What stands for a size or a hand in a row with no entry.
const NO_ENTRY: [&str; 23] = [
    "",
    "NA",
    "-",
    "–",
    "—",
    "--",
    "——",
    ":-:",
    "--:",
    ":---",
    "TBD",
    "tbd",
    "TBC",
    "TBA",
    "ToDo",
    "WIP",
    "ＴＢＤ",
    "未定",
    "待定",
    "?",
    "???",
    "？",
    "\" TBD \"",
];

#[test]
fn a_row_with_no_entry_has_no_figures_and_is_no_error_whatever_stands_above_it() {
    for cell in NO_ENTRY {
        for (above, pairs) in [
            ("", "6 - 8"),
            ("\n", "6 - 8"),
            ("Total,6\n", "6 - 8"),
            ("World 2,\n", "6 - - 8"),
        ] {
            let sheet = format!("level,pairs\nPond,6\n{above}Wreck,{cell}\nReef,8\n");
            batch("memory", &sheet, pairs, &["has no board"]);
        }
        let hands = format!("player,hand,wall\nAnn,{HAND},\n\nBo,{cell},soon\nCy,{HAND},\n");
        batch("chiitoitsu", hands, "6 - 6", &["line 4 has no hand"]);
    }
}

#[test]
fn it_may_hold_anything_else() {
    for row in [
        "World 2,,,ages 5+",
        "World 2",
        "3,,,",
        "Boss,,20,",
        "Boss,TBD,~20,needs art",
        ",,FALSE,#DIV/0!",
        "level,-,limit,",
        "World 2,,,ages 5+,",
    ] {
        let sheet = format!("level,pairs,limit,note\nPond,4,,\n,,,\n{row}\nReef,8,,\n");
        let says = ["note: line 4 has no board"];
        batch("memory --column moves=limit", sheet, "4 - 8", &says);
    }
    let sheet = "level\tpairs\tnote\nPond\t4\t\nBoss\tTBD\tnew music, cards\nReef\t8\t\n";
    batch("memory", sheet, "4 - 8", &["note: line 3 has no board"]);
    let markdown = "| Level | Grid |\n|---|---|\n| **World 1** | |\n| A | *TBD* |\n| B | 3x4 |\n";
    batch("memory", markdown, "- - 6", &["note: line 3 has no board"]);
}

#[test]
fn all_such_rows_share_one_note_and_in_solve_they_are_bad() {
    let sheet = "level,pairs\nWorld 1,\nBoss,TBD\nPond,6\nCave,-\n";
    assert_eq!(
        run("batch memory", sheet).err.matches("no board").count(),
        1
    );
    run("solve memory", sheet).failure(1, &["error: line 2,", "is empty"]);
    run("solve memory", "pairs\nTBD\n6\n").failure(1, &["error: line 2,", "TBD"]);
}

#[test]
fn a_sheet_needs_one_entry() {
    let sheet = "level,pairs\nPond,\nBoss,TBD\n";
    batch("memory", sheet, "- -", &["error", "no board stands under"]);
}

#[test]
fn a_row_with_a_part_of_an_entry_or_with_shifted_cells_is_bad() {
    for row in ["A,4,TBD,", "A,,soon,", ",,,,Boss", "Room 1,,4,4,"] {
        let sheet = format!("level,rows,cols,note\n{row}\nLake,4,4,\n");
        batch("memory", sheet, "- 8", &["error: line 2,"]);
    }
}

#[test]
fn bad_rows_cost_no_later_row() {
    let bad = ["Pond,5-7", "Bay,8 or 9", "Boss,big", ",soon"];
    for upper in bad {
        for lower in bad {
            let sheet = format!("level,pairs\nA,6\n{upper}\n{lower}\nLake,8\n");
            batch("memory", sheet, "6 - - 8", &["error", "2 of 4"]);
        }
    }
    let markdown = "| Stage | Pairs |\n|---|---|\n| Pond | 5-7 |\n| Lake | 8-9 |\n| Sea | 11 |\n";
    batch("memory", markdown, "- - 11", &["error", "2 of 3"]);
    let hands = format!("player,hand,draw\nA,{HAND},\n\nB,1122m,\nC,{HAND},\n");
    batch("chiitoitsu", hands, "6 - 6", &["error", "1 of 3"]);
}

#[test]
fn a_cell_with_no_letter_or_with_a_doubtful_size_is_no_name() {
    for (gap, pairs) in [("", "6 - 8"), ("World 2,", "6 - - 8"), ("Total,", "6 - 8")] {
        for row in ["Boss,8-9", "level,10?", "Boss,4x4 minus corners"] {
            let sheet = format!("level,size\nPond,3x4\n{gap}\n{row}\nLake,4x4\n");
            let says = ["error: line 4,", "rows left empty"];
            batch("memory", sheet, pairs, &says);
        }
    }
    for row in ["8-9", "World 2"] {
        let sheet = format!("pairs\n6\n\n{row}\n8\n");
        batch("memory", sheet, "6 - 8", &["error"]);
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
    let sheet = format!("{GRID_RULE}{grid}");
    batch("memory", sheet, "6 - - - 8", &["error", "1 of 3"]);
}

#[test]
fn only_a_row_of_one_cell_with_no_entry_sets_names_apart() {
    let sheet = |row| format!("level,pairs\nPond,6\n{row}\nBoss,big\nLake,8\n");
    let says = ["error: line 4,", "second header", "mark it TBD"];
    batch("memory", sheet("World 2,"), "6 -", &says);
    batch("memory", sheet("Cave,TBD"), "6 - - 8", &["error: line 4,"]);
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
fn with_tabs_a_stray_quote_joins_no_rows_or_cells() {
    let says = |line| [line, "remove or close the quote"];
    let sheet = "level\tpairs\tnote\nBay\t4\t\nPond\t6\t\"\nLake\t18\tx\nCave\t8\t5\"\nSea\t2\tx\n";
    batch("memory", sheet, "4", &says("error: line 3, column 8:"));
    for cure in ["\t\n", "\t\"\"\n"] {
        let cured = sheet.replace("\t\"\n", cure);
        batch("memory", cured, "4 6 18 8 2", &["note"]);
    }
    for flag in ["--append", "--beside"] {
        let args = format!("batch memory {flag}");
        let in_the_header = "pairs\t\"\n6\t5\"\n8\tx\n";
        let in_the_title = "Spring\t\"\nTiles\t5\"\npairs\tnote\n8\tx\n";
        for sheet in [in_the_header, in_the_title] {
            assert_eq!(run(&args, sheet).failure(1, &says("error: line 1,")), "");
        }
    }
    // On one line they would put the limit under the pairs.
    let shifted = "note\tpairs\ttile\tlimit\n\"\t6\t5\"\t12\n\"a\tb\"\t8\n";
    batch("memory", shifted, "- 8", &says("error: line 2,"));
}

#[test]
fn a_cell_of_several_lines_is_still_one() {
    let with_tabs = "pairs\tnote\n6\t\"two\nlines\"\n8\t\"a\tb\"\n";
    batch("memory", with_tabs, "6 8", &["note"]);
    let sheet = "pairs,note\n6,\"\nhard\n\"\n8,\"one, two\nthree\"\n9,\"\none, two\"\n";
    batch("memory", sheet, "6 8 9", &["note"]);
}

#[test]
fn with_tabs_a_row_stops_the_run_if_its_first_and_last_lines_could_each_be_a_row() {
    let says = ["error: line 2, column 8:", "remove or close the quote"];
    for sheet in [
        // An inch mark closes the ditto mark, in the next row's first cell.
        "name\tpairs\tnote\nPond\t4\t\"\nTablets 10\"\t\t\nSea\t9\t\n",
        // Both rows are shorter than the header.
        "name\tpairs\tnote\tart\nPond\t4\t\"\nSea\t8\t5\"\nCave\t9\n",
    ] {
        batch("memory", sheet, "", &says);
    }
}

#[test]
fn with_tabs_a_note_may_have_an_indented_line() {
    let rows = "Pond\t4\t\"To do:\n\t- art\"\nLake\t8\t\n";
    for header in ["name\tpairs\tnote", "name\tpairs\tnote\tart"] {
        batch("memory", format!("{header}\n{rows}"), "4 8", &["note"]);
    }
    let heading = "name\tpairs\n\"World\none\"\nPond\t4\n";
    batch("memory", heading, "- 4", &["note"]);
}

#[test]
fn several_dashes_are_a_dash() {
    let in_a_comment = " * | Level | Pairs |\n * |---|--:|\n * | Calm | 7 |\n";
    batch("memory", in_a_comment, "- 7", &["note"]);
    batch("memory", in_a_comment.replace('*', ">"), "- 7", &["note"]);
    batch("memory", "pairs,a\n8,x\n--,Total\n", "8", &["as a total"]);

    let with_limit = |limit| {
        let sheet = format!("pairs,limit\n8,{limit}\n");
        run("batch memory --column moves=limit", sheet)
    };
    assert_eq!(with_limit("--").success(), with_limit("").success());
    for no_dash in ["-8", "--8", ":", "::-", "-:-"] {
        let sheet = format!("level,pairs\nPond,{no_dash}\nLake,8\n");
        batch("memory", sheet, "- 8", &["error: line 2,"]);
        with_limit(no_dash).failure(1, &["error: line 2,"]);
    }
}
