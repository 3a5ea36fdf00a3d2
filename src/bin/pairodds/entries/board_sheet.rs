//! A sheet of boards: each by any measure of its size, and beside limits of its own.

use pairodds::memory::Board;

use super::limits::{self, Limit};
use super::size_cell::{Figure, SizeCell, may_hide_a_size};
use super::{numbers, size_columns};
use crate::failure::Result;
use crate::sheets::columns::{Role, UsualNames, usual};
use crate::sheets::games::{Amount, Game, Sheet};
use crate::sheets::record::Record;
use crate::sheets::words::is_a_times_sign;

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
            // Here a grid needs its sign, since `30,5` may be a sum.
            None => text.contains(is_a_times_sign) && numbers::two_in_a_cell(text).is_ok(),
        }
    }

    fn amount(&self, role: Role, text: &str) -> Amount {
        match SizeCell::parse(role, text).map(|cell| cell.figure) {
            Ok(Figure::Size(size)) => Amount::Known(size.cards()),
            Ok(Figure::Side(length)) => Amount::Known(length.into()),
            Err(_) if may_hide_a_size(role, text) => Amount::Hidden,
            Err(_) => Amount::Missing,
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

    fn amount_of(&self, level: &Level) -> Amount {
        Amount::Known(2 * u64::from(level.board.pairs()))
    }
}
