//! What a player asks about: 13 or 14 tiles, and how many are still unseen.

use std::fmt;

use pairodds::chiitoitsu::{HAND_TILES, MAX_UNSEEN};
use pairodds::chiitoitsu::{Hand, Hand14, HandErrorKind, Kinds, Position, Shape};

use super::{Parsed, counted, fault, pasted};

#[derive(Clone, Copy)]
pub struct Turn {
    pub tiles: Tiles,
    pub unseen: u32,
}

#[derive(Clone, Copy)]
pub enum Tiles {
    Thirteen(Hand),
    Fourteen(Hand14),
}

impl Turn {
    /// With no count of the unseen tiles, no tiles but these have been seen.
    pub fn new(tiles: Tiles, unseen: Option<u32>) -> Result<Self, String> {
        let (held, most) = match tiles {
            Tiles::Thirteen(_) => (HAND_TILES, MAX_UNSEEN),
            Tiles::Fourteen(_) => (HAND_TILES + 1, MAX_UNSEEN - 1),
        };
        match unseen.unwrap_or(most) {
            unseen if unseen <= most => Ok(Self { tiles, unseen }),
            unseen => Err(format!(
                "with {held} tiles in hand, at most {most} are unseen, not {unseen}"
            )),
        }
    }

    /// The best discards, if there is a tile to discard.
    pub fn discards(self) -> Option<Kinds> {
        match self.tiles {
            Tiles::Thirteen(_) => None,
            Tiles::Fourteen(hand) => Some(hand.best_discards()),
        }
    }

    /// The shape after any best discard, or `None` for a win.
    pub fn shape(self) -> Option<Shape> {
        match self.tiles {
            Tiles::Thirteen(hand) => Some(hand.shape()),
            Tiles::Fourteen(hand) => hand.best_position().map(Position::shape),
        }
    }
}

impl Tiles {
    pub fn parse(text: &str) -> Parsed<Self> {
        let text = pasted::hand(text)?;
        Self::written(&text).or_else(|failed| match pasted::counts(&text) {
            Some(tiles) => Self::written(&tiles?).map_err(|failed| fault(0, failed.cause)),
            None => Err(failed),
        })
    }

    fn written(text: &str) -> Parsed<Self> {
        let thirteen = text.parse().map(Self::Thirteen);
        let tiles = thirteen.or_else(|error| match error.kind() {
            HandErrorKind::TileCount { .. } => text.parse().map(Self::Fourteen),
            _ => Err(error),
        });
        tiles.map_err(|error| match error.kind() {
            HandErrorKind::TileCountAfterDraw { found } => {
                let found = counted(found as u64, "tile");
                let cause = format!("found {found}, but a hand has 13 tiles, or 14 after a draw");
                fault(error.offset(), cause)
            }
            kind => fault(error.offset(), kind),
        })
    }
}

/// A hand in the contest's spelling, `1m1m2m…`. Tallying it is quicker than the grammar.
#[inline(always)]
pub fn contest_hand(text: &[u8]) -> Option<Hand> {
    // Where each letter's counts start. A `match` would be a branch that is hard to guess.
    static STARTS: [u8; 256] = {
        let mut starts = [34; 256];
        (starts[b'm' as usize], starts[b'p' as usize]) = (0, 9);
        (starts[b's' as usize], starts[b'z' as usize]) = (18, 27);
        starts
    };
    let mut counts = [0; 34];
    for tile in <&[u8; 26]>::try_from(text).ok()?.chunks_exact(2) {
        let rank = tile[0].checked_sub(b'1').filter(|&rank| rank < 9)?;
        *counts.get_mut(usize::from(STARTS[usize::from(tile[1])] + rank))? += 1;
    }
    Hand::from_counts(&counts).ok()
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thirteen(hand) => hand.fmt(f),
            Self::Fourteen(hand) => hand.fmt(f),
        }
    }
}
