use super::HandErrorKind;
use crate::chiitoitsu::{HAND_TILES, MAX_COPIES, TILE_KINDS};

/// How many tiles there must be, or may be. Nothing else differs in reading them.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Size {
    BetweenTurns = HAND_TILES,
    AfterDraw = HAND_TILES + 1,
    /// Any more would have a fifth copy among them, so their number needs no check.
    Any = TILE_KINDS * MAX_COPIES,
}

impl Size {
    pub const fn is_any(self) -> bool {
        matches!(self, Self::Any)
    }

    pub const fn allows(self, tiles: usize) -> bool {
        self.is_any() || tiles == self as usize
    }

    pub const fn miscount(self, found: usize) -> HandErrorKind {
        match self {
            Self::AfterDraw => HandErrorKind::TileCountAfterDraw { found },
            _ => HandErrorKind::TileCount { found },
        }
    }

    /// Whether a hand's tiles are more than one too many. Then their number is reported, before any
    /// fifth copy among the rest.
    pub const fn is_overrun_by(self, tiles: usize) -> bool {
        !self.is_any() && tiles > self as usize + 1
    }
}
