//! The figures that an earlier run has left in a sheet. They never decide what a row is.

use std::borrow::Cow;

use crate::own_words;
use crate::rows::cell::Cell;
use crate::rows::row::Row;

pub struct OldFigures {
    pub columns: Vec<OldColumn>,
}

pub struct OldColumn {
    pub index: usize,
    /// The column's name in lower case.
    pub name: String,
}

impl OldFigures {
    /// The row as it would be without its old figures.
    pub fn hidden_in<'a>(&self, row: &'a Row) -> Cow<'a, Row> {
        let mut hidden = Cow::Borrowed(row);
        for column in &self.columns {
            if row.cell(column.index).is_some_and(|cell| is_ours(&cell)) {
                hidden.to_mut().blank_out(column.index);
            }
        }
        hidden
    }

    /// The columns in which this row has text that no run has written.
    pub fn columns_with_other_text<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = usize> {
        let is_the_users = |cell: Cell| cell.is_filled() && !is_ours(&cell);
        let indices = self.columns.iter().map(|column| column.index);
        indices.filter(move |&index| row.cell(index).is_some_and(is_the_users))
    }
}

/// Whether a run could have written the cell: it is a figure or, as in a repeated header, a
/// figure's name.
fn is_ours(cell: &Cell) -> bool {
    own_words::is_a_figure(&cell.value()) || own_words::is_a_name(&cell.lossy().to_lowercase())
}
