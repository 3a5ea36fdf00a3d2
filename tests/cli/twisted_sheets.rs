//! Seeded sheets whose truth is known, in each layout and with each twist that could mislead.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::run;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Csv(&'static str),
    QuotedCsv(&'static str),
    Markdown { left: bool, right: bool },
    Org,
    Grid,
    Psql,
    Jira,
}

const LAYOUTS: [Layout; 14] = [
    Layout::Csv(","),
    Layout::Csv(";"),
    Layout::Csv("\t"),
    Layout::Csv("|"),
    Layout::QuotedCsv(","),
    Layout::QuotedCsv("|"),
    markdown(true, true),
    markdown(true, false),
    markdown(false, true),
    markdown(false, false),
    Layout::Org,
    Layout::Grid,
    Layout::Psql,
    Layout::Jira,
];

const fn markdown(left: bool, right: bool) -> Layout {
    Layout::Markdown { left, right }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Twist {
    None,
    Title,
    Fence,
    JoinedFiles,
    EmptyName,
    Total,
    StaleSize,
    RowNames,
    SeparatorInAName,
    LevelCalledSum,
    DraftUnderAHeading,
    BadRowOverARepeatedHeader,
    UnfinishedRowThatNamesAColumn,
    RowOfUnits,
    SecondTable,
    SecondTableUnderATitle,
    ShortRowWithNoName,
    NoSpaceInAnEmptyName,
    ShiftJis,
}

/// A sheet with one of these has only one reading, and must be answered whole.
const HARMLESS: [Twist; 8] = [
    Twist::None,
    Twist::Title,
    Twist::Fence,
    Twist::JoinedFiles,
    Twist::EmptyName,
    Twist::Total,
    Twist::LevelCalledSum,
    Twist::DraftUnderAHeading,
];
const MISLEADING: [Twist; 11] = [
    Twist::StaleSize,
    Twist::RowNames,
    Twist::SeparatorInAName,
    Twist::BadRowOverARepeatedHeader,
    Twist::UnfinishedRowThatNamesAColumn,
    Twist::RowOfUnits,
    Twist::SecondTable,
    Twist::SecondTableUnderATitle,
    Twist::ShortRowWithNoName,
    Twist::NoSpaceInAnEmptyName,
    Twist::ShiftJis,
];

/// Each with its pairs.
const HANDS: [(&str, u32); 4] = [
    ("19m19p19s1234567z", 0),
    ("1122m3344p567s12z", 4),
    ("3377m2288p4469s5z", 5),
    ("1122m3344p5566s7z", 6),
];
const COLUMNS: [&[&str]; 7] = [
    &["pairs"],
    &["cards"],
    &["rows", "cols"],
    &["size"],
    &["size", "pairs"],
    &["hand"],
    &["hand", "unseen"],
];
/// It stands for the bytes of a Shift-JIS letter whose second is a backslash.
const HALF_A_LETTER: &str = "¤";

struct Level {
    cells: Vec<String>,
    /// `None` where no figure could be right.
    pairs: Option<u32>,
}

struct Sheet {
    layout: Layout,
    lines: Vec<String>,
    /// What each level's line truly holds.
    truth: BTreeMap<usize, Option<u32>>,
}

impl Layout {
    fn separator(self) -> &'static str {
        match self {
            Self::Csv(separator) | Self::QuotedCsv(separator) => separator,
            _ => "|",
        }
    }

    fn edges(self) -> (bool, bool) {
        match self {
            Self::Markdown { left, right } => (left, right),
            Self::Org | Self::Grid | Self::Jira => (true, true),
            _ => (false, false),
        }
    }

    fn row(self, cells: &[String]) -> String {
        let written = |cell: &String| match self {
            Self::Csv(_) => cell.clone(),
            Self::QuotedCsv(_) => format!("\"{cell}\""),
            // The padding that would follow such a letter is what hides the danger.
            _ if cell == HALF_A_LETTER => cell.clone(),
            _ => format!(" {cell} "),
        };
        self.between_edges(cells.iter().map(written), self.separator(), "|")
    }

    fn between_edges(self, cells: impl Iterator<Item = String>, joint: &str, edge: &str) -> String {
        let (left, right) = self.edges();
        let [left, right] = [left, right].map(|is_drawn| if is_drawn { edge } else { "" });
        format!("{left}{}{right}", cells.collect::<Vec<_>>().join(joint))
    }

    fn header(self, names: &[String]) -> Vec<String> {
        let row = self.row(names);
        let rule =
            |joint, edge| self.between_edges(names.iter().map(|_| "---".into()), joint, edge);
        match self {
            Self::Csv(_) | Self::QuotedCsv(_) => vec![row],
            Self::Jira => vec![row.replace('|', "||")],
            Self::Markdown { .. } => vec![row, rule("|", "|")],
            Self::Org | Self::Psql => vec![row, rule("+", "|")],
            Self::Grid => vec![rule("+", "+"), row, rule("+", "+")],
        }
    }

    /// Whether a reader could tell that this twist is there.
    fn shows(self, twist: Twist) -> bool {
        let is_csv = matches!(self, Self::Csv(_) | Self::QuotedCsv(_));
        let (left, right) = self.edges();
        // Otherwise an empty last cell that has shifted is only a closing bar.
        let shows_its_last_cell =
            right || self.separator() != "|" || matches!(self, Self::QuotedCsv(_) | Self::Psql);
        match twist {
            Twist::RowNames => is_csv && shows_its_last_cell,
            Twist::SeparatorInAName => shows_its_last_cell,
            Twist::ShortRowWithNoName => !left,
            Twist::NoSpaceInAnEmptyName => self == Self::Jira,
            Twist::ShiftJis => !is_csv,
            _ => true,
        }
    }
}

