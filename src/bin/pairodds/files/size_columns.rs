//! A board's size as a sheet's columns give it, and whether all such columns agree.

use pairodds::memory::Board;

use super::columns::{Column, Role};
use super::header::Header;
use super::row::Row;
use crate::failure::{NoteOnce, Result};
use crate::text::counts::{self, Unit};
use crate::text::numbers;
use crate::text::phrases::{counted, quoted};
use crate::text::sizes::{board_of_a_grid, board_of_cards};

enum Size {
    Pairs(u32),
    Cards(u32),
    Grid { rows: u32, cols: u32 },
}

impl Size {
    /// `columns` starts with one of the choices of columns.
    fn read(columns: &[Column], header: &Header, row: &Row) -> Result<Self> {
        let cell = header.needed_cell(row, &columns[0])?;
        let count = |unit| cell.parse(|text| counts::size_in_a_cell(text, unit));
        Ok(match columns[0].role {
            Role::Pairs => Self::Pairs(count(Unit::Pairs)?),
            Role::Cards => Self::Cards(count(Unit::Cards)?),
            Role::Size => {
                let (rows, cols) = cell.parse(numbers::two_in_a_cell)?;
                Self::Grid { rows, cols }
            }
            // Rows and columns, in either order.
            _ => {
                let rows = cell.parse(numbers::one_in_a_cell)?;
                let other_cell = header.needed_cell(row, &columns[1])?;
                let cols = other_cell.parse(numbers::one_in_a_cell)?;
                Self::Grid { rows, cols }
            }
        })
    }

    /// A grid may have one hole.
    fn fits(&self, board: Board) -> bool {
        match *self {
            Self::Pairs(pairs) => pairs == board.pairs(),
            Self::Cards(cards) => cards == 2 * board.pairs(),
            Self::Grid { rows, cols } => {
                u64::from(rows) * u64::from(cols) / 2 == u64::from(board.pairs())
            }
        }
    }

    fn in_words(&self) -> String {
        match *self {
            Self::Pairs(pairs) => counted(pairs, "pair"),
            Self::Cards(cards) => counted(cards, "card"),
            Self::Grid { rows, cols } => format!("{rows} x {cols}"),
        }
    }
}

/// The board in the columns that the header reads.
pub fn board(header: &Header, row: &Row) -> Result<Board> {
    let board = match Size::read(&header.read_columns, header, row)? {
        Size::Pairs(pairs) => Board::with_pairs(pairs).map_err(|error| error.to_string()),
        Size::Cards(cards) => board_of_cards(cards),
        Size::Grid { rows, cols } => board_of_a_grid(rows, cols),
    };
    board.or_else(|cause| {
        let cell = header.needed_cell(row, &header.read_columns[0])?;
        Err(cell.failure(cause))
    })
}

/// The columns that give a size too, but lost to the first choice.
#[derive(Default)]
pub struct OtherSizes {
    choices: Vec<Vec<Column>>,
    disagreement: NoteOnce,
}

impl OtherSizes {
    pub fn new(choices: Vec<Vec<Column>>) -> Self {
        let disagreement = NoteOnce::default();
        Self {
            choices,
            disagreement,
        }
    }

    /// A cell that is no size, such as `small`, disagrees with nothing.
    pub fn compare(&mut self, board: Board, header: &Header, row: &Row) {
        for columns in &self.choices {
            if self.disagreement.is_said() {
                return;
            }
            let Ok(other) = Size::read(columns, header, row) else {
                continue;
            };
            if other.fits(board) {
                continue;
            }
            let names: Vec<String> = columns.iter().map(|column| quoted(&column.name)).collect();
            self.disagreement.say(format!(
                "line {} is the first whose sizes disagree: the figures are for {}, but {} says {}; \
                 to go by that, give {}",
                row.line,
                counted(board.pairs(), "pair"),
                names.join(" with "),
                other.in_words(),
                flags_for(columns),
            ));
        }
    }
}

/// The names are usual ones, so only a space in them needs the shell's quotes.
fn flags_for(columns: &[Column]) -> String {
    let flag = |Column { role, name, .. }: &Column| {
        if name.contains(' ') {
            format!("--column \"{role}={name}\"")
        } else {
            format!("--column {role}={name}")
        }
    };
    columns.iter().map(flag).collect::<Vec<_>>().join(" ")
}
