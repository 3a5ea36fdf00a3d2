//! The workbook's formulas, as Gnumeric calculates them. `.ci/run` installs it, and runs these tests.

use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;

use crate::blocks;
use crate::workbook::{
    PAGE, Row, depends_on_the_limit, figures_of_batch, new_workbook, rows_of,
    without_the_typed_cells,
};

/// What is typed for a level: its size, its move limit and its lives.
type Level = [String; 3];

/// Types the levels from row 2 down, and then any other cells, as `A1=text`. Gives the file that is saved.
fn with_levels(file: &Path, levels: &[Level], other_cells: &[String]) -> PathBuf {
    let saved = file.with_file_name("typed.xlsx");
    let mut gnumeric = Command::new("ssconvert");
    gnumeric.env("LC_ALL", "C.UTF-8");
    for (number, level) in (2..).zip(levels) {
        for (column, cell) in ["B", "C", "D"].into_iter().zip(level) {
            gnumeric.args(["--set", &format!("{column}{number}={cell}")]);
        }
    }
    for cell in other_cells {
        gnumeric.args(["--set", cell]);
    }
    let output = gnumeric.arg("--recalc").arg(file).arg(&saved).output();
    let output = output.expect("these tests need Gnumeric's ssconvert");
    assert!(output.status.success(), "{output:?}");
    saved
}

/// What the formulas give for each level.
fn figures_of_gnumeric(file: &Path, levels: &[Level]) -> Vec<Row> {
    let mut rows = rows_of(&with_levels(file, levels, &[]), "levels");
    let rest = rows.split_off(levels.len());
    assert!(rest.iter().flat_map(Row::values).all(String::is_empty));
    rows.into_iter().map(without_the_typed_cells).collect()
}

fn size_of(pairs: u32, rng: &mut Rng) -> String {
    let cards = 2 * pairs;
    let sides: Vec<u32> = (1..=cards).filter(|side| cards % side == 0).collect();
    let rows = rng.choice(sides).unwrap();
    match rng.choice(["", "x", " X ", "×"]).unwrap() {
        "" => pairs.to_string(),
        sign => format!("{rows}{sign}{}", cards / rows),
    }
}

/// Levels on both sides of seeded steps, with either limit or both. A fifth are past the stars, and
/// a fifth past the chances.
fn seeded_levels(file: &Path, rng: &mut Rng) -> Vec<Level> {
    let mut steps: Vec<[u32; 2]> = Vec::new();
    for row in rows_of(file, "limits") {
        steps.push(["pairs", "moves"].map(|name| row[name].parse().unwrap()));
    }
    steps.retain(|&[_, moves]| moves > 1);

    let mut boards = vec![2, 50, 51, 128, 129, 1250];
    while boards.len() < 250 {
        let range = rng.choice([2..=10, 2..=50, 2..=50, 51..=128, 129..=1250]);
        boards.push(rng.u32(range.unwrap()));
    }
    let mut levels = Vec::new();
    for pairs in boards {
        let of_the_board: Vec<_> = steps.iter().filter(|step| step[0] == pairs).collect();
        let &[_, step] = rng.choice(of_the_board).unwrap();
        for moves in [step - 1, step] {
            let lives_for = |moves: u32| (moves + 1 - pairs).to_string();
            let looser = moves.max(pairs) + rng.u32(..3);
            let [limit, lives] = match rng.u32(..4) {
                0 if moves >= pairs => [String::new(), lives_for(moves)],
                1 if moves >= pairs => [looser.to_string(), lives_for(moves)],
                2 => [moves.to_string(), lives_for(looser)],
                _ => [moves.to_string(), String::new()],
            };
            levels.push([size_of(pairs, rng), limit, lives]);
        }
    }
    levels
}

#[test]
#[ignore = "needs Gnumeric"]
fn each_formula_gives_the_figure_of_batch_on_both_sides_of_a_step() {
    let mut rng = Rng::with_seed(57);
    for flags in [
        "",
        "--pass 95",
        "--pass 5 --remember 0 --remember 10 --remember 12 --remember 200",
    ] {
        let file = new_workbook("steps", flags);
        let levels = seeded_levels(&file, &mut rng);
        let calculated = figures_of_gnumeric(&file, &levels);
        let wanted = figures_of_batch(&levels, flags);
        assert_eq!((calculated.len(), wanted.len()), (500, 500));
        for ((level, calculated), wanted) in levels.iter().zip(calculated).zip(wanted) {
            assert_eq!(calculated, wanted, "{level:?} with {flags:?}");
        }
    }
}

