//! Seeded sheets, and the edits that a designer makes between two runs.

use fastrand::Rng;

use crate::run;

pub type Row = Vec<String>;

pub struct Game {
    /// Each adds columns that the other does not.
    pub args: [&'static str; 2],
    /// A name, the column that is read, a number that is read, and a note.
    header: [&'static str; 4],
    entries: &'static [&'static str],
    numbers: &'static [&'static str],
}

pub const GAMES: [Game; 2] = [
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
pub const FORMULAS: [&str; 3] = ["=1+1", "-1+1", "- a list\n- of two"];
/// The user adds these to a sheet that has figures.
pub const LATER_NAMES: [&str; 2] = ["owner", "odds.bookie"];

#[derive(Clone)]
pub struct Sheet {
    pub separator: u8,
    /// The index of its header.
    pub top: usize,
    pub rows: Vec<Row>,
}

fn row(cells: &[&str]) -> Row {
    cells.iter().map(|cell| cell.to_string()).collect()
}

pub fn pick(choices: &[&'static str], rng: &mut Rng) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn any_text(rng: &mut Rng) -> &'static str {
    pick(&[&TEXTS[..], &FORMULAS].concat(), rng)
}

fn entry(game: &Game, rng: &mut Rng) -> Row {
    let [entry, number] = [game.entries, game.numbers].map(|choices| pick(choices, rng));
    row(&[any_text(rng), entry, number, any_text(rng)])
}

pub fn cells_of(text: &str, separator: u8) -> Vec<Row> {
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
    pub fn new(game: &Game, separator: u8, rng: &mut Rng) -> Self {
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

    pub fn header(&self) -> &Row {
        &self.rows[self.top]
    }

    pub fn text(&self) -> String {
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

    pub fn appended(&self, args: &str) -> Self {
        let out = run(&format!("{args} --append"), self.text()).out;
        let rows = cells_of(&out, self.separator);
        Self { rows, ..*self }
    }

    /// Puts a column of the user's among the figures, or to the right of them.
    pub fn add_a_column(&mut self, name: &str, rng: &mut Rng) {
        let index = rng.usize(5..=self.header().len());
        let header = self.header().clone();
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
    pub fn edit(&mut self, game: &Game, rng: &mut Rng) {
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

    pub fn figure_columns(&self) -> Vec<usize> {
        let indices = 0..self.header().len();
        indices
            .filter(|&index| is_a_figures_name(&self.header()[index]))
            .collect()
    }

    /// What plain `batch` makes of the user's own columns: the names, and the figures of each row.
    pub fn fresh_figures(&self, args: &str) -> (Row, Vec<Option<Row>>) {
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
