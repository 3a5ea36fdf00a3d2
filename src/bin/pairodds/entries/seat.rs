//! A player's seat, and the wall that it has at each of its turns.

use std::fmt;

use pairodds::chiitoitsu::{MAX_WALL, Tiles};

use crate::phrases::quoted;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::unquoted;

/// How many turns the dealer has in a round with no calls.
pub const MAX_TURN: u32 = MAX_WALL / PLAYERS + 1;
pub const PLAYERS: u32 = 4;

/// The four seats, in the order of play. East deals.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    East,
    South,
    West,
    North,
}

impl Seat {
    const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Reads a wind's name, its initial, or its tile in any notation.
    pub fn parse(text: &str) -> Parsed<Self> {
        let text = unquoted(text);
        let text = text.trim();
        let tile = text.parse::<Tiles>().ok().map(|tiles| tiles.to_string());
        for (seat, its_tile) in Self::ALL.into_iter().zip(["1z", "2z", "3z", "4z"]) {
            let name = seat.name();
            let is_named = text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1]);
            if is_named || tile.as_deref() == Some(its_tile) {
                return Ok(seat);
            }
        }
        let mut cause = format!(
            "found {}, but a seat is a wind, as in west, W, 西 or 3z",
            quoted(text)
        );
        if text.parse::<f64>().is_ok() {
            cause += ": a bare number may count from 0 or from 1";
        }
        Err(Fault::at(0, cause))
    }

    fn name(self) -> &'static str {
        match self {
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
            Self::North => "North",
        }
    }

    /// The wall at this seat's discard, in a round with no calls.
    pub fn wall_at(self, turn: u32) -> Result<u32, String> {
        let at_its_first = MAX_WALL - self as u32;
        let last = at_its_first / PLAYERS + 1;
        if !(1..=last).contains(&turn) {
            return Err(format!(
                "with no calls, {self} has turns 1 to {last}, not {turn}: after calls, give the wall"
            ));
        }
        Ok(at_its_first - PLAYERS * (turn - 1))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
