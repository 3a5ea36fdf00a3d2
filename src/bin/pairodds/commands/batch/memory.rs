//! The columns of `batch memory`.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use pairodds::memory::Board;

use super::table::{self, Cells};
use super::unstored::Unstored;
use crate::args::Batch;
use crate::commands::player::Player;
use crate::commands::usual::{STAR_COLUMNS, USUAL_FACES};
use crate::failure::Result;
use crate::files::boards::{Boards, LoneSides};
use crate::output::Output;

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    let boards = Boards::new(LoneSides::Refuse);
    // Formatting is much of a row's time, and the boards are few, so each is formatted once.
    let mut formatted = HashMap::new();
    let mut unstored = Unstored::default();
    table::write(asked, boards, &names(asked), out, |line, board, out| {
        let cells = formatted
            .entry(board)
            .or_insert_with(|| figures(line, board, asked, &mut unstored));
        out.write_all(cells.as_bytes())
    })
}

/// Each player's faces, rising.
fn faces_of_the_players(asked: &Batch) -> BTreeSet<u32> {
    if asked.remember.is_empty() {
        USUAL_FACES.into()
    } else {
        asked.remember.iter().copied().collect()
    }
}

fn names(asked: &Batch) -> Vec<String> {
    let always = ["pairs", "fewest_moves", "most_moves", "expected_moves"];
    let mut names = always.map(String::from).to_vec();
    let players = faces_of_the_players(asked);
    names.extend(players.iter().map(|faces| format!("remembering_{faces}")));
    if asked.pass.is_some() {
        names.extend(players.iter().map(|faces| format!("limit_{faces}")));
    }
    if asked.stars {
        names.extend(STAR_COLUMNS.map(String::from));
    }
    names
}

fn figures(line: u64, board: Board, asked: &Batch, unstored: &mut Unstored) -> Cells {
    unstored.explain_a_board(line, board);
    let mut cells = Cells::default();
    cells.push(board.pairs());
    cells.push(board.fewest_moves());
    cells.push(board.most_moves());
    cells.push(board.expected_moves());
    let players = faces_of_the_players(asked);
    for &faces in &players {
        cells.push_if_stored(Player { board, faces }.expected_moves());
    }
    if let Some(percent) = asked.pass {
        for &faces in &players {
            let player = Player { board, faces };
            let limit = player.move_limit(percent);
            if limit.is_none() {
                unstored.explain_a_player(line, player);
            }
            cells.push_if_stored(limit);
        }
    }
    if asked.stars {
        let limits = board.star_limits().ok();
        for column in 0..STAR_COLUMNS.len() {
            cells.push_if_stored(limits.map(|limits| limits[column]));
        }
    }
    cells
}
