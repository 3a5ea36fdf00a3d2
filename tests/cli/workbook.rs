//! `pairodds workbook`, read back with no spreadsheet: its tables, its stored results and its file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use calamine::{Data, Reader, Xlsx, open_workbook};
use pairodds::memory::Board;

use crate::seeded_sheets::cells_of;
use crate::{Outcome, command, empty_folder, finish, run};

/// A row's cells, by the names above them. A number is spelled as `f64` displays it.
pub type Row = BTreeMap<String, String>;

pub const PAGE: &str = include_str!("../../src/docs/workbook.md");
const TYPED_COLUMNS: [&str; 4] = ["level", "grid or pairs", "move limit", "lives"];

/// A workbook's flags, and what they choose.
struct Choice {
    flags: &'static str,
    players: &'static [u32],
    pass: Option<u32>,
}

const CHOICES: [Choice; 2] = [
    Choice {
        flags: "",
        players: &[2, 4, 7],
        pass: None,
    },
    Choice {
        flags: "--pass 95 --remember 200 --remember 0 --remember 12",
        players: &[0, 12, 200],
        pass: Some(95),
    },
];

fn run_in(folder: &Path, args: &str) -> Outcome {
    finish(command(args).current_dir(folder).spawn().unwrap(), b"")
}

/// Writes a workbook into a folder of this name.
pub fn new_workbook(name: &str, flags: &str) -> PathBuf {
    let folder = empty_folder(&format!("workbook-{name}"));
    let out = run_in(&folder, &format!("workbook levels.xlsx {flags}")).success();
    assert_eq!(out, "");
    folder.join("levels.xlsx")
}

fn open(file: &Path) -> Xlsx<std::io::BufReader<File>> {
    open_workbook(file).unwrap()
}

pub fn rows_of(file: &Path, tab: &str) -> Vec<Row> {
    let cells = open(file).worksheet_range(tab).unwrap();
    let names = cells.headers().unwrap();
    let mut rows = Vec::new();
    for cells in cells.rows().skip(1) {
        let mut row = Row::new();
        for (name, cell) in names.iter().zip(cells) {
            if let (Data::String(text), false) = (cell, TYPED_COLUMNS.contains(&name.as_str())) {
                assert!(text.parse::<f64>().is_err(), "{name} has a number as text");
            }
            row.insert(name.clone(), cell.to_string());
        }
        rows.push(row);
    }
    rows
}

/// The formulas of `levels`, from E2 on.
pub fn formulas_of(file: &Path) -> Vec<Vec<String>> {
    let formulas = open(file).worksheet_formula("levels").unwrap();
    assert_eq!(formulas.start(), Some((1, 4)));
    formulas.rows().map(<[String]>::to_vec).collect()
}

/// The figures that `batch` gives each size, move limit and lives, as the workbook names and spells them.
pub fn figures_of_batch(levels: &[[String; 3]], flags: &str) -> Vec<Row> {
    let batch = |sheet: String, columns: &str| -> Vec<Row> {
        let args = format!("batch memory --stars {columns} {flags}");
        let rows = cells_of(&run(&args, sheet).answers(), b',');
        let row = |cells: &Vec<String>| rows[0].iter().cloned().zip(cells.clone()).collect();
        rows[1..].iter().map(row).collect()
    };
    let lines: Vec<String> = levels.iter().map(|level| level.join(",")).collect();
    let sheet = format!("pairs,limit,lives\n{}", lines.join("\n"));
    let with_both_limits = batch(sheet, "--column moves=limit --column lives=lives");

    // The workbook has one verdict, for the tighter limit.
    let mut sheet = String::from("pairs,tighter\n");
    for row in &with_both_limits {
        sheet += &format!("{},{}\n", row["pairs"], row["moves_allowed"]);
    }
    let mut rows = batch(sheet, "--column moves=tighter");
    for row in &mut rows {
        row.remove("line");
        let verdict = row.remove("needs_tighter").unwrap();
        row.insert("needs".into(), verdict);
        let has_a_limit = !row["moves_allowed"].is_empty();
        for (name, cell) in row {
            if let Ok(number) = cell.parse::<f64>() {
                *cell = number.to_string();
            } else if cell.is_empty() && (has_a_limit || !depends_on_the_limit(name)) {
                *cell = "n/a".into();
            }
        }
    }
    rows
}

