//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{
    Bounds, Error, HAND_TILES, Hand, Kinds, MAX_COPIES, MAX_HIDDEN, MAX_UNSEEN, MAX_WALL,
    MIN_HIDDEN, Round, Shape, Tiles,
};

use super::held::Held;
use super::seat::Seat;
use crate::phrases::counted;

/// What tells the draws that are left.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall(u32),
    /// In a round with no calls.
    Turn(u32, Seat),
    /// The unseen tiles, in a round with no calls. If they are too few for that, they tell nothing.
    Unseen,
}

/// What the player has said of the tiles outside their hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    /// Nothing, so nobody has called, and no useful tile is seen.
    Unknown,
    /// How many are unseen. No useful tile is seen.
    Unseen(u32),
    /// Those that are face up.
    Seen(Tiles),
}

/// The part that no round can have, and why.
pub enum Misfit {
    Clock(String),
    Table(String),
}

/// A moment just after the player's discard.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub held: Held,
    pub unseen: u32,
    pub draws_left: Option<u32>,
    /// Only if the player has given the tiles that are face up.
    seen: Option<Round>,
}

/// What a hand can hope for, beside the tiles that are face up.
pub struct Outlook {
    /// To win by the last draw.
    pub bounds: Bounds,
    /// Then a stored figure is only a bound.
    pub is_a_useful_tile_seen: bool,
    /// The kind that a ready hand waits on, and its copies that are left.
    pub wait: Option<(usize, u8)>,
}

/// No tiles but these have been seen.
impl From<Held> for Situation {
    fn from(held: Held) -> Self {
        Self {
            held,
            unseen: most_unseen(held),
            draws_left: None,
            seen: None,
        }
    }
}

impl Situation {
    pub fn new(held: Held, clock: Option<Clock>, table: Table) -> Result<Self, Misfit> {
        let mut situation = Self::from(held);
        if let Table::Unseen(unseen) = table {
            situation.unseen = unseen_beside_a_hand(unseen, held).map_err(Misfit::Table)?;
        }
        let wall = match (clock, table) {
            (Some(Clock::Wall(wall)), _) => wall,
            (Some(Clock::Turn(turn, seat)), _) => seat.wall_at(turn).map_err(Misfit::Clock)?,
            (Some(Clock::Unseen), Table::Unseen(unseen @ MAX_HIDDEN..)) => {
                (unseen - MAX_HIDDEN).min(MAX_WALL)
            }
            (_, Table::Seen(_)) => {
                let cause = "the seen tiles need a wall or a turn beside them";
                return Err(Misfit::Table(cause.into()));
            }
            _ => return Ok(situation),
        };
        let round = Round::new(visible(held, table)?, wall).map_err(misfit_of)?;
        situation.draws_left = Some(round.draws_left());
        match table {
            Table::Unknown => situation.unseen = round.unseen(),
            Table::Unseen(_) if clock == Some(Clock::Unseen) => {}
            Table::Unseen(unseen) => check_the_hidden_tiles(unseen, wall).map_err(Misfit::Table)?,
            Table::Seen(_) => {
                situation.unseen = round.unseen();
                situation.seen = Some(round);
            }
        }
        Ok(situation)
    }

    /// For 14 tiles, the best discards or, if the seen tiles are known, those of the rule.
    pub fn discards(&self) -> Option<Kinds> {
        let Held::Fourteen(hand) = self.held else {
            return None;
        };
        Some(match self.seen {
            Some(round) => hand.discards_given(&round.copies_left()),
            None => hand.best_discards(),
        })
    }

    /// There is none for a win, or unless the seen tiles are known.
    pub fn outlook(&self) -> Option<Outlook> {
        let round = self.seen?;
        let kept = self.after_the_discard()?;
        let (held, left) = (kept.counts(), round.copies_left());
        let shape = kept.shape();
        let is_useful = |kind: usize| held[kind] == 1 || (held[kind] == 0 && shape.spares() > 0);
        let is_seen = |kind: usize| u32::from(held[kind] + left[kind]) < MAX_COPIES;
        let single = held.iter().position(|&copies| copies == 1);
        let wait = single.filter(|_| shape.shanten() == 0);
        Some(Outlook {
            bounds: round.chance(kept).ok()?,
            is_a_useful_tile_seen: (0..held.len()).any(|kind| is_useful(kind) && is_seen(kind)),
            wait: wait.map(|kind| (kind, left[kind])),
        })
    }

    /// Each of the rule's discards leaves the same chances.
    fn after_the_discard(&self) -> Option<Hand> {
        match self.held {
            Held::Thirteen(hand) => Some(hand),
            Held::Fourteen(hand) => hand.discard(self.discards()?.iter().next()?),
        }
    }
}

fn visible(held: Held, table: Table) -> Result<Tiles, Misfit> {
    let mut counts = held.counts();
    if let Table::Seen(seen) = table {
        for (count, face_up) in counts.iter_mut().zip(seen.counts()) {
            *count += face_up;
        }
    }
    Tiles::from_counts(&counts).map_err(|error| {
        Misfit::Table(format!(
            "among the hand and the seen tiles, {}: leave the hand's own out of the seen ones",
            error.kind()
        ))
    })
}

fn misfit_of(error: Error) -> Misfit {
    match error {
        Error::WallTooLong { .. } => Misfit::Clock(format!(
            "{error}: give the wall as it was at your discard or, before your first, give none"
        )),
        _ => Misfit::Table(format!(
            "{error}: give the wall as it is now, and each seen tile once"
        )),
    }
}

fn most_unseen(held: Held) -> u32 {
    HAND_TILES + MAX_UNSEEN - held.count()
}

fn unseen_beside_a_hand(unseen: u32, held: Held) -> Result<u32, String> {
    let most = most_unseen(held);
    if unseen > most {
        let count = held.count();
        return Err(format!(
            "with {count} tiles in hand, at most {most} are unseen, not {unseen}"
        ));
    }
    Ok(unseen)
}

fn check_the_hidden_tiles(unseen: u32, wall: u32) -> Result<(), String> {
    let (fewest, most) = (wall + MIN_HIDDEN, wall + MAX_HIDDEN);
    if (fewest..=most).contains(&unseen) {
        return Ok(());
    }
    Err(format!(
        "with a wall of {wall}, the unseen tiles are {fewest} to {most}, not {unseen}: \
         give 136 less every tile that you can see or, if nobody has called, only the wall"
    ))
}

/// Why a hand has not even bounds. They count on three more copies of each tile that is in no pair.
pub fn too_few_unseen(shape: Shape, unseen: u32) -> String {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    format!("a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}")
}