impl Sheet {
    fn add(&mut self, level: &Level) {
        self.lines.push(self.layout.row(&level.cells));
        self.truth.insert(self.lines.len(), level.pairs);
    }

    fn bytes(&self) -> Vec<u8> {
        let text = self.lines.join("\n") + "\n";
        let parts: Vec<&[u8]> = text.split(HALF_A_LETTER).map(str::as_bytes).collect();
        parts.join(&b"\x95\\"[..])
    }
}

/// A name, the columns that are read, a number that could pass for a size, and a note.
fn level(read: &[&str], [rows, cols]: [u32; 2], rng: &mut Rng) -> Level {
    let (hand, pairs_in_the_hand) = rng.choice(HANDS).unwrap();
    let mut cells = vec![rng.choice(["Pond", "3", "Red lake"]).unwrap().to_string()];
    cells.extend(read.iter().map(|&name| match name {
        "pairs" => (rows * cols / 2).to_string(),
        "cards" => (rows * cols).to_string(),
        "rows" => rows.to_string(),
        "cols" => cols.to_string(),
        "size" => format!("{rows}x{cols}"),
        "hand" => hand.into(),
        _ => "120".into(),
    }));
    cells.push((2 * rng.u32(31..60)).to_string());
    cells.push(rng.choice(["", "easy"]).unwrap().into());
    let pairs = if read[0] == "hand" {
        pairs_in_the_hand
    } else {
        rows * cols / 2
    };
    let pairs = Some(pairs);
    Level { cells, pairs }
}

fn total(levels: &[Level]) -> Vec<String> {
    let sum = |column: usize| {
        let numbers = levels
            .iter()
            .map(|level| level.cells[column].parse::<u32>());
        let sum: Result<u32, _> = numbers.sum();
        sum.map(|sum| sum.to_string()).unwrap_or_default()
    };
    let mut cells: Vec<String> = (0..levels[0].cells.len()).map(sum).collect();
    cells[0] = "Total".into();
    cells
}

fn words(words: &[&str], width: usize) -> Vec<String> {
    let cells = words.iter().chain(std::iter::repeat(&""));
    cells.take(width).map(|word| word.to_string()).collect()
}

fn twist_a_level(level: &mut Level, read: &[&str], layout: Layout, twist: Twist) {
    let cells = &mut level.cells;
    match twist {
        Twist::EmptyName | Twist::NoSpaceInAnEmptyName => cells[0].clear(),
        Twist::ShortRowWithNoName => {
            cells[0].clear();
            cells.pop();
        }
        Twist::LevelCalledSum => cells[0] = "Sum".into(),
        Twist::ShiftJis => cells[0] = HALF_A_LETTER.into(),
        Twist::SeparatorInAName => cells[0] = format!("Room 1{} 2", layout.separator()),
        Twist::StaleSize if read == ["size", "pairs"] => {
            cells[1] = "12x12".into();
            level.pairs = None;
        }
        Twist::BadRowOverARepeatedHeader => {
            *cells = words(&["Pond", "4-Apr"], cells.len());
            level.pairs = None;
        }
        Twist::UnfinishedRowThatNamesAColumn => {
            *cells = words(&["Grid", "TBD", "tiles"], cells.len());
            level.pairs = None;
        }
        _ => {}
    }
}

