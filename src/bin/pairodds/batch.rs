//! `pairodds batch`: the figures that a person wants for each hand or board, as CSV.
//!
//! No text of the user's is copied, so no field needs quoting, and none can be a formula.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use pairodds::chiitoitsu::{Position, Shape};
use pairodds::memory::Board;

use crate::args::Game;
use crate::failure::{Failure, Result};
use crate::input::{self, Boards, Hands, Purpose};
use crate::report::memory::USUAL_FACES;
use crate::turn::{Tiles, USUAL_DRAWS};

pub fn run(game: Game, file: &Path, out: &mut impl Write) -> Result<()> {
    match game {
        Game::Chiitoitsu => {
            let within = USUAL_DRAWS.map(|draws| format!(",within_{draws}")).concat();
            let header = format!(
                "line,hand,discards,pairs,singles,spares,shanten,unseen,expected_draws{within}"
            );
            // Formatting them is a third of a row's time, and there are at most a few thousand.
            let mut figures = HashMap::new();
            table::<Hands, _>(file, &header, out, |turn, out| {
                let discards = match turn.tiles {
                    Tiles::Thirteen(_) => None,
                    Tiles::Fourteen(hand) => Some(hand.best_discards()),
                };
                write!(out, ",{},{}", turn.tiles, cell(discards))?;
                let figures = figures.entry((turn.shape(), turn.unseen));
                out.write_all(figures.or_insert_with_key(hand_figures).as_bytes())
            })
        }
        Game::Memory => {
            let remembering = USUAL_FACES
                .map(|faces| format!(",remembering_{faces}"))
                .concat();
            let header = format!("line,pairs,fewest_moves,most_moves,expected_moves{remembering}");
            table::<Boards, _>(file, &header, out, board_cells)
        }
    }
}

/// A bad row is named and left empty, and fails the run only at its end.
fn table<G: input::Game, W: Write>(
    file: &Path,
    header: &str,
    out: &mut W,
    mut cells: impl FnMut(G::Entry, &mut W) -> io::Result<()>,
) -> Result<()> {
    let (mut rows, mut bad_rows) = (0_u64, 0_u64);
    input::read::<G, W>(file, Purpose::Batch, out, |row, entry, out| {
        if rows == 0 {
            writeln!(out, "{header}")?;
        }
        rows += 1;
        match entry {
            Ok(entry) => {
                write!(out, "{}", row.line)?;
                cells(entry, out)?;
            }
            Err(failure) => {
                bad_rows += 1;
                out.flush()?;
                failure.report();
                write!(
                    out,
                    "{}{}",
                    row.line,
                    ",".repeat(header.matches(',').count())
                )?;
            }
        }
        Ok(writeln!(out)?)
    })?;
    match bad_rows {
        0 => Ok(()),
        _ => Err(Failure::input(format_args!(
            "rows left empty: {bad_rows} of {rows}"
        ))),
    }
}

fn hand_figures(&(shape, unseen): &(Option<Shape>, u32)) -> String {
    let Some(shape) = shape else {
        // A win is no shape: it has seven pairs, and needs no draw.
        return format!(",7,0,0,-1,{unseen},0.0,1,1,1");
    };
    let counts = [
        shape.pairs(),
        shape.singles(),
        shape.spares(),
        shape.shanten(),
        unseen,
    ];
    let position = Position::new(shape, unseen).ok();
    let chances = USUAL_DRAWS.map(|draws| cell(position.and_then(|p| p.chance_within(draws).ok())));
    let mean = cell(position.map(Position::expected_draws));
    format!(
        ",{},{mean},{}",
        counts.map(|count| count.to_string()).join(","),
        chances.join(",")
    )
}

fn board_cells(board: Board, out: &mut impl Write) -> io::Result<()> {
    let (pairs, fewest, most) = (board.pairs(), board.fewest_moves(), board.most_moves());
    let forgetful = USUAL_FACES.map(|faces| cell(board.expected_moves_remembering(faces).ok()));
    write!(
        out,
        ",{pairs},{fewest},{most},{},{}",
        board.expected_moves(),
        forgetful.join(",")
    )
}

/// A figure that no table holds is an empty cell.
fn cell(figure: Option<impl Display>) -> String {
    figure.map_or_else(String::new, |figure| figure.to_string())
}
