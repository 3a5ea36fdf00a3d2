//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

mod dealt;
mod footer;
mod kept_wait;
mod last_draw;
mod mid_round;
mod parts;

use crate::args::ChiitoitsuReport;
use crate::entries::held::{Held, any_tiles};
use crate::entries::seat::Seat;
use crate::entries::situation::{Clock, Misfit, Situation, Table};
use crate::failure::{Failure, Result};
use crate::phrases::quoted;
use crate::rows::fault::{Parsed, column_after};

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let held = parse(&asked.hand.join(" "), Held::parse)?;
    let clock = clock_of(asked);
    let table = match (&asked.seen, asked.unseen) {
        (Some(seen), _) => Table::Seen(parse(seen, any_tiles)?),
        (None, Some(unseen)) => Table::Unseen(unseen),
        (None, None) => Table::Unknown,
    };
    let situation = Situation::new(held, clock, table)
        .map_err(|(Misfit::Clock(cause) | Misfit::Table(cause))| Failure::Input(cause))?;
    let Some(shape) = held.shape() else {
        return Ok(format!("Seven pairs from {held}: this hand has won.\n"));
    };
    match (held, clock) {
        (Held::Thirteen(hand), None) => Ok(dealt::report(hand, asked.within)),
        _ => mid_round::report(&situation, shape, clock, table, asked.within),
    }
}

fn clock_of(asked: &ChiitoitsuReport) -> Option<Clock> {
    if let Some(wall) = asked.wall {
        Some(Clock::Wall(wall))
    } else if let Some(turn) = asked.turn {
        Some(Clock::Turn(turn, asked.seat.unwrap_or(Seat::East)))
    } else if asked.unseen.is_some() {
        Some(Clock::Unseen)
    } else {
        None
    }
}

fn parse<T>(text: &str, parser: fn(&str) -> Parsed<T>) -> Result<T> {
    parser(text).map_err(|fault| {
        let column = column_after(&text.as_bytes()[..fault.offset]);
        Failure::Input(format!(
            "column {column} of {}: {}",
            quoted(text),
            fault.cause
        ))
    })
}
