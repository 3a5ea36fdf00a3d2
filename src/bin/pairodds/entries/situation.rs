//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{
    Bounds, Error, HAND_TILES, Hand, Kinds, MAX_COPIES, MAX_HIDDEN, MAX_UNSEEN, MAX_WALL, Round,
    Shape, Tiles,
};

use super::held::{Held, count, together};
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
pub struct OtherTiles {
    /// Those that are face up, all or some. Without them, no useful tile is seen.
    pub seen: Option<Tiles>,
    pub unseen: Option<u32>,
}

/// The part that no round can have, and why.
pub struct Misfit {
    pub part: Part,
    pub cause: String,
}

pub enum Part {
    Clock,
    Seen,
    Unseen,
}

impl Part {
    fn misfit(self, cause: impl Into<String>) -> Misfit {
        let cause = cause.into();
        Misfit { part: self, cause }
    }
}

/// A moment just after the player's discard.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub held: Held,
    pub unseen: u32,
    /// Whether only the wall has told how many tiles are unseen.
    pub assumes_no_calls: bool,
    pub draws_left: Option<u32>,
    pub has_seen_tiles: bool,
    round: Option<Round>,
}

/// What a hand can hope for in a round.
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
            assumes_no_calls: false,
            draws_left: None,
            has_seen_tiles: false,
            round: None,
        }
    }
}

impl Situation {
    pub fn new(held: Held, clock: Option<Clock>, others: OtherTiles) -> Result<Self, Misfit> {
        let mut situation = Self::from(held);
        if let Some(unseen) = others.unseen {
            situation.unseen = unseen_beside_a_hand(unseen, held)?;
        }
        let wall = match (clock, others.unseen) {
            (Some(Clock::Wall(wall)), _) => wall,
            (Some(Clock::Turn(turn, seat)), _) => seat
                .wall_at(turn)
                .map_err(|cause| Part::Clock.misfit(cause))?,
            _ if others.seen.is_some() => {
                return Err(Part::Seen.misfit("the seen tiles need a wall or a turn beside them"));
            }
            (Some(Clock::Unseen), Some(unseen @ MAX_HIDDEN..)) => {
                (unseen - MAX_HIDDEN).min(MAX_WALL)
            }
            _ => return Ok(situation),
        };

        let visible = match others.seen {
            Some(seen) => visible(held, seen)?,
            None => Tiles::from(held),
        };
        let mut round = Round::new(visible, wall).map_err(misfit_of)?;
        situation.draws_left = Some(round.draws_left());
        match others.unseen {
            // Not even the dora indicator has been seen, so there is no round yet.
            Some(unseen) if clock == Some(Clock::Unseen) && unseen > round.unseen() => {
                return Ok(situation);
            }
            Some(unseen) => round = round.with_unseen(unseen).map_err(misfit_of)?,
            None => situation.assumes_no_calls = round.unseen() < count(round.copies_left()),
        }
        situation.unseen = round.unseen();
        situation.has_seen_tiles = others.seen.is_some();
        situation.round = Some(round);
        Ok(situation)
    }

    /// For 14 tiles, the best discards or, in a round, those of the rule.
    pub fn discards(&self) -> Option<Kinds> {
        let Held::Fourteen(hand) = self.held else {
            return None;
        };
        Some(match self.round {
            Some(round) => hand.discards_given(&round.copies_left()),
            None => hand.best_discards(),
        })
    }

    /// There is none for a win, or outside a round.
    pub fn outlook(&self) -> Option<Outlook> {
        let round = self.round?;
        let (kept, bounds) = match self.held {
            Held::Thirteen(hand) => (hand, round.chance(hand).ok()?),
            Held::Fourteen(hand) => {
                let (discard, bounds) = round.advise(hand).ok()??;
                (hand.discard(discard)?, bounds)
            }
        };
        Some(Outlook {
            bounds,
            is_a_useful_tile_seen: self.has_seen_tiles && !has_stored_figures(kept, round)?,
            wait: wait_of(kept, round),
        })
    }
}

/// Whether the seen tiles leave this hand the figures of its position. Late in a round the bounds may
/// agree for want of time, so they are asked for at its start, with one tile seen of each such kind.
fn has_stored_figures(hand: Hand, round: Round) -> Option<bool> {
    let mut visible = Tiles::from(hand);
    for (kind, (held, left)) in hand.counts().iter().zip(round.copies_left()).enumerate() {
        if u32::from(held + left) < MAX_COPIES {
            visible = visible.with(kind)?;
        }
    }
    let bounds = Round::new(visible, MAX_WALL).ok()?.chance(hand).ok()?;
    Some(bounds.at_least() == bounds.at_most())
}

fn wait_of(hand: Hand, round: Round) -> Option<(usize, u8)> {
    if hand.shape().shanten() > 0 {
        return None;
    }
    let single = hand.counts().iter().position(|&copies| copies == 1)?;
    Some((single, round.copies_left()[single]))
}

fn visible(held: Held, seen: Tiles) -> Result<Tiles, Misfit> {
    together(held.into(), seen).map_err(|cause| {
        Part::Seen.misfit(format!(
            "among the hand and the seen tiles, {cause}: leave the hand's own out of the seen ones"
        ))
    })
}

fn misfit_of(error: Error) -> Misfit {
    match error {
        Error::WallTooLong { .. } => Part::Clock.misfit(format!(
            "{error}: give the wall as it was at your discard or, before your first, give none"
        )),
        Error::UnseenOutOfRange { .. } => Part::Unseen.misfit(format!(
            "{error}: give 136 less every tile that you can see or, if nobody has called, only the wall"
        )),
        _ => Part::Seen.misfit(format!(
            "{error}: give the wall as it is now, and each seen tile once"
        )),
    }
}

fn most_unseen(held: Held) -> u32 {
    HAND_TILES + MAX_UNSEEN - held.count()
}

fn unseen_beside_a_hand(unseen: u32, held: Held) -> Result<u32, Misfit> {
    let most = most_unseen(held);
    if unseen > most {
        let count = held.count();
        return Err(Part::Unseen.misfit(format!(
            "with {count} tiles in hand, at most {most} are unseen, not {unseen}"
        )));
    }
    Ok(unseen)
}

/// Why a hand has not even bounds. They count on three more copies of each tile that is in no pair.
pub fn too_few_unseen(shape: Shape, unseen: u32) -> String {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    format!("a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}")
}
