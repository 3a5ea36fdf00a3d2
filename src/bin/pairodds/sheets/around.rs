//! The rows around a table, for `--append` and `--beside`: its title, and any second table.

use super::data;
use super::games::{Game, Origin, Reading};
use super::header::Header;
use super::record::Record;
use crate::failure::Result;
use crate::rows::cell::Cell;
use crate::rows::layout::Layout;
use crate::rows::lines::Lines;
use crate::rows::row::Row;
use crate::rows::splitter::Splitter;

/// The rows above the header, empty ones too. A drawn table has none: it starts at its header.
pub fn title(header: &Header, lines: &mut Lines) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let Layout::Csv(separator) = header.row.layout else {
        return Ok(rows);
    };
    let mut splitter = Splitter::new(header.row.layout);
    while lines.lines_read() + 1 < header.row.line {
        let row = match splitter.peek(lines) {
            Some(row) if row.last_line() < header.row.line => {
                row.refuse_joined_rows(header.width)?;
                lines.skip_past(row.last_line())?;
                row.clone()
            }
            // This line's quote is left open above the header, so it is taken for text.
            _ => match lines.next()? {
                Some(line) => Row::with_no_quoting(line, separator),
                None => break,
            },
        };
        if !row.is_a_fence_with_no_other_cell() && !row.is_a_rule() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Hands on `first`, at which a second table has shown itself, and every later row up to the end of
/// any drawing or fence.
pub fn second_table<Entry>(
    game: &dyn Game,
    first: Record,
    lines: &mut Lines,
    mut answer: impl FnMut(Origin, Reading<Entry>) -> Result<()>,
) -> Result<()> {
    let header = first.header;
    if first.row.layout.has_bars() {
        let names = names_for_csv(first);
        let record = Record::new(header, &names);
        answer(Origin::Row(record), Reading::SecondHeader)?;
    } else {
        answer(Origin::Row(first), Reading::SecondHeader)?;
    }
    let mut splitter = Splitter::new(header.row.layout);
    while let Some(row) = splitter.next(lines, header.width)? {
        let record = Record::new(header, row);
        let is_text = record.lacks_its_bars() && !data::is_in_any_cell(game, row.whole());
        if is_text || record.is_a_fence_around_the_table() {
            break;
        }
        if !row.is_a_rule() {
            answer(Origin::Row(record), Reading::SecondTable)?;
        }
    }
    Ok(())
}

/// A second header between bars, as a row of CSV that the next run will know for one. Marks of
/// emphasis are padding only between bars. So `cards*` must become `cards`, and a name that repeats
/// the first header's `Level*` must have that mark too.
fn names_for_csv(second: Record) -> Row {
    let mut names = Vec::new();
    for (index, cell) in second.row.cells().enumerate() {
        let repeats_a_marked_name = |first: &Cell| {
            second.header.role_at(index).is_none()
                && first.text() != &*first.value()
                && first.lossy().to_lowercase() == cell.lossy().to_lowercase()
        };
        names.push(
            match second.header.row.cell(index).filter(repeats_a_marked_name) {
                Some(first) => first.text().to_vec(),
                None => cell.value().into_owned(),
            },
        );
    }
    Row::of_cells(second.row.line, &names)
}
