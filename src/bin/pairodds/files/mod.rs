//! From a file to its entries, the hands or boards that `solve` and `batch` answer.

mod bars;
pub mod boards;
pub mod columns;
mod csv;
pub mod entries;
pub mod hands;
mod header;
mod lines;
mod list;
mod notes;
mod row;
mod search;
mod sheet;
mod sorter;
pub mod span;
mod splitter;
pub mod strict;

use std::path::Path;

use crate::failure::{Failure, Result};
use crate::output::Output;
use columns::{GivenName, Wanted};
use entries::EntryReader;
use lines::Lines;
use search::Search;
use span::Span;

/// Hands each entry, or its failure, to `answer`, beside the line or row that it came from.
pub fn read<R: EntryReader>(
    file: &Path,
    given_names: &[GivenName],
    reader: R,
    out: &Output,
    answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let wanted = Wanted::new(reader.usual_names(), given_names)?;
    let mut search = Search::new(wanted);
    let mut lines = Lines::open(file, out)?.decoded();
    match lines.peek(|lines| search.first_lines::<R>(lines))? {
        Some(top) => sheet::read::<R>(top, search, lines, answer),
        None if given_names.is_empty() => list::read(reader, search, lines, answer),
        None => Err(Failure::Input(wanted.advice())),
    }
}
