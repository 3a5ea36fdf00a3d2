use super::{Error, Hand, MAX_COPIES, Position, TILE_KINDS, Tiles, Wait};
use crate::Chance;

/// The longest live wall after a discard. The deal leaves 70 tiles, and the dealer has drawn one.
pub const MAX_WALL: u32 = 69;

/// The unseen tiles beside the wall until somebody calls: three hands, and the dead wall but for its
/// dora indicator.
pub const MAX_HIDDEN: u32 = 52;

/// The unseen tiles beside the wall after every call that there can be: one in each other hand, and
/// the nine of the dead wall that are never dora indicators.
pub const MIN_HIDDEN: u32 = 12;

const PLAYERS: u32 = 4;
const KINDS: usize = TILE_KINDS as usize;

/// A four-player round as one player sees it, at their discard.
///
/// ```
/// # use pairodds::{chiitoitsu::Round, hand};
/// // The hand, and another copy of its single among the discards.
/// let round = Round::new("1122m3344p5566s7z 7z".parse()?, 37)?;
/// assert_eq!((round.draws_left(), round.unseen()), (9, 89));
///
/// let chance = round.chance(hand!("1122m3344p5566s7z"))?;
/// assert_eq!(chance.at_least().percent::<1>().to_string(), "19.3");
/// assert_eq!(chance.at_most().percent::<1>().to_string(), "27.7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Round {
    visible: Tiles,
    wall: u8,
    unseen: u8,
}

impl Round {
    /// The round in which these tiles are visible, and `wall` tiles are left in the live wall, as a
    /// game's client shows it.
    ///
    /// The visible tiles are your own, the discards, the called sets and the dora indicators. Until
    /// somebody calls, you may leave out those that your hand cannot use.
    ///
    /// # Errors
    ///
    /// If `wall` is over [`MAX_WALL`], or so many tiles are visible that the rest cannot fill the wall
    /// and [`MIN_HIDDEN`] more.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Error, Round, Tiles};
    /// let visible = Tiles::from_ascii(b"1122m3344p5566s7z")?;
    /// assert_eq!(Round::new(visible, 70), Err(Error::WallTooLong { wall: 70 }));
    /// # Ok::<(), pairodds::chiitoitsu::HandError>(())
    /// ```
    #[inline]
    pub const fn new(visible: Tiles, wall: u32) -> Result<Self, Error> {
        if wall > MAX_WALL {
            return Err(Error::WallTooLong { wall });
        }
        let count = visible.count();
        let not_visible = (TILE_KINDS * MAX_COPIES).wrapping_sub(count);
        if not_visible < wall + MIN_HIDDEN {
            let visible = count;
            return Err(Error::TooManyVisible { visible, wall });
        }
        let unseen = if not_visible < wall + MAX_HIDDEN {
            not_visible
        } else {
            wall + MAX_HIDDEN
        };
        Ok(Self {
            visible,
            wall: wall as u8,
            unseen: unseen as u8,
        })
    }

    /// Your draws that are left: a quarter of the wall, rounded down, from any seat. A later call
    /// can add one, or take one away.
    #[inline]
    #[must_use]
    pub const fn draws_left(self) -> u32 {
        self.wall as u32 / PLAYERS
    }

    /// The tiles not yet seen: 136 less the visible ones, and at most [`MAX_HIDDEN`] more than the wall.
    #[inline]
    #[must_use]
    pub const fn unseen(self) -> u32 {
        self.unseen as u32
    }

    /// The copies of each kind that are not visible, as
    /// [`Hand14::discards_given`](super::Hand14::discards_given) takes them.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Round;
    /// let round = Round::new("1122m3344p5566s7z 7z".parse()?, 37)?;
    /// assert_eq!(round.copies_left()[31..], [4, 4, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn copies_left(self) -> [u8; TILE_KINDS as usize] {
        let mut copies = self.visible.counts();
        let mut kind = 0;
        while kind < KINDS {
            copies[kind] = (MAX_COPIES as u8).wrapping_sub(copies[kind]);
            kind += 1;
        }
        copies
    }

    /// The chance that best play wins by the last draw, [in solitaire](crate::docs::games#two-bounds),
    /// for the hand that is left after your discard.
    ///
    /// # Errors
    ///
    /// If the hand's tiles are not among the visible ones.
    ///
    /// ```
    /// # use pairodds::{Chance, chiitoitsu::Round, hand};
    /// // Six pairs and a spare need two draws, and only one is left.
    /// let round = Round::new("111m22p3344s5566z".parse()?, 4)?;
    /// assert_eq!(round.chance(hand!("111m22p3344s5566z"))?.at_most(), Chance::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn chance(self, hand: Hand) -> Result<Bounds, Error> {
        let shape = hand.shape();
        let held = hand.counts();
        let left = self.copies_left();

        let mut is_a_useful_tile_seen = false;
        let mut copies_of_a_single = 0;
        let mut kind = 0;
        while kind < KINDS {
            let held_or_left = held[kind].wrapping_add(left[kind]) as u32;
            if held_or_left > MAX_COPIES {
                return Err(Error::HandNotVisible { kind });
            }
            // A spare can be given up for any new kind.
            let is_useful = held[kind] == 1 || (held[kind] == 0 && shape.spares() > 0);
            is_a_useful_tile_seen |= is_useful && held_or_left < MAX_COPIES;
            if held[kind] == 1 {
                copies_of_a_single = left[kind] as u32;
            }
            kind += 1;
        }

        let draws = self.draws_left();
        if draws < shape.fewest_draws() {
            return Ok(Bounds::exactly(Chance::ZERO));
        }
        // A round with enough draws has enough unseen tiles, so these lookups all succeed.
        let Ok(position) = Position::at_best(shape, self.unseen()) else {
            return Ok(Bounds::ANY);
        };
        let Ok(at_most) = position.chance_within(draws) else {
            return Ok(Bounds::ANY);
        };
        if position.shape().spares() == shape.spares() && !is_a_useful_tile_seen {
            return Ok(Bounds::exactly(at_most));
        }
        let mut at_least = Chance::ZERO;
        if shape.shanten() == 0 {
            if let Ok(wait) = Wait::new(copies_of_a_single, self.unseen()) {
                if let Ok(if_kept) = wait.chance_within(draws) {
                    at_least = if_kept;
                }
            }
        }
        Ok(Bounds { at_least, at_most })
    }
}

/// A chance that lies between two others. They agree where it is known exactly.
///
/// [`Round::chance`] gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bounds {
    at_least: Chance,
    at_most: Chance,
}

impl Bounds {
    const ANY: Self = Self {
        at_least: Chance::ZERO,
        at_most: Chance::ONE,
    };

    const fn exactly(chance: Chance) -> Self {
        Self {
            at_least: chance,
            at_most: chance,
        }
    }

    /// The lower bound. For a hand that is ready, it is the chance if its wait is kept.
    #[inline]
    #[must_use]
    pub const fn at_least(self) -> Chance {
        self.at_least
    }

    /// The upper bound.
    #[inline]
    #[must_use]
    pub const fn at_most(self) -> Chance {
        self.at_most
    }
}
