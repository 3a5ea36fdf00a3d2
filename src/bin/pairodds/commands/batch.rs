//! `pairodds batch`: the figures that a person wants for each hand or board, as CSV.
//!
//! No text of the user's is copied, so no field needs quoting, and none can be a formula.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use pairodds::chiitoitsu::{Position, Shape};
use pairodds::memory::Board;

use super::{USUAL_DRAWS, USUAL_FACES};
use crate::Output;
use crate::args::{Game, Input};
use crate::failure::{Failure, Result};
use crate::files::{self, Boards, Hands, LoneSides, Reader};

/// Each set of figures is formatted once, since that is much of a row's time, and they are few.
pub fn run(input: &Input, pass: Option<u32>, out: &Output) -> Result<()> {
    match input.game {
        Game::Chiitoitsu if pass.is_some() => {
            Err(Failure::usage("--pass is only for 'pairodds batch memory'"))
        }
        Game::Chiitoitsu => {
            let names = "line,hand,discards,pairs,singles,spares,shanten,unseen,expected_draws";
            let names = names.to_owned() + &numbered("within", USUAL_DRAWS);
            let mut figures = HashMap::new();
            table(input, Hands::default(), &names, out, |turn, out| {
                match turn.discards() {
                    Some(discards) => write!(out, ",{},{discards}", turn.tiles)?,
                    None => write!(out, ",{},", turn.tiles)?,
                }
                let figures = figures.entry((turn.shape(), turn.unseen));
                out.write_all(figures.or_insert_with_key(hand_figures).as_bytes())
            })
        }
        Game::Memory => {
            let names = "line,pairs,fewest_moves,most_moves,expected_moves";
            let mut names = names.to_owned() + &numbered("remembering", USUAL_FACES);
            names.extend(pass.map(|_| numbered("limit", USUAL_FACES)));
            let (boards, mut figures) = (Boards::new(LoneSides::Refuse), HashMap::new());
            table(input, boards, &names, out, |board, out| {
                let figures = figures.entry((board, pass));
                out.write_all(figures.or_insert_with_key(board_figures).as_bytes())
            })
        }
    }
}

fn numbered(name: &str, numbers: [u32; 3]) -> String {
    numbers.map(|number| format!(",{name}_{number}")).concat()
}

/// A bad row is named and left empty, and fails the run only at its end.
fn table<R: Reader>(
    input: &Input,
    reader: R,
    names: &str,
    out: &Output,
    mut cells: impl FnMut(R::Entry, &mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<()> {
    let (mut rows, mut bad_rows) = (0_u64, 0_u64);
    files::read(input, reader, out, |row, entry| {
        let out = &mut *out.borrow_mut();
        if rows == 0 {
            writeln!(out, "{names}")?;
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
                write!(out, "{}{}", row.line, names.replace(|c| c != ',', ""))?;
            }
        }
        Ok(writeln!(out)?)
    })?;
    let failure = Failure::Input(format!("rows left empty: {bad_rows} of {rows}"));
    if bad_rows == 0 { Ok(()) } else { Err(failure) }
}

fn hand_figures(&(shape, unseen): &(Option<Shape>, u32)) -> String {
    let Some(shape) = shape else {
        // A win is no shape: it has seven pairs, and needs no draw.
        return format!(",7,0,0,-1,{unseen},0.0,1,1,1");
    };
    let (pairs, singles, spares) = (shape.pairs(), shape.singles(), shape.spares());
    let (shanten, position) = (shape.shanten(), Position::new(shape, unseen).ok());
    let mean = cell(position.map(Position::expected_draws));
    let chances = USUAL_DRAWS.map(|draws| cell(position.and_then(|p| p.chance_within(draws).ok())));
    format!(",{pairs},{singles},{spares},{shanten},{unseen}{mean}") + &chances.concat()
}

fn board_figures(&(board, pass): &(Board, Option<u32>)) -> String {
    let (pairs, fewest, most) = (board.pairs(), board.fewest_moves(), board.most_moves());
    let means = USUAL_FACES.map(|faces| cell(board.expected_moves_remembering(faces).ok()));
    let limits = |percent| USUAL_FACES.map(|faces| cell(board.move_limit(percent, faces).ok()));
    let rest = means.concat() + &pass.map(limits).unwrap_or_default().concat();
    format!(",{pairs},{fewest},{most},{}{rest}", board.expected_moves())
}

/// A figure after its comma. One that no table holds is an empty cell.
fn cell(figure: Option<impl Display>) -> String {
    figure.map_or_else(|| ",".into(), |figure| format!(",{figure}"))
}
