//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{HAND_TILES, MAX_COPIES, MAX_UNSEEN, Shape};

use super::phrases::counted;
use super::tiles::Tiles;

/// The live tiles after the deal.
pub const MAX_WALL: u32 = 70;
/// The dealer's turns in a round with no calls.
pub const MAX_TURN: u32 = 18;
/// Until somebody calls, the other hands and the dead wall hide this many tiles.
pub const HIDDEN_BESIDE_THE_WALL: u32 = 52;

/// What is wrong with taking every turn for the dealer's.
pub const OTHER_SEATS: &str = "West and North have one draw fewer";

const PLAYERS: u32 = 4;

/// A moment just after the player's discard.
#[derive(Clone, Copy)]
pub struct Situation {
    pub tiles: Tiles,
    pub unseen: u32,
    /// The live tiles that are still to be drawn, if they are known.
    wall: Option<u32>,
}

impl Situation {
    /// No tiles but these have been seen.
    pub fn at_the_start(tiles: Tiles) -> Self {
        Self {
            tiles,
            unseen: HAND_TILES + MAX_UNSEEN - tiles.count(),
            wall: None,
        }
    }

    /// The unseen tiles are those of a round with no calls, until `with_unseen` says otherwise.
    pub fn with_wall(self, wall: u32) -> Result<Self, String> {
        if wall > MAX_WALL {
            return Err(format!(
                "the live wall has 0 to {MAX_WALL} tiles, not {wall}"
            ));
        }
        Ok(Self {
            unseen: wall + HIDDEN_BESIDE_THE_WALL,
            wall: Some(wall),
            ..self
        })
    }

    /// The dealer's turn, in a round with no calls.
    pub fn with_turn(self, turn: u32) -> Result<Self, String> {
        if !(1..=MAX_TURN).contains(&turn) {
            return Err(format!("the dealer has turns 1 to {MAX_TURN}, not {turn}"));
        }
        let drawn = PLAYERS * (turn - 1) + 1;
        self.with_wall(MAX_WALL - drawn)
    }

    pub fn with_unseen(self, unseen: u32) -> Result<Self, String> {
        let most = Self::at_the_start(self.tiles).unseen;
        if unseen > most {
            let held = self.tiles.count();
            return Err(format!(
                "with {held} tiles in hand, at most {most} are unseen, not {unseen}"
            ));
        }
        match self.wall {
            Some(wall) if wall > unseen => Err(format!(
                "the wall's tiles are unseen too, so those are at least {wall}, not {unseen}"
            )),
            _ => Ok(Self { unseen, ..self }),
        }
    }

    /// Takes the wall from the unseen tiles. It stays unknown if they are so few that somebody must
    /// have called.
    pub fn assuming_no_calls(self) -> Self {
        let wall = self.unseen.checked_sub(HIDDEN_BESIDE_THE_WALL);
        Self { wall, ..self }
    }

    /// From any seat, the other three draw first. A later call can add a draw or take one away.
    pub fn draws_left(self) -> Option<u32> {
        self.wall.map(|wall| wall / PLAYERS)
    }
}

/// Why a hand has not even bounds. They count on three more copies of each tile that is in no pair.
pub fn too_few_unseen(shape: Shape, unseen: u32) -> String {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    format!("a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}")
}
