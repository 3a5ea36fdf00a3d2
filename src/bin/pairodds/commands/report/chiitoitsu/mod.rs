//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

mod dealt;
mod footer;
mod kept_wait;
mod mid_round;
mod parts;

use crate::args::ChiitoitsuReport;
use crate::failure::{Failure, Result};
use crate::text::fault::column_after;
use crate::text::phrases::quoted;
use crate::text::situation::Situation;
use crate::text::tiles::Tiles;
use footer::Clock;

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let tiles = tiles_in(&asked.hand.join(" "))?;
    let situation = situation_of(tiles, asked).map_err(Failure::Input)?;
    let Some(shape) = tiles.shape() else {
        return Ok(format!("Seven pairs from {tiles}: this hand has won.\n"));
    };
    match (tiles, clock_of(asked)) {
        (Tiles::Thirteen(hand), None) => Ok(dealt::report(hand, asked.within)),
        (_, clock) => mid_round::report(situation, shape, clock, asked.within),
    }
}

fn situation_of(tiles: Tiles, asked: &ChiitoitsuReport) -> std::result::Result<Situation, String> {
    let mut situation = Situation::at_the_start(tiles);
    if let Some(wall) = asked.wall {
        situation = situation.with_wall(wall)?;
    }
    if let Some(turn) = asked.turn {
        situation = situation.with_turn(turn)?;
    }
    if let Some(unseen) = asked.unseen {
        situation = situation.with_unseen(unseen)?;
    }
    if clock_of(asked) == Some(Clock::Unseen) {
        situation = situation.assuming_no_calls();
    }
    Ok(situation)
}

fn clock_of(asked: &ChiitoitsuReport) -> Option<Clock> {
    if asked.wall.is_some() {
        Some(Clock::Wall)
    } else if asked.turn.is_some() {
        Some(Clock::Turn)
    } else if asked.unseen.is_some() {
        Some(Clock::Unseen)
    } else {
        None
    }
}

fn tiles_in(text: &str) -> Result<Tiles> {
    Tiles::parse(text).map_err(|fault| {
        let column = column_after(&text.as_bytes()[..fault.offset]);
        Failure::Input(format!(
            "column {column} of {}: {}",
            quoted(text),
            fault.cause
        ))
    })
}
