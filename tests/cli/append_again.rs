//! The loop of a designer, on seeded sheets: append, add a column, edit, and append again.

use fastrand::Rng;

use crate::run;

type Row = Vec<String>;

struct Game {
    /// Each adds columns that the other does not.
    args: [&'static str; 2],
    /// A name, the column that is read, a number that is read, and a note.
    header: [&'static str; 4],
    entries: &'static [&'static str],
    numbers: &'static [&'static str],
}

const GAMES: [Game; 2] = [
    Game {
        args: [
            "batch memory --stars --column moves=limit",
            "batch memory --remember 3 --pass 90 --column goal=limit",
        ],
        header: ["level", "size", "limit", "note"],
        entries: &["3x4", "4 × 4 (boss)", "6x6", "7 pairs", "12x12"],
        numbers: &["", "-", "24", "54 moves", "∞", "TBD", "~20"],
    },
    Game {
        args: [
            "batch chiitoitsu --column wall=left",
            "batch chiitoitsu --column unseen=left",
        ],
        header: ["player", "hand", "left", "note"],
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
    "-2,5",
    "+10%",
    "a, b; c\td",
    "say \"hi\"",
    "two\nlines, here",
    "'=1",
    "9.5",
];
const FORMULAS: [&str; 3] = ["=1+1", "-1+1", "- a list\n- of two"];
/// The user adds these to a sheet that has figures.
const LATER_NAMES: [&str; 2] = ["owner", "odds.bookie"];

#[derive(Clone)]
struct Sheet {
    separator: u8,
    /// The index of its header.
    top: usize,
    rows: Vec<Row>,
}

fn row(cells: &[&str]) -> Row {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn pick(choices: &[&'static str], rng: &mut Rng) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn any_text(rng: &mut Rng) -> &'static str {
    pick(&[&TEXTS[..], &FORMULAS].concat(), rng)
}

fn entry(game: &Game, rng: &mut Rng) -> Row {
    let [entry, number] = [game.entries, game.numbers].map(|choices| pick(choices, rng));
    row(&[any_text(rng), entry, number, any_text(rng)])
}

fn cells_of(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records();
    records
        .map(|record| record.unwrap().iter().map(String::from).collect())
        .collect()
}

fn is_a_figures_name(name: &str) -> bool {
    name.starts_with("odds.") && !LATER_NAMES.contains(&name)
}

impl Sheet {
    fn new(game: &Game, separator: u8, rng: &mut Rng) -> Self {
        let mut rows = Vec::new();
        for _ in 0..rng.usize(..3) {
            rows.push(match rng.u32(..4) {
                0 => row(&["", ""]),
                1 => row(&["Spring,\nsummer"]),
                2 => row(&["=Title", "", "", "", "", "above the figures"]),
                _ => row(&["Spring", pick(&FORMULAS, rng)]),
            });
        }
        let top = rows.len();
        rows.extend([row(&game.header), entry(game, rng)]);
        for _ in 0..rng.usize(4..14) {
            rows.push(match rng.u32(..14) {
                0 => row(&[""]),
                1 => row(&["", "", "", ""]),
                2 => row(&["World 2"]),
                3 => row(&["Total", "", "90"]),
                4 => row(&game.header),
                5 => row(&["Boss", "5-7", "", any_text(rng)]),
                6 => row(&["Wreck", "TBD", "", any_text(rng)]),
                7 => [entry(game, rng), row(&["", "one too many"])].concat(),
                8 => entry(game, rng)[..2].to_vec(),
                _ => entry(game, rng),
            });
        }
        if rng.u32(..3) == 0 {
            rows.extend([row(&[""]), row(&["stage", "seconds"])]);
            rows.extend([row(&["1", "30"]), entry(game, rng)]);
        }
        Self {
            separator,
            top,
            rows,
        }
    }

    fn header(&self) -> &Row {
        &self.rows[self.top]
    }

    fn text(&self) -> String {
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(self.separator).flexible(true);
        let mut writer = writer
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    fn appended(&self, args: &str) -> Self {
        let out = run(&format!("{args} --append"), self.text()).out;
        let rows = cells_of(&out, self.separator);
        Self { rows, ..*self }
    }

    /// Puts a column of the user's among the figures, or to the right of them.
    fn add_a_column(&mut self, name: &str, rng: &mut Rng) {
        let header = self.header().clone();
        let index = rng.usize(5..=header.len());
        for cells in &mut self.rows[self.top..] {
            let is_an_entry = cells[1].contains(|symbol: char| symbol.is_ascii_digit());
            let cell = if *cells == header {
                name
            } else if is_an_entry {
                any_text(rng)
            } else {
                ""
            };
            cells.insert(index, cell.into());
        }
    }

    /// Changes some entries, and leaves their old figures.
    fn edit(&mut self, game: &Game, rng: &mut Rng) {
        for cells in &mut self.rows[self.top + 2..] {
            if !game.entries.contains(&&*cells[1]) || rng.bool() {
                continue;
            }
            let edited = match rng.u32(..8) {
                0 => row(&["Bonus", "", "", ""]),
                1 => row(&["Bonus", "3x", "", ""]),
                2 => row(&["Total", "", "", ""]),
                // This makes a second header of it.
                3 => row(&[game.header[0], "seconds", "", ""]),
                _ => entry(game, rng),
            };
            cells.splice(..4, edited);
            if rng.u32(..6) == 0 {
                cells.push("one too many".into());
            }
        }
    }

    fn figure_columns(&self) -> Vec<usize> {
        let indices = 0..self.header().len();
        indices
            .filter(|&index| is_a_figures_name(&self.header()[index]))
            .collect()
    }

    /// What plain `batch` makes of the user's own columns: the names, and the figures of each row.
    fn fresh_figures(&self, args: &str) -> (Row, Vec<Option<Row>>) {
        let mut own = self.clone();
        for index in self.figure_columns().into_iter().rev() {
            for cells in &mut own.rows[self.top..] {
                cells.remove(index);
            }
        }
        let plain = cells_of(&run(args, own.text()).out, b',');
        let mut figures = Vec::new();
        let mut line = 1;
        for cells in &own.rows {
            figures.push(plain.iter().find(|row| row[0] == line.to_string()).cloned());
            line += 1 + cells.concat().matches('\n').count();
        }
        (plain[0].clone(), figures)
    }
}

/// Calls `check` with each seeded sheet as it is typed, and again once it has figures, more columns
/// and edits. The flags may have changed by then.
fn for_each_sheet(seed: u64, mut check: impl FnMut(&Sheet, &str)) {
    let mut rng = Rng::with_seed(seed);
    for game in &GAMES {
        for separator in b",;\t".repeat(15) {
            let typed = Sheet::new(game, separator, &mut rng);
            let args = pick(&game.args, &mut rng);
            check(&typed, args);

            let mut sheet = typed.appended(args);
            for name in LATER_NAMES {
                sheet.add_a_column(name, &mut rng);
            }
            sheet.edit(game, &mut rng);
            check(&sheet, pick(&game.args, &mut rng));
        }
    }
}

#[test]
fn every_cell_of_the_users_is_where_it_was() {
    let guarded = |cell: &String| {
        let is_a_formula = FORMULAS.contains(&&**cell) || cell == "=Title";
        format!("{}{cell}", if is_a_formula { "'" } else { "" })
    };
    for_each_sheet(40, |sheet, args| {
        let back = sheet.appended(args);
        let shown = format!("{}\n{}", sheet.text(), back.text());
        assert_eq!(back.rows.len(), sheet.rows.len(), "{shown}");
        let width = sheet.header().len();
        for (index, (cells, got)) in sheet.rows.iter().zip(&back.rows).enumerate() {
            let mut wanted: Row = cells.iter().map(guarded).collect();
            if index >= sheet.top {
                let extra = wanted.split_off(width.min(cells.len()));
                wanted.resize(back.header().len(), String::new());
                if extra.is_empty() {
                    for column in back.figure_columns() {
                        wanted[column] = got[column].clone();
                    }
                }
                wanted.extend(extra);
            }
            assert_eq!(*got, wanted, "{shown}");
        }
    });
}

#[test]
fn a_second_run_writes_the_same_bytes() {
    for_each_sheet(41, |sheet, args| {
        let plain = run(args, sheet.text());
        let args = format!("{args} --append");
        let first = run(&args, sheet.text());
        assert_eq!(first.status, plain.status);
        let second = run(&args, &first.out);
        assert_eq!((second.status, second.out), (first.status, first.out));
    });
}

#[test]
fn no_old_figure_is_left_in_a_row_of_the_headers_width() {
    let mut emptied = 0;
    let mut changed = 0;
    for_each_sheet(42, |sheet, args| {
        let back = sheet.appended(args);
        let (names, figures) = sheet.fresh_figures(args);
        for name in &names[1..] {
            assert!(back.header().contains(&format!("odds.{name}")), "{name}");
        }
        for (index, cells) in back.rows.iter().enumerate().skip(sheet.top) {
            if cells == back.header() || cells.len() > back.header().len() {
                continue;
            }
            for column in back.figure_columns() {
                let name = &back.header()[column]["odds.".len()..];
                let mut wanted = match (names.iter().position(|own| own == name), &figures[index]) {
                    (Some(figure), Some(figures)) => figures[figure].clone(),
                    _ => String::new(),
                };
                if sheet.separator == b';' {
                    wanted = wanted.replace('.', ",");
                }
                assert_eq!(cells[column], wanted, "{name} of\n{}", sheet.text());
                if sheet.rows[index]
                    .get(column)
                    .is_some_and(|old| *old != wanted)
                {
                    emptied += u32::from(wanted.is_empty());
                    changed += u32::from(!wanted.is_empty());
                }
            }
        }
    });
    assert!(emptied > 200 && changed > 200, "{emptied}, {changed}");
}

#[test]
fn beside_writes_the_odds_columns_of_append() {
    for_each_sheet(43, |sheet, args| {
        let back = sheet.appended(args);
        let of_a_row = |cells: &Row| {
            let cell = |&column: &usize| cells.get(column).cloned().unwrap_or_default();
            back.figure_columns().iter().map(cell).collect()
        };
        let wanted: Vec<Row> = back.rows.iter().map(of_a_row).collect();
        let beside = run(&format!("{args} --beside"), sheet.text());
        assert_eq!(cells_of(&beside.out, b'\t'), wanted, "{}", sheet.text());
        assert_eq!(beside.status, run(args, sheet.text()).status);
    });
}
