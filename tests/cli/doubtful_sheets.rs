//! No figure is given for a line whose meaning is unknown, and what is passed over is said.

use crate::{refuses, run};

const HAND: &str = "3377m2288p4469s5z";

/// Runs `batch`, and checks the `pairs` cell of each row, with `-` for an empty one. The status is 1
/// exactly if there is an error, and standard error is silent exactly if `says` is empty.
#[track_caller]
pub fn batch(args: &str, sheet: impl AsRef<[u8]>, pairs: &str, says: &[&str]) {
    let outcome = run(&format!("batch {args}"), sheet);
    let column = if args.starts_with("memory") { 1 } else { 3 };
    let cells = (outcome.out.lines().skip(1)).map(|row| row.split(',').nth(column).unwrap());
    let cells = Vec::from_iter(cells.map(|cell| if cell.is_empty() { "-" } else { cell }));
    assert_eq!(cells.join(" "), pairs, "{outcome:?}");
    assert_eq!(outcome.err.is_empty(), says.is_empty(), "{outcome:?}");
    outcome.failure(
        says.iter().any(|part| part.starts_with("error")).into(),
        says,
    );
}

#[test]
fn an_unknown_header_over_boards_stops_the_run() {
    for header in [
        "level,num_pairs",
        "level pairs",
        "\"level\";\"count\"",
        ",num_pairs",
        "\tnum_pairs",
        "关卡，对数",
        "Unnamed: 0,num_pairs",
        ",Unnamed: 0",
        "level 1;3 stars",
        "| level | count |",
    ] {
        let sheet = format!("{header}\n3,8\n");
        batch("memory", &sheet, "", &["error: line 1,", "--column"]);
        refuses("solve memory", &sheet, (1, 1), "--column");
    }
    batch(
        "memory",
        b"Stufe,Gr\xf6\xdfe\n3,8\n",
        "",
        &["error: line 1,"],
    );
    batch(
        "memory",
        "2026\nlevel,count\n3,8\n",
        "-",
        &["error: line 2,"],
    );
    let far_down = "title\n".repeat(25) + "level,count\n3,8\n";
    batch(
        "memory",
        far_down,
        &["-"; 25].join(" "),
        &["error: line 26,"],
    );
}

#[test]
fn a_mistyped_board_costs_no_other() {
    for bad in [
        "4x", "4x,,", " four", "4 four", "easy,4x4", "4.5,4.5", "-4 -4",
    ] {
        batch(
            "memory",
            format!("{bad}\n4x4\n"),
            "- 8",
            &["error: line 1,"],
        );
    }
    batch(
        "memory",
        "2x2\nfour four\n4x4\n",
        "2 - 8",
        &["error: line 2,"],
    );
}

#[test]
fn a_column_may_be_named_outright() {
    for (columns, sheet, pairs) in [
        ("pairs=num_pairs", "Levels\nlevel,num_pairs\n3,8\n", "8"),
        ("size=Grid", "Grid,Pairs\n2x5,5 pairs\n", "5"),
        ("CARDS=größe", "Stufe; GRÖßE \n1;16\n", "8"),
        ("rows=down", "down,width,pairs\n2,3,9\n", "3"),
        ("rows=side --column cols=side", "side\n4\n", "8"),
        ("pairs=n", "n\n4\nn\n6\n", "4 6"),
    ] {
        let says: &[&str] = if sheet.contains([',', ';']) {
            &["ignored"]
        } else {
            &[]
        };
        batch(&format!("memory --column {columns}"), sheet, pairs, says);
    }
    let sheet = format!("手牌,ツモ牌,draw\n{HAND},9s,1m\n");
    batch(
        "chiitoitsu --column draw=ツモ牌",
        sheet,
        "6",
        &["ignored \"draw\""],
    );
    batch(
        "chiitoitsu --column hand=draw",
        format!("draw\n{HAND}\n"),
        "5",
        &[],
    );
    let solved = run("solve memory --column pairs=count", "id,count\n3,1\n");
    assert_eq!(solved.answers(), "1.0\n");
}

