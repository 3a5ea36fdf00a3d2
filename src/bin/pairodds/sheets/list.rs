//! The lines of a file that has no header.

use super::columns::FIRST_LINES;
use super::finder::Finder;
use super::games::{List, Origin, Reading};
use super::{data, refusals, signs};
use crate::failure::{Failure, Result};
use crate::rows::lines::Lines;
use crate::rows::span::Span;

pub fn read<L: List>(
    mut list: L,
    mut finder: Finder,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Reading<L::Entry>) -> Result<()>,
) -> Result<()> {
    let mut is_empty = true;
    let mut last_entry = None;
    while let Some(line) = lines.next()? {
        // With `read_plain_line` and `answer` inlined, a hand stays in registers, and only its
        // shape is worked out.
        if let Some(entry) = list.read_plain_line(line) {
            is_empty = false;
            last_entry = Some(line.line);
            answer(Origin::Line(line), Reading::Entry(entry))?;
            continue;
        }
        match list.read_line(line) {
            Ok(None) => continue,
            Ok(Some(entry)) => {
                last_entry = Some(line.line);
                answer(Origin::Line(line), Reading::Entry(entry))?;
            }
            // This line is data that is out of range, such as the board 3x3. So it is neither a
            // header nor a title.
            Err(failure) if data::is_the_whole_line(finder.game, line) => {
                answer(Origin::Line(line), Reading::Bad(failure))?
            }
            Err(mut failure) => {
                if let Some(header) = as_a_header(line, last_entry, &mut finder) {
                    return Err(header);
                }
                let may_be_a_title = is_empty && line.text().is_ok();
                if may_be_a_title {
                    failure = failure.with_hint(finder.wanted.advice());
                }
                answer(Origin::Line(line), Reading::Bad(failure))?;
            }
        }
        is_empty = false;
    }
    list.finish(is_empty)
}

/// The failure that stops the run, if this bad line may be a header that gives the lines under it
/// another meaning.
fn as_a_header(line: Span, last_entry: Option<u64>, finder: &mut Finder) -> Option<Failure> {
    if finder.names_columns(line) {
        return Some(line.failure(format!(
            "this header comes too late: it must stand above all data, \
             and in the first {FIRST_LINES} lines"
        )));
    }
    let may_be_one = signs::may_head_a_list(finder.game, line, last_entry);
    may_be_one.then(|| refusals::names_not_found(line, finder.wanted))
}
