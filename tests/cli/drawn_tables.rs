//! Tables that a document or a terminal draws with bars.

use fastrand::Rng;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::doubtful_sheets::batch;
use crate::{refuses, run};

const HAND: &str = "1122m3344p567s12z";

/// Asserts the pairs of each row, for a table that holds no error.
#[track_caller]
fn reads(table: &str, pairs: &str) {
    let out = run("batch memory", table).answers();
    let cells = out
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(1).unwrap());
    assert_eq!(cells.collect::<Vec<_>>().join(" "), pairs, "{table}");
}

#[test]
fn markdown_is_not_split_as_csv() {
    reads(
        "| name | level | pairs | note |\n|-|-|-|-|\n| Red \\| blue | 3 | 8 | |\n",
        "8",
    );
    reads("| level | pairs | par |\n|-|-|-|\n3 | 8 | 12\n", "8");
    reads("level | pairs | par\n---|:-:|---\n| 3 | 8 | |\n", "8");
    reads(
        "| pairs | note |\n|-|-|\n| 4 | \"easy |\n| 6 | |\n| 8 | hard\" |\n",
        "4 6 8",
    );
    reads(
        "| level | pairs | par |\n\n|---|\n\n\u{a0}3 | 8 |\n\u{a0}| 4 | 6 |\n",
        "8 6",
    );
    reads("|\tlevel\t|\tpairs\t|\n|-|-|\n|\t3\t|\t8\t|\n", "8");
}

#[test]
fn a_row_with_as_many_bars_as_a_header_with_no_edges_may_start_with_an_empty_cell() {
    for table in [
        // As rich, prettytable and markdown-table write it.
        " world | pairs | time \n-------|-------|------\n Wood  | 6     | 60   \n       | 8     | 90   \n       | 10    |      \n",
        " world | pairs | time  \n :---: | :---: | :--: \n  Wood |   6   |  60   \n       |   8   |  90   \n       |   10  |       \n",
        "world|pairs|time\n-|-|-\nWood|6|60\n|8|90\n|10|\n",
        // markdown-table can also turn off the left edge alone.
        "world | pairs | time |\n- | - | - |\nWood | 6 | 60 |\n | 8 | 90 |\n | 10 | |\n",
    ] {
        let outcome = run("batch memory --keep world --keep time", table);
        let out = outcome.success();
        let starts = out.lines().skip(1).map(|row| row.rsplitn(7, ',').last());
        let starts: Vec<&str> = starts.flatten().collect();
        assert_eq!(starts, ["3,Wood,60,6", "4,,90,8", "5,,,10"], "{table}");
    }
    reads(" | pairs |\n-|-|\n0 | 6 |\n", "6");
    let hands = format!("seat | hand\n--|--\nEast | {HAND}\n | {HAND}\n");
    batch("chiitoitsu", hands, "4 4", &["seat"]);

    // Any other row has outer bars, as Markdown's spec says.
    reads("a | pairs | c\n-|-|-\n| 1 | 6 | |\n | 1 | 8 | 9\n", "6 8");
    reads(
        "a | pairs | c |\n-|-|-|\n1 | 6\n | 1 | 8 | 9\n | 1 | 4 | 9 |\n",
        "6 8 4",
    );
    reads(
        "| a | pairs | c |\n|-|-|-|\n1 | 6 | 9 | \n | 1 | 8\n",
        "6 8",
    );
    // The header's edges hold whatever its rule has.
    reads("a | pairs | c\n|-|-|-|\n | 8 | 90\n", "8");
    reads(
        "| a | pairs | c |\n-|-|-|\n| 1 | 8 | 90 |\n1 | 6 | 90\n",
        "8 6",
    );
}

