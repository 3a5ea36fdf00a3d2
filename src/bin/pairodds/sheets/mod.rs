//! From rows to entries: which line is the header, and what each line under it is.
//!
//! One rule holds throughout: a row gets figures only if it has one reading.
//!
//! `top` finds the header, and `judge` says what each row under it is. With no header, `list` reads
//! the lines, and stops at one that may be a header after all. Before either starts, `refusals` may
//! refuse the whole file.

mod around;
pub mod columns;
mod data;
mod finder;
pub mod games;
pub mod header;
mod judge;
mod list;
mod notes;
pub mod old_figures;
pub mod record;
mod refusals;
pub mod request;
mod sheet;
mod signs;
mod top;
mod totals;
pub mod words;

use crate::failure::Result;
use crate::output::Output;
use crate::rows::lines::Lines;
use columns::Wanted;
use finder::Finder;
use games::{List, Origin, Reading, Sheet};
use request::Request;

/// Reads the file as a sheet if it has a header, and as a list if not. Each row, and each line of a list
/// that is not blank, is handed to `answer`.
pub fn read<S: Sheet>(
    request: Request,
    sheet: &S,
    list: impl List<Entry = S::Entry>,
    out: &Output,
    answer: impl FnMut(Origin, Reading<S::Entry>) -> Result<()>,
) -> Result<()> {
    let wanted = Wanted::new(sheet.usual_names(), request.given_names)?;
    let mut finder = Finder::new(sheet, wanted);
    let mut lines = Lines::open(request.file, out)?.decoded()?;
    if let Some(top) = lines.peek(|lines| top::find(&mut finder, lines))? {
        return sheet::read(sheet, top, request, finder, lines, answer);
    }
    refusals::check_a_file_with_no_header(&mut finder, request, &mut lines)?;
    list::read(list, finder, lines, answer)
}
