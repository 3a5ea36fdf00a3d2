//! A sheet of boards: each by any measure of its size, and beside limits of its own.

use pairodds::memory::Board;

use super::counts::{self, Unit};
use super::{limits, numbers, size_columns};
use crate::failure::Result;
use crate::tables::columns::{Role, UsualNames, usual};
use crate::tables::games::{Game, Sheet};
use crate::tables::record::Record;
use crate::tables::words::is_a_times_sign;

/// The counts come before the grids, which `size_columns` relies on.
static SIZES: UsualNames = UsualNames {
    choices: &[
        &[usual(Role::Pairs, "pairs")],
        &[usual(Role::Cards, "cards")],
        &[usual(Role::Rows, "rows"), usual(Role::Cols, "cols")],
        &[usual(Role::Rows, "rows"), usual(Role::Cols, "columns")],
        &[usual(Role::Cols, "width"), usual(Role::Rows, "height")],
        &[usual(Role::Rows, "n"), usual(Role::Cols, "m")],
        &[usual(Role::Size, "size")],
        &[usual(Role::Size, "grid")],
        &[usual(Role::Size, "board")],
        &[usual(Role::Size, "grid size")],
        &[usual(Role::Size, "board size")],
    ],
    reads_every_choice: true,
    optional: &[],
    nameless: &[],
};
static SIZES_AND_LIMITS: UsualNames = UsualNames {
    nameless: &limits::ROLES,
    ..SIZES
};

#[derive(PartialEq)]
pub struct Level {
    pub board: Board,
    /// For each column of limits, the moves that it allows, or `None` for no limit.
    pub limits: Vec<Option<u64>>,
}

impl From<Board> for Level {
    fn from(board: Board) -> Self {
        let limits = Vec::new();
        Self { board, limits }
    }
}

pub enum BoardSheet {
    OnlySizes,
    WithLimits,
}

impl Game for BoardSheet {
    fn noun(&self) -> &'static str {
        "board"
    }

    fn usual_names(&self) -> &'static UsualNames {
        match self {
            Self::OnlySizes => &SIZES,
            Self::WithLimits => &SIZES_AND_LIMITS,
        }
    }

    fn is_only_numbers(&self) -> bool {
        true
    }

    fn is_data(&self, role: Option<Role>, text: &str) -> bool {
        numbers::in_a_line(text).is_ok()
            || match role {
                None => false,
                Some(Role::Pairs) => counts::size(text, Unit::Pairs).is_ok(),
                Some(Role::Cards) => counts::size(text, Unit::Cards).is_ok(),
                Some(_) => numbers::one_in_a_cell(text).is_ok(),
            }
    }

    /// Outside a column of sizes, a grid needs its sign, since `30,5` may be a sum.
    fn is_an_entry(&self, role: Option<Role>, text: &str) -> bool {
        let is_marked = role == Some(Role::Size) || text.contains(is_a_times_sign);
        is_marked && numbers::two_in_a_cell(text).is_ok()
    }

    fn count(&self, role: Role, text: &str) -> Option<u32> {
        match role {
            Role::Pairs => Some(counts::size(text, Unit::Pairs).ok()?.count),
            Role::Cards => Some(counts::size(text, Unit::Cards).ok()?.count),
            _ => numbers::one_in_a_cell(text).ok(),
        }
    }
}

impl Sheet for BoardSheet {
    type Entry = Level;

    fn read_row(&self, record: Record) -> Result<Level> {
        let board = size_columns::board(record)?;
        let limits = limits::in_moves(board, record)?;
        Ok(Level { board, limits })
    }
}