#[test]
fn a_short_row_whose_first_bar_may_follow_an_empty_cell_is_bad() {
    let header = "level | pairs | par\n---|---|---\n";
    for row in ["| 8 | 12 |", "  | 8"] {
        let table = format!("{header}A | 4 | 7\n{row}\n");
        batch("memory", table, "4 -", &["error: line 4,", "every cell"]);
    }
    // No doubt: the row is full, or has no such bar, or the header has one too.
    for row in ["| A | 8 | 12", "  | 8 |", "A | 8"] {
        reads(&format!("{header}{row}\n"), "8");
    }
    reads(&format!("| {header}| A | 8 |\n"), "8");
    reads("level | pairs | par\n--+--+--\n  | 8\n", "8");
}

#[test]
fn a_double_bar_among_single_ones_makes_a_bad_row_of_jiras() {
    let table = "||level||pairs||par||\n|1|4|7|\n||2|6|\n| |8|13|\n";
    batch("memory", table, "4 - 8", &["error: line 3,", "double bar"]);
}

#[test]
fn a_drawn_table_must_be_utf8() {
    // In Shift-JIS, these letters end in a backslash and in a bar.
    for letter in [b"\x95\\", b"\x83|"] {
        let row = [b"|level|pairs|par|\n|-|-|-|\n|", &letter[..], b"|6|12|\n"];
        batch("memory", row.concat(), "-", &["error: line 3,", "UTF-8"]);
        let header = [b"|", &letter[..], b"|pairs|par|\n|-|-|-|\n|1|6|12|\n"];
        batch("memory", header.concat(), "", &["error: line 1,", "UTF-8"]);
    }
}

#[test]
fn a_rule_with_no_border_shows_a_nameless_column_at_the_edge() {
    reads(" | pairs | par\n--|--|--\n1 | 8 |\n", "8");
    reads("pairs | \n--|--\n8 | easy\n", "8");
    // Here the rule has a bar fewer, so the header's first is an outer one.
    reads("| level | pairs\n--|--\n3 | 8\n", "8");
}

#[test]
fn emphasis_and_code_marks_are_padding_between_bars() {
    reads(
        "| **Level** | __Pairs__ |\n|-|-|\n| a | *4* |\n| b | ** 6 pairs ** |\n| c | 8* |\n",
        "4 6 8",
    );
    reads("`size`|note\n_4*4_|x\n", "8");
    reads(
        "| name | pairs |\n|-|-|\n| a | 4 |\n| __Total__ | **4** |\n",
        "4",
    );
    batch(
        "chiitoitsu",
        format!("| hand |\n|---|\n| `{HAND}` |\n"),
        "4",
        &[],
    );
    batch("memory", "pairs,\n*4*,\n", "-", &["error: line 2,"]);
}

#[test]
fn emphasis_around_the_size_that_starts_a_cell_is_padding() {
    for (size, comes_back_as) in [
        ("**3x6** (boss)", "3x6 (boss)"),
        ("`3x6` (boss)", "3x6 (boss)"),
        ("**`3x6`** grid", "3x6 grid"),
        ("**9** pairs", "9 pairs"),
        ("__9 pairs__(18 cards)", "9 pairs(18 cards)"),
        ("*3*6* (boss)", "3*6 (boss)"),
        ("**3x6** *(boss)*", "3x6 (boss)"),
        ("*3*6", "3*6"),
        ("*３*６", "３*６"),
        ("*3 * 6", "3 * 6"),
    ] {
        let table = format!("| size | limit |\n|-|-|\n| {size} | **20** moves |\n");
        let args = "batch memory --append --column moves=limit";
        let out = run(args, table).success();
        assert!(
            out.contains(&format!("\n{comes_back_as},20 moves,9,")),
            "{out}"
        );
        assert_eq!(run(args, &out).success(), out);
    }
    refuses(
        "solve memory",
        "|pairs|\n|-|\n|**1**2|\n",
        (3, 6),
        "a number is missing",
    );
}

#[test]
fn a_name_as_it_is_written_wins_over_one_without_its_marks() {
    reads("_pairs|pairs\n4|6\n", "6");
    batch("memory --column pairs=_n", "n|_n\n4|6\n", "6", &["ignored"]);
    refuses(
        "solve memory",
        "|*pairs*|`pairs`|\n|-|-|\n|4|6|\n",
        (3, 2),
        "sizes disagree",
    );
}

