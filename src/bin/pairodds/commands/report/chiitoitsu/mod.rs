//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

mod dealt;
mod mid_round;
mod parts;

use crate::args::ChiitoitsuReport;
use crate::failure::{Failure, Result};
use crate::text::fault::column_after;
use crate::text::phrases::quoted;
use crate::text::situation::Situation;
use crate::text::tiles::Tiles;

/// The three other hands and the dead wall, from which nobody draws.
const NEVER_DRAWN: u32 = 52;

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let tiles = tiles_in(&asked.hand.join(" "))?;
    // The dealer's first turn shows 14 tiles and the dora indicator, and each later one four more.
    let unseen = asked.unseen.or(asked.turn.map(|turn| 125 - 4 * turn));
    let mut situation = Situation::at_the_start(tiles);
    if let Some(unseen) = unseen {
        situation = situation.with_unseen(unseen).map_err(Failure::Input)?;
    }
    let Some(shape) = tiles.shape() else {
        return Ok(format!("Seven pairs from {tiles}: this hand has won.\n"));
    };
    if let (Tiles::Thirteen(hand), None) = (tiles, unseen) {
        return Ok(dealt::report(hand, asked.within));
    }
    let draws_left = unseen.and_then(|unseen| Some(unseen.checked_sub(NEVER_DRAWN)? / 4));
    mid_round::report(situation, shape, draws_left, asked.within)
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
