//! The lines of a file that has no header.

use super::columns::FIRST_LINES;
use super::entries::{EntryReader, Origin};
use super::lines::Lines;
use super::refusals;
use super::search::Search;
use super::span::Span;
use crate::failure::Result;

pub fn read<R: EntryReader>(
    mut reader: R,
    mut search: Search,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let mut is_empty = true;
    while let Some(line) = lines.next()? {
        // With both calls inlined, a hand stays in registers, and only its shape is worked out.
        if let Some(entry) = reader.read_plain_line(line) {
            is_empty = false;
            answer(Origin::in_a_list(line), Ok(entry))?;
            continue;
        }
        let entry = match reader.read_line(line) {
            Ok(None) => continue,
            Ok(Some(entry)) => Ok(entry),
            // Such as the board 3x3, which is neither a header nor a title.
            Err(failure) if R::is_data(line) => Err(failure),
            Err(failure) => {
                refuse_a_header(line, &reader, &mut search)?;
                let may_be_a_title = is_empty && line.text().is_ok();
                if may_be_a_title {
                    Err(failure.with_hint(search.wanted.advice()))
                } else {
                    Err(failure)
                }
            }
        };
        is_empty = false;
        answer(Origin::in_a_list(line), entry)?;
    }
    reader.finish_list(is_empty)
}

/// Stops the run at a bad line that may give the lines under it another meaning.
fn refuse_a_header(line: Span, reader: &impl EntryReader, search: &mut Search) -> Result<()> {
    if search.among_data(line).is_some() {
        return Err(line.failure(format!(
            "this header comes too late: it must stand above all data, \
             and in the first {FIRST_LINES} lines"
        )));
    }
    if reader.is_unknown_header(line) {
        return Err(refusals::unknown_header(line, search.wanted));
    }
    Ok(())
}