pub fn depends_on_the_limit(name: &str) -> bool {
    ["moves_allowed", "needs", "chance"].contains(&name) || name.starts_with("at_least_")
}

pub fn without_the_typed_cells(mut row: Row) -> Row {
    row.retain(|name, _| !TYPED_COLUMNS.contains(&name.as_str()));
    row
}

fn stored(figure: Option<impl ToString>) -> String {
    figure.map_or("n/a".into(), |figure| figure.to_string())
}

fn perfect_chance(board: Board, moves: u32) -> Option<f64> {
    match moves {
        _ if moves < board.pairs() => Some(0.0),
        _ if moves >= 2 * board.pairs() - 1 => Some(1.0),
        _ => Some(board.chance_within(moves).ok()?.to_f64()),
    }
}

fn move_limit(board: Board, percent: u32, faces: u32) -> Option<u32> {
    // Past ten faces there are limits only for a player who has a face for every pair.
    if faces > 10 && board.pairs() <= faces.min(50) {
        let share = Some(f64::from(percent) / 100.0);
        return (0..).find(|&moves| perfect_chance(board, moves) >= share);
    }
    board.move_limit(percent, faces).ok()
}

fn chance_of_a_player(board: Board, moves: u32, faces: u32) -> Option<f64> {
    if faces >= board.pairs() || moves < board.pairs() {
        return perfect_chance(board, moves);
    }
    let mut steps_met = 0;
    for step in 1..20 {
        steps_met += u32::from(board.move_limit(5 * step, faces).ok()? <= moves);
    }
    Some(f64::from(5 * steps_met) / 100.0)
}

fn verdict(board: Board, moves: u32, percent: u32) -> Option<String> {
    if moves < board.pairs() {
        return Some("impossible".into());
    }
    if board.chance_within(moves).ok()?.billionths() < percent * 10_000_000 {
        return Some("luck".into());
    }
    let limits = (0..=10).map(|faces| board.move_limit(percent, faces).ok());
    let limits: Vec<u32> = limits.collect::<Option<_>>()?;
    Some(match limits.iter().position(|&limit| limit <= moves) {
        Some(1) => "1 face".into(),
        Some(faces) => format!("{faces} faces"),
        None => "over 10 faces".into(),
    })
}

#[test]
fn the_tab_boards_has_the_librarys_figures_for_every_board() {
    for choice in CHOICES {
        let rows = rows_of(&new_workbook("boards", choice.flags), "boards");
        assert_eq!(rows.len(), 1250);
        for (board, row) in Board::all().zip(rows) {
            let mut wanted = Row::from([
                ("pairs".into(), board.pairs().to_string()),
                ("fewest_moves".into(), board.fewest_moves().to_string()),
                ("most_moves".into(), board.most_moves().to_string()),
            ]);
            let mean = board.expected_moves().to_f64();
            wanted.insert("expected_moves".into(), mean.to_string());
            for (index, name) in ["three_stars", "two_stars", "one_star"].iter().enumerate() {
                let limit = board.star_limits().ok().map(|limits| limits[index]);
                wanted.insert(name.to_string(), stored(limit));
            }
            for &faces in choice.players {
                let mean = board.expected_moves_remembering(faces).ok();
                wanted.insert(format!("remembering_{faces}"), stored(mean.map(f64::from)));
                if let Some(percent) = choice.pass {
                    let limit = move_limit(board, percent, faces);
                    wanted.insert(format!("limit_{faces}"), stored(limit));
                }
            }
            assert_eq!(row, wanted);
        }
    }
}

