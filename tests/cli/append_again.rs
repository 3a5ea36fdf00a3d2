//! The loop of a designer, on seeded sheets: append, append again, edit, and append again.

use fastrand::Rng;

use crate::run;

type Row = Vec<String>;

struct Game {
    args: &'static str,
    /// A name, the column that is read, a number that is read, and a note.
    header: [&'static str; 4],
    entries: &'static [&'static str],
    numbers: &'static [&'static str],
}

const GAMES: [Game; 2] = [
    Game {
        args: "batch memory --stars --column moves=limit",
        header: ["level", "size", "limit", "note"],
        entries: &["3x4", "4 × 4 (boss)", "6x6", "7 pairs", "12x12"],
        numbers: &["", "-", "24", "54 moves", "∞"],
    },
    Game {
        args: "batch chiitoitsu",
        header: ["player", "hand", "wall", "note"],
        entries: &[
            "1122m3344p567s12z",
            "1122m3344p5566s37z",
            "111m2233p4455s67z",
        ],
        numbers: &["", "4", "37"],
    },
];
const TEXTS: [&str; 12] = [
    "",
    "Pond",
    "森",
    "7",
    "-",
    " padded ",
    "a, b; c\td",
    "say \"hi\"",
    "two\nlines, here",
    "=1+1",
    "'=1",
    "- a list\n- of two",
];

fn row(cells: &[&str]) -> Row {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn pick(choices: &[&'static str], rng: &mut Rng) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn entry(game: &Game, rng: &mut Rng) -> Row {
    let cells = [&TEXTS[..], game.entries, game.numbers, &TEXTS[..]];
    row(&cells.map(|choices| pick(choices, rng)))
}

fn sheet(game: &Game, rng: &mut Rng) -> Vec<Row> {
    let mut rows = vec![row(&game.header), entry(game, rng)];
    for _ in 0..rng.usize(4..14) {
        rows.push(match rng.u32(..12) {
            0 => row(&[""]),
            1 => row(&["", "", "", ""]),
            2 => row(&["World 2"]),
            3 => row(&["Total", "", "90"]),
            4 => row(&game.header),
            5 => row(&["Boss", "5-7", "", pick(&TEXTS, rng)]),
            6 => [entry(game, rng), row(&["", "one too many"])].concat(),
            7 => entry(game, rng)[..2].to_vec(),
            _ => entry(game, rng),
        });
    }
    rows
}

fn written(rows: &[Row], separator: char) -> String {
    let quoted = |cell: &String| {
        if cell.contains([separator, '"', '\n', ' ']) {
            return format!("\"{}\"", cell.replace('"', "\"\""));
        }
        cell.clone()
    };
    let line = |row: &Row| {
        let cells: Vec<String> = row.iter().map(quoted).collect();
        cells.join(&separator.to_string()) + "\r\n"
    };
    rows.iter().map(line).collect()
}

/// As RFC 4180 says.
fn cells_of(text: &str, separator: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    let mut cell = String::new();
    let mut is_in_quotes = false;
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' if is_in_quotes && symbols.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' => is_in_quotes = !is_in_quotes,
            _ if is_in_quotes || (symbol != separator && symbol != '\n') => cell.push(symbol),
            _ => {
                row.push(std::mem::take(&mut cell));
                if symbol == '\n' {
                    rows.push(std::mem::take(&mut row));
                }
            }
        }
    }
    rows
}

fn guarded(cell: &str) -> String {
    let is_a_formula = cell.starts_with(['=', '-']) && cell != "-";
    format!("{}{cell}", if is_a_formula { "'" } else { "" })
}

/// The output. Each of its rows must be the sheet's own, with what plain `batch` gives it.
#[track_caller]
fn appended(game: &Game, sheet: &[Row], separator: char) -> String {
    let text = written(sheet, separator);
    let plain = run(game.args, &text);
    let outcome = run(&format!("{} --append", game.args), &text);
    assert_eq!(outcome.status, plain.status, "{outcome:?}");

    let figures = cells_of(&plain.out, ',');
    let names: Row = figures[0][1..]
        .iter()
        .map(|name| format!("odds.{name}"))
        .collect();
    let mut wanted = Vec::new();
    let mut line = 1;
    for cells in sheet {
        let mut back: Row = cells.iter().map(|cell| guarded(cell)).collect();
        back.resize(back.len().max(4), String::new());
        let added = match figures.iter().find(|row| row[0] == line.to_string()) {
            _ if *cells == sheet[0] => names.clone(),
            Some(row) => row[1..].to_vec(),
            None => vec![String::new(); names.len()],
        };
        back.splice(4..4, added);
        wanted.push(back);
        line += 1 + cells.concat().matches('\n').count();
    }
    assert_eq!(cells_of(&outcome.out, in_the_output(separator)), wanted);
    outcome.out
}

fn in_the_output(separator: char) -> char {
    if separator == '\t' { '\t' } else { ',' }
}

#[test]
fn a_second_run_writes_the_same_bytes() {
    let mut rng = Rng::with_seed(40);
    for game in &GAMES {
        for separator in ",;\t".repeat(20).chars() {
            let first = appended(game, &sheet(game, &mut rng), separator);
            assert_eq!(run(&format!("{} --append", game.args), &first).out, first);
        }
    }
}

#[test]
fn after_an_edit_a_run_writes_the_new_figures() {
    let mut rng = Rng::with_seed(41);
    let mut changed = 0;
    for game in &GAMES {
        for separator in ",;\t".repeat(20).chars() {
            let mut sheet = sheet(game, &mut rng);
            let first = appended(game, &sheet, separator);
            let mut output = cells_of(&first, in_the_output(separator));

            // The same edit is made in the sheet and in the output, which keeps its old figures.
            for index in 2..sheet.len() {
                if sheet[index] == sheet[0] || rng.bool() {
                    continue;
                }
                let cells = match rng.u32(..4) {
                    0 if sheet[index].len() <= 4 => row(&["Bonus", "", "", ""]),
                    _ => entry(game, &mut rng),
                };
                output[index].splice(..4, cells.clone());
                let width = sheet[index].len();
                sheet[index].splice(..width.min(4), cells);
            }
            let edited = written(&output, in_the_output(separator));
            let second = run(&format!("{} --append", game.args), edited).out;
            assert_eq!(second, appended(game, &sheet, separator));
            changed += u32::from(second != first);
        }
    }
    assert!(changed > 100, "{changed}");
}
