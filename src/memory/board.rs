use super::{Error, MAX_CARDS, MAX_CHANCE_PAIRS, MAX_PAIRS};
use crate::ladders::Ladders;
use crate::layout::{memory::board_index, read};
use crate::{Chance, Expectation};

static BOARD_MOVES: [u64; MAX_PAIRS as usize] = generated!("memory_board_moves");
static BOARD_CHANCES: Ladders<{ MAX_CHANCE_PAIRS as usize }, 2281> = Ladders {
    runs: generated!("memory_runs"),
    rungs: generated!("memory_rungs"),
};

/// A board with every card face down. Only its number of pairs matters, not its outline.
///
/// ```
/// # use pairodds::memory::Board;
/// assert_eq!(Board::new(4, 4), Board::new(2, 8));
/// assert_eq!(Board::new(4, 4), Board::with_pairs(8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pairs: u32,
}

impl Board {
    /// The board of `rows` × `cols` cards. For a size fixed in the source, see [`board!`].
    ///
    /// # Errors
    ///
    /// If the cards are none, odd in number, or more than [`MAX_CARDS`].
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
        // The exact product, unless a side is far too long anyway. On a small chip, a 64-bit or
        // checked multiplication is a library call that would double the cost of a lookup.
        let cards = if usize::BITS >= 64 {
            rows as u64 * cols as u64
        } else if rows | cols <= u16::MAX as u32 {
            rows.wrapping_mul(cols) as u64
        } else {
            u64::MAX
        };
        // One range check serves for all: rotating halves an even number and makes an odd one huge.
        match cards.rotate_right(1) {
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
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_PAIRS).map(|pairs| Self { pairs })
    }

    /// Half the number of cards.
    ///
    /// ```
    /// assert_eq!(pairodds::board!(6, 6).pairs(), 18);
    /// ```
    #[inline]
    #[must_use]
    pub const fn pairs(self) -> u32 {
        self.pairs
    }

    /// The mean number of moves that clears the board under best play.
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

    /// The chance that the same play clears the board in at most `moves` moves.
    ///
    /// A board of `n` pairs takes from `n` to `2n - 1` moves. Near those bounds the chance of a
    /// large board rounds to 0 or 1.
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
#[macro_export]
macro_rules! board {
    ($rows:expr, $cols:expr $(,)?) => {{
        // An item, because `cargo check` does not evaluate an inline `const` block.
        const CHECKED_BOARD: $crate::memory::Board = match $crate::memory::Board::new($rows, $cols)
        {
            ::core::result::Result::Ok(board) => board,
            ::core::result::Result::Err(error) => ::core::panic!("{}", error.rule()),
        };
        CHECKED_BOARD
    }};
}
