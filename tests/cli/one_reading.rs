//! A row gets figures only if it has one reading.

use crate::doubtful_sheets::batch;
use crate::run;

const HAND: &str = "1122m3344p5566s7z";

#[test]
fn the_header_is_the_first_line_that_names_columns_unless_a_later_one_is_wider() {
    for sheet in [
        "Pairs,,\nLevel,Rows,Cols\n1,4,4\n",
        "Board\nCards\nlevel,pairs\n1,8\n",
        // Both lines mean the same.
        "Board\n\nsize\n4x4\n",
        "Board\nby Ann\nsize\n4x4\n",
    ] {
        batch("memory", sheet, "8", &["as a title"]);
    }
    batch(
        "chiitoitsu",
        format!("Hands\nhand\n{HAND}\n"),
        "6",
        &["title"],
    );
    for sheet in [
        "name,pairs\nGrid,TBD\n4x4,6\n",
        "name,theme,rows,cols\nIntro,cards,,\nA,animals,4,4\n",
        "level,pairs,limit\nname,cards,moves\nA,8,12\n",
        "Board,Spring,2026\npairs\n8\n",
        "Cards\npairs\n8\n",
        // Numbers are no names, so this row is no wider.
        "name,pairs,,\nGrid,,30,5\n4x4,6\n",
    ] {
        let says = ["error: line 2,", "unfinished row", "line 1 may be a title"];
        batch("memory", sheet, "", &says);
    }
}

#[test]
fn a_bad_row_over_a_repeated_header_is_no_title() {
    let sheet = "level,size\nPond,4-Apr\nlevel,size\nLake,6x6\n";
    batch("memory", sheet, "- 18", &["error: line 2,"]);
    batch(
        "memory",
        "size\nsoon\nsize\n6x6\n",
        "- 18",
        &["error: line 2,"],
    );
    // Nor is it over another name for the same column.
    batch(
        "memory",
        "size\n4-Apr\ngrid\n6x6\n",
        "-",
        &["error: line 3,"],
    );
}

#[test]
fn a_size_is_what_all_of_its_columns_say() {
    let sheet = "level,grid,pairs\nPond,3x4,\nHole,3x3,4\nLake,,8\nBig,large,9\nNew,4x5,TBD\n";
    batch("memory", sheet, "6 4 8 9 10", &["level"]);
    for (sheet, says) in [
        ("size,pairs\n3x4,6\n4x4,6\n", "\"size\" says 4 x 4"),
        ("pairs,cards\n6,12\n6,13\n", "\"cards\" says 13 cards"),
        ("pairs,size\n6,1x13\n6,1x11\n", "1 x 11"),
        ("size,grid\n3x4,2x6\n3x4,1x13\n", "1 x 13"),
        ("pairs,line,pairs\n6,2,6\n8,3,6\n", "delete or rename"),
        (
            "cards,rows,columns\n12,3,4\n12,2,5\n",
            "--column rows=rows --column cols=columns",
        ),
        (
            "pairs,cards,Grid Size\n6,12,small\n6,12,2x7\n",
            "--column \"size=grid size\"",
        ),
        (
            "pairs,width,height\n6,,\n6,4294967295,4294967295\n",
            "4294967295 x",
        ),
        ("pairs,size\n6,3x4\n6 pairs (18 cards),3x4\n", "18 cards"),
    ] {
        batch(
            "memory",
            sheet,
            "6 -",
            &["error: line 3,", "disagree", says],
        );
        run("solve memory", sheet).failure(1, &["error: line 3,", says]);
    }
    batch("memory", "pairs,size,a\n,3x3,\n", "-", &["error", "hole"]);
    batch(
        "memory",
        "pairs,size,a\n,big,\n",
        "-",
        &["error", "\"big\""],
    );
    batch("memory", "rows,cols\n4,\n", "-", &["error", "is empty"]);
}

#[test]
fn a_size_that_is_named_outright_is_the_only_one_read() {
    let stale = "size,pairs\n4x4,6\n";
    batch(
        "memory --column pairs=pairs",
        stale,
        "6",
        &["ignored \"size\""],
    );
    batch(
        "memory --column size=size",
        stale,
        "8",
        &["ignored \"pairs\""],
    );
    let both = "down,cols,columns\n4,4,6\n";
    batch(
        "memory --column rows=down",
        both,
        "8",
        &["ignored \"columns\""],
    );
}

