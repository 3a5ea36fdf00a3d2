//! `pairodds export`: the tables as CSV. No field ever needs quoting.
//!
//! Each function gives a table's lines, with the names of its columns first.

use pairodds::chiitoitsu::{self, MAX_POSITION_DRAWS, Shape, Wait};
use pairodds::memory::{self, Board, MAX_LIMIT_FACES};
use pairodds::{Expectation, Fraction};

use crate::args::ExportedTable;
use crate::own_words::STAR_COLUMNS;
use crate::percents::STORED_PERCENTS;

const MOVES: &str = "expected_moves,expected_moves_bits";
const DRAWS: &str = "expected_draws,expected_draws_bits,numerator,denominator,modular_draws";

pub fn text(table: ExportedTable) -> String {
    let lines = match table {
        ExportedTable::MemoryBoards => memory_boards(),
        ExportedTable::MemoryChances => memory_chances(),
        ExportedTable::MemoryPositions => memory_positions(),
        ExportedTable::MemoryForgetful => memory_forgetful(),
        ExportedTable::MemoryMoveLimits => memory_move_limits(),
        ExportedTable::MemoryStars => memory_stars(),
        ExportedTable::ChiitoitsuShapes => chiitoitsu_shapes(),
        ExportedTable::ChiitoitsuChances => chiitoitsu_chances(),
        ExportedTable::ChiitoitsuPositions => chiitoitsu_positions(),
        ExportedTable::ChiitoitsuPositionChances => chiitoitsu_position_chances(),
        ExportedTable::ChiitoitsuWaits => chiitoitsu_waits(),
    };
    lines.join("\n") + "\n"
}

fn memory_boards() -> Vec<String> {
    let mut lines = vec![format!("pairs,{MOVES}")];
    for board in Board::all() {
        let mean = mean_cells(board.expected_moves());
        lines.push(format!("{},{mean}", board.pairs()));
    }
    lines
}

fn memory_chances() -> Vec<String> {
    let mut lines = vec!["pairs,moves,billionths".into()];
    for board in Board::all() {
        for moves in board.fewest_moves()..=board.most_moves() {
            if let Ok(chance) = board.chance_within(moves) {
                lines.push(format!("{},{moves},{}", board.pairs(), chance.billionths()));
            }
        }
    }
    lines
}

fn memory_positions() -> Vec<String> {
    let mut lines = vec![format!("pairs_left,known_singles,{MOVES}")];
    for position in memory::Position::all() {
        let key = format!("{},{}", position.pairs_left(), position.known_singles());
        lines.push(format!("{key},{}", mean_cells(position.expected_moves())));
    }
    lines
}

fn memory_forgetful() -> Vec<String> {
    let mut lines = vec![format!("pairs,faces,{MOVES}")];
    for board in Board::all() {
        for faces in 0..=board.pairs() {
            if let Ok(mean) = board.expected_moves_remembering(faces) {
                lines.push(format!("{},{faces},{}", board.pairs(), mean_cells(mean)));
            }
        }
    }
    lines
}

fn memory_move_limits() -> Vec<String> {
    let mut lines = vec!["pairs,faces,percent,moves".into()];
    for board in Board::all() {
        for faces in 0..=MAX_LIMIT_FACES {
            for percent in STORED_PERCENTS {
                if let Ok(moves) = board.move_limit(percent, faces) {
                    lines.push(format!("{},{faces},{percent},{moves}", board.pairs()));
                }
            }
        }
    }
    lines
}

fn memory_stars() -> Vec<String> {
    let mut lines = vec![format!("pairs,{}", STAR_COLUMNS.join(","))];
    for board in Board::all() {
        if let Ok([three, two, one]) = board.star_limits() {
            lines.push(format!("{},{three},{two},{one}", board.pairs()));
        }
    }
    lines
}

fn chiitoitsu_shapes() -> Vec<String> {
    let mut lines = vec![format!("pairs,singles,spares,shanten,{DRAWS}")];
    for shape in Shape::all() {
        let key = shape_cells(shape);
        let mean = draws_cells(
            shape.expected_draws(),
            shape.exact_draws(),
            shape.modular_draws(),
        );
        lines.push(format!(
            "{key},{},{},{mean}",
            shape.spares(),
            shape.shanten()
        ));
    }
    lines
}

fn chiitoitsu_chances() -> Vec<String> {
    let mut lines = vec!["pairs,singles,draws,billionths".into()];
    for shape in Shape::all() {
        let key = shape_cells(shape);
        for draws in shape.fewest_draws()..=shape.most_draws() {
            let chance = shape.chance_within(draws);
            lines.push(format!("{key},{draws},{}", chance.billionths()));
        }
    }
    lines
}

fn chiitoitsu_positions() -> Vec<String> {
    let mut lines = vec![format!("pairs,singles,unseen,{DRAWS}")];
    for position in chiitoitsu::Position::all() {
        let mean = draws_cells(
            position.expected_draws(),
            position.exact_draws(),
            position.modular_draws(),
        );
        lines.push(format!("{},{mean}", position_cells(position)));
    }
    lines
}

fn chiitoitsu_position_chances() -> Vec<String> {
    let mut lines = vec!["pairs,singles,unseen,draws,billionths".into()];
    for position in chiitoitsu::Position::all() {
        let key = position_cells(position);
        for draws in 1..=MAX_POSITION_DRAWS {
            if let Ok(chance) = position.chance_within(draws) {
                lines.push(format!("{key},{draws},{}", chance.billionths()));
            }
        }
    }
    lines
}

fn chiitoitsu_waits() -> Vec<String> {
    let mut lines = vec!["copies,unseen,draws,billionths".into()];
    for wait in Wait::all() {
        let key = format!("{},{}", wait.copies(), wait.unseen());
        for draws in 1..=MAX_POSITION_DRAWS {
            if let Ok(chance) = wait.chance_within(draws) {
                lines.push(format!("{key},{draws},{}", chance.billionths()));
            }
        }
    }
    lines
}

fn shape_cells(shape: Shape) -> String {
    format!("{},{}", shape.pairs(), shape.singles())
}

fn position_cells(position: chiitoitsu::Position) -> String {
    format!("{},{}", shape_cells(position.shape()), position.unseen())
}

fn mean_cells(mean: Expectation) -> String {
    format!("{mean},{:#018x}", mean.to_bits())
}

/// The fraction takes two columns, because a spreadsheet reads `8/3` as a date.
fn draws_cells(mean: Expectation, exact: Fraction, residue: u32) -> String {
    let fraction = format!("{},{}", exact.numerator(), exact.denominator());
    format!("{},{fraction},{residue}", mean_cells(mean))
}
