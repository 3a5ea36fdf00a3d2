use super::{Error, MAX_CARDS, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS};
use crate::distributions::distributions;
use crate::layout::memory::{LIMIT_STEPS, PERCENT_STEP, board_index, forgetful_index, limit_index};
use crate::layout::read;
use crate::{Chance, Expectation};

static BOARD_MOVES: [u64; MAX_PAIRS as usize] = generated!("memory_board_moves");
static FORGETFUL_MOVES: [u64; forgetful_index(MAX_FORGETFUL_PAIRS + 1, 0)] =
    generated!("memory_forgetful_moves");
static MOVE_LIMITS: [u16; limit_index(1, MAX_LIMIT_FACES + 1, 1)] =
    generated!("memory_move_limits");
static STAR_LIMITS: [[u16; 3]; MAX_FORGETFUL_PAIRS as usize] = generated!("memory_star_limits");
distributions!(static BOARD_CHANCES: [_; MAX_CHANCE_PAIRS as usize] = "memory_board_chances");

/// A board with every card face down. Only its number of pairs matters, not its outline, and
/// boards compare by that number.
///
/// ```
/// # use pairodds::memory::Board;
/// assert_eq!(Board::new(4, 4), Board::new(2, 8));
/// assert_eq!(Board::new(4, 4), Board::with_pairs(8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board {
    pairs: u32,
}

