//! What a player asks about: their tiles, and how far the round has gone.

use pairodds::chiitoitsu::{
    Bounds, Error, HAND_TILES, Hand, Kinds, MAX_COPIES, MAX_HIDDEN, MAX_UNSEEN, MAX_WALL, Round,
    Shape, TILE_KINDS, Tiles,
};

use super::held::{Held, count, together};
use super::seat::{PLAYERS, Seat};
use crate::phrases::counted;

/// What tells the draws that are left.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall(u32),
    /// The player's turn and seat, in a round with no calls.
    Turn(u32, Seat),
    /// The number of unseen tiles, in a round with no calls. If it is too low for such a round, it
    /// tells nothing.
    Unseen,
}

/// What the player has said of the tiles outside their hand.
#[derive(Clone, Copy, PartialEq)]
pub struct OtherTiles {
    /// The tiles that are face up, all or some. If they are not given, no useful tile counts as
    /// seen.
    pub seen: Option<Tiles>,
    pub unseen: Option<u32>,
}

/// The part of a situation that no round can have, and why.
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

/// What is taken to be as in a round with no calls, though the player has not given it.
#[derive(Clone, Copy, PartialEq)]
pub enum Assumed {
    Nothing,
    /// The number of unseen tiles is worked out from the wall.
    UnseenTiles,
    /// The wall is worked out from the turn.
    Wall,
}

/// A moment just after the player's discard.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub held: Held,
    pub unseen: u32,
    pub assumed: Assumed,
    pub draws_left: Option<u32>,
    pub has_seen_tiles: bool,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    OutsideARound,
    WonInARound,
    Playing(Outlook),
}

/// What a hand can hope for in a round.
#[derive(Clone, Copy, PartialEq)]
pub struct Outlook {
    round: Round,
    /// The 13 tiles that are left after any discard.
    kept: Hand,
    /// The bounds on the chance to win by the last draw.
    pub bounds: Bounds,
}

/// The situation in which no tiles but the hand's have been seen.
impl From<Held> for Situation {
    fn from(held: Held) -> Self {
        Self {
            held,
            unseen: most_unseen(held),
            assumed: Assumed::Nothing,
            draws_left: None,
            has_seen_tiles: false,
            standing: Standing::OutsideARound,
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
        if let Some(Clock::Turn(..)) = clock {
            refuse_too_few_for_a_turn(held, wall, visible, others.unseen)?;
            situation.assumed = Assumed::Wall;
        }
        let mut round = Round::new(visible, wall).map_err(misfit_of)?;
        situation.draws_left = Some(round.draws_left());
        match others.unseen {
            // Not even the dora indicator has been seen, so there is no round yet.
            Some(unseen) if clock == Some(Clock::Unseen) && unseen > round.unseen() => {
                return Ok(situation);
            }
            Some(unseen) => round = round.with_unseen(unseen).map_err(misfit_of)?,
            None if clock == Some(Clock::Wall(wall)) && round.unseen() < not_visible(visible) => {
                situation.assumed = Assumed::UnseenTiles
            }
            None => {}
        }
        situation.unseen = round.unseen();
        situation.has_seen_tiles = others.seen.is_some();
        situation.standing = standing_in(round, held)?;
        Ok(situation)
    }

    /// For 14 tiles, the best discards or, in a round, those of the rule.
    pub fn discards(&self) -> Option<Kinds> {
        let Held::Fourteen(hand) = self.held else {
            return None;
        };
        Some(match self.standing {
            Standing::Playing(outlook) => hand.discards_given(&outlook.round.copies_left()),
            Standing::OutsideARound | Standing::WonInARound => hand.best_discards(),
        })
    }

    /// Whether a tile that the hand could use is seen. If so, a stored figure is only a bound.
    pub fn is_a_useful_tile_seen(&self) -> bool {
        match self.standing {
            Standing::Playing(outlook) if self.has_seen_tiles => outlook.is_a_useful_tile_seen(),
            _ => false,
        }
    }
}

impl Outlook {
    /// The kind that a ready hand waits on, and its copies that are left.
    pub fn wait(&self) -> Option<(usize, u8)> {
        if self.kept.shape().shanten() > 0 {
            return None;
        }
        let single = self.kept.counts().iter().position(|&copies| copies == 1)?;
        Some((single, self.round.copies_left()[single]))
    }

    /// Whether a tile is seen that the hand could use: another copy of a single or, if it has a
    /// spare to give up, any new kind.
    fn is_a_useful_tile_seen(&self) -> bool {
        let has_a_spare = self.kept.shape().spares() > 0;
        let mut kinds = self.kept.counts().into_iter().zip(self.round.copies_left());
        kinds.any(|(held, left)| {
            let is_useful = held == 1 || (held == 0 && has_a_spare);
            is_useful && u32::from(held + left) < MAX_COPIES
        })
    }
}

/// Refuses a turn with fewer unseen tiles than it has in a round with no calls, where its wall is
/// `wall`. A call shows hidden tiles, and changes the wall of every later turn.
fn refuse_too_few_for_a_turn(
    held: Held,
    wall: u32,
    visible: Tiles,
    unseen: Option<u32>,
) -> Result<(), Misfit> {
    let with_no_calls = wall + MAX_HIDDEN;
    let most = not_visible(visible).min(unseen.unwrap_or(u32::MAX));
    if most >= with_no_calls {
        return Ok(());
    }
    // A player who is waiting may also have seen one more discard of each other player.
    let may_be_later_discards = matches!(held, Held::Thirteen(_)) && with_no_calls - most < PLAYERS;
    let way_out = if may_be_later_discards {
        format!(
            "either you have counted tiles that were thrown since your last discard, or somebody has \
             called. In place of the turn, give the wall at your last discard, which is {wall} with \
             no calls, or the wall after the call"
        )
    } else {
        "after a call, give the wall in place of the turn".into()
    };
    Err(Part::Clock.misfit(format!(
        "with no calls this turn has {with_no_calls} unseen tiles, not {most}: {way_out}"
    )))
}

fn not_visible(visible: Tiles) -> u32 {
    TILE_KINDS * MAX_COPIES - count(visible.counts())
}

fn standing_in(round: Round, held: Held) -> Result<Standing, Misfit> {
    let (kept, bounds) = match held {
        Held::Thirteen(hand) => (hand, round.chance(hand).map_err(misfit_of)?),
        Held::Fourteen(hand) => {
            let Some((discard, bounds)) = round.advise(hand).map_err(misfit_of)? else {
                return Ok(Standing::WonInARound);
            };
            let lacks_it = || Part::Seen.misfit("the hand does not hold its own discard");
            (hand.discard(discard).ok_or_else(lacks_it)?, bounds)
        }
    };
    Ok(Standing::Playing(Outlook {
        round,
        kept,
        bounds,
    }))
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

/// Says why a hand has no figures, not even bounds. The bounds count on three unseen copies of each
/// tile that is in no pair.
pub fn too_few_unseen(shape: Shape, unseen: u32) -> String {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    format!("a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}")
}