#[test]
fn a_name_that_no_header_has_stops_the_run() {
    for sheet in ["level,pairs\n3,8\n", "4x4\n", ""] {
        batch(
            "memory --column pairs=count",
            sheet,
            "",
            &["error", "count"],
        );
    }
    batch(
        "memory --column rows=cols",
        "rows,cols\n2,4\n",
        "",
        &["error"],
    );
    let sheet = format!("hand,draw\n{HAND},9s\n");
    batch(
        "chiitoitsu --column draw=tsumo",
        sheet,
        "",
        &["error", "tsumo"],
    );
}

#[test]
fn a_role_that_is_not_read_is_bad_usage() {
    for (args, says) in [
        (
            "batch memory --column hand=pairs",
            "does not read the role hand",
        ),
        (
            "solve chiitoitsu --column draw=x",
            "does not read the role draw",
        ),
        (
            "batch memory --column pairs=a --column size=b",
            "the role size cannot be read beside pairs",
        ),
        (
            "batch memory --column pairs=a --column pairs=b",
            "the role pairs twice",
        ),
        ("batch memory --column level=a", "pairs, cards and size"),
        ("batch memory --column pairs", "pairs=Count"),
        ("batch memory --column pairs=", "pairs=Count"),
        ("solve memory --column pairs=a --strict", "--strict"),
    ] {
        assert_eq!(run(args, "pairs\n8\n").failure(2, &[says]), "");
    }
}

#[test]
fn one_short_note_names_the_title_and_the_ignored_columns() {
    let long = format!("\u{1b}[2J\u{202e}{},pairs\n1,4\n", "長".repeat(9000));
    for (sheet, note) in [
        (
            "Castle,4,6\n\nname,rows,cols\nZoo,6,6\n",
            r#"took line 1 as a title; read "rows", "cols"; ignored "name" (see --column)"#,
        ),
        (
            "\nSpring\nLevels\nPairs,,\n4\n6\n",
            r#"took lines 2 to 3 as a title; read "Pairs""#,
        ),
        (
            ",a,b,c,d,pairs\n0,,,,,4\n",
            r#"read "pairs"; ignored column 1, "a", "b", and 2 more (see --column)"#,
        ),
        (
            "a,b,c,pairs\n,,,4\n",
            r#"read "pairs"; ignored "a", "b", "c" (see --column)"#,
        ),
        (
            "a,b,c,d,pairs\n,,,,4\n",
            r#"read "pairs"; ignored "a", "b", "c", and 1 more (see --column)"#,
        ),
        (
            &long,
            r#"read "pairs"; ignored "\u{1b}[2J\u{202e}長長長長長長長長長長長長長長長"... (see --column)"#,
        ),
    ] {
        for command in ["solve memory", "batch memory"] {
            let outcome = run(command, sheet);
            assert_eq!(outcome.err, format!("note: {note}\n"));
            assert_eq!(outcome.status, Some(0));
        }
    }
    batch(
        "chiitoitsu",
        format!("手牌,ツモ牌\n{HAND},9s\n"),
        "5",
        &["ツモ牌"],
    );
}

#[test]
fn a_bad_row_with_data_is_no_header_whatever_else_it_holds() {
    let sheet = "name,pairs\nPond,4\nCards,9999\nLake,6\n";
    batch("memory", sheet, "4 - 6", &["error: line 3,", "1 to 1250"]);
}

#[test]
fn a_row_of_dashes_is_no_rule_where_no_bars_are_drawn() {
    for sheet in ["pairs\n-\n8\n", "name\tpairs\n-\t-\nPond\t8\n"] {
        batch("memory", sheet, "- 8", &["note: line 2 has no board"]);
    }
}