impl Board {
    /// The board of `rows` × `cols` cards. For a size fixed in the source, see [`board!`].
    ///
    /// # Errors
    ///
    /// If the cards are none, odd in number, or more than [`MAX_CARDS`]. For a grid with a hole,
    /// such as 3 × 3, use [`with_pairs`](Self::with_pairs).
    ///
    /// ```
    /// # use pairodds::memory::{Board, Error};
    /// assert_eq!(Board::new(3, 4).map(Board::pairs), Ok(6));
    /// assert_eq!(Board::new(3, 3), Err(Error::OddCards { rows: 3, cols: 3 }));
    /// ```
    ///
    /// [`board!`]: crate::board
    #[inline]
    pub const fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        let cards = cards(rows, cols);
        match half_if_even(cards) {
            pairs if pairs != 0 && pairs <= MAX_PAIRS as u64 => Ok(Self {
                pairs: pairs as u32,
            }),
            _ if rows == 0 || cols == 0 => Err(Error::NoCards { rows, cols }),
            _ if cards <= MAX_CARDS as u64 => Err(Error::OddCards { rows, cols }),
            _ => Err(Error::TooManyCards { rows, cols }),
        }
    }

    /// The board of `pairs` pairs.
    ///
    /// # Errors
    ///
    /// Unless `pairs` is from 1 to [`MAX_PAIRS`].
    ///
    /// ```
    /// # use pairodds::memory::{Board, Error};
    /// assert_eq!(Board::with_pairs(3)?.expected_moves().thousandths(), 4333);
    /// assert_eq!(Board::with_pairs(0), Err(Error::PairsOutOfRange { pairs: 0 }));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub const fn with_pairs(pairs: u32) -> Result<Self, Error> {
        match pairs {
            1..=MAX_PAIRS => Ok(Self { pairs }),
            _ => Err(Error::PairsOutOfRange { pairs }),
        }
    }

    /// Every board, from 1 pair up. The order is stable across releases.
    ///
    /// ```
    /// # use pairodds::memory::Board;
    /// assert!(Board::all().map(Board::pairs).eq(1..=1250));
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=MAX_PAIRS).map(|pairs| Self { pairs })
    }

    /// Half the number of cards.
    #[inline]
    #[must_use]
    pub const fn pairs(self) -> u32 {
        self.pairs
    }

    /// The moves of the luckiest game, in which every move is a match.
    #[inline]
    #[must_use]
    pub const fn fewest_moves(self) -> u32 {
        self.pairs
    }

    /// The most moves that a player who forgets nothing can take: every pair but the last also costs a miss.
    ///
    /// ```
    /// let board = pairodds::board!(4, 4);
    /// assert_eq!((board.fewest_moves(), board.most_moves()), (8, 15));
    /// ```
    #[inline]
    #[must_use]
    pub const fn most_moves(self) -> u32 {
        self.pairs.wrapping_mul(2).wrapping_sub(1)
    }

    /// The mean number of moves that clears the board, for a player who forgets nothing.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(50, 50).expected_moves().to_f64(), 2016.6207229777647);
    /// ```
    #[inline]
    #[must_use]
    pub const fn expected_moves(self) -> Expectation {
        Expectation(read(&BOARD_MOVES, board_index(self.pairs)))
    }

    /// The same mean, for [a player who keeps](crate::docs::games#a-player-who-forgets) at most
    /// `faces` faces in mind between moves, each with its place.
    ///
    /// A mean is no fair limit, since nearly half of all games may take longer. For that, see
    /// [`move_limit`](Self::move_limit).
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_FORGETFUL_PAIRS`] pairs.
    ///
    /// ```
    /// let board = pairodds::board!(4, 4);
    /// assert_eq!(board.expected_moves_remembering(0)?.thousandths(), 64_000);
    /// assert_eq!(board.expected_moves_remembering(4)?.thousandths(), 13_723);
    /// assert_eq!(board.expected_moves_remembering(99)?, board.expected_moves());
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    pub const fn expected_moves_remembering(self, faces: u32) -> Result<Expectation, Error> {
        if self.pairs > MAX_FORGETFUL_PAIRS {
            return Err(Error::TooLargeForForgetful { pairs: self.pairs });
        }
        let index = forgetful_index(self.pairs, faces);
        Ok(Expectation(read(&FORGETFUL_MOVES, index)))
    }

    /// The chance that a player who forgets nothing clears the board in at most `moves` moves.
    ///
    /// On a large board it rounds to 0 or 1 well inside the true bounds, which are
    /// [`fewest_moves`](Self::fewest_moves) and [`most_moves`](Self::most_moves).
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_CHANCE_PAIRS`] pairs.
    ///
    /// ```
    /// # use pairodds::board;
    /// assert_eq!(board!(4, 4).chance_within(7)?.billionths(), 0);
    /// assert_eq!(board!(4, 4).chance_within(12)?.billionths(), 550_199_924);
    /// assert_eq!(board!(4, 4).chance_within(15)?.billionths(), 1_000_000_000);
    /// # Ok::<(), pairodds::memory::Error>(())
    /// ```
    #[inline]
    pub const fn chance_within(self, moves: u32) -> Result<Chance, Error> {
        if self.pairs > MAX_CHANCE_PAIRS {
            return Err(Error::TooLargeForChances { pairs: self.pairs });
        }
        Ok(BOARD_CHANCES.chance(board_index(self.pairs), moves))
    }

    /// The fewest moves that are enough in `percent` games of 100, for a player who keeps at most
    /// `faces` faces in mind. The chance is taken to the nearest billionth.
    ///
    /// For stars, see [`star_limits`](Self::star_limits).
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_FORGETFUL_PAIRS`] pairs, `percent` is not one of 5, 10, … 95,
    /// or `faces` is over [`MAX_LIMIT_FACES`].
    ///
    /// ```
    /// let board = pairodds::board!(6, 6);
    /// assert_eq!(board.move_limit(50, 4), Ok(47));
    /// assert_eq!(board.move_limit(80, 4), Ok(54));
    /// assert!(board.move_limit(99, 4).is_err());
    /// ```
    #[inline]
    pub const fn move_limit(self, percent: u32, faces: u32) -> Result<u32, Error> {
        // A division would be a library call on a small chip. Up to 100, this gives the same.
        let step = percent.wrapping_mul(const { 1024 / PERCENT_STEP + 1 }) >> 10;
        if self.pairs > MAX_FORGETFUL_PAIRS {
            Err(Error::TooLargeForForgetful { pairs: self.pairs })
        } else if !matches!(step, 1..=LIMIT_STEPS) || step.wrapping_mul(PERCENT_STEP) != percent {
            Err(Error::PercentNotStored { percent })
        } else if faces > MAX_LIMIT_FACES {
            Err(Error::TooManyFaces { faces })
        } else {
            Ok(read(&MOVE_LIMITS, limit_index(self.pairs, faces, step)) as u32)
        }
    }

    /// The most moves that earn three stars, two and one, in that order. Each is above the last.
    ///
    /// Players who keep 7, 4 and 2 faces in mind each earn their own stars in at least 8 games of
    /// 10. They are a model, so [see how far that holds](crate::docs::games#fair-stars), and
    /// playtest.
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_FORGETFUL_PAIRS`] pairs.
    ///
    /// ```
    /// assert_eq!(pairodds::board!(4, 4).star_limits(), Ok([13, 15, 22]));
    /// ```
    #[inline]
    pub const fn star_limits(self) -> Result<[u32; 3], Error> {
        if self.pairs > MAX_FORGETFUL_PAIRS {
            return Err(Error::TooLargeForForgetful { pairs: self.pairs });
        }
        let [three, two, one] = read(&STAR_LIMITS, board_index(self.pairs));
        Ok([three as u32, two as u32, one as u32])
    }

    /// The stars, from 0 to 3, that a game of `moves` moves earns by the
    /// [`star_limits`](Self::star_limits).
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_FORGETFUL_PAIRS`] pairs.
    ///
    /// ```
    /// let board = pairodds::board!(4, 4);
    /// assert_eq!(board.stars_earned(13), Ok(3));
    /// assert_eq!(board.stars_earned(22), Ok(1));
    /// assert_eq!(board.stars_earned(23), Ok(0));
    /// ```
    #[inline]
    pub const fn stars_earned(self, moves: u32) -> Result<u32, Error> {
        match self.star_limits() {
            Ok([three, _, _]) if moves <= three => Ok(3),
            Ok([_, two, _]) if moves <= two => Ok(2),
            Ok([_, _, one]) if moves <= one => Ok(1),
            Ok(_) => Ok(0),
            Err(error) => Err(error),
        }
    }
}

