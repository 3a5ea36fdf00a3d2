use super::{Error, MAX_COPIES, MAX_POSITION_DRAWS, MAX_UNSEEN};
use crate::Chance;
use crate::distributions::distributions;
use crate::layout::chiitoitsu::{wait_index, waits};

/// The waits that have a copy left. The others have no row.
const LIVE_WAITS: usize = wait_index(MAX_COPIES - 1, MAX_UNSEEN) + 1;
distributions!(static WAIT_CHANCES: [_; LIVE_WAITS] = "chiitoitsu_wait_chances");

/// Six pairs and a single that is kept to the end, as it must be after riichi.
///
/// Unlike a [`Position`](super::Position), it knows how many copies of the single are left.
///
/// ```
/// # use pairodds::chiitoitsu::Wait;
/// assert_eq!(Wait::new(1, 80)?.chance_within(7)?.billionths(), 87_500_000);
/// assert_eq!(Wait::new(2, 80)?.chance_within(7)?.billionths(), 168_354_430);
/// # Ok::<(), pairodds::chiitoitsu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Wait {
    copies: u8,
    unseen: u8,
}

impl Wait {
    /// The wait on a kind that has `copies` copies among the `unseen` tiles not yet seen.
    ///
    /// # Errors
    ///
    /// Unless `copies` is under [`MAX_COPIES`], since the hand holds one, and `unseen` is from
    /// `copies` to [`MAX_UNSEEN`].
    #[inline]
    pub const fn new(copies: u32, unseen: u32) -> Result<Self, Error> {
        if copies >= MAX_COPIES {
            Err(Error::TooManyCopies { copies })
        } else if unseen > MAX_UNSEEN {
            Err(Error::TooManyUnseen { unseen })
        } else if unseen < copies {
            Err(Error::FewerUnseenThanCopies { copies, unseen })
        } else {
            Ok(Self::valid((copies, unseen)))
        }
    }

    #[inline]
    const fn valid((copies, unseen): (u32, u32)) -> Self {
        let (copies, unseen) = (copies as u8, unseen as u8);
        Self { copies, unseen }
    }

    /// Every wait, by copies and then by unseen tiles, both rising. The order is stable across
    /// releases.
    ///
    /// ```
    /// assert_eq!(pairodds::chiitoitsu::Wait::all().count(), 490);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        waits().map(Self::valid)
    }

    /// The copies that would win.
    #[inline]
    #[must_use]
    pub const fn copies(self) -> u32 {
        self.copies as u32
    }

    /// The tiles not yet seen, with those copies among them.
    #[inline]
    #[must_use]
    pub const fn unseen(self) -> u32 {
        self.unseen as u32
    }

    /// The chance to draw one of the copies in at most `draws` draws. It counts no win on a
    /// discard, and draws past the last tile add nothing.
    ///
    /// # Errors
    ///
    /// If `draws` is over [`MAX_POSITION_DRAWS`].
    #[inline]
    pub const fn chance_within(self, draws: u32) -> Result<Chance, Error> {
        if draws > MAX_POSITION_DRAWS {
            return Err(Error::TooManyDraws { draws });
        }
        Ok(match self.copies() {
            0 => Chance::ZERO,
            copies => WAIT_CHANCES.chance(wait_index(copies, self.unseen()), draws),
        })
    }
}
