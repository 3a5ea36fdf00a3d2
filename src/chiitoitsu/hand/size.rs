use super::HandErrorKind;
use crate::chiitoitsu::HAND_TILES;

/// How many tiles a hand must have. Nothing else differs in reading the two kinds of hand.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Size {
    BetweenTurns = HAND_TILES,
    AfterDraw = HAND_TILES + 1,
}

impl Size {
    pub const fn miscount(self, found: usize) -> HandErrorKind {
        match self {
            Self::BetweenTurns => HandErrorKind::TileCount { found },
            Self::AfterDraw => HandErrorKind::TileCountAfterDraw { found },
        }
    }

    /// Whether the tiles are more than one too many. Then their number is reported, before any
    /// fifth copy among the rest.
    pub const fn is_overrun_by(self, tiles: usize) -> bool {
        tiles > self as usize + 1
    }
}
