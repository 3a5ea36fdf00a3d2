//! A board's size, which is what all of its row's sizes say.

use pairodds::memory::Board;

use super::size_cell::{Figure, SizeCell, may_hide_a_size};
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
    columns: &'a [Column],
}

/// What a row's size columns say.
#[derive(Default)]
struct Sizes<'a> {
    /// A grid may have a hole, so this is the first count or, if there is none, the first grid.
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
    let board = surest.size.board();
    board.map_err(|cause| surest.failure(record, cause))
}

impl<'a> Sizes<'a> {
    /// Reads one choice of columns: a whole size, or two sides.
    fn read(&mut self, columns: &'a [Column], record: Record) -> Result<()> {
        let mut first_side = None;
        for column in columns {
            let Some(cell) = self.size_cell(column, record)? else {
                continue;
            };
            match (cell.figure, first_side) {
                (Figure::Size(size), _) => self.add(size, columns),
                (Figure::Side(rows), None) => first_side = Some(rows),
                (Figure::Side(cols), Some(rows)) => self.add(Size::Grid { rows, cols }, columns),
            }
            for size in cell.in_the_remark {
                self.add(size, columns);
            }
        }
        Ok(())
    }

    fn add(&mut self, size: Size, columns: &'a [Column]) {
        let statement = Statement { size, columns };
        match &mut self.surest {
            None => self.surest = Some(statement),
            Some(surest) if surest.size.is_a_grid() && !size.is_a_grid() => {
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
            "the size and its remark disagree, as {} and {}: correct one",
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