#[test]
#[ignore = "needs Gnumeric"]
fn a_cell_is_read_as_it_is_meant() {
    let [misses, flips] = ["=E2+5", "=27/2"];
    assert!(PAGE.contains(misses) && PAGE.contains(flips));
    let (typed, meant): (Vec<Level>, Vec<Level>) = [
        (["4x4", misses, ""], ["8", "13", ""]),
        (["4x4", flips, ""], ["8", "13", ""]),
        (["4x4", "13", ""], ["8", "13", ""]),
        (["4 X 4", "", "6"], ["8", "13", ""]),
        (["4×4", "-", "-"], ["8", "", ""]),
        (["8", "", ""], ["8", "", ""]),
        (["'8", "—", "6"], ["8", "13", ""]),
        ([" 4x4 ", "13", "--"], ["8", "13", ""]),
        (["1x2500", "–", "' "], ["1250", "", ""]),
        (["1x2", "1", ""], ["1", "1", ""]),
        (["4x4", "13.5", ""], ["8", "13", ""]),
        (["4x4", "", "=13/2"], ["8", "13", ""]),
        (["=4*4/2", "=1.15*100", ""], ["8", "115", ""]),
        // Without its cap, this key would be one of the next board's.
        (["4x4", "10008", ""], ["8", "10008", ""]),
        (["1250", "", "4000000000"], ["1250", "", "4000000000"]),
    ]
    .into_iter()
    .map(|(typed, meant)| (typed.map(String::from), meant.map(String::from)))
    .unzip();
    let calculated = figures_of_gnumeric(&new_workbook("meant", ""), &typed);
    let wanted = figures_of_batch(&meant, "");
    for ((level, calculated), wanted) in typed.iter().zip(calculated).zip(wanted) {
        assert_eq!(calculated, wanted, "{level:?}");
    }
}

#[test]
#[ignore = "needs Gnumeric"]
fn a_size_that_is_missing_or_no_board_has_no_figure() {
    let no_boards = [
        "TBD",
        "3x3",
        "4x?",
        "4x4 (2 blank)",
        "1251",
        "0",
        "8.5",
        "-8",
        "4x",
        "x4",
        "0x4",
        "4x4x2",
        "4.5x4",
        "'-4x-4",
        "1e1x2",
        "1 2x4",
        "50x52",
        "8 pairs",
        "*",
        "=1/0",
    ];
    let sizes = [&["", "' "][..], &no_boards].concat();
    let levels: Vec<Level> = sizes
        .iter()
        .map(|&size| [size, "20", "5"].map(String::from))
        .collect();
    let calculated = figures_of_gnumeric(&new_workbook("no-board", ""), &levels);
    for (size, mut row) in sizes.iter().zip(calculated) {
        let wanted = if no_boards.contains(size) {
            "no board"
        } else {
            ""
        };
        assert_eq!(row.remove("pairs").unwrap(), wanted, "{size}");
        assert!(row.values().all(String::is_empty), "{size}: {row:?}");
    }
}

#[test]
#[ignore = "needs Gnumeric"]
fn a_bad_limit_costs_only_the_chances_and_the_verdict() {
    let mut levels = Vec::new();
    for bad in ["TBD", "~20", "'20", "0", "0.5", "-3", "TRUE", "=1/0"] {
        for limits in [[bad, ""], ["", bad], [bad, "5"], ["20", bad]] {
            levels.push(["4x4", limits[0], limits[1]].map(String::from));
        }
    }
    let mut wanted = figures_of_batch(&[["8", "20", ""].map(String::from)], "").remove(0);
    for (name, cell) in &mut wanted {
        if depends_on_the_limit(name) {
            cell.clear();
        }
    }
    wanted.insert("moves_allowed".into(), "bad limit".into());
    let calculated = figures_of_gnumeric(&new_workbook("bad-limit", ""), &levels);
    for (level, calculated) in levels.iter().zip(calculated) {
        assert_eq!(calculated, wanted, "{level:?}");
    }
}

#[test]
#[ignore = "needs Gnumeric"]
fn the_manuals_two_formulas_work_as_printed() {
    let printed = blocks(PAGE, "excel")[0];
    let for_calc = printed.replace(',', ";").replace('!', ".");
    assert_eq!(blocks(PAGE, "calc"), [for_calc]);

    // The pairs and the move limit, and then the moves for three stars and the verdict.
    let cases = [
        ["18", "37", "37", "7 faces"],
        ["18", "36.5", "37", "8 faces"],
        ["18", "10017", "37", "0 faces"],
        ["51", "50", "n/a", "impossible"],
        ["18", "", "37", ""],
        ["18", "~20", "37", ""],
        ["18", "-3", "37", ""],
        ["18.5", "37", "#N/A", "#N/A"],
        ["1251", "37", "#N/A", "#N/A"],
        ["6x6", "37", "#N/A", "#N/A"],
        ["", "37", "#N/A", "#N/A"],
    ];
    let levels = cases.map(|[pairs, limit, ..]| [pairs, limit, ""].map(String::from));
    let mut cells = vec!["Y1=first".to_string(), "Z1=second".to_string()];
    for number in 2..2 + cases.len() {
        for (column, formula) in ["Y", "Z"].into_iter().zip(printed.lines()) {
            let filled_down = formula
                .replace("B2", &format!("B{number}"))
                .replace("C2", &format!("C{number}"));
            cells.push(format!("{column}{number}={filled_down}"));
        }
    }
    let saved = with_levels(&new_workbook("printed", ""), &levels, &cells);
    for (row, case) in rows_of(&saved, "levels").iter().zip(cases) {
        assert_eq!([&row["first"], &row["second"]], case[2..], "{case:?}");
    }
}
