use super::{
    Bounds, Error, Hand, Hand14, MAX_COPIES, MAX_HIDDEN, MAX_PAIRS, MAX_WALL, Position, TILE_KINDS,
    Tiles, Wait,
};
use crate::Chance;
use crate::layout::read;
use crate::layout::round::{
    KEPT_CHANCES, KEPT_WHOLE_CHANCES, LiveSingles, draws_left, kept_index, kept_whole_index,
};

static KEPT: [u32; KEPT_CHANCES] = generated!("chiitoitsu_kept_chances");
static KEPT_WHOLE: [u32; KEPT_WHOLE_CHANCES] = generated!("chiitoitsu_kept_whole_chances");

/// The unseen tiles beside the wall after every call that there can be: one in each other hand, and
/// the nine of the dead wall that are never dora indicators.
pub const MIN_HIDDEN: u32 = 12;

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
/// assert_eq!(chance.at_least().to_string(), "0.193054137");
/// assert_eq!(chance.at_most().to_string(), "0.276531295");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Round {
    visible: Tiles,
    wall: u8,
    unseen: u8,
}

impl Round {
    /// The round in which these tiles are visible, and `wall` tiles are left in the live wall, as a
    /// game's client shows it.
    ///
    /// The visible tiles are your own, the discards, the called sets and the dora indicators.
    /// **A called tile counts once**, though a client may show it both in a river and in a set.
    ///
    /// You may leave out the tiles that your hand cannot use. If you do so after a call, go on to
    /// [`with_unseen`](Self::with_unseen).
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
        let most = most_unseen(visible, wall);
        if most < wall + MIN_HIDDEN {
            let visible = visible.count();
            return Err(Error::TooManyVisible { visible, wall });
        }
        Ok(Self {
            visible,
            wall: wall as u8,
            unseen: most as u8,
        })
    }

    /// The same round with `unseen` tiles not yet seen: 136, less every tile that you can see.
    ///
    /// A call shows tiles that were hidden. So after one, a round that was given only some of the
    /// visible tiles needs this number too.
    ///
    /// # Errors
    ///
    /// If `unseen` is under the wall and [`MIN_HIDDEN`] more, or over what [`new`](Self::new) made it.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::Round;
    /// let round = Round::new("1122m3344p5566s7z 7z".parse()?, 37)?;
    /// assert_eq!(round.with_unseen(80)?.unseen(), 80);
    /// assert!(round.with_unseen(90).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn with_unseen(self, unseen: u32) -> Result<Self, Error> {
        let wall = self.wall as u32;
        let most = most_unseen(self.visible, wall);
        if unseen < wall + MIN_HIDDEN || unseen > most {
            return Err(Error::UnseenOutOfRange { unseen, wall, most });
        }
        let unseen = unseen as u8;
        Ok(Self { unseen, ..self })
    }

    /// Your draws that are left: a quarter of the wall, rounded down, from any seat. A later call
    /// can add one, or take one away.
    #[inline]
    #[must_use]
    pub const fn draws_left(self) -> u32 {
        draws_left(self.wall as u32)
    }

    /// The tiles not yet seen. Unless [`with_unseen`](Self::with_unseen) has set them, they are 136 less
    /// the visible ones, and at most [`MAX_HIDDEN`] more than the wall.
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

    /// The chance that best play wins by the last draw, [in solitaire](crate::docs::at_a_table#two-bounds),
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
        match self.visible.first_lacking(hand.tiles()) {
            Some(kind) => Err(Error::HandNotVisible { kind }),
            None => Ok(self.bounds(hand)),
        }
    }

    /// The kind to throw [by the rule](crate::docs::at_a_table#which-single-to-throw), and the
    /// [`chance`](Self::chance) of the hand that is left, in solitaire. A hand that has won
    /// gets `None`.
    ///
    /// Of several kinds that are as good, it throws the first, and it knows nothing of furiten. To
    /// break ties yourself, [`Hand14::discards_given`] has them all, for
    /// [`copies_left`](Self::copies_left).
    ///
    /// # Errors
    ///
    /// If the hand's 14 tiles are not among the visible ones.
    ///
    /// ```
    /// # use pairodds::chiitoitsu::{Round, kind_name};
    /// // The hand, and a 5s and two 1z among the discards.
    /// let round = Round::new("1122m3344p567s123z 5s11z".parse()?, 37)?;
    /// let (discard, chance) = round.advise("1122m3344p567s123z".parse()?)?.unwrap();
    /// assert_eq!(kind_name(discard), Some("1z"));
    /// assert_eq!(chance.at_least().to_string(), "0.032603866");
    /// assert_eq!(chance.at_most().to_string(), "0.034336574");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn advise(self, hand: Hand14) -> Result<Option<(usize, Bounds)>, Error> {
        if let Some(kind) = self.visible.first_lacking(hand.tiles()) {
            return Err(Error::HandNotVisible { kind });
        }
        let Some(discard) = self.visible.first_discard_of(hand) else {
            return Ok(None);
        };
        Ok(match hand.discard(discard) {
            Some(kept) => Some((discard, self.bounds(kept))),
            None => None,
        })
    }

    /// For a hand that is visible.
    #[inline]
    const fn bounds(self, hand: Hand) -> Bounds {
        let shape = hand.shape();
        let draws = self.draws_left();
        if draws < shape.fewest_draws() {
            return Bounds::exactly(Chance::ZERO);
        }
        // A round with enough draws has enough unseen tiles, so both lookups succeed.
        let Ok(position) = Position::at_best(shape, self.unseen()) else {
            return Bounds::ANY;
        };
        let Ok(at_most) = position.chance_within(draws) else {
            return Bounds::ANY;
        };

        let supply = self.visible.supply_for(hand);
        // A spare can be given up for any new kind.
        let is_a_useful_tile_seen = supply.singles.three < shape.singles()
            || (shape.spares() > 0 && supply.is_a_new_kind_seen);
        if position.shape().spares() == shape.spares() && !is_a_useful_tile_seen {
            return Bounds::exactly(at_most);
        }

        let kept = self.if_singles_are_kept(shape.pairs(), supply.singles);
        let must_each_draw_pair = shape.pairs().wrapping_add(draws) == MAX_PAIRS + 1;
        if must_each_draw_pair && kept.at_least.0 == kept.at_most.0 {
            return kept;
        }
        let at_least = kept.at_least;
        Bounds { at_least, at_most }
    }

    /// The chance of a player who takes in no new single.
    #[inline]
    const fn if_singles_are_kept(self, pairs: u32, singles: LiveSingles) -> Bounds {
        if pairs == MAX_PAIRS {
            return self.if_the_wait_is_kept(singles);
        }
        let wall = self.wall as u32;
        let Some(index) = kept_index(pairs, singles, wall) else {
            // This table gives up the singles that have lost a copy, so it is never exact.
            return Bounds::from_below(Chance(read(
                &KEPT_WHOLE,
                kept_whole_index(pairs, singles, wall),
            )));
        };
        let with_no_calls = Chance(read(&KEPT, index));
        if self.unseen() == wall + MAX_HIDDEN {
            return Bounds::exactly(with_no_calls);
        }
        // The same copies are among fewer tiles.
        Bounds::from_below(with_no_calls)
    }

    #[inline]
    const fn if_the_wait_is_kept(self, single: LiveSingles) -> Bounds {
        // There is one single at most, so each count is 1 or 0.
        let copies = single.one_or_more.wrapping_add(single.two_or_more);
        let Ok(wait) = Wait::new(copies.wrapping_add(single.three), self.unseen()) else {
            return Bounds::ANY;
        };
        match wait.chance_within(self.draws_left()) {
            Ok(chance) => Bounds::exactly(chance),
            Err(_) => Bounds::ANY,
        }
    }
}

/// All that are not visible, but no more than a round with no calls has.
#[inline]
const fn most_unseen(visible: Tiles, wall: u32) -> u32 {
    let not_visible = (TILE_KINDS * MAX_COPIES).wrapping_sub(visible.count());
    let with_no_calls = wall.wrapping_add(MAX_HIDDEN);
    if not_visible < with_no_calls {
        not_visible
    } else {
        with_no_calls
    }
}