#[test]
fn terminals_and_other_documents_draw_tables_too() {
    // psql, with several columns and with one.
    reads(
        " level | pairs | par\n-------+-------+----\n     1 |     8 |\n       |     6 |   9\n(2 rows)\n",
        "8 6",
    );
    reads(" pairs \n-------\n     8\n     6\n(2 rows)\n\n", "8 6");
    // Org, and reStructuredText.
    reads(
        "| note | pairs |\n|------+-------|\n| \"a   | 8     |\n b\" | 6\n",
        "8 6",
    );
    let grid = "+---+\n| pairs |\n+===+\n| 8 |\n+---+\n| TBD |\n+---+\n| 6 |\n+---+\n";
    batch("memory", grid, "8 - 6", &["note: line 6 has no board"]);
    // SQLite's top rule is no title.
    batch(
        "memory",
        "+---+\n| pairs |\n+---+\n| 8 |\n+---+\n",
        "8",
        &[],
    );
    // Jira.
    reads("||pairs||time||\n|8|30|\n||pairs||time||\n|6|\"a|\n", "8 6");
    reads("||name||pairs||\n\n|a \\| 3|8|\n", "8");
    reads("level||pairs||time\n1|8|30\n", "8");
    reads("||a||pairs||b||c||\n||a||pairs||b||c||\n|1|8|3|4|\n", "8");
}

#[test]
fn only_psql_has_a_footer_in_brackets() {
    for sheet in [
        "name,pairs,note\n(bonus),big,(later)\nPond,6,\n",
        "name|pairs|note\n(bonus)|big|(later)\nPond|6|\n",
        "name | pairs | note\n-|-|-\n(bonus) | big | (later)\nPond | 6 |\n",
        "pairs\n(none)\n6\n",
    ] {
        batch("memory", sheet, "- 6", &["error: line "]);
    }
}

#[test]
fn one_column_needs_a_rule_as_long_as_its_name() {
    batch(
        "memory",
        "pairs\n----\n8\n",
        "- 8",
        &["line 2 has no board"],
    );
    batch(
        "memory --column pairs=n",
        "n\n--\n8\n",
        "- 8",
        &["line 2 has no board"],
    );
    batch(
        "memory",
        "pairs\n-----\neight\n8\n",
        "- 8",
        &["error: line 3,"],
    );
}

#[test]
fn bars_with_no_rule_are_csv() {
    reads("|pairs\n0|6\n", "6");
    reads("name|pairs\n\"a|3\n\"|6\nb\\|4\n", "6 4");
    reads("||pairs\n0|1|6\n", "6");
    reads("level||pairs\n1|x|6\n", "6");
    reads("||pairs||\n0|1|6\n", "6");
    reads("pairs||\n6|x\n", "6");
    reads("pairs||note\n6\n4|x|y\n", "6 4");
    reads("||pairs||time||\n|||\n||6||\n\n||4||30||\n", "6 4");
    batch(
        "memory",
        "name|pairs\na|6\nfootnote\n",
        "6 -",
        &["note: line 3 has no board"],
    );
}

#[test]
fn text_beside_a_table_is_passed_over_with_one_note() {
    let table =
        "```\n| pairs |\n|---|\n| 5 |\n```\n\n*A move turns two cards\n\nNotes\n---\n| 6 |\n";
    reads(table, "5 6");
    let notes = run("batch memory", table).err;
    assert_eq!(notes.matches("as text").count(), 1, "{notes}");
    assert!(notes.contains("line 7 is passed over"), "{notes}");
}

#[test]
fn a_line_with_no_bar_is_a_row_only_right_under_the_table() {
    reads("| pairs | note |\n|-|-|\n| 5 | |\n6\n", "5 6");
    batch(
        "memory",
        "| note | pairs |\n|-|-|\n| | 5 |\n6\n",
        "5 -",
        &["note: line 4 has no board"],
    );
    let apart = "| size | note |\n|-|-|\n| 2x5 | |\n\nstage,seconds\n1,30\n2,40\n";
    batch(
        "memory",
        apart,
        "5 - -",
        &["error: line 6,", "stands apart"],
    );
}

