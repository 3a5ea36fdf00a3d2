//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

mod dealt;
mod footer;
mod kept_wait;
mod last_draw;
mod mid_round;
mod parts;

use pairodds::chiitoitsu::{HAND_TILES, Tiles};

use crate::args::ChiitoitsuReport;
use crate::entries::held::{Held, any_tiles, count, together};
use crate::entries::situation::{Clock, OtherTiles, Situation};
use crate::failure::{Failure, Result};
use crate::phrases::quoted;
use crate::rows::fault::{Parsed, column_after};
use crate::tile_words::TileWords;

const HAND_FIRST: &str = "--seen takes every word up to the next flag, so put the hand first";

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let held = held_in(&asked.tiles)?;
    let clock = clock_of(asked);
    let others = OtherTiles {
        seen: seen_in(&asked.tiles.seen_lots)?,
        unseen: asked.unseen,
    };
    let situation =
        Situation::new(held, clock, others).map_err(|misfit| Failure::Input(misfit.cause))?;
    let Some(shape) = held.shape() else {
        return Ok(format!("Seven pairs from {held}: this hand has won.\n"));
    };
    match (held, clock) {
        (Held::Thirteen(hand), None) => Ok(dealt::report(hand, asked.within)),
        _ => mid_round::report(&situation, shape, clock, asked.within),
    }
}

fn held_in(words: &TileWords) -> Result<Held> {
    if words.hand.is_empty() {
        return Err(Failure::usage(format!("there is no hand: {HAND_FIRST}")));
    }
    if words.are_mixed {
        let cause =
            format!("a word after --seen may be a seen tile or one of the hand: {HAND_FIRST}");
        return Err(Failure::usage(cause));
    }
    let text = words.hand.join(" ");
    parse(&text, Held::parse).map_err(|failure| {
        let is_short = any_tiles(&text).is_ok_and(|tiles| count(tiles.counts()) < HAND_TILES);
        if is_short && !words.seen_lots.is_empty() {
            failure.with_hint(HAND_FIRST)
        } else {
            failure
        }
    })
}

fn seen_in(lots: &[String]) -> Result<Option<Tiles>> {
    if lots.is_empty() {
        return Ok(None);
    }
    let mut seen = Tiles::EMPTY;
    for lot in lots {
        seen = together(seen, parse(lot, any_tiles)?)
            .map_err(|cause| Failure::Input(format!("among the seen tiles, {cause}")))?;
    }
    Ok(Some(seen))
}

fn clock_of(asked: &ChiitoitsuReport) -> Option<Clock> {
    if let Some(wall) = asked.wall {
        Some(Clock::Wall(wall))
    } else if let (Some(turn), Some(seat)) = (asked.turn, asked.seat) {
        Some(Clock::Turn(turn, seat))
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
