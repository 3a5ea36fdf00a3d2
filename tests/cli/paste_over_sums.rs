//! A designer sums or averages the figures of a seeded sheet, under any label, edits its levels and
//! refreshes it.

use fastrand::Rng;

use crate::paste_again::{Paste, pasted, square};
use crate::run;
use crate::seeded_sheets::{Row, Sheet, pick, row};

const LABELS: [&str; 7] = [
    "",
    "Average",
    "Summe",
    "Forest Result",
    "平均",
    "Σ 1-3",
    "Total",
];
/// The user's columns are a label and an entry.
const ENTRY: usize = 1;
const FIRST_FIGURE: usize = 2;

struct Game {
    args: &'static str,
    column: &'static str,
    entries: &'static [&'static str],
}

const GAMES: [Game; 2] = [
    Game {
        args: "batch memory --stars",
        column: "pairs",
        entries: &["2", "7", "18", "50"],
    },
    Game {
        args: "batch chiitoitsu",
        column: "hand",
        entries: &[
            "1122m3344p567s12z",
            "19m19p19s1234567z",
            "1122m3344p5566s37z",
        ],
    },
];

/// What the designer has put in a row.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Header,
    Level,
    /// Its figures are its neighbour's, each plus 1.
    FilledDown,
    Formulas,
}

struct Refresh {
    before: Sheet,
    after: Sheet,
    kinds: Vec<Kind>,
    paste: Paste,
    status: Option<i32>,
    args: &'static str,
}

fn levels_with_figures(game: &Game, rng: &mut Rng) -> Sheet {
    let mut rows = vec![row(&["name", game.column])];
    for entry in game.entries {
        rows.push(row(&["Pond", entry]));
    }
    rng.shuffle(&mut rows[1..]);
    let sheet = Sheet {
        separator: b'\t',
        top: 0,
        rows,
    };
    let figures = run(&format!("{} --beside", game.args), sheet.text()).answers();
    pasted(&sheet, &figures, Paste::SkipsEmptyCells)
}

/// The sum or the average of two levels: in one column, in every figure's, or in the entry's too.
fn formulas(levels: &[Row], rng: &mut Rng) -> Row {
    let width = levels[0].len();
    let one = rng.usize(FIRST_FIGURE..width);
    let columns = rng.choice([one..one + 1, FIRST_FIGURE..width, ENTRY..width]);
    let is_an_average = rng.bool();
    let mut cells = vec![String::new(); width];
    cells[0] = pick(&LABELS, rng).into();
    for column in columns.unwrap() {
        let numbers = levels[..2].iter().map(|level| level[column].parse::<f64>());
        cells[column] = match numbers.sum::<Result<f64, _>>() {
            Ok(sum) if is_an_average => (sum / 2.0).to_string(),
            Ok(sum) => sum.to_string(),
            Err(_) if is_an_average => "#DIV/0!".into(),
            Err(_) => "0".into(),
        };
    }
    cells
}

fn filled_down(level: &Row) -> Row {
    let mut cells = level.clone();
    for cell in &mut cells[FIRST_FIGURE..] {
        if let Ok(number) = cell.parse::<f64>() {
            *cell = (number + 1.0).to_string();
        }
    }
    cells
}

/// Shows each figure with these decimals and this mark.
fn format(sheet: &mut Sheet, decimals: usize, mark: &str) {
    for cell in sheet
        .rows
        .iter_mut()
        .flat_map(|cells| &mut cells[FIRST_FIGURE..])
    {
        if let Ok(number) = cell.parse::<f64>() {
            *cell = format!("{number:.decimals$}").replace('.', mark);
        }
    }
}

fn refresh(game: &Game, paste: Paste, rng: &mut Rng) -> Refresh {
    let mut before = levels_with_figures(game, rng);
    let levels = before.rows.split_off(1);
    let mut kinds = vec![Kind::Header];
    for level in &levels {
        let mut edited = level.clone();
        match rng.u32(..5) {
            0 => edited[ENTRY] = pick(game.entries, rng).into(),
            1 => edited[ENTRY] = "TBD".into(),
            2 => edited[..FIRST_FIGURE].fill(String::new()),
            _ => {}
        }
        before.rows.push(edited);
        kinds.push(Kind::Level);
        let (cells, kind) = match rng.u32(..12) {
            0 => (filled_down(level), Kind::FilledDown),
            1 => (level.clone(), Kind::Level),
            2..5 => (formulas(&levels, rng), Kind::Formulas),
            _ => continue,
        };
        before.rows.push(cells);
        kinds.push(kind);
    }
    before
        .rows
        .extend([levels[0].clone(), formulas(&levels, rng)]);
    kinds.extend([Kind::Level, Kind::Formulas]);
    square(&mut before);
    if rng.bool() {
        format(&mut before, rng.usize(4..18), pick(&[".", ","], rng));
    }

    let outcome = run(&format!("{} --beside", game.args), before.text());
    Refresh {
        after: pasted(&before, &outcome.out, paste),
        before,
        kinds,
        paste,
        status: outcome.status,
        args: game.args,
    }
}

fn refreshes(seed: u64) -> Vec<Refresh> {
    let mut rng = Rng::with_seed(seed);
    let mut refreshes = Vec::new();
    for game in &GAMES {
        for paste in [Paste::SkipsEmptyCells, Paste::WritesEveryCell].repeat(60) {
            refreshes.push(refresh(game, paste, &mut rng));
        }
    }
    refreshes
}

#[test]
fn no_formula_is_covered() {
    let mut in_mid_table = 0;
    for refresh in refreshes(52) {
        let last = refresh.kinds.len() - 1;
        for (index, &kind) in refresh.kinds.iter().enumerate() {
            let is_safe = index == last || refresh.paste == Paste::SkipsEmptyCells;
            if kind == Kind::Formulas && is_safe {
                let (old, new) = (&refresh.before.rows[index], &refresh.after.rows[index]);
                assert_eq!(new, old, "{}", refresh.before.text());
                in_mid_table += u32::from(index < last);
            }
        }
    }
    assert!(in_mid_table > 50, "{in_mid_table}");
}

#[test]
fn no_level_keeps_an_old_figure_with_status_0() {
    let mut refused = 0;
    let mut with_status_0 = 0;
    for refresh in refreshes(53) {
        let (_, fresh) = refresh.before.fresh_figures(refresh.args);
        for (index, &kind) in refresh.kinds.iter().enumerate() {
            let cells = &refresh.after.rows[index][FIRST_FIGURE..];
            let is_fresh = cells.iter().enumerate().all(|(figure, cell)| {
                let wanted = fresh[index].as_ref().map_or("", |row| &row[1 + figure]);
                cell.trim() == wanted
            });
            if kind == Kind::FilledDown && !is_fresh {
                assert_eq!(refresh.status, Some(1), "{}", refresh.before.text());
                refused += 1;
            } else if kind == Kind::Level {
                assert!(is_fresh, "row {index} of\n{}", refresh.before.text());
            }
        }
        with_status_0 += u32::from(refresh.status == Some(0));
    }
    assert!(
        refused > 20 && with_status_0 > 80,
        "{refused}, {with_status_0}"
    );
}
