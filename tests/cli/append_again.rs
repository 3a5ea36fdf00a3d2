//! The loop of a designer, on seeded sheets: append, add a column, edit, and append again.

use fastrand::Rng;

use crate::run;
use crate::seeded_sheets::{FORMULAS, GAMES, LATER_NAMES, Row, Sheet, pick};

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
