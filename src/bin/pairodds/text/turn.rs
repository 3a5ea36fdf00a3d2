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
    /// The first turn with these tiles, in which no others have been seen.
    pub fn first(tiles: Tiles) -> Self {
        let unseen = match tiles {
            Tiles::Thirteen(_) => MAX_UNSEEN,
            Tiles::Fourteen(_) => MAX_UNSEEN - 1,
        };
        Self { tiles, unseen }
    }

    pub fn with_unseen(self, unseen: u32) -> Result<Self, String> {
        if unseen > self.unseen {
            let (most, held) = (self.unseen, HAND_TILES + MAX_UNSEEN - self.unseen);
            return Err(format!(
                "with {held} tiles in hand, at most {most} are unseen, not {unseen}"
            ));
        }
        Ok(Self { unseen, ..self })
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

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thirteen(hand) => hand.fmt(f),
            Self::Fourteen(hand) => hand.fmt(f),
        }
    }
}