#[test]
fn a_first_line_that_is_data_gets_no_advice_on_headers() {
    for (first, gets_advice) in [("0x4", false), ("4x", true)] {
        let outcome = run("batch memory", first);
        assert_eq!(outcome.err.contains("--column"), gets_advice, "{outcome:?}");
    }
}

#[test]
fn a_header_among_the_data_is_skipped_only_if_it_is_the_same() {
    for again in ["pairs,level", " Pairs,\"LEVEL\",", "\u{feff}pairs,level"] {
        batch(
            "memory",
            format!("pairs,level\n4,1\n{again}\n6,2\n"),
            "4 6",
            &["level"],
        );
    }
    for other in ["level,cards", "pairs,level", "level;cards", "a,rows,cols"] {
        let sheet = format!("level,pairs\n1,4\n{other}\n2,12\n");
        batch("memory", &sheet, "4", &["error: line 3,", "second header"]);
    }
    let sheet = "level,n\n1,4\nlevel,cards\n2,12\n";
    batch("memory --column pairs=n", sheet, "4", &["error: line 3,"]);
    batch(
        "memory",
        "name,pairs\nA,4\nSize,8\nGrid,\nB,6\n",
        "4 8",
        &["error: line 4,", "unfinished row"],
    );

    batch(
        "memory",
        "2026\nlevel,pairs\n3,8\n",
        "-",
        &["error: line 2,"],
    );
    batch(
        "memory",
        "4x4\nlevel,pairs\n3,8\n",
        "8",
        &["error: line 2,"],
    );
    batch(
        "chiitoitsu",
        format!("{HAND}\nhand\n{HAND}\n"),
        "5",
        &["error: line 2,"],
    );
}

#[test]
fn a_second_table_stops_the_run_whatever_its_names() {
    for (between, line) in [
        ("\nstage,seconds", 4),
        (",,\n\"stage 1\",stars", 4),
        ("\nlevel,3 stars,2 stars", 4),
        ("\nstage,3-star moves", 4),
        ("level,3 stars", 3),
        ("Total,4\nstage,seconds", 4),
        ("LEVEL,seconds", 3),
        ("```\nstage,seconds", 4),
    ] {
        let sheet = format!("level,pairs\n1,4\n{between}\n1,30\n");
        let place = format!("error: line {line},");
        batch("memory", &sheet, "4", &[&place, "second header"]);
        let solved = run("solve memory", &sheet).failure(1, &[&place]);
        assert_eq!(solved.lines().count(), 1);
    }
    batch(
        "memory",
        "size\n4x4\n\nstage,seconds\n1,30\n",
        "8",
        &["error: line 4,"],
    );
    let sheet = format!("hand,unseen\n{HAND},90\n\ntehai,score\n{HAND},25\n");
    batch(
        "chiitoitsu",
        sheet,
        "5",
        &["error: line 4,", "second header"],
    );
}

#[test]
fn a_bad_row_that_does_not_look_like_names_is_no_second_header() {
    for row in [
        "Bonus,big",
        "\n7,big",
        "\nBonus,4.5",
        "\nBonus,4x",
        "\nBonus,8-9",
        "\nBonus,big,TBD",
        "\n\"Bonus, hard\",big,5",
    ] {
        let sheet = format!("level,pairs,a\n\n1,4\n{row}\n2,6\n");
        batch("memory", sheet, "4 - 6", &["error", "1 of 3"]);
    }
    // No other table's rows could pass for hands, unless they are hands.
    let sheet = format!("player,hand\n\nSouth,soon\nWest,{HAND}\n");
    batch("chiitoitsu", sheet, "- 5", &["error: line 3,"]);
}

#[test]
fn a_filled_cell_past_the_header_makes_a_bad_row() {
    for last in ["NA", "nan", "x"] {
        let sheet = format!("\"level\"\t\"pairs\"\t\"note\"\n\"1\"\t3\t8\t{last}\n");
        batch(
            "memory",
            sheet,
            "-",
            &["error: line 2,", "holds '\\t'", "row names"],
        );
    }
    // A closing bar opens no cell.
    batch("memory", "pairs|par\n8|13|\n", "8", &["par"]);
}

