//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{HAND_TILES, MAX_COPIES, MAX_UNSEEN, Shape};

use super::held::Held;
use crate::phrases::counted;

/// The live tiles after the deal.
pub const MAX_WALL: u32 = 70;
/// The dealer's turns in a round with no calls.
pub const MAX_TURN: u32 = 18;
/// Until somebody calls, the other hands and the dead wall hide this many tiles.
pub const HIDDEN_BESIDE_THE_WALL: u32 = 52;
/// They hide fewest after every call that there can be: one tile in each hand, and the nine of the
/// dead wall that are no dora indicators.
const FEWEST_HIDDEN: u32 = 12;

/// What is wrong with taking every turn for the dealer's.
pub const OTHER_SEATS: &str = "West and North have one draw fewer";

const PLAYERS: u32 = 4;

/// What tells the draws that are left.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall(u32),
    /// The dealer's, in a round with no calls.
    Turn(u32),
    /// The unseen tiles, in a round with no calls. If they are too few for that, they tell nothing.
    Unseen,
}

/// The number that is out of range, and why.
pub enum Misfit {
    Clock(String),
    Unseen(String),
}

/// A moment just after the player's discard.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub held: Held,
    pub unseen: u32,
    /// The live tiles that are still to be drawn, if they are known.
    wall: Option<u32>,
}

/// No tiles but these have been seen.
impl From<Held> for Situation {
    fn from(held: Held) -> Self {
        Self {
            held,
            unseen: most_unseen(held),
            wall: None,
        }
    }
}

impl Situation {
    /// Unless they are given, the unseen tiles are those of a round with no calls.
    pub fn new(held: Held, clock: Option<Clock>, unseen: Option<u32>) -> Result<Self, Misfit> {
        let wall = match clock {
            Some(clock) => clock.wall(unseen).map_err(Misfit::Clock)?,
            None => None,
        };
        let unseen = match (unseen, wall) {
            (Some(unseen), _) => checked(unseen, held, wall).map_err(Misfit::Unseen)?,
            (None, Some(wall)) => wall + HIDDEN_BESIDE_THE_WALL,
            (None, None) => most_unseen(held),
        };
        Ok(Self { held, unseen, wall })
    }

    /// From any seat, the other three draw first. A later call can add a draw or take one away.
    pub fn draws_left(self) -> Option<u32> {
        self.wall.map(|wall| wall / PLAYERS)
    }

    /// Why no real round has this wall beside these unseen tiles, if none has.
    pub fn doubt(self) -> Option<String> {
        let hidden = self.unseen - self.wall?;
        if (FEWEST_HIDDEN..=HIDDEN_BESIDE_THE_WALL).contains(&hidden) {
            return None;
        }
        Some(format!(
            "a table has {FEWEST_HIDDEN} to {HIDDEN_BESIDE_THE_WALL} more tiles unseen than in its wall, not {hidden}"
        ))
    }
}

impl Clock {
    fn wall(self, unseen: Option<u32>) -> Result<Option<u32>, String> {
        match self {
            Self::Wall(wall @ 0..=MAX_WALL) => Ok(Some(wall)),
            Self::Wall(wall) => Err(format!(
                "the live wall has 0 to {MAX_WALL} tiles, not {wall}"
            )),
            Self::Turn(turn @ 1..=MAX_TURN) => {
                let drawn = PLAYERS * (turn - 1) + 1;
                Ok(Some(MAX_WALL - drawn))
            }
            Self::Turn(turn) => Err(format!("the dealer has turns 1 to {MAX_TURN}, not {turn}")),
            Self::Unseen => {
                Ok(unseen.and_then(|unseen| unseen.checked_sub(HIDDEN_BESIDE_THE_WALL)))
            }
        }
    }
}

fn most_unseen(held: Held) -> u32 {
    HAND_TILES + MAX_UNSEEN - held.count()
}

fn checked(unseen: u32, held: Held, wall: Option<u32>) -> Result<u32, String> {
    let most = most_unseen(held);
    if unseen > most {
        let count = held.count();
        return Err(format!(
            "with {count} tiles in hand, at most {most} are unseen, not {unseen}"
        ));
    }
    match wall {
        Some(wall) if wall > unseen => Err(format!(
            "the wall's tiles are unseen too, as are the other hands and the dead wall: \
             with a wall of {wall}, that is {} to {}, not {unseen}",
            wall + FEWEST_HIDDEN,
            wall + HIDDEN_BESIDE_THE_WALL
        )),
        _ => Ok(unseen),
    }
}

/// Why a hand has not even bounds. They count on three more copies of each tile that is in no pair.
pub fn too_few_unseen(shape: Shape, unseen: u32) -> String {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    format!("a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}")
}
