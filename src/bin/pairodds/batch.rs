//! `pairodds batch`: the figures that a person wants for each hand or board, as CSV.
//!
//! No text of the user's is copied, so no field needs quoting, and none can be a formula.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use pairodds::chiitoitsu::Position;
use pairodds::memory::Board;

use crate::args::Game;
use crate::failure::{Failure, Result};
use crate::input::{self, Boards, Hands, Purpose};
use crate::report::memory::USUAL_FACES;
use crate::turn::{Tiles, Turn, USUAL_DRAWS};

pub fn run(game: Game, file: &Path, out: &mut impl Write) -> Result<()> {
    match game {
        Game::Chiitoitsu => {
            let within = USUAL_DRAWS.map(|draws| format!(",within_{draws}")).concat();
            let header = format!(
                "line,hand,discards,pairs,singles,spares,shanten,unseen,expected_draws{within}"
            );
            table::<Hands, _>(file, &header, out, hand_cells)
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

fn hand_cells(turn: Turn, out: &mut impl Write) -> io::Result<()> {
    let discards = match turn.tiles {
        Tiles::Thirteen(_) => None,
        Tiles::Fourteen(hand) => Some(hand.best_discards()),
    };
    write!(out, ",{}", turn.tiles)?;
    cell(discards, out)?;
    let (Some(shape), unseen) = (turn.shape(), turn.unseen) else {
        // A win is no shape: it has seven pairs, and needs no draw.
        return write!(out, ",7,0,0,-1,{},0.0,1,1,1", turn.unseen);
    };
    write!(
        out,
        ",{},{},{},{},{unseen}",
        shape.pairs(),
        shape.singles(),
        shape.spares(),
        shape.shanten()
    )?;
    let position = Position::new(shape, unseen).ok();
    cell(position.map(Position::expected_draws), out)?;
    (USUAL_DRAWS.into_iter())
        .try_for_each(|draws| cell(position.and_then(|p| p.chance_within(draws).ok()), out))
}

fn board_cells(board: Board, out: &mut impl Write) -> io::Result<()> {
    let (fewest, most) = (board.fewest_moves(), board.most_moves());
    write!(
        out,
        ",{},{fewest},{most},{}",
        board.pairs(),
        board.expected_moves()
    )?;
    (USUAL_FACES.into_iter())
        .try_for_each(|faces| cell(board.expected_moves_remembering(faces).ok(), out))
}

/// A figure that no table holds is an empty cell.
fn cell(figure: Option<impl Display>, out: &mut impl Write) -> io::Result<()> {
    match figure {
        Some(figure) => write!(out, ",{figure}"),
        None => write!(out, ","),
    }
}
