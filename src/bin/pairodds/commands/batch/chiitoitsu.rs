//! The columns of `batch chiitoitsu`.

use std::collections::HashMap;
use std::io::{self, Write};

use pairodds::Chance;
use pairodds::chiitoitsu::{Position, Shape};

use super::table::{self, Cells, Figures};
use super::unstored::Unstored;
use crate::args::Batch;
use crate::commands::usual::USUAL_DRAWS;
use crate::entries::hand_list::{HandList, Rules};
use crate::entries::hand_sheet::HandSheet;
use crate::entries::held::Held;
use crate::entries::situation::Situation;
use crate::failure::{Failure, Result};
use crate::output::{Output, Writer};
use crate::tables::columns::Role;
use crate::tables::header::Header;

/// All that a row's usual figures depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// `None` for a win.
    shape: Option<Shape>,
    unseen: u32,
}

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    refuse_the_flags_for_memory(asked)?;
    let list = HandList::new(Rules::Batch);
    table::write(asked, &HandSheet::WithRounds, list, Columns::default(), out)
}

#[derive(Default)]
struct Columns {
    has_last_draw: bool,
    /// Formatting is much of a row's time, and the states are few, so each is formatted once.
    formatted: HashMap<State, Cells>,
    unstored: Unstored,
}

impl Figures for Columns {
    type Entry = Situation;

    fn start(&mut self, header: Option<&Header>) -> Vec<String> {
        let reads = |role| header.is_some_and(|header| header.optional_column(role).is_some());
        self.has_last_draw = reads(Role::Wall) || reads(Role::Turn);
        names(self.has_last_draw)
    }

    fn write(&mut self, line: u64, situation: Situation, out: &mut Writer) -> io::Result<()> {
        write_hand_and_discards(situation.held, out)?;
        let state = State {
            shape: situation.held.shape(),
            unseen: situation.unseen,
        };
        let cells = self.formatted.entry(state).or_insert_with(|| {
            if let Some(shape) = state.shape {
                self.unstored.explain_a_hand(line, shape, state.unseen);
            }
            figures(state)
        });
        out.write_all(cells.as_bytes())?;
        if self.has_last_draw {
            out.write_all(figures_of_the_last_draw(state, situation.draws_left()).as_bytes())?;
        }
        Ok(())
    }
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

fn names(has_last_draw: bool) -> Vec<String> {
    let of_the_hand = ["hand", "discards", "pairs", "singles", "spares", "shanten"];
    let mut names = of_the_hand.map(String::from).to_vec();
    names.extend(["unseen", "expected_draws"].map(String::from));
    names.extend(USUAL_DRAWS.map(|limit| format!("within_{limit}")));
    if has_last_draw {
        names.extend(["draws_left", "by_last_draw"].map(String::from));
    }
    names
}

fn write_hand_and_discards(held: Held, out: &mut Writer) -> io::Result<()> {
    match held {
        Held::Thirteen(hand) => write!(out, ",{hand},"),
        Held::Fourteen(hand) => write!(out, ",{hand},{}", hand.best_discards()),
    }
}

fn figures(state: State) -> Cells {
    let mut cells = Cells::default();
    match state.shape {
        Some(shape) => {
            cells.push(shape.pairs());
            cells.push(shape.singles());
            cells.push(shape.spares());
            cells.push(shape.shanten());
            cells.push(state.unseen);
            let position = Position::new(shape, state.unseen).ok();
            cells.push_if_stored(position.map(Position::expected_draws));
        }
        // A win is no shape, so no table has it. It has seven pairs, and needs no draw.
        None => cells.push(format!("7,0,0,-1,{},0.0", state.unseen)),
    }
    for limit in USUAL_DRAWS {
        cells.push_if_stored(chance_within(state, limit));
    }
    cells
}

fn figures_of_the_last_draw(state: State, draws_left: Option<u32>) -> Cells {
    let mut cells = Cells::default();
    cells.push_if_stored(draws_left);
    cells.push_if_stored(draws_left.and_then(|left| chance_within(state, left)));
    cells
}

/// A cell cannot say "at most", so where the tables have only a bound there is no figure.
fn chance_within(state: State, limit: u32) -> Option<Chance> {
    let Some(shape) = state.shape else {
        return Some(Chance::ONE);
    };
    Position::new(shape, state.unseen)
        .ok()?
        .chance_within(limit)
        .ok()
}
