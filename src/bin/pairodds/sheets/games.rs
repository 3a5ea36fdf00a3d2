//! What reading a file asks of each game, and what comes with each entry.

use super::columns::{Role, UsualNames};
use super::header::Header;
use super::record::Record;
use crate::failure::{Failure, Result};
use crate::rows::row::Row;
use crate::rows::span::Span;

/// What a game's data looks like, so that it can be told from a header, a title and a total.
///
/// The `role` of a text is that of its column. It is `None` for a column that is not read, and for
/// a whole line.
pub trait Game {
    /// What a message calls an entry.
    fn noun(&self) -> &'static str;

    fn usual_names(&self) -> &'static UsualNames;

    /// Whether the game's entries are plain numbers, which any other table has too.
    fn is_only_numbers(&self) -> bool;

    /// Whether the text is data, even data that is out of range. A header has no data, and stands
    /// under none.
    fn is_data(&self, role: Option<Role>, text: &str) -> bool;

    /// Whether the text is a hand or a grid. A row that has one is no total.
    fn is_a_hand_or_a_grid(&self, role: Option<Role>, text: &str) -> bool;

    /// Whether a cell that stands where an entry belongs, and is no data, may be a column's name.
    fn may_be_a_name(&self, text: &str) -> bool;
}

/// Makes a game's entries from the rows under a header.
pub trait Sheet: Game {
    type Entry: PartialEq;

    /// Settles which of the header's optional columns are read, or refuses them.
    fn choose_columns(&self, _header: &mut Header) -> Result<()> {
        Ok(())
    }

    /// Reads the row's entry. A bad cell that costs only some of the entry's figures is added to
    /// `bad_cells`.
    fn read_row(&self, record: Record, bad_cells: &mut Vec<Failure>) -> Result<Self::Entry>;
}

/// Makes a game's entries from the lines of a file that has no header.
pub trait List {
    type Entry;

    /// A short cut past `read_line`, for the commonest kind of line. `None` leaves the line unread.
    fn read_plain_line(&mut self, _line: Span) -> Option<Self::Entry> {
        None
    }

    /// The entry that this line completes, if any.
    fn read_line(&mut self, line: Span) -> Result<Option<Self::Entry>>;

    /// Refuses a list that is empty, or that ends too soon.
    fn finish(self, is_empty: bool) -> Result<()>;
}

/// What a row or a line holds. A list has only the first two kinds.
pub enum Reading<Entry> {
    Entry(Entry),
    Bad(Failure),
    /// An entry, and the bad cells that cost some of its figures.
    Flawed(Entry, Vec<Failure>),
    /// A row with no entry, such as a heading or a draft. The failure is for `solve`, which must
    /// answer every row.
    NoEntry(Failure),
    EmptyRow,
    Total,
    /// A repeated header. With `--append` and `--beside`, the first header is handed on too.
    Header,
    /// A row above the header. Only `--append` and `--beside` get these.
    Title,
    /// The row at which a second table shows itself. Only `--append` and `--beside` get it.
    SecondHeader,
    /// Any row under a second header.
    SecondTable,
}

impl<Entry> Reading<Entry> {
    pub fn has_an_entry(&self) -> bool {
        matches!(self, Self::Entry(_) | Self::Flawed(..))
    }

    pub fn is_meant_as_an_entry(&self) -> bool {
        self.has_an_entry() || matches!(self, Self::Bad(_))
    }
}

/// Where a reading comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Line(Span<'a>),
    Row(Record<'a>),
}

impl<'a> Origin<'a> {
    pub fn header(self) -> Option<&'a Header> {
        match self {
            Self::Line(_) => None,
            Self::Row(record) => Some(record.header),
        }
    }

    pub fn row(self) -> Option<&'a Row> {
        match self {
            Self::Line(_) => None,
            Self::Row(record) => Some(record.row),
        }
    }

    pub fn span(self) -> Span<'a> {
        match self {
            Self::Line(line) => line,
            Self::Row(record) => record.row.whole(),
        }
    }
}