#[test]
fn a_whole_number_may_have_a_decimal_comma_or_its_columns_unit() {
    for sheet in [
        "pairs;\n8,0;\n",
        "pairs,\n\"8,00\",\n",
        "rows;cols\n4,0; 4,00\n",
        "pairs\n8 pairs\n",
        "pairs\n\" 8,0 PAIRS \"\n",
        "cards\n16cards\n",
    ] {
        batch("memory", sheet, "8", &[]);
    }
    batch("memory --column pairs=n", "n\n1 pair\n", "1", &[]);
    batch(
        "chiitoitsu",
        format!("hand;unseen\n{HAND};90,0\n"),
        "5",
        &[],
    );
    for sheet in [
        "pairs\n8,5\n",
        "pairs\n8,000\n",
        "pairs\n8,0,0\n",
        "pairs\n16 cards\n",
        "rows,cols\n4 rows,4\n",
    ] {
        batch("memory", sheet, "-", &["error: line 2,"]);
    }
    // A row with a unit is data, so no header can stand under it.
    let sheet = "name,pairs\nPond,5 pairs\nname,cards\nLake,12\n";
    batch("memory", sheet, "5", &["error: line 3,"]);
}

#[test]
fn spaces_before_a_quoted_cell_shift_nothing() {
    for note in [
        " \"a, 6, b\"",
        "\t\"a, 6\" ",
        "\u{a0}\", 6, b\"",
        " \"a\n6, 6, b\"",
        " \"",
    ] {
        let sheet = format!("name, note, pairs, a, b\nx,{note}, 8\ny,{note}, 4\n");
        batch("memory", sheet, "8 4", &["note"]);
    }
    batch("memory", "a\tb\tpairs\n\t\"x\"\t8\n", "8", &["note"]);
}

#[test]
fn r_and_pandas_have_words_for_an_empty_cell() {
    let sheet = format!("hand,draw,unseen\n{HAND},nan,NaN\nnan,NaN,nan\n");
    batch("chiitoitsu", sheet, "5", &[]);
    batch(
        "chiitoitsu",
        format!("hand,draw,unseen\n{HAND},NA,NA\nNA,NA,NA\n"),
        "5",
        &[],
    );
    batch(
        "memory",
        "rows,cols\n4,NA\n",
        "-",
        &["error", "under cols is empty"],
    );
}

#[test]
fn a_workbook_gets_one_error() {
    for start in [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"] {
        for rest in [b"\x14\x00\n\x08\x00\xff\n\xfe\n".to_vec(), vec![0; 100_000]] {
            for args in ["batch memory", "solve chiitoitsu", "solve memory --strict"] {
                let outcome = run(args, [start, &rest[..]].concat());
                assert_eq!(outcome.err.lines().count(), 1);
                assert_eq!(outcome.failure(1, &["save the sheet as CSV"]), "");
            }
        }
    }
}

#[test]
fn separators_are_tried_as_tab_semicolon_comma_and_bar() {
    for (first, second) in [('\t', ';'), (';', ','), (',', '|')] {
        // By the first separator the 4 is pairs, and by the second the 6 is cards.
        let sheet = format!("pairs{first}x{second}cards\n4{first}x{second}6\n");
        batch("memory", sheet, "4", &["note"]);
    }
}

#[test]
fn rows_resume_under_the_last_line_of_a_header() {
    let sheet = "\"level\n4\nname\",pairs,\"a\r\nb\"\nx,4\ny,6\n";
    let out = run("batch memory", sheet).answers();
    let starts = Vec::from_iter(out.lines().skip(1).map(|row| &row[..4]));
    assert_eq!(starts, ["5,4,", "6,6,"]);
}
