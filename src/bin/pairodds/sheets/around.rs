//! The rows around a table, for an output that has every row: its title, and any second table.

use super::games::{Game, Origin, Reading};
use super::header::Header;
use super::record::Record;
use super::{data, totals};
use crate::failure::Result;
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
                lines.skip_past(row.last_line())?;
                row.clone()
            }
            // Its quote is left open, and so is text.
            _ => match lines.next()? {
                Some(line) => Row::with_no_quoting(line, separator),
                None => break,
            },
        };
        if !row.is_only_a_fence() && !row.is_a_rule() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Hands on `first`, at which a second table has shown itself, and every later row.
pub fn second_table<Entry>(
    game: &dyn Game,
    first: Record,
    lines: &mut Lines,
    mut answer: impl FnMut(Origin, Reading<Entry>) -> Result<()>,
) -> Result<()> {
    let header = first.header;
    answer(
        Origin::Row(first),
        Reading::SecondTable { is_a_total: false },
    )?;
    let mut splitter = Splitter::new(header.row.layout);
    while let Some(row) = splitter.next(lines)? {
        let record = Record::new(header, row);
        let is_text = record.lacks_its_bars() && !data::is_in_any_cell(game, row.whole());
        if !is_text && !row.is_only_a_fence() && !row.is_a_rule() {
            let is_a_total = totals::is_a_total(game, record);
            answer(Origin::Row(record), Reading::SecondTable { is_a_total })?;
        }
    }
    Ok(())
}
