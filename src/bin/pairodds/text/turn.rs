//! What a player asks about: 13 or 14 tiles, and how many are still unseen.

use std::fmt;

use pairodds::chiitoitsu::{HAND_TILES, Hand, Hand14, HandErrorKind, MAX_UNSEEN, Position, Shape};

use super::{Parsed, fault, pasted};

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
        let tiles = text
            .parse()
            .map(Self::Thirteen)
            .or_else(|error| match error.kind() {
                HandErrorKind::TileCount { .. } => text.parse().map(Self::Fourteen),
                _ => Err(error),
            });
        tiles.map_err(|error| {
            let cause = match error.kind() {
                HandErrorKind::TileCountAfterDraw { found } => format!(
                    "found {found} tile{}, but a hand has {HAND_TILES} tiles, or {} after a draw",
                    if found == 1 { "" } else { "s" },
                    HAND_TILES + 1
                ),
                kind => kind.to_string(),
            };
            fault(error.offset(), cause)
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