#[test]
fn a_wide_row_is_answered_only_if_it_has_no_second_reading() {
    let row_names = "\"rows\"\t\"cols\"\t\"note\"\n\"1\"\t4\t4\t\"\"\n";
    let says = ["error: line 2,", "\"1\" or \"4\"", "row names"];
    batch("memory", row_names, "-", &says);
    let comma_in_a_name = "name,pairs,note\nRoom 1, 2,8,\nB,6,x\n";
    batch(
        "memory",
        comma_in_a_name,
        "- 6",
        &["error: line 2,", "quotes"],
    );
    let shifted_hand = format!("player,hand,note\nLee, Sam,{HAND},\n");
    batch(
        "chiitoitsu",
        shifted_hand,
        "-",
        &["error: line 2,", "quotes"],
    );

    let one_reading = "name,pairs,note\nRed,8,easy,\nBlue,6,,\nSame,4,4,\nShort,9\n";
    batch("memory", one_reading, "8 6 4 9", &["name"]);
}

#[test]
fn a_second_table_stops_the_run_under_a_title_of_its_own() {
    for (sheet, pairs, line) in [
        (
            "level,pairs\n1,4\n\nBest times\nstage,seconds\n1,30\n",
            "4 -",
            5,
        ),
        (
            "level,pairs\n1,4\nBest times\nstage,seconds\n1,30\n",
            "4 -",
            4,
        ),
        ("pairs\n4\n\nBest times\nseconds\n30\n", "4 - -", 5),
        ("pairs,level\n4,1\n\nseconds\n30\n", "4 -", 4),
        ("2x4\n\nBest times\nstage,seconds\n1,30\n", "4 -", 4),
    ] {
        let says = [
            &format!("error: line {line}, column 1: this may be a"),
            "header",
        ];
        batch("memory", sheet, pairs, &says);
    }
}

#[test]
fn a_code_fence_is_a_blank_line() {
    for fence in ["```", "```csv", "~~~~ text"] {
        batch("memory", format!("{fence}\npairs\n6\n```\n"), "6", &[]);
        batch("memory", format!("{fence}\n3x4\n```\n"), "6", &[]);
        batch("chiitoitsu", format!("{fence}\n1\n{HAND}\n```\n"), "6", &[]);
    }
    batch("memory", "pairs\n6\n```8\n", "6 -", &["error: line 3,"]);
}

#[test]
fn a_mistyped_name_is_called_that() {
    for (flags, sheet) in [
        ("moves=limt", "pairs,limit\n8,20\n"),
        (
            "moves=limt",
            "Spring levels\n| pairs | limit |\n|-|-|\n| 8 | 20 |\n",
        ),
        ("pairs=count --column moves=limt", "count,limit\n8,20\n"),
        ("pairs=limt", "count,limit\n8,20\n"),
    ] {
        let outcome = run(&format!("batch memory --column {flags}"), sheet);
        assert!(outcome.err.ends_with("\", \"limit\"\n"), "{outcome:?}");
        let says = ["this header has no column \"limt\"; it has \""];
        assert_eq!(outcome.failure(1, &says), "");
    }
    let says = [r#"; it has "Pairs", "a", "b", "c", "d", "\u{1b}", and 2 more"#];
    for flag in ["--column moves=limt", "--keep limt"] {
        let sheet = "Pairs,,a,b,c,d,\u{1b},f,g\n8\n";
        run(&format!("batch memory {flag}"), sheet).failure(1, &says);
    }
}

#[test]
fn a_named_column_hides_no_ignored_one() {
    let sheet = format!("hand,drawn,left\n{HAND},7z,37\n");
    batch(
        "chiitoitsu --column wall=left",
        sheet,
        "6",
        &["ignored \"drawn\""],
    );
}

#[test]
fn a_ditto_mark_is_no_empty_cell() {
    let sheet = format!("| hand | unseen |\n|-|-|\n| {HAND} | 90 |\n| {HAND} | \" |\n");
    batch("chiitoitsu", sheet, "6 -", &["error: line 4,"]);
}
