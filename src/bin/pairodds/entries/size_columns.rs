//! A board's size, which is what all of its row's sizes say.

use pairodds::memory::Board;

use super::size_cell::{Doubt, Measure, SizeCell, may_hide_a_size};
use super::size_statement::Statement;
use super::sizes::Size;
use crate::failure::{Failure, Result};
use crate::sheets::columns::Column;
use crate::sheets::record::Record;

const MAY_HIDE_A_SIZE: &str = "this cell may hide a size, so no other can settle the row: \
                               correct it, or name the one to read with --column";

/// What a row's size columns say.
#[derive(Default)]
struct Sizes<'a> {
    /// The size to go by, as `is_surer_than` ranks them. Of two that are as sure, it is the first.
    surest: Option<Statement<'a>>,
    others: Vec<Statement<'a>>,
    /// The first empty cell and the first that is no size. They give the error if no cell has a
    /// size.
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
        return Err(surest.disagreement_with(other, record));
    }
    surest.board(record)
}

impl<'a> Sizes<'a> {
    /// Reads one choice of columns: a whole size, or two sides.
    fn read(&mut self, columns: &'a [Column], record: Record) -> Result<()> {
        let mut first_side = None;
        // A remark on one side of a grid puts the whole grid in doubt.
        let mut doubt = Doubt::None;
        for column in columns {
            let Some(cell) = self.size_cell(column, record)? else {
                continue;
            };
            doubt = doubt.max(cell.doubt);
            match (cell.measure, first_side) {
                (Some(Measure::Size(size)), _) => self.add(size, doubt, columns),
                (Some(Measure::Side(rows)), None) => first_side = Some(rows),
                (Some(Measure::Side(cols)), Some(rows)) => {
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

    /// The size in this column, if it has one. It fails at a cell that may hide a size, since then
    /// no other cell can settle the row.
    fn size_cell(&mut self, column: &'a Column, record: Record) -> Result<Option<SizeCell>> {
        let Some(cell) = record.cell(column) else {
            self.first_empty.get_or_insert(column);
            return Ok(None);
        };
        match cell.parse(|text| SizeCell::parse(column.role, text)) {
            Ok(size_cell) => Ok(Some(size_cell)),
            Err(failure) if may_hide_a_size(column.role, &cell.lossy()) => {
                let mut choices = record.header.columns.choices.iter();
                // The hint about `--column` is no help if every choice has this name, since it
                // cannot tell them apart.
                if choices.all(|choice| choice.iter().any(|own| own.name == column.name)) {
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