/// The verdict, and then each player's chance, the perfect one's first.
type AtALimit = (Option<String>, Vec<Option<f64>>);

fn stored_at_a_step(row: &Row, choice: &Choice) -> AtALimit {
    let cell = |name: &str| Some(row[name].clone()).filter(|cell| cell != "n/a");
    let chance = |name: &str| cell(name).map(|cell| cell.parse().unwrap());
    let mut chances = vec![chance("chance")];
    for faces in choice.players {
        chances.push(chance(&format!("at_least_{faces}")));
    }
    (cell("needs"), chances)
}

fn in_the_library(board: Board, moves: u32, choice: &Choice) -> AtALimit {
    let mut chances = vec![perfect_chance(board, moves)];
    for &faces in choice.players {
        chances.push(chance_of_a_player(board, moves, faces));
    }
    (verdict(board, moves, choice.pass.unwrap_or(80)), chances)
}

#[test]
fn a_lookup_in_the_tab_limits_gives_the_librarys_figures_for_every_limit() {
    for choice in CHOICES {
        let rows = rows_of(&new_workbook("limits", choice.flags), "limits");
        let mut steps: Vec<(u32, AtALimit)> = Vec::new();
        for row in &rows {
            let [key, pairs, moves] = ["key", "pairs", "moves"].map(|name| &row[name]);
            assert_eq!(*key, format!("{pairs}{moves:0>4}"));
            steps.push((key.parse().unwrap(), stored_at_a_step(row, &choice)));
        }
        for two in steps.windows(2) {
            let starts_a_board = two[1].0 % 10_000 == 0;
            assert!(two[0].0 < two[1].0 && (starts_a_board || two[0].1 != two[1].1));
        }

        let look_up = |key| &steps[steps.partition_point(|step| step.0 <= key) - 1];
        for board in Board::all() {
            let first_key = board.pairs() * 10_000;
            let last_step = look_up(first_key + 9_999).0 - first_key;
            // No figure falls as the limit rises, so one that is right at both ends of the rest is right.
            for moves in (0..=last_step).chain([9_999]) {
                let wanted = in_the_library(board, moves, &choice);
                assert_eq!(look_up(first_key + moves).1, wanted, "{board:?}, {moves}");
            }
            let at_the_most = in_the_library(board, 9_999, &choice);
            assert_eq!(in_the_library(board, u32::MAX, &choice), at_the_most);
        }
    }
}

#[test]
fn the_samples_store_the_figures_of_batch_and_the_other_rows_an_empty_text() {
    for Choice { flags, .. } in CHOICES {
        let rows = rows_of(&new_workbook("samples", flags), "levels");
        assert_eq!(rows.len(), 500);
        let (samples, others) = rows.split_at(3);
        let typed = |row: &Row| [1, 2, 3].map(|index| row[TYPED_COLUMNS[index]].clone());
        let typed: Vec<[String; 3]> = samples.iter().map(typed).collect();
        let stored = samples.iter().cloned().map(without_the_typed_cells);
        assert_eq!(stored.collect::<Vec<_>>(), figures_of_batch(&typed, flags));
        assert!(others.iter().flat_map(Row::values).all(String::is_empty));
    }
}

#[test]
fn the_manual_shows_the_samples() {
    let names = [&TYPED_COLUMNS[..], &["pairs", "moves_allowed", "needs"]].concat();
    for row in &rows_of(&new_workbook("shown", ""), "levels")[..3] {
        let cells: Vec<&str> = names.iter().map(|&name| row[name].as_str()).collect();
        let line = format!("| {} |", cells.join(" | ")).replace("  ", " ");
        assert!(PAGE.contains(&line), "{line}");
    }
}

