//! From a file to its entries, the hands or boards that `solve` and `batch` answer.

mod bars;
pub mod boards;
mod classifier;
pub mod columns;
mod csv;
pub mod entries;
pub mod hands;
mod header;
pub mod kept;
mod lines;
mod list;
mod notes;
mod refusals;
mod row;
mod search;
mod sheet;
mod signs;
mod size_columns;
pub mod span;
mod splitter;
pub mod strict;
mod totals;

use std::path::Path;

use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::text::phrases::quoted;
use columns::{GivenName, Wanted};
use entries::{EntryReader, Origin};
use lines::Lines;
use search::Search;

/// A file, and what the user has said of its columns.
pub struct Request<'a> {
    pub file: &'a Path,
    pub given_names: &'a [GivenName],
    /// The columns to copy, by their names in lower case.
    pub kept_names: &'a [String],
}

/// Hands each entry, or its failure, to `answer`, beside the line or row that it came from.
pub fn read<R: EntryReader>(
    request: Request,
    reader: R,
    out: &Output,
    answer: impl FnMut(Origin, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let wanted = Wanted::new(reader.usual_names(), request.given_names)?;
    let mut search = Search::new(wanted);
    let mut lines = Lines::open(request.file, out)?.decoded();
    if let Some(top) = lines.peek(|lines| search.first_lines::<R>(lines))? {
        return sheet::read(reader, top, request.kept_names, search, lines, answer);
    }
    let needs_a_header = wanted.has_given_names() || !request.kept_names.is_empty();
    refusals::check_a_file_with_no_header(&reader, &mut search, &mut lines, needs_a_header)?;
    if wanted.has_given_names() {
        return Err(Failure::Input(wanted.advice()));
    }
    if let Some(name) = request.kept_names.first() {
        let cause = format!(
            "there is no header, and so no column {} to keep",
            quoted(name)
        );
        return Err(Failure::Input(cause).with_hint(wanted.advice()));
    }
    list::read(reader, search, lines, answer)
}
