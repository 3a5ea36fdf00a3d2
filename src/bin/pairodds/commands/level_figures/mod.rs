//! The figures of a Memory level: which there are, what each is called, and how it is looked up.
//!
//! `batch` spells them as text, and `workbook` stores them in its tables.

mod verdict;

use std::collections::BTreeSet;
use std::fmt;

use pairodds::Expectation;
use pairodds::memory::Board;

use super::odds::Lengths;
use super::player::{Player, Prospect};
use crate::own_words as names;
use crate::usual::{USUAL_FACES, USUAL_PERCENT};
pub use verdict::Verdict;

/// The players and the share of games that `--remember` and `--pass` choose.
pub struct Choice {
    /// The faces that each player keeps in mind, rising.
    players: BTreeSet<u32>,
    pass: Option<u32>,
}

/// A figure that depends on the board alone.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardColumn {
    Pairs,
    FewestMoves,
    MostMoves,
    ExpectedMoves,
    Mean {
        faces: u32,
    },
    MoveLimit {
        faces: u32,
        percent: u32,
    },
    /// `index` is the limit's place in `Board::star_limits`.
    StarLimit {
        index: usize,
    },
}

/// A player's chance to clear the board within a number of moves.
#[derive(Clone, Copy)]
pub enum ChanceColumn {
    Perfect,
    AtLeast { faces: u32 },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Count(u32),
    Mean(Expectation),
    Chance(f64),
    Verdict(Verdict),
}

impl Choice {
    pub fn new(remember: &[u32], pass: Option<u32>) -> Self {
        let players = if remember.is_empty() {
            USUAL_FACES.into()
        } else {
            remember.iter().copied().collect()
        };
        Self { players, pass }
    }

    /// The share of games in which a verdict's player must meet the limit.
    pub fn percent(&self) -> u32 {
        self.pass.unwrap_or(USUAL_PERCENT)
    }

    /// All but the stars, in the order of `batch`.
    pub fn board_columns(&self) -> Vec<BoardColumn> {
        let mut columns = vec![
            BoardColumn::Pairs,
            BoardColumn::FewestMoves,
            BoardColumn::MostMoves,
            BoardColumn::ExpectedMoves,
        ];
        for &faces in &self.players {
            columns.push(BoardColumn::Mean { faces });
        }
        if let Some(percent) = self.pass {
            for &faces in &self.players {
                columns.push(BoardColumn::MoveLimit { faces, percent });
            }
        }
        columns
    }

    pub fn chance_columns(&self) -> Vec<ChanceColumn> {
        let mut columns = vec![ChanceColumn::Perfect];
        for &faces in &self.players {
            columns.push(ChanceColumn::AtLeast { faces });
        }
        columns
    }
}

impl BoardColumn {
    pub const STARS: [Self; 3] = [
        Self::StarLimit { index: 0 },
        Self::StarLimit { index: 1 },
        Self::StarLimit { index: 2 },
    ];

    pub fn name(self) -> String {
        match self {
            Self::Pairs => names::PAIRS.into(),
            Self::FewestMoves => names::FEWEST_MOVES.into(),
            Self::MostMoves => names::MOST_MOVES.into(),
            Self::ExpectedMoves => names::EXPECTED_MOVES.into(),
            Self::Mean { faces } => format!("{}{faces}", names::REMEMBERING),
            Self::MoveLimit { faces, .. } => format!("{}{faces}", names::MOVE_LIMIT),
            Self::StarLimit { index } => names::STAR_COLUMNS[index].into(),
        }
    }

    /// `None` if no table holds the figure.
    pub fn figure(self, board: Board) -> Option<Figure> {
        Some(match self {
            Self::Pairs => Figure::Count(board.pairs()),
            Self::FewestMoves => Figure::Count(board.fewest_moves()),
            Self::MostMoves => Figure::Count(board.most_moves()),
            Self::ExpectedMoves => Figure::Mean(board.expected_moves()),
            Self::Mean { faces } => Figure::Mean(Player { board, faces }.expected_moves()?),
            Self::MoveLimit { faces, percent } => {
                Figure::Count(Player { board, faces }.move_limit(percent)?)
            }
            Self::StarLimit { index } => Figure::Count(board.star_limits().ok()?[index]),
        })
    }
}

impl ChanceColumn {
    pub fn name(self) -> String {
        match self {
            Self::Perfect => names::CHANCE.into(),
            Self::AtLeast { faces } => format!("{}{faces}", names::AT_LEAST),
        }
    }

    /// `None` if no table holds the figure.
    pub fn figure(self, board: Board, moves: u32) -> Option<Figure> {
        let chance = match self {
            Self::Perfect => Lengths::of_a_perfect_player(board).within(moves)?.to_f64(),
            Self::AtLeast { faces } => match (Player { board, faces }).chance_within(moves)? {
                Prospect::Exact(odds) => odds.to_f64(),
                Prospect::Step { least, .. } => f64::from(least) / 100.0,
            },
        };
        Some(Figure::Chance(chance))
    }
}

/// A number has all of its digits, and a point for its decimal mark.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Mean(mean) => mean.fmt(f),
            Self::Chance(chance) => chance.fmt(f),
            Self::Verdict(verdict) => verdict.fmt(f),
        }
    }
}