#[test]
fn each_figure_is_one_lookup_by_its_own_rows_pairs_and_moves() {
    let file = new_workbook("lookups", "--pass 80");
    let rows = formulas_of(&file);
    assert_eq!((rows.len(), rows[0].len()), (500, 19));
    for formula in &rows[0][2..] {
        assert_eq!(formula.matches("VLOOKUP(").count(), 1, "{formula}");
        let others = formula.replace("$E2", "").replace("$F2", "");
        let (before_the_table, _) = others.split_once('!').unwrap();
        assert!(!before_the_table.contains('$'), "{formula}");
    }
    // A reference to one typed cell would follow it, if it were cut and pasted into another row.
    for typed_cell in ["B2", "C2", "D2"] {
        assert!(!rows[0].concat().contains(typed_cell));
    }
    for (number, formulas) in (2..).zip(&rows) {
        for (formula, of_row_2) in formulas.iter().zip(&rows[0]) {
            let mut filled_down = of_row_2.clone();
            for column in ["$E", "$F"] {
                filled_down =
                    filled_down.replace(&format!("{column}2"), &format!("{column}{number}"));
            }
            assert_eq!(*formula, filled_down);
        }
    }
    for table in ["boards", "limits"] {
        assert!(open(&file).worksheet_formula(table).unwrap().is_empty());
    }
}

#[test]
fn it_protects_its_tables_explains_each_header_and_says_what_made_it() {
    let file = new_workbook("notes", "--remember 3 --pass 90");
    let mut parts = zip::ZipArchive::new(File::open(&file).unwrap()).unwrap();
    let mut part = |name: &str| read_to_string(parts.by_name(name).unwrap()).unwrap();
    assert_eq!(open(&file).sheet_names(), ["levels", "boards", "limits"]);
    for (number, tab) in [(1, "levels"), (2, "boards"), (3, "limits")] {
        let cells = part(&format!("xl/worksheets/sheet{number}.xml"));
        assert_eq!(cells.contains("<sheetProtection "), tab != "levels");
        assert!(cells.contains(r#"state="frozen""#) && !cells.contains("password"));
        let notes = part(&format!("xl/comments{number}.xml"));
        let columns = rows_of(&file, tab)[0].len();
        assert_eq!(notes.matches("<comment ").count(), columns, "{tab}");
    }
    let version = env!("CARGO_PKG_VERSION");
    let origin = format!("pairodds {version}, with: pairodds workbook --pass 90 --remember 3<");
    assert!(part("xl/comments1.xml").contains(&origin));
    assert!(part("docProps/core.xml").contains(&origin));
    assert!(fs::metadata(&file).unwrap().len() < 1_000_000);
}

#[test]
fn it_replaces_no_file() {
    let folder = empty_folder("workbook-existing");
    fs::write(folder.join("Levels.XLSX"), "tuned").unwrap();
    run_in(&folder, "workbook Levels.XLSX").failure(1, &["Levels.XLSX", "choose another name"]);
    assert_eq!(fs::read(folder.join("Levels.XLSX")).unwrap(), b"tuned");
}

#[test]
fn bad_usage_or_a_missing_folder_leaves_no_file() {
    let folder = empty_folder("workbook-refused");
    for name in ["levels", "levels.csv", "levels.xlsx.ods", "-"] {
        run_in(&folder, &format!("workbook {name}")).failure(2, &["must end in .xlsx"]);
    }
    for flags in ["--pass 81", "--remember -1", "--stars"] {
        run_in(&folder, &format!("workbook a.xlsx {flags}")).failure(2, &["error: "]);
    }
    run_in(&folder, "workbook missing/a.xlsx").failure(1, &["cannot write missing/a.xlsx"]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_no_file() {
    let folder = empty_folder("workbook-full");
    let with_little_room = "trap '' XFSZ; ulimit -f 8; pairodds workbook a.xlsx";
    let out = crate::manual::shell(with_little_room, &folder).failure(1, &[]);
    assert!(out.starts_with("error: cannot write a.xlsx"), "{out}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}
