//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{HAND_TILES, MAX_UNSEEN};

use super::tiles::Tiles;

#[derive(Clone, Copy)]
pub struct Situation {
    pub tiles: Tiles,
    pub unseen: u32,
}

impl Situation {
    /// No tiles but these have been seen.
    pub fn at_the_start(tiles: Tiles) -> Self {
        let unseen = HAND_TILES + MAX_UNSEEN - tiles.count();
        Self { tiles, unseen }
    }

    pub fn with_unseen(self, unseen: u32) -> Result<Self, String> {
        let most = Self::at_the_start(self.tiles).unseen;
        if unseen > most {
            let held = self.tiles.count();
            return Err(format!(
                "with {held} tiles in hand, at most {most} are unseen, not {unseen}"
            ));
        }
        Ok(Self { unseen, ..self })
    }
}
