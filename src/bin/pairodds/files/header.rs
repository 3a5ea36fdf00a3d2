//! A sheet's header, and rows read by it.

use super::{Columns, NO_SEPARATOR, Row, Span};
use crate::args::Role;
use crate::failure::{Failure, Result};
use crate::text::pasted;

pub struct Header {
    pub last_line: u64,
    pub separator: u8,
    /// The columns that are read, with the game's own first.
    pub columns: Vec<(Role, usize)>,
    pub names: Vec<String>,
    /// The names in lower case.
    keys: Vec<String>,
    /// Kept until the search is over, because a lower header would make this one a title.
    pub repeated_name: Option<Failure>,
}

impl Header {
    /// The header that this row is, if it names one of the choices of columns.
    pub fn new(row: Row, columns: Columns) -> Option<Self> {
        let mut names = Vec::from_iter(row.cells().map(|cell| pasted::words(&cell.lossy())));
        if names.len() == 1 && row.separator != NO_SEPARATOR {
            return None;
        }
        // In Markdown, the last bar opens no cell.
        if row.separator == b'|' && names.last().is_some_and(String::is_empty) {
            names.pop();
        }
        let keys = Vec::from_iter(names.iter().map(|name| name.to_lowercase()));
        let columns = columns.find(&keys)?;
        let repeated_name = columns.iter().find_map(|&(_, index)| {
            let name = &keys[index];
            let mut cells = row.cells().zip(&keys).skip(index + 1);
            let (second, _) = cells.find(|cell| cell.1 == name)?;
            let cause = format!("a second column is named {name}: rename one of them");
            Some(second.failure(cause))
        });
        Some(Self {
            last_line: row.whole.place(row.whole.bytes().len()).line,
            separator: row.separator,
            columns,
            names,
            keys,
            repeated_name,
        })
    }

    /// The cells that have a name.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &String)> {
        (self.keys.iter().enumerate()).filter(|(_, key)| !key.is_empty())
    }

    /// The row's cell in this role, if it is filled.
    pub fn cell<'a>(&self, row: Row<'a>, role: Role) -> Option<Span<'a>> {
        let &(_, index) = self.columns.iter().find(|column| column.0 == role)?;
        row.filled_cell(index)
    }

    /// The row's cell in the first or second of the game's own columns.
    pub fn needed_cell<'a>(&self, row: Row<'a>, nth: usize) -> Result<Span<'a>> {
        let (_, index) = self.columns[nth];
        let name = &self.keys[index];
        let empty = || row.whole.failure(format!("the cell under {name} is empty"));
        row.filled_cell(index).ok_or_else(empty)
    }

    /// Refuses a row that is wider than the header, since its cells may have shifted.
    pub fn check_width(&self, row: Row) -> Result<()> {
        let (width, separator) = (self.keys.len(), char::from(self.separator));
        match row.cells().skip(width).find(|cell| cell.is_filled()) {
            None => Ok(()),
            Some(cell) => Err(cell.failure(format_args!(
                "this cell is past the header's {width}: put quotes around a cell that holds {separator:?}"
            ))),
        }
    }
}
