//! What reading a file asks of each game, and what comes with each entry.

use super::columns::{Role, UsualNames, Wanted};
use super::header::Header;
use super::kept::KeptColumn;
use super::row::Row;
use super::span::{Place, Span};
use crate::failure::{Failure, Result};

/// The line or row that an entry comes from.
pub struct Origin<'a> {
    pub span: Span<'a>,
    pub kept: &'a [KeptColumn],
}

impl<'a> Origin<'a> {
    pub fn in_a_list(line: Span<'a>) -> Self {
        Self {
            span: line,
            kept: &[],
        }
    }
}

/// Makes one game's entries from the lines of a list or the rows of a sheet.
pub trait EntryReader {
    type Entry;
    /// What a message calls an entry.
    const NOUN: &str;

    fn usual_names(&self) -> &'static UsualNames;

    /// Whether a line or a cell is data, under which no header can stand.
    fn is_data(span: Span) -> bool;

    /// Whether a cell is data, in a column that has this role.
    fn is_data_as(_role: Role, cell: Span) -> bool {
        Self::is_data(cell)
    }

    /// Whether the row has data in a column that this header reads.
    fn has_data(header: &Header, row: &Row) -> bool {
        header.read_columns.iter().any(|column| {
            let cell = row.filled_cell(column.index);
            cell.is_some_and(|cell| Self::is_data_as(column.role, cell))
        })
    }

    /// A short cut past `read_line`, for the commonest kind of line. `None` leaves the line unread.
    fn read_plain_line(&mut self, _line: Span) -> Option<Self::Entry> {
        None
    }

    /// The entry that this line of a list completes, if any.
    fn read_line(&mut self, line: Span) -> Result<Option<Self::Entry>>;

    /// Whether this bad line of a list may head columns that would be misread as entries.
    fn is_unknown_header(&self, _line: Span) -> bool {
        false
    }

    /// Refuses a list that is empty, or that ends too soon.
    fn finish_list(self, is_empty: bool) -> Result<()>;

    /// Comes before a sheet's rows, and may note what could be taken amiss in its columns.
    fn start_sheet(&mut self, header: &Header, wanted: Wanted);

    fn read_row(header: &Header, row: &Row) -> Result<Self::Entry>;

    /// Notes what could be taken amiss in a row that is answered.
    fn note_doubts(&mut self, entry: &Self::Entry, header: &Header, row: &Row);

    /// Whether the row holds what no total does, so that `Sum` in it is only a name.
    fn is_no_total(header: &Header, row: &Row) -> bool;

    /// Whether the rows of some other table could pass for entries under this header.
    fn can_misread_rows(header: &Header) -> bool;

    fn empty_input() -> Failure {
        Place::START.failure(format!("the input is empty: give a {} a line", Self::NOUN))
    }
}
