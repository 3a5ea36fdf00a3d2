//! Errors that say what a table is, when it is none that is read. Nothing here makes an entry.

use super::columns::{FIRST_LINES, Wanted};
use super::entries::EntryReader;
use super::header::Header;
use super::lines::Lines;
use super::search::Search;
use super::span::{Place, Span};
use super::splitter::Splitter;
use super::{bars, signs};
use crate::failure::{Failure, Result};
use crate::text::names;

const IN_A_BOX: &str = "this table is drawn with box characters, such as │: save it as CSV";
const LINED_UP: &str = "this table is lined up with spaces: save it as CSV";
const SIDEWAYS: &str = "this table seems to run sideways, with its names down the first column: \
                        transpose it, so that they are the header, and save it as CSV";
const UNKNOWN_HEADER: &str = "this may be a header with other names, so nothing under it is read";

/// Refuses a file with no known header, if its first lines show why it has none.
///
/// A list under a mistyped line can still be answered, so that is left alone unless the user's
/// flags call for a header.
pub fn check_a_file_with_no_header<R: EntryReader>(
    reader: &R,
    search: &mut Search,
    lines: &mut Lines,
    needs_a_header: bool,
) -> Result<()> {
    let at_hand = lines.peek(lines_through_the_first_data::<R>);
    let spans = at_hand.iter().map(Line::span);
    let (first, later): (Vec<Span>, Vec<Span>) = spans.partition(|span| span.line <= FIRST_LINES);

    let has_data = first.iter().any(|&line| R::is_data(line));
    let must_stop = needs_a_header || first.iter().any(|&line| reader.is_unknown_header(line));
    if has_data && !must_stop {
        return Ok(());
    }
    refuse_a_late_header::<R>(&later, search)?;

    let mut rows = first;
    rows.retain(|row| !bars::is_a_rule(row.bytes()));
    refuse_another_layout::<R>(&rows, search.wanted)?;

    let header = match signs::line_over_as_many_cells::<R>(&rows) {
        // With nothing above it, a list's first error names this line anyway.
        Some(header) if must_stop || header.line > rows[0].line => Some(header),
        None if must_stop => signs::last_line_of_words::<R>(&rows),
        _ => None,
    };
    match header {
        Some(header) => Err(unknown_header(header, search.wanted)),
        None => Ok(()),
    }
}

/// Refuses a header that is a row of a sideways table, such as `pairs,6,8`. One with data under it
/// only has numbers for names.
pub fn check_a_header<R: EntryReader>(
    header: &Header,
    wanted: Wanted,
    lines: &mut Lines,
) -> Result<()> {
    let Some(row) = signs::sideways_row::<R>(&[header.row.whole()], wanted) else {
        return Ok(());
    };
    let mut splitter = Splitter::new(header.row.layout);
    lines.peek(|lines| {
        for _ in 0..FIRST_LINES {
            match splitter.next(lines)? {
                Some(under) if R::has_data(header, under) => return Ok(()),
                Some(_) => {}
                None => break,
            }
        }
        Err(row.failure(SIDEWAYS))
    })
}

pub fn unknown_header(line: Span, wanted: Wanted) -> Failure {
    let mut failure = line.failure(UNKNOWN_HEADER);
    if names::has_only_spaces_between_names(&line.lossy()) {
        failure = failure.with_hint("if spaces part its columns, save it as CSV");
    }
    failure.with_hint(wanted.advice())
}

fn refuse_a_late_header<R: EntryReader>(later: &[Span], search: &mut Search) -> Result<()> {
    for &line in later {
        if !signs::holds_data::<R>(line) && search.among_data(line).is_some() {
            return Err(Place::START.failure(format!(
                "the header is on line {}, but must be in the first {FIRST_LINES} lines: \
                 delete the lines above it",
                line.line
            )));
        }
    }
    Ok(())
}

fn refuse_another_layout<R: EntryReader>(rows: &[Span], wanted: Wanted) -> Result<()> {
    if let Some(row) = signs::row_in_a_box(rows) {
        return Err(row.failure(IN_A_BOX));
    }
    if let Some(header) = signs::lined_up_header(rows, wanted) {
        return Err(header.failure(LINED_UP));
    }
    if let Some(row) = signs::sideways_row::<R>(rows, wanted) {
        return Err(row.failure(SIDEWAYS));
    }
    Ok(())
}

struct Line {
    number: u64,
    bytes: Vec<u8>,
}

impl Line {
    fn span(&self) -> Span<'_> {
        Span::new(self.number, &self.bytes)
    }
}

/// Those that are not blank, as far as they are read already. That is all the first lines, and in
/// a file many more. Nobody is kept waiting for a better error.
fn lines_through_the_first_data<R: EntryReader>(lines: &mut Lines) -> Vec<Line> {
    let mut seen = Vec::new();
    while lines.has_a_line_at_hand() {
        let Ok(Some(line)) = lines.next() else {
            break;
        };
        if line.is_blank() {
            continue;
        }
        seen.push(Line {
            number: line.line,
            bytes: line.bytes().to_vec(),
        });
        if R::is_data(line) {
            break;
        }
    }
    seen
}
