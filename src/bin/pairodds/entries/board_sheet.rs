//! A sheet of boards: each by any measure of its size, and beside limits of its own.

use pairodds::memory::Board;

use super::limits::{self, Allowed, Limit};
use super::size_cell::SizeCell;
use super::{numbers, size_columns};
use crate::failure::{Failure, Result};
use crate::sheets::columns::{Role, UsualNames, usual};
use crate::sheets::games::{Game, Sheet};
use crate::sheets::record::Record;
use crate::sheets::words::{has_a_letter, is_a_times_sign};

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
    pub limits: Vec<Limit>,
}

impl Level {
    /// The moves of the tightest limit, since a game that meets it meets them all. `None` if there
    /// is no limit, or if one is bad or undecided.
    pub fn moves_allowed(&self) -> Option<u64> {
        let mut tightest: Option<u64> = None;
        for limit in self.limits.iter().filter(|limit| !limit.is_a_goal) {
            match limit.allowed {
                Allowed::Moves(moves) => tightest = Some(moves.min(tightest.unwrap_or(moves))),
                Allowed::Unlimited => {}
                Allowed::Undecided | Allowed::Unreadable => return None,
            }
        }
        tightest
    }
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
                Some(role) if role.is_of_a_size() => SizeCell::parse(role, text).is_ok(),
                Some(_) => numbers::one_in_a_cell(text).is_ok(),
            }
    }

    fn is_a_hand_or_a_grid(&self, role: Option<Role>, text: &str) -> bool {
        match role.filter(|role| role.is_of_a_size()) {
            Some(role) => SizeCell::parse(role, text).is_ok_and(|cell| cell.has_a_grid()),
            // Outside a size's column a grid needs its times sign, since `30,5` may be a sum.
            None => text.contains(is_a_times_sign) && numbers::two_in_a_cell(text).is_ok(),
        }
    }

    fn may_be_a_name(&self, text: &str) -> bool {
        has_a_letter(text)
    }
}

impl Sheet for BoardSheet {
    type Entry = Level;

    fn read_row(&self, record: Record, bad_cells: &mut Vec<Failure>) -> Result<Level> {
        let board = size_columns::board(record)?;
        let limits = limits::in_moves(board, record, bad_cells);
        Ok(Level { board, limits })
    }
}
