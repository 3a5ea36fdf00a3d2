//! The loop of a designer in a spreadsheet, on seeded sheets: copy, run `--beside`, paste, edit, and
//! do it again.

use fastrand::Rng;

use crate::run;
use crate::seeded_sheets::{GAMES, LATER_NAMES, Row, Sheet, cells_of, pick, row};

const SUM: &str = "1234";

#[derive(Clone, Copy, PartialEq)]
pub enum Paste {
    /// As LibreOffice Calc does.
    SkipsEmptyCells,
    WritesEveryCell,
}

/// Every row is as wide as the widest, as in a spreadsheet's copy.
pub fn square(sheet: &mut Sheet) {
    let width = sheet.rows.iter().map(Vec::len).max().unwrap();
    for cells in &mut sheet.rows {
        cells.resize(width, String::new());
    }
}

/// At the first column of figures or, if there is none yet, right of the table.
pub fn pasted(sheet: &Sheet, figures: &str, paste: Paste) -> Sheet {
    let first = sheet.figure_columns().first().copied();
    let first = first.unwrap_or(sheet.header().len());
    let mut sheet = sheet.clone();
    for (index, new) in cells_of(figures, b'\t').into_iter().enumerate() {
        let cells = &mut sheet.rows[index];
        cells.resize(cells.len().max(first + new.len()), String::new());
        for (old, new) in cells[first..].iter_mut().zip(new) {
            if !new.is_empty() || paste == Paste::WritesEveryCell {
                *old = new;
            }
        }
    }
    square(&mut sheet);
    sheet
}

fn is_a_total(cells: &Row) -> bool {
    cells[0] == "Total"
}

/// Adds a last row that sums each figure, and the empty line that some clipboard programs add.
fn add_the_sums(sheet: &mut Sheet) {
    let mut sums = row(&["Total"]);
    sums.resize(sheet.header().len(), String::new());
    for column in sheet.figure_columns() {
        sums[column] = SUM.into();
    }
    sheet.rows.extend([sums, row(&[""])]);
    square(sheet);
}

fn delete_a_figure(sheet: &mut Sheet, rng: &mut Rng) {
    let column = rng.choice(sheet.figure_columns()).unwrap();
    for cells in &mut sheet.rows {
        cells.remove(column);
    }
}

/// Calls `check` with each sheet before and after a paste that refreshes it, and with the flags.
fn for_each_refresh(seed: u64, mut check: impl FnMut(&Sheet, &Sheet, &str)) {
    let mut rng = Rng::with_seed(seed);
    let mut stopped = 0;
    for game in &GAMES {
        for paste in [Paste::SkipsEmptyCells, Paste::WritesEveryCell].repeat(25) {
            let mut sheet = Sheet::new(game, b'\t', &mut rng);
            square(&mut sheet);
            let first = run(&format!("{} --beside", game.args[0]), sheet.text());
            sheet = pasted(&sheet, &first.out, paste);

            sheet.edit(game, &mut rng);
            square(&mut sheet);
            if rng.u32(..4) == 0 {
                delete_a_figure(&mut sheet, &mut rng);
            }
            match rng.u32(..4) {
                0 => sheet.add_a_column_at(sheet.header().len(), LATER_NAMES[0], || "keep"),
                1 => sheet.add_a_column(LATER_NAMES[1], &mut rng),
                _ => {}
            }
            add_the_sums(&mut sheet);

            let args = pick(&game.args, &mut rng);
            let refresh = run(&format!("{args} --beside"), sheet.text());
            let columns = sheet.appended(args).figure_columns();
            if columns.windows(2).all(|two| two[1] == two[0] + 1) {
                assert_eq!(refresh.status, run(args, sheet.text()).status);
                check(&sheet, &pasted(&sheet, &refresh.out, paste), args);
            } else {
                assert_eq!(refresh.failure(1, &["left of the figures"]), "");
                stopped += 1;
            }
        }
    }
    assert!((20..70).contains(&stopped), "{stopped}");
}

#[test]
fn a_paste_leaves_no_old_figure_beside_a_level() {
    let mut emptied = 0;
    for_each_refresh(48, |before, after, args| {
        let (names, figures) = before.fresh_figures(args);
        for (index, cells) in after.rows.iter().enumerate().skip(after.top) {
            if cells == after.header() || is_a_total(cells) {
                continue;
            }
            for column in after.figure_columns() {
                let name = &after.header()[column]["odds.".len()..];
                let wanted = match (names.iter().position(|own| own == name), &figures[index]) {
                    (Some(figure), Some(figures)) => &figures[figure],
                    _ => "",
                };
                assert_eq!(cells[column].trim(), wanted, "{name} of\n{}", before.text());
                let old = before.rows[index].get(column).map_or("", |old| old.trim());
                emptied += u32::from(wanted.is_empty() && !old.is_empty());
            }
        }
    });
    assert!(emptied > 200, "{emptied}");
}

#[test]
fn a_paste_changes_no_column_of_the_users_and_no_sum_under_the_table() {
    for_each_refresh(49, |before, after, _| {
        let figures = before.figure_columns();
        let sums = before.rows.len() - 2;
        for (index, (old, new)) in before.rows.iter().zip(&after.rows).enumerate() {
            for column in 0..old.len() {
                if !figures.contains(&column) || index >= sums {
                    assert_eq!(new[column], old[column], "{}", before.text());
                }
            }
        }
    });
}

#[test]
fn beside_writes_the_odds_columns_of_append() {
    let mut rng = Rng::with_seed(43);
    for game in &GAMES {
        for separator in b",;\t".repeat(15) {
            let args = pick(&game.args, &mut rng);
            let typed = Sheet::new(game, separator, &mut rng);
            let mut edited = typed.appended(args);
            edited.edit(game, &mut rng);
            for (sheet, args) in [(typed, args), (edited, pick(&game.args, &mut rng))] {
                let beside = run(&format!("{args} --beside"), sheet.text());
                if has_a_title_above_the_figures(&sheet, args) {
                    assert_eq!(beside.failure(1, &["from the header down"]), "");
                    continue;
                }
                let written = cells_of(&beside.out, b'\t');
                assert_eq!(written, odds_of(&sheet, args), "{}", sheet.text());
                assert_eq!(beside.status, run(args, sheet.text()).status);
            }
        }
    }
}

fn has_a_title_above_the_figures(sheet: &Sheet, args: &str) -> bool {
    let first = sheet.appended(args).figure_columns()[0];
    let title = &sheet.rows[..sheet.top];
    title.iter().any(|cells| cells.len() > first)
}

/// What `--append` has in its own columns, as far as the table's end, and with spaces for no figure.
fn odds_of(sheet: &Sheet, args: &str) -> Vec<Row> {
    let back = sheet.appended(args);
    // A total with a cell too many is a bad row.
    let is_a_total = |cells: &Row| is_a_total(cells) && cells.len() <= sheet.header().len();
    let is_past_the_end = |cells: &Row| is_a_total(cells) || cells.concat().is_empty();
    let last = sheet.rows.iter().rposition(|cells| !is_past_the_end(cells));
    let mut rows = Vec::new();
    for index in 0..=last.unwrap() {
        let gets_spaces = index > sheet.top && !is_a_total(&sheet.rows[index]);
        let cell = |&column: &usize| match back.rows[index].get(column) {
            Some(cell) if !cell.is_empty() => cell.clone(),
            _ if gets_spaces => " ".into(),
            _ => String::new(),
        };
        rows.push(back.figure_columns().iter().map(cell).collect());
    }
    rows
}
