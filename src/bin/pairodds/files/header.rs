//! A sheet's header, and the cells that stand under it.

use super::columns::{Column, Role, Wanted};
use super::row::{NO_SEPARATOR, Row};
use super::span::Span;
use crate::failure::Result;
use crate::text::cell;

pub struct Header {
    pub row: Row,
    /// One for each column, in lower case. It is empty where a column has no name.
    names: Vec<String>,
    /// Those that make an entry come first, and the optional ones after them.
    pub read_columns: Vec<Column>,
}

impl Header {
    /// The header that this row is, if it names one of the choices of columns.
    pub fn new(row: &Row, wanted: Wanted) -> Option<Self> {
        let name_in = |cell: Span| cell::name(&cell.lossy()).to_lowercase();
        let mut names: Vec<String> = row.cells().map(name_in).collect();
        if names.len() == 1 && row.separator != NO_SEPARATOR {
            return None;
        }
        // In Markdown, the last bar opens no cell.
        if row.separator == b'|' && names.last().is_some_and(String::is_empty) {
            names.pop();
        }
        let read_columns = wanted.find(|wanted| names.iter().position(|name| name == wanted))?;
        Some(Self {
            row: row.clone(),
            names,
            read_columns,
        })
    }

    pub fn last_line(&self) -> u64 {
        self.row.whole().end().line
    }

    /// How many columns it has, with a name or without.
    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// How many of its columns have a name.
    pub fn named_count(&self) -> usize {
        self.named().count()
    }

    pub fn has_the_names_of(&self, other: &Self) -> bool {
        self.named().eq(other.named())
    }

    /// Each name, after the index of its column.
    fn named(&self) -> impl Iterator<Item = (usize, &String)> {
        let names = self.names.iter().enumerate();
        names.filter(|(_, name)| !name.is_empty())
    }

    /// Refuses a column that is read, if another has the same name.
    pub fn check_names(&self) -> Result<()> {
        for column in &self.read_columns {
            let name = &self.names[column.index];
            for (other, cell) in self
                .names
                .iter()
                .zip(self.row.cells())
                .skip(column.index + 1)
            {
                if other == name {
                    let cause = format!("a second column is named {name}: rename one of them");
                    return Err(cell.failure(cause));
                }
            }
        }
        Ok(())
    }

    /// Refuses a row that is wider than the header, since its cells may have shifted.
    pub fn check_width(&self, row: &Row) -> Result<()> {
        let width = self.width();
        let Some(extra) = row.cells().skip(width).find(|cell| cell.is_filled()) else {
            return Ok(());
        };
        let separator = char::from(row.separator);
        Err(extra.failure(format!(
            "this cell is past the header's {width}: put quotes around a cell that holds {separator:?}"
        )))
    }

    /// The row's cell in a column that every entry needs.
    pub fn needed_cell<'a>(&self, row: &'a Row, column: Column) -> Result<Span<'a>> {
        row.filled_cell(column.index).ok_or_else(|| {
            let name = &self.names[column.index];
            row.whole()
                .failure(format!("the cell under {name} is empty"))
        })
    }

    /// The row's cell in this role, if the header has the role and the row fills the cell.
    pub fn optional_cell<'a>(&self, row: &'a Row, role: Role) -> Option<Span<'a>> {
        let mut columns = self.read_columns.iter();
        row.filled_cell(columns.find(|column| column.role == role)?.index)
    }
}
