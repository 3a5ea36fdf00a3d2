//! A table that is not read gets one error, which says what it is.

use crate::doubtful_sheets::batch;
use crate::run;

const HAND: &str = "1122m3344p567s12z";

/// Asserts the one error that a table gets, with any of the flags that its user may try next.
#[track_caller]
fn error_of(game: &str, table: &str, line: u32, says: &str) -> String {
    let column = if game == "memory" {
        "pairs=pairs"
    } else {
        "hand=hand"
    };
    let mut error = String::new();
    for args in [
        format!("batch {game} --column {column}"),
        format!("batch {game} --keep level"),
        format!("solve {game}"),
        format!("batch {game}"),
    ] {
        let outcome = run(&args, table);
        error = outcome.err.clone();
        assert_eq!(error.lines().count(), 1, "{args}: {error}");
        assert_eq!(outcome.failure(1, &[&format!("line {line},"), says]), "");
    }
    error
}

/// The same, for a table that no flag can help.
#[track_caller]
fn refuses_outright(game: &str, table: &str, line: u32, says: &str) {
    let error = error_of(game, table, line, says);
    assert!(!error.contains("--column"), "{error}");
}

#[test]
fn a_table_in_a_box_is_to_be_saved_as_csv() {
    let says = "box characters, such as │: save it as CSV";
    for (table, line) in [
        (
            "┌───┬───┐\n│ level │ pairs │\n├───┼───┤\n│ Pond │ 6 │\n└───┴───┘\n",
            2,
        ),
        (
            "shape: (1, 2)\n┌───┬───┐\n│ level ┆ pairs │\n╞═══╪═══╡\n│ Pond ┆ 6 │\n",
            3,
        ),
        (" level ┃ pairs\n━━━╇━━━\n Pond │ 6\n", 1),
    ] {
        refuses_outright("memory", table, line, says);
    }
    refuses_outright(
        "chiitoitsu",
        &format!("┌──┐\n│ hand │\n│ {HAND} │\n"),
        2,
        says,
    );
}

#[test]
fn a_table_that_is_lined_up_is_to_be_saved_as_csv() {
    let says = "lined up with spaces: save it as CSV";
    for (table, line) in [
        ("level  pairs\nPond       6\n", 1),
        ("level pairs\n----- -----\nPond      6\n", 1),
        ("  level pairs\n1  Pond     6\n", 1),
        ("My levels\n\nlevel   pairs\n3       8\n", 3),
        ("Etapa  Pares\n1      7\n", 1),
    ] {
        refuses_outright("memory", table, line, says);
    }
    refuses_outright(
        "chiitoitsu",
        &format!("seat  hand\nEast  {HAND}\n"),
        1,
        says,
    );
    // With single spaces, it may as well be a title over a list.
    error_of(
        "memory",
        "level pairs\n3 8\n",
        1,
        "if spaces part its columns, save it as CSV",
    );
}

#[test]
fn a_table_that_runs_sideways_is_to_be_transposed() {
    for (table, line) in [
        (
            "| | Pond | Lake |\n|-|-|-|\n| **Pairs** | 5 | 9 pairs |\n| Clock | off | on |\n",
            3,
        ),
        ("level,Pond,Lake\npairs,6 pairs,8\n", 2),
        ("level\t1\t2\npairs\t6\t8\nseconds\t60\t90\n", 2),
    ] {
        refuses_outright("memory", table, line, "sideways");
    }
    refuses_outright(
        "chiitoitsu",
        &format!("seat,East\nhand,{HAND}\n"),
        2,
        "sideways",
    );
    let two_rows = "level;Pond;Lake\nrows;3;4\ncols;4;4\n";
    batch("memory", two_rows, "", &["error: line 2,", "sideways"]);

    // With data under it, it is a header whose other names are numbers.
    batch(
        "memory",
        "pairs,2,4\nTBD,,\n8,22,15\n",
        "- 8",
        &["note: line 2 has no board"],
    );
}

#[test]
fn an_unknown_header_is_the_line_over_the_data_and_not_its_heading() {
    for (table, line) in [
        (
            "| Stage | Notes |\n|-|-|\n| Pond | a, b |\n| Lake | c, d |\n",
            1,
        ),
        (
            "Easy, hard\nOld, new\n\n| Stage | Notes |\n|-|-|\n| Pond | a, b |\n",
            4,
        ),
        ("||Stage||Notes||\n|Pond|a, b|\n|Lake|c, d|\n", 1),
        ("## Etapas\n\n| Etapa | Pares |\n|--:|--:|\n| 1 | 7 |\n", 3),
        (
            "## Etapas\nOne, two, and more\n\nEtapa,Pares\nUno,TBD\nDos,7\n",
            4,
        ),
        ("## Version 2\n## Etapas\nPares\n-----\n7\n", 3),
        ("Level,Layout\nPond,4x4\n", 1),
    ] {
        let error = error_of("memory", table, line, "header");
        assert!(
            error.contains("may be a header")
                && error.contains("--column")
                && !error.contains("no header"),
            "{error}"
        );
    }
    let hands = format!("## Hands\n\n| seat | tehai |\n|-|-|\n| East | {HAND} |\n");
    error_of("chiitoitsu", &hands, 3, "header");
}

#[test]
fn rows_with_no_header_are_not_called_one() {
    let rows = format!("East,{HAND}\nWest,{HAND}\n");
    run("batch chiitoitsu --keep seat", rows).failure(1, &["there is no header"]);
}

#[test]
fn a_header_past_line_20_is_named() {
    for title in ["title\n", "two words\n", "version,2\n", "\n"] {
        let says = "the header is on line 21, but must be in the first 20 lines";
        refuses_outright(
            "memory",
            &(title.repeat(20) + "level,pairs\n3,8\n"),
            1,
            says,
        );
        refuses_outright(
            "chiitoitsu",
            &format!("{}hand\n{HAND}\n", title.repeat(20)),
            1,
            says,
        );
    }
    // A row far down may have a column's name in it.
    let sheet = format!("level,theme,count\n{}22,cards,8\n", "1,a,4\n".repeat(20));
    error_of("memory", &sheet, 1, "header");
}

#[test]
fn a_list_under_bad_lines_is_still_answered() {
    for bad in ["my  hands", "│ hands │", "seat,tehai\nEast,TBD"] {
        let outcome = run("batch chiitoitsu", format!("{bad}\n{bad}\n{HAND}\n"));
        assert!(outcome.failure(1, &["line 1,"]).contains(HAND));
    }
    let mistyped = "1122m  3344p\n1122m  3344p\n";
    batch(
        "chiitoitsu",
        mistyped,
        "- -",
        &["error: line 2,", "8 tiles"],
    );
    let unknown = format!("seat,tehai\n1st,{HAND}\n");
    batch(
        "chiitoitsu",
        unknown,
        "- -",
        &["error: line 1,", "--column"],
    );
}
