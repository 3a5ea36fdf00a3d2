//! A column of figures, which stands both in a table and beside the levels.

use pairodds::memory::Board;

use crate::commands::level_figures::{BoardColumn, ChanceColumn, Figure, Verdict};

/// What stands for a figure that no table holds. A lookup of an empty cell would give 0.
pub const NOT_STORED: &str = "n/a";

/// A figure that depends on the board and on the moves that a level allows.
#[derive(Clone, Copy)]
pub enum LimitColumn {
    Verdict { percent: u32 },
    Chance(ChanceColumn),
}

#[derive(Clone, Copy)]
pub enum Column {
    OfTheBoard(BoardColumn),
    OfTheLimit(LimitColumn),
}

impl LimitColumn {
    /// `None` if no table holds the figure.
    pub fn figure(self, board: Board, moves: u32) -> Option<Figure> {
        match self {
            Self::Verdict { percent } => Verdict::of(board, moves, percent).map(Figure::Verdict),
            Self::Chance(column) => column.figure(board, moves),
        }
    }
}

impl Column {
    pub fn name(self) -> String {
        match self {
            Self::OfTheBoard(column) => column.name(),
            Self::OfTheLimit(LimitColumn::Verdict { .. }) => "needs".into(),
            Self::OfTheLimit(LimitColumn::Chance(column)) => column.name(),
        }
    }
}
