//! The columns of `batch chiitoitsu`.

use std::collections::HashMap;
use std::io::{self, Write};

use pairodds::chiitoitsu::{Position, Shape};

use super::table::{self, Cells};
use crate::args::Batch;
use crate::commands::usual::USUAL_DRAWS;
use crate::failure::{Failure, Result};
use crate::files::hands::{Hands, Rules};
use crate::output::{Output, Writer};
use crate::text::tiles::Tiles;

/// All that a row's figures depend on.
#[derive(PartialEq, Eq, Hash)]
struct State {
    /// `None` for a win.
    shape: Option<Shape>,
    unseen: u32,
}

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    refuse_the_flags_for_memory(asked)?;
    let hands = Hands::new(Rules::Batch);
    // Formatting is much of a row's time, and the states are few, so each is formatted once.
    let mut formatted = HashMap::new();
    table::write(asked, hands, &names(), out, |situation, out| {
        write_hand_and_discards(situation.tiles, out)?;
        let state = State {
            shape: situation.tiles.shape(),
            unseen: situation.unseen,
        };
        let cells = formatted.entry(state).or_insert_with_key(figures);
        out.write_all(cells.as_bytes())
    })
}

fn refuse_the_flags_for_memory(asked: &Batch) -> Result<()> {
    let flag = if asked.pass.is_some() {
        "--pass"
    } else if asked.stars {
        "--stars"
    } else if !asked.remember.is_empty() {
        "--remember"
    } else {
        return Ok(());
    };
    Err(Failure::usage(format!(
        "{flag} is only for 'pairodds batch memory'"
    )))
}

fn names() -> Vec<String> {
    let of_the_hand = ["hand", "discards", "pairs", "singles", "spares", "shanten"];
    let mut names = of_the_hand.map(String::from).to_vec();
    names.extend(["unseen", "expected_draws"].map(String::from));
    names.extend(USUAL_DRAWS.map(|limit| format!("within_{limit}")));
    names
}

fn write_hand_and_discards(tiles: Tiles, out: &mut Writer) -> io::Result<()> {
    match tiles {
        Tiles::Thirteen(hand) => write!(out, ",{hand},"),
        Tiles::Fourteen(hand) => write!(out, ",{hand},{}", hand.best_discards()),
    }
}

fn figures(state: &State) -> Cells {
    match state.shape {
        Some(shape) => figures_of_a_shape(shape, state.unseen),
        None => figures_of_a_win(state.unseen),
    }
}

fn figures_of_a_shape(shape: Shape, unseen: u32) -> Cells {
    let mut cells = Cells::default();
    cells.push(shape.pairs());
    cells.push(shape.singles());
    cells.push(shape.spares());
    cells.push(shape.shanten());
    cells.push(unseen);
    let position = Position::new(shape, unseen).ok();
    cells.push_if_stored(position.map(Position::expected_draws));
    for limit in USUAL_DRAWS {
        cells.push_if_stored(position.and_then(|position| position.chance_within(limit).ok()));
    }
    cells
}

/// A win is no shape, so no table has it. It has seven pairs, and needs no draw.
fn figures_of_a_win(unseen: u32) -> Cells {
    let mut cells = Cells::default();
    cells.push("7,0,0,-1");
    cells.push(unseen);
    cells.push("0.0");
    for _ in USUAL_DRAWS {
        cells.push(1);
    }
    cells
}
