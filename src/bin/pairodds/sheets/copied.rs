//! What the output copies from a sheet, and the figures that an earlier run has left in it.

use super::columns::Wanted;
use super::header::Header;
use crate::failure::Result;
use crate::rows::row::Row;

/// What `--append` puts before the name of each of its columns.
pub const OUR_PREFIX: &str = "odds.";

#[derive(Clone, Copy)]
pub enum Copied<'a> {
    /// By their names in lower case.
    Columns(&'a [String]),
    /// All of it but the figures of an earlier run.
    Sheet,
}

/// The columns that an earlier run has appended. They are taken out of each row before it is judged,
/// so that the sheet reads as it did the first time.
#[derive(Default)]
pub struct OldFigures {
    /// Rising.
    columns: Vec<usize>,
    /// The header's, with those columns.
    width: usize,
}

impl OldFigures {
    pub fn take_out_of_the_header(header: &mut Header, wanted: Wanted) -> Result<Self> {
        let old_figures = Self {
            columns: header.columns_that_start_with(OUR_PREFIX),
            width: header.width,
        };
        let mut row = header.row.clone();
        old_figures.take_out_of(&mut row);
        let cause =
            format!("--append leaves out the columns called {OUR_PREFIX}, so none can be read");
        match Header::with_every_name(&row, wanted) {
            Some(without_them) => *header = without_them,
            None => return Err(row.whole().failure(cause)),
        }
        Ok(old_figures)
    }

    pub fn take_out_of(&self, row: &mut Row) {
        if self.columns.is_empty() {
            return;
        }
        // In a row that is too wide, a cell of the user's may have shifted into one of these columns.
        let is_filled = |&index: &usize| row.cell(index).is_some_and(|cell| !cell.is_blank());
        if row.width() <= self.width || !self.columns.iter().any(is_filled) {
            row.remove_cells(&self.columns);
        }
    }
}