fn sheet(read: &[&str], layout: Layout, twist: Twist, rng: &mut Rng) -> Sheet {
    let names = [&["name"], read, &["limit", "note"]].concat();
    let width = names.len();
    let header = layout.header(&words(&names, width));
    let mut levels: Vec<Level> = (0..rng.usize(2..5))
        .map(|_| level(read, [2 * rng.u32(1..4), rng.u32(2..9)], rng))
        .collect();
    let twisted = rng.usize(..levels.len());
    twist_a_level(&mut levels[twisted], read, layout, twist);

    let mut sheet = Sheet {
        layout,
        lines: Vec::new(),
        truth: BTreeMap::new(),
    };
    match twist {
        Twist::Title => sheet.lines.extend(words(&["Spring release"], 2)),
        Twist::Fence => sheet.lines.push("```text".into()),
        _ => {}
    }
    sheet.lines.extend(header.clone());
    if twist == Twist::RowOfUnits {
        let units = ["text", "cards", "moves", "count", "tiles"];
        sheet.lines.push(layout.row(&words(&units, width)));
    }
    for (index, level) in levels.iter_mut().enumerate() {
        if twist == Twist::RowNames {
            level.cells.insert(0, (2 * index + 2).to_string());
        }
        sheet.add(level);
        match twist {
            _ if index != twisted => {}
            Twist::JoinedFiles | Twist::BadRowOverARepeatedHeader => {
                sheet.lines.extend(header.clone());
            }
            Twist::DraftUnderAHeading => {
                for cells in [&["World 2"][..], &["Wreck", "TBD"]] {
                    sheet.lines.push(layout.row(&words(cells, width)));
                }
            }
            Twist::NoSpaceInAnEmptyName => {
                let row = sheet.lines.pop().unwrap();
                sheet.lines.push(row.replacen("|  |", "||", 1));
            }
            _ => {}
        }
    }
    match twist {
        Twist::Fence => sheet.lines.push("```".into()),
        Twist::Total => sheet.lines.push(layout.row(&total(&levels))),
        Twist::SecondTable | Twist::SecondTableUnderATitle => {
            sheet.lines.push(String::new());
            if twist == Twist::SecondTableUnderATitle {
                sheet.lines.push("Best times".into());
            }
            let names = words(&["stage", "seconds", "tries"], 3);
            sheet.lines.extend(layout.header(&names));
            sheet.lines.push(layout.row(&words(&["1", "30", "2"], 3)));
        }
        _ => {}
    }
    sheet
}

/// Checks the figures against the truth, and gives the exit status.
fn check(read: &[&str], sheet: &Sheet) -> Option<i32> {
    let (args, column) = if read[0] == "hand" {
        ("batch chiitoitsu", 3)
    } else {
        ("batch memory", 1)
    };
    let outcome = run(args, sheet.bytes());
    let shown = format!("{}\n{outcome:?}", sheet.lines.join("\n"));
    let mut answered = BTreeMap::new();
    for row in outcome.out.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        if let Ok(pairs) = cells[column].parse::<u32>() {
            answered.insert(cells[0].parse::<usize>().unwrap(), Some(pairs));
        }
    }
    for (line, pairs) in &answered {
        assert_eq!(
            sheet.truth.get(line),
            Some(pairs),
            "line {line} of\n{shown}"
        );
    }
    let status = outcome.status;
    if status == Some(0) {
        assert_eq!(answered, sheet.truth, "{shown}");
    } else {
        outcome.failure(1, &["error: line "]);
    }
    status
}

#[test]
fn a_sheet_with_one_reading_is_answered_whole() {
    let mut rng = Rng::with_seed(32);
    for layout in LAYOUTS {
        for twist in HARMLESS {
            for read in COLUMNS {
                let sheet = sheet(read, layout, twist, &mut rng);
                let status = check(read, &sheet);
                assert_eq!(status, Some(0), "{twist:?}\n{}", sheet.lines.join("\n"));
            }
        }
    }
}

#[test]
fn no_figure_is_for_another_entry_and_no_level_is_lost_in_silence() {
    let mut rng = Rng::with_seed(33);
    for twist in MISLEADING {
        let mut refused = 0;
        for layout in LAYOUTS.into_iter().filter(|layout| layout.shows(twist)) {
            for read in COLUMNS {
                let sheet = sheet(read, layout, twist, &mut rng);
                refused += u32::from(check(read, &sheet) != Some(0));
            }
        }
        assert!(refused > 0, "{twist:?} twists nothing");
    }
}
