//! What reading a file asks of each game.

use super::columns::UsualNames;
use super::header::Header;
use super::row::Row;
use super::span::{Place, Span};
use crate::failure::{Failure, Result};

/// Makes one game's entries from the lines of a list or the rows of a sheet.
pub trait EntryReader {
    type Entry;
    /// What a message calls an entry.
    const NOUN: &str;

    fn usual_names(&self) -> &'static UsualNames;

    /// Whether a line or a cell is data, under which no header can stand.
    fn is_data(span: Span) -> bool;

    /// Whether the row has data in a column that this header reads.
    fn has_data(header: &Header, row: &Row) -> bool {
        let columns = header.read_columns.iter();
        let mut cells = columns.filter_map(|column| row.filled_cell(column.index));
        cells.any(Self::is_data)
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

    fn read_row(header: &Header, row: &Row) -> Result<Self::Entry>;

    fn empty_input() -> Failure {
        Place::START.failure(format!("the input is empty: give a {} a line", Self::NOUN))
    }
}
