//! From a file to its entries, the hands or boards that `solve` and `batch` answer.

mod boards;
mod columns;
mod hands;
mod header;
mod lines;
mod list;
mod rows;
mod search;
mod sheet;
mod span;
pub mod strict;

pub use boards::{Boards, LoneSides};
use columns::{Choice, Columns, FIRST_LINES};
pub use hands::Hands;
use header::Header;
use lines::Lines;
use rows::{NO_SEPARATOR, Row, Splitter};
use search::Search;
use span::Place;
pub use span::Span;

use crate::Output;
use crate::args::{Input, ROLES};
use crate::failure::{Failure, Result};

/// Makes one game's entries from the lines of a list or the rows of a sheet.
pub trait Reader {
    type Entry;
    const NOUN: &str;

    /// The choices of columns that make a header, and the columns that may stand beside them.
    fn columns(&self) -> (&'static [Choice], Choice);

    /// Whether a line or a cell is data, under which no header can stand.
    fn is_data(span: Span) -> bool;

    /// A short cut past `line`, for the commonest kind of line. With it and the `answer` inlined,
    /// a hand stays in registers, and only its shape is worked out.
    fn plain_line(&mut self, _: Span) -> Option<Self::Entry> {
        None
    }

    /// The entry that this line of a list completes, if any.
    fn line(&mut self, line: Span) -> Result<Option<Self::Entry>>;

    /// Whether this bad line may head columns that would be misread as entries.
    fn is_unknown_header(&self, _: Span) -> bool {
        false
    }

    fn row(header: &Header, row: Row) -> Result<Self::Entry>;

    /// Refuses a list that is empty, or that ends too soon.
    fn finish(self, is_empty: bool) -> Result<()>;
}

/// Hands each entry, or its failure, to `answer`, beside the line or row that it came from.
pub fn read<R: Reader>(
    input: &Input,
    reader: R,
    out: &Output,
    answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let (choices, optional) = reader.columns();
    let columns = Columns {
        choices,
        optional,
        named: &input.columns,
    };
    if columns.usable().next().is_none() {
        let roles = Vec::from_iter(input.columns.iter().map(|column| column.0));
        let cause = format!("cannot read {roles:?} here").to_lowercase();
        return Err(Failure::usage(format!("{cause}.\n{ROLES}")));
    }
    let mut search = Search::new(columns, R::is_data);
    let mut lines = Lines::open(&input.file, out)?.decoded();
    match lines.peek(|lines| search.first_lines(lines))? {
        Some(header) => sheet::read::<R>(header, search, lines, answer),
        None if input.columns.is_empty() => list::read(reader, search, lines, answer),
        None => Err(Failure::Input(columns.advice())),
    }
}

fn empty_input(noun: &str) -> Failure {
    Span::new(1, b"").failure(format_args!("the input is empty: give a {noun} a line"))
}