/// The exact product, unless a side is far too long anyway.
///
/// A 64-bit chip needs no check of the sides. On a small one, a 64-bit or checked multiplication is
/// a library call that would double a lookup's instructions.
#[inline]
const fn cards(rows: u32, cols: u32) -> u64 {
    if usize::BITS >= 64 {
        rows as u64 * cols as u64
    } else if rows | cols <= u16::MAX as u32 {
        rows.wrapping_mul(cols) as u64
    } else {
        u64::MAX
    }
}

/// Half of an even number, and a huge number for an odd one, so that one comparison checks both.
#[inline]
const fn half_if_even(number: u64) -> u64 {
    number.rotate_right(1)
}

/// A [`Board`](crate::memory::Board) whose size is checked at compile time.
///
/// ```
/// const SIDE: u32 = 4;
/// assert_eq!(pairodds::board!(SIDE, SIDE).pairs(), 8);
/// ```
///
/// A bad size fails `cargo check`, with the reason:
///
/// ```compile_fail
/// pairodds::board!(3, 3);
/// ```
///
/// For a grid with a hole, use [`Board::with_pairs`](crate::memory::Board::with_pairs).
///
/// It expands to a `const` item, which cannot see a const generic or `Self::`. For those, call
/// [`Board::new`](crate::memory::Board::new).
#[macro_export]
macro_rules! board {
    ($rows:expr, $cols:expr $(,)?) => {{
        // An item, because `cargo check` does not evaluate an inline `const` block. Hygiene does
        // not keep a macro's names apart from its caller's items, so these carry the crate's.
        const __PAIRODDS_BOARD: $crate::memory::Board =
            match $crate::memory::Board::new($rows, $cols) {
                ::core::result::Result::Ok(__pairodds_board) => __pairodds_board,
                ::core::result::Result::Err(__pairodds_error) => {
                    ::core::panic!("{}", __pairodds_error.rule())
                }
            };
        __PAIRODDS_BOARD
    }};
}