#[test]
fn a_second_drawn_table_stops_the_run() {
    let markdown = "| level | pairs |\n|--|--|\n| 1 | 4 |\n";
    let grid = "+-+-+\n| level | pairs |\n+-+-+\n| 1 | 4 |\n+-+-+\n";
    for (first, second, line) in [
        (
            markdown,
            "\n## Times\n\n| stage | seconds |\n|--|--|\n| 1 | 30 |\n",
            7,
        ),
        (markdown, "| stage | seconds |\n|--|--|\n| 1 | 30 |\n", 4),
        (markdown, "Times\n| stage | seconds |\n| 1 | 30 |\n", 5),
        (markdown, "\n| players | 2 |\n|--|--|\n| 1 | 30 |\n", 5),
        (markdown, "level,cards\n1,30\n", 4),
        (grid, "+-+-+\n| stage | seconds |\n+-+-+\n| 1 | 30 |\n", 7),
        (
            " pairs\n-------\n 4\n",
            "(1 row)\n\n seconds\n---------\n 30\n",
            6,
        ),
        (
            "||level||pairs||\n|1|4|\n",
            "||stage||seconds||\n|1|30|\n",
            3,
        ),
        ("||level||pairs||\n|1|4|\n", "\n||players||2||\n|1|30|\n", 4),
    ] {
        let says = [&format!("error: line {line},"), "second header"];
        batch("memory", format!("{first}{second}"), "4", &says);
    }
    reads(&format!("{markdown}\n## More\n\n{markdown}"), "4 4");
    reads(
        &format!("{markdown}|-|-|\n| 2 | 6 |\n|-|-|\n\n| 3 | 8 |\n"),
        "4 6 8",
    );
    reads(&format!("{grid}\n| 2 | 6 |\n+-+-+\n"), "4 6");
    let unfilled = "| name | pairs |\n|--|--|\n| Bonus | TBD |\n| Extra | |\n| Pond | 4 |\n";
    batch("memory", unfilled, "- - 4", &["note: line 3 has no board"]);
}

#[test]
fn an_error_keeps_its_line_and_column() {
    let table = "| name | pairs |\n|-|-|\n";
    refuses(
        "solve memory",
        format!("{table}| 東 \\| b | **4.5** |"),
        (3, 14),
        "\"4.5\"",
    );
    refuses(
        "solve memory",
        format!("{table}| a | 0 |"),
        (3, 6),
        "1 to 1250",
    );
    refuses(
        "solve memory",
        format!("{table}| a | 3 | 8 |"),
        (3, 10),
        "backslash before a bar",
    );
}

/// The text of each cell in each row under the header, as `pulldown-cmark` renders the table.
fn rendered_rows(table: &str) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for event in Parser::new_ext(table, Options::ENABLE_TABLES) {
        match (event, rows.last_mut()) {
            (Event::Start(Tag::TableRow), _) => rows.push(Vec::new()),
            (Event::Start(Tag::TableCell), Some(row)) => row.push(String::new()),
            (Event::Text(text) | Event::Code(text), Some(row)) => *row.last_mut().unwrap() += &text,
            _ => {}
        }
    }
    rows
}

fn random_cell(rng: &mut Rng) -> String {
    const WORDS: [&str; 8] = [
        "Pond", "3", "\\|", "a \\| 6", "\"", "\"easy", "hard\"", "a\\b",
    ];
    let text = match rng.u32(..5) {
        0 => return String::new(),
        1 | 2 => rng.choice(WORDS).unwrap().to_owned(),
        _ => rng.u32(1..=50).to_string(),
    };
    let mark = rng.choice(["", "", "", "*", "**", "_", "`"]).unwrap();
    format!("{mark}{text}{mark}")
}

