//! `pairodds export`: the tables as CSV. No field ever needs quoting.

use std::fmt::Display;
use std::io::{self, Write};

use pairodds::chiitoitsu::{self, Shape, Wait};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Expectation, Fraction};

use super::limits;
use crate::args::Table;

const MOVES: &str = "expected_moves,expected_moves_bits";
const DRAWS: &str = "expected_draws,expected_draws_bits,numerator,denominator,modular_draws";

pub fn write(table: Table, out: &mut impl Write) -> io::Result<()> {
    match table {
        Table::MemoryBoards => {
            writeln!(out, "pairs,{MOVES}")?;
            for board in Board::all() {
                writeln!(out, "{},{}", board.pairs(), mean(board.expected_moves()))?;
            }
        }
        Table::MemoryChances => {
            writeln!(out, "pairs,moves,billionths")?;
            for board in Board::all() {
                let span = board.fewest_moves()..=board.most_moves();
                chances(board.pairs(), span, |n| board.chance_within(n).ok(), out)?;
            }
        }
        Table::MemoryPositions => {
            writeln!(out, "pairs_left,known_singles,{MOVES}")?;
            for position in memory::Position::all() {
                let (left, known) = (position.pairs_left(), position.known_singles());
                writeln!(out, "{left},{known},{}", mean(position.expected_moves()))?;
            }
        }
        Table::MemoryForgetful => {
            writeln!(out, "pairs,faces,{MOVES}")?;
            for board in Board::all() {
                for faces in 0..=board.pairs() {
                    let Ok(moves) = board.expected_moves_remembering(faces) else {
                        break;
                    };
                    writeln!(out, "{},{faces},{}", board.pairs(), mean(moves))?;
                }
            }
        }
        Table::MemoryMoveLimits => {
            writeln!(out, "pairs,faces,percent,moves")?;
            for board in Board::all() {
                for faces in 0..=memory::MAX_LIMIT_FACES {
                    for (percent, moves) in limits(board, faces) {
                        writeln!(out, "{},{faces},{percent},{moves}", board.pairs())?;
                    }
                }
            }
        }
        Table::ChiitoitsuShapes => {
            writeln!(out, "pairs,singles,spares,shanten,{DRAWS}")?;
            for s in Shape::all() {
                let draws = draws(s.expected_draws(), s.exact_draws(), s.modular_draws());
                writeln!(out, "{},{},{},{draws}", key(s), s.spares(), s.shanten())?;
            }
        }
        Table::ChiitoitsuChances => {
            writeln!(out, "pairs,singles,draws,billionths")?;
            for shape in Shape::all() {
                let span = shape.fewest_draws()..=shape.most_draws();
                chances(key(shape), span, |n| Some(shape.chance_within(n)), out)?;
            }
        }
        Table::ChiitoitsuPositions => {
            writeln!(out, "pairs,singles,unseen,{DRAWS}")?;
            for p in chiitoitsu::Position::all() {
                let draws = draws(p.expected_draws(), p.exact_draws(), p.modular_draws());
                writeln!(out, "{},{},{draws}", key(p.shape()), p.unseen())?;
            }
        }
        Table::ChiitoitsuPositionChances => {
            writeln!(out, "pairs,singles,unseen,draws,billionths")?;
            for p in chiitoitsu::Position::all() {
                let state = format!("{},{}", key(p.shape()), p.unseen());
                chances(state, 1.., |n| p.chance_within(n).ok(), out)?;
            }
        }
        Table::ChiitoitsuWaits => {
            writeln!(out, "copies,unseen,draws,billionths")?;
            for wait in Wait::all() {
                let state = format!("{},{}", wait.copies(), wait.unseen());
                chances(state, 1.., |n| wait.chance_within(n).ok(), out)?;
            }
        }
    }
    Ok(())
}

/// A row for each of the limits, as far as the table goes.
fn chances(
    state: impl Display,
    limits: impl Iterator<Item = u32>,
    within: impl Fn(u32) -> Option<Chance>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut rows = limits.map_while(|limit| Some((limit, within(limit)?.billionths())));
    rows.try_for_each(|(limit, billionths)| writeln!(out, "{state},{limit},{billionths}"))
}

fn key(shape: Shape) -> String {
    format!("{},{}", shape.pairs(), shape.singles())
}

fn mean(expected: Expectation) -> String {
    format!("{expected},{:#018x}", expected.to_bits())
}

/// The fraction takes two columns, because a spreadsheet reads `8/3` as a date.
fn draws(expected: Expectation, exact: Fraction, residue: u32) -> String {
    let (numerator, denominator) = (exact.numerator(), exact.denominator());
    format!("{},{numerator},{denominator},{residue}", mean(expected))
}
