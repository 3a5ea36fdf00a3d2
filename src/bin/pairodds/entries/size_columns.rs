//! A board's size, which is what all of its row's size columns say.

use pairodds::memory::Board;

use super::counts::{self, Unit};
use super::numbers;
use super::sizes::{board_of_a_grid, board_of_cards};
use crate::failure::{Failure, Result};
use crate::phrases::{counted, quoted};
use crate::tables::columns::{Column, Role};
use crate::tables::record::Record;

#[derive(Clone, Copy)]
enum Size {
    Pairs(u32),
    Cards(u32),
    Grid { rows: u32, cols: u32 },
}

/// What one choice of columns says.
struct Statement<'a> {
    size: Size,
    columns: &'a [Column],
}

/// Why a choice of columns gives no size.
enum Silence<'a> {
    Empty(&'a Column),
    NoSize(Failure),
    /// The cell says two things, so no other can settle the row.
    Contradiction(Failure),
}

pub fn board(record: Record) -> Result<Board> {
    let choices = &record.header.columns.choices;
    let mut first: Option<Statement> = None;
    let mut first_empty: Option<&Column> = None;
    let mut first_flaw: Option<Failure> = None;
    for columns in choices {
        match (Size::read(columns, record), &first) {
            (Ok(size), None) => first = Some(Statement { size, columns }),
            (Ok(size), Some(first)) if size.agrees_with(first.size) => {}
            (Ok(size), Some(first)) => {
                return Err(disagreement(first, &Statement { size, columns }, record));
            }
            (Err(Silence::Contradiction(failure)), _) => return Err(failure),
            (Err(Silence::Empty(column)), _) => first_empty = first_empty.or(Some(column)),
            (Err(Silence::NoSize(failure)), _) => first_flaw = first_flaw.or(Some(failure)),
        }
    }
    match (first, first_flaw) {
        (Some(first), _) => first
            .size
            .board()
            .map_err(|cause| first.failure(record, cause)),
        (None, Some(flaw)) => Err(flaw),
        (None, None) => Err(record.empty_cell(first_empty.unwrap_or(&choices[0][0]))),
    }
}

impl Size {
    fn read<'a>(columns: &'a [Column], record: Record) -> std::result::Result<Self, Silence<'a>> {
        let cell = record
            .cell(&columns[0])
            .ok_or(Silence::Empty(&columns[0]))?;
        let count = |unit| {
            let size = cell.parse(|text| counts::size(text, unit));
            let size = size.map_err(Silence::NoSize)?;
            match size.contradiction {
                Some(cause) => Err(Silence::Contradiction(cell.failure(cause))),
                None => Ok(size.count),
            }
        };
        Ok(match columns[0].role {
            Role::Pairs => Self::Pairs(count(Unit::Pairs)?),
            Role::Cards => Self::Cards(count(Unit::Cards)?),
            Role::Size => {
                let sides = cell.parse(numbers::two_in_a_cell);
                let (rows, cols) = sides.map_err(Silence::NoSize)?;
                Self::Grid { rows, cols }
            }
            // Rows and columns, in either order.
            _ => {
                let rows = cell.parse(numbers::one_in_a_cell);
                let rows = rows.map_err(Silence::NoSize)?;
                let cell = record
                    .cell(&columns[1])
                    .ok_or(Silence::Empty(&columns[1]))?;
                let cols = cell.parse(numbers::one_in_a_cell);
                let cols = cols.map_err(Silence::NoSize)?;
                Self::Grid { rows, cols }
            }
        })
    }

    fn cards(self) -> u64 {
        match self {
            Self::Pairs(pairs) => 2 * u64::from(pairs),
            Self::Cards(cards) => cards.into(),
            Self::Grid { rows, cols } => u64::from(rows) * u64::from(cols),
        }
    }

    fn is_a_grid(self) -> bool {
        matches!(self, Self::Grid { .. })
    }

    /// A grid may have one hole, beside a count that says so. The counts are read first.
    fn agrees_with(self, first: Self) -> bool {
        let may_have_a_hole = self.is_a_grid() && !first.is_a_grid();
        self.cards() == first.cards() || (may_have_a_hole && self.cards() == first.cards() + 1)
    }

    fn board(self) -> std::result::Result<Board, String> {
        match self {
            Self::Pairs(pairs) => Board::with_pairs(pairs).map_err(|error| error.to_string()),
            Self::Cards(cards) => board_of_cards(cards),
            Self::Grid { rows, cols } => board_of_a_grid(rows, cols),
        }
    }
}

impl Statement<'_> {
    fn failure(&self, record: Record, cause: String) -> Failure {
        match record.cell(&self.columns[0]) {
            Some(cell) => cell.failure(cause),
            None => record.row.whole().failure(cause),
        }
    }

    /// `"rows" with "cols" says 4 x 4`.
    fn in_words(&self) -> String {
        let names = self.columns.iter().map(|column| quoted(&column.name));
        let size = match self.size {
            Size::Pairs(pairs) => counted(pairs, "pair"),
            Size::Cards(cards) => counted(cards, "card"),
            Size::Grid { rows, cols } => format!("{rows} x {cols}"),
        };
        format!("{} says {size}", names.collect::<Vec<_>>().join(" with "))
    }

    /// The names are usual ones, so only a space in them needs the shell's quotes.
    fn flags(&self) -> String {
        let flag = |Column { role, name, .. }: &Column| {
            if name.contains(' ') {
                format!("--column \"{role}={name}\"")
            } else {
                format!("--column {role}={name}")
            }
        };
        self.columns.iter().map(flag).collect::<Vec<_>>().join(" ")
    }
}

fn disagreement(first: &Statement, second: &Statement, record: Record) -> Failure {
    let way_out = if first.flags() == second.flags() {
        "delete or rename one of the two columns".into()
    } else {
        format!("choose with {} or {}", first.flags(), second.flags())
    };
    let cause = format!(
        "the sizes disagree: {}, but {}; correct one, or {way_out}",
        first.in_words(),
        second.in_words()
    );
    first.failure(record, cause)
}
