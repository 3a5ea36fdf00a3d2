//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

mod dealt;
mod footer;
mod kept_wait;
mod mid_round;
mod parts;

use crate::args::ChiitoitsuReport;
use crate::entries::held::Held;
use crate::entries::situation::{Clock, Misfit, Situation};
use crate::failure::{Failure, Result};
use crate::phrases::quoted;
use crate::rows::fault::column_after;

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let tiles = tiles_in(&asked.hand.join(" "))?;
    let clock = clock_of(asked);
    let situation = Situation::new(tiles, clock, asked.unseen)
        .map_err(|(Misfit::Clock(cause) | Misfit::Unseen(cause))| Failure::Input(cause))?;
    let Some(shape) = tiles.shape() else {
        return Ok(format!("Seven pairs from {tiles}: this hand has won.\n"));
    };
    match (tiles, clock) {
        (Held::Thirteen(hand), None) => Ok(dealt::report(hand, asked.within)),
        _ => mid_round::report(situation, shape, clock, asked.within),
    }
}

fn clock_of(asked: &ChiitoitsuReport) -> Option<Clock> {
    if let Some(wall) = asked.wall {
        Some(Clock::Wall(wall))
    } else if let Some(turn) = asked.turn {
        Some(Clock::Turn(turn))
    } else if asked.unseen.is_some() {
        Some(Clock::Unseen)
    } else {
        None
    }
}

fn tiles_in(text: &str) -> Result<Held> {
    Held::parse(text).map_err(|fault| {
        let column = column_after(&text.as_bytes()[..fault.offset]);
        Failure::Input(format!(
            "column {column} of {}: {}",
            quoted(text),
            fault.cause
        ))
    })
}
