//! A board's size, which is what all of its row's sizes say.

use pairodds::memory::Board;

use super::size_cell::{Doubt, Figure, SizeCell, may_hide_a_size};
use super::sizes::Size;
use crate::failure::{Failure, Result};
use crate::phrases::quoted;
use crate::sheets::columns::Column;
use crate::sheets::record::Record;

const MAY_HIDE_A_SIZE: &str = "this cell may hide a size, so no other can settle the row: \
                               correct it, or name the one to read with --column";

/// A size, and the columns that give it.
struct Statement<'a> {
    size: Size,
    is_doubtful: bool,
    columns: &'a [Column],
}

/// What a row's size columns say.
#[derive(Default)]
struct Sizes<'a> {
    /// The first that no other `is_surer_than`.
    surest: Option<Statement<'a>>,
    others: Vec<Statement<'a>>,
    /// These say nothing, but are the error if no other cell says more.
    first_empty: Option<&'a Column>,
    first_flaw: Option<Failure>,
}

pub fn board(record: Record) -> Result<Board> {
    let choices = &record.header.columns.choices;
    let mut sizes = Sizes::default();
    for columns in choices {
        sizes.read(columns, record)?;
    }
    let Some(surest) = &sizes.surest else {
        let empty = sizes.first_empty.unwrap_or(&choices[0][0]);
        return Err(sizes.first_flaw.unwrap_or_else(|| record.empty_cell(empty)));
    };
    let disagrees = |other: &&Statement| !other.size.agrees_with(surest.size);
    if let Some(other) = sizes.others.iter().find(disagrees) {
        return Err(disagreement(surest, other, record));
    }
    if surest.is_doubtful {
        let cause = format!(
            "found {}, but the other text beside it may make that another size: \
             give the size alone, or add a column called pairs",
            surest.size
        );
        return Err(surest.failure(record, cause));
    }
    let board = surest.size.board();
    board.map_err(|cause| surest.failure(record, cause))
}

impl<'a> Sizes<'a> {
    /// Reads one choice of columns: a whole size, or two sides.
    fn read(&mut self, columns: &'a [Column], record: Record) -> Result<()> {
        let mut first_side = None;
        // A remark on one side is one on the grid.
        let mut doubt = Doubt::None;
        for column in columns {
            let Some(cell) = self.size_cell(column, record)? else {
                continue;
            };
            doubt = doubt.max(cell.doubt);
            match (cell.figure, first_side) {
                (Some(Figure::Size(size)), _) => self.add(size, doubt, columns),
                (Some(Figure::Side(rows)), None) => first_side = Some(rows),
                (Some(Figure::Side(cols)), Some(rows)) => {
                    self.add(Size::Grid { rows, cols }, doubt, columns)
                }
                (None, _) => {}
            }
            for size in cell.mentioned {
                self.add(size, doubt, columns);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, size: Size, doubt: Doubt, columns: &'a [Column]) {
        let statement = Statement {
            size,
            is_doubtful: doubt.covers(size),
            columns,
        };
        match &mut self.surest {
            None => self.surest = Some(statement),
            Some(surest) if statement.is_surer_than(surest) => {
                self.others.push(std::mem::replace(surest, statement));
            }
            Some(_) => self.others.push(statement),
        }
    }

    /// Fails at a cell that may hide a size, since no other can settle the row.
    fn size_cell(&mut self, column: &'a Column, record: Record) -> Result<Option<SizeCell>> {
        let Some(cell) = record.cell(column) else {
            self.first_empty.get_or_insert(column);
            return Ok(None);
        };
        match cell.parse(|text| SizeCell::parse(column.role, text)) {
            Ok(size_cell) => Ok(Some(size_cell)),
            Err(failure) if may_hide_a_size(column.role, &cell.lossy()) => {
                if record.header.columns.choices.len() == 1 {
                    return Err(failure);
                }
                Err(failure.with_hint(MAY_HIDE_A_SIZE))
            }
            Err(failure) => {
                self.first_flaw.get_or_insert(failure);
                Ok(None)
            }
        }
    }
}

impl Statement<'_> {
    /// Of two that are alike in doubt, a count is surer than a grid, which may have a hole.
    fn is_surer_than(&self, other: &Self) -> bool {
        if self.is_doubtful != other.is_doubtful {
            return other.is_doubtful;
        }
        other.size.is_a_grid() && !self.size.is_a_grid()
    }

    fn failure(&self, record: Record, cause: String) -> Failure {
        match record.cell(&self.columns[0]) {
            Some(cell) => cell.failure(cause),
            None => record.row.whole().failure(cause),
        }
    }

    /// `"rows" with "cols" says 4 x 4`.
    fn in_words(&self) -> String {
        let names = self.columns.iter().map(|column| quoted(&column.name));
        let names = names.collect::<Vec<_>>().join(" with ");
        format!("{names} says {}", self.size)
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
    if std::ptr::eq(first.columns, second.columns) {
        let cause = format!(
            "the sizes in this cell disagree, as {} and {}: correct one",
            first.size, second.size
        );
        return first.failure(record, cause);
    }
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