/// A row in which each outer bar may be left out. At least one bar stays.
fn random_row(cells: &[String], rng: &mut Rng) -> String {
    let padding = rng.choice(["", " ", "  "]).unwrap();
    let mut row = cells.join(&format!("{padding}|{padding}"));
    if cells.len() == 1 || rng.bool() {
        row = format!("|{padding}{row}");
    }
    if rng.bool() {
        row = format!("{row}{padding}|");
    }
    row.trim_start().to_owned() + "\n"
}

fn bars_in(line: &str) -> usize {
    line.replace("\\|", "").matches('|').count()
}

/// The one exception to the spec: a row with as many bars as its header has the header's edges.
/// Under a header with no left bar, this gives such a row its opening bar, for the parser.
fn with_the_exception_spelled_out(table: &str) -> String {
    let header = table.lines().next().unwrap();
    let spelled_out = |(index, line): (usize, &str)| {
        let opening = if index > 1 && has_no_left_edge(line, header) {
            "|"
        } else {
            ""
        };
        format!("{opening}{line}\n")
    };
    table.lines().enumerate().map(spelled_out).collect()
}

fn has_no_left_edge(row: &str, header: &str) -> bool {
    !header.starts_with('|')
        && bars_in(row) == bars_in(header)
        && (!header.ends_with('|') || ends_in_a_bar(row))
}

fn ends_in_a_bar(line: &str) -> bool {
    line.trim_end().ends_with('|') && !line.trim_end().ends_with("\\|")
}

/// Whether the row is short, and starts with a bar that its header lacks.
fn is_doubtful(row: &str, header: &str, width: usize) -> bool {
    let cells = bars_in(row) - usize::from(ends_in_a_bar(row));
    row.starts_with('|')
        && !header.starts_with('|')
        && !has_no_left_edge(row, header)
        && cells < width
}

#[test]
fn seeded_markdown_tables_have_the_cells_that_a_markdown_parser_finds() {
    let mut rng = Rng::with_seed(22);
    let mut exceptions = 0;
    for _ in 0..300 {
        let width = rng.usize(2..=5);
        let names: Vec<String> = (0..width).map(|column| format!("c{column}")).collect();
        let mut table = random_row(&names, &mut rng);
        table += &random_row(&vec![":-:".into(); width], &mut rng);
        let height = rng.usize(1..=8);
        for _ in 0..height {
            let mut cells: Vec<String> = (0..rng.usize(1..=width))
                .map(|_| random_cell(&mut rng))
                .collect();
            // A row with no number in it could be passed over, or be taken for a header.
            let number = rng.usize(..cells.len());
            cells[number] = rng.u32(1..=50).to_string();
            table += &random_row(&cells, &mut rng);
        }

        let rendered = rendered_rows(&with_the_exception_spelled_out(&table));
        exceptions += u32::from(rendered != rendered_rows(&table));
        assert_eq!(rendered.len(), height, "{table}");
        let header = table.lines().next().unwrap();
        for (column, name) in names.iter().enumerate() {
            let args = format!("batch memory --column pairs={name} --keep {name}");
            let out = run(&args, &table).out;
            assert_eq!(out.lines().count(), 1 + height, "{table}");
            let sources = table.lines().skip(2);
            for ((row, cells), source) in out.lines().skip(1).zip(&rendered).zip(sources) {
                let text = &cells[column];
                let pairs = if text.parse::<u32>().is_ok() && !is_doubtful(source, header, width) {
                    text
                } else {
                    ""
                };
                // No cell here has a comma, so only a quote calls for quotes.
                let kept = if text.contains('"') {
                    format!("\"{}\"", text.replace('"', "\"\""))
                } else {
                    text.clone()
                };
                let mut written = row.split(',').skip(1);
                assert_eq!(written.next(), Some(&*kept), "{name} of\n{table}");
                assert_eq!(written.next(), Some(pairs), "{name} of\n{table}");
            }
        }
    }
    assert!(exceptions >= 5, "{exceptions}");
}
