//! The columns of `batch memory`.

use std::collections::HashMap;
use std::io::Write;

use pairodds::memory::Board;

use super::table::{self, Cells};
use crate::args::Batch;
use crate::commands::usual::USUAL_FACES;
use crate::failure::Result;
use crate::files::boards::{Boards, LoneSides};
use crate::output::Output;

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    let boards = Boards::new(LoneSides::Refuse);
    // Formatting is much of a row's time, and the boards are few, so each is formatted once.
    let mut formatted = HashMap::new();
    table::write(asked, boards, &names(asked), out, |board, out| {
        let cells = formatted
            .entry(board)
            .or_insert_with(|| figures(board, asked));
        out.write_all(cells.as_bytes())
    })
}

fn names(asked: &Batch) -> Vec<String> {
    let always = ["pairs", "fewest_moves", "most_moves", "expected_moves"];
    let mut names = always.map(String::from).to_vec();
    names.extend(USUAL_FACES.map(|faces| format!("remembering_{faces}")));
    if asked.pass.is_some() {
        names.extend(USUAL_FACES.map(|faces| format!("limit_{faces}")));
    }
    names
}

fn figures(board: Board, asked: &Batch) -> Cells {
    let mut cells = Cells::default();
    cells.push(board.pairs());
    cells.push(board.fewest_moves());
    cells.push(board.most_moves());
    cells.push(board.expected_moves());
    for faces in USUAL_FACES {
        cells.push_if_stored(board.expected_moves_remembering(faces).ok());
    }
    if let Some(percent) = asked.pass {
        for faces in USUAL_FACES {
            cells.push_if_stored(board.move_limit(percent, faces).ok());
        }
    }
    cells
}
