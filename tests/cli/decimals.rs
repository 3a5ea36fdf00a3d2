//! No spreadsheet reads a figure of `batch` as thousands, and `--decimal` chooses the mark.

use pairodds::chiitoitsu::{Position, Shape};

use crate::run;
use crate::seeded_sheets::cells_of;

/// Three singles with 90 tiles unseen take 29.575 draws.
const HAND: &str = "1122m3344p55s123z";

#[test]
fn the_mark_is_the_flags_or_else_that_of_the_sheet_that_comes_back() {
    for (flags, separator, wanted) in [
        ("", ',', ",29.5750,"),
        ("", ';', ",29.5750,"),
        ("--append", ',', ",29.5750,"),
        ("--append", ';', ";29,5750;"),
        ("--beside", '\t', "\t29.5750\t"),
        ("--beside", ';', "\t29,5750\t"),
        ("--decimal comma", ';', ",\"29,5750\","),
        ("--decimal comma --append", ',', ",\"29,5750\","),
        ("--decimal comma --beside", '\t', "\t29,5750\t"),
        ("--decimal point --append", ';', ";29.5750;"),
        ("--decimal point --beside", ';', "\t29.5750\t"),
    ] {
        let args = format!("batch chiitoitsu {flags}");
        let sheet = format!("hand{separator}unseen\n{HAND}{separator}90\n");
        let out = run(&args, sheet).success();
        assert!(out.contains(wanted), "{flags}: {out}");
        if flags.contains("--append") {
            assert_eq!(run(&args, &out).success(), out);
        }
    }
    run("batch memory --decimal dot", "").failure(2, &["point, comma"]);
}

#[test]
fn the_mark_changes_no_name_and_no_cell_of_the_users() {
    let args = "batch memory --append --decimal comma --column moves=max.";
    let out = run(args, "pairs\tmax.\tbonus\n1\t1.0\t1.250\n").answers();
    assert!(
        out.contains("\todds.needs_max.\n1\t1.0\t1.250\t1\t1\t1\t1,0\t"),
        "{out}"
    );
}

#[test]
fn no_figure_has_exactly_three_decimals_and_none_changes_its_value() {
    let mut hands = String::from("hand,unseen\n");
    let mut means = Vec::new();
    for position in
        Position::all().filter(|position| position.shape() == Shape::with_pairs(5).unwrap())
    {
        hands += &format!("{HAND},{}\n", position.unseen());
        means.push(position.expected_draws().to_f64());
    }
    let mut levels = String::from("pairs,limit\n");
    for pairs in 1..=20 {
        for moves in pairs..2 * pairs {
            levels += &format!("{pairs},{moves}\n");
        }
    }
    for (name, mark) in [("point", '.'), ("comma", ',')] {
        let figures = |args: &str, sheet| {
            let out = run(&format!("batch {args} --decimal {name}"), sheet).answers();
            cells_of(&out, b',').split_off(1)
        };
        let of_hands = figures("chiitoitsu", &hands);
        let of_levels = figures("memory --column moves=limit", &levels);
        let cells = [of_hands.concat(), of_levels.concat()].concat();
        let decimals = cells
            .iter()
            .filter_map(|cell| Some(cell.split_once(mark)?.1));
        assert!(decimals.clone().all(|digits| digits.len() != 3));
        assert!(
            decimals
                .filter(|digits| digits.len() == 4 && digits.ends_with('0'))
                .count()
                > 50
        );

        let written = of_hands
            .iter()
            .map(|row| row[8].replace(mark, ".").parse::<f64>());
        assert!(written.map(Result::unwrap).eq(means.iter().copied()));
    }
}
