//! The rows under a header: which are entries, which are passed over, and which stop the run.

use super::csv::CsvSplitter;
use super::entries::EntryReader;
use super::header::Header;
use super::lines::Lines;
use super::notes;
use super::row::Row;
use super::search::{Search, Top};
use super::span::Span;
use crate::failure::{Failure, Result, note};
use crate::text::cell;

const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合計", "合计"];

pub fn read<R: EntryReader>(
    top: Top,
    mut search: Search,
    mut lines: Lines,
    mut answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let header = &top.header;
    header.check_names()?;
    lines.skip_past(header.last_line())?;

    let mut splitter = CsvSplitter::new(header.row.separator);
    let mut is_empty = true;
    while let Some(row) = splitter.next(&mut lines)? {
        let Some(first_cell) = row.filled_cells().next() else {
            continue;
        };
        if row.is_a_rule() {
            continue;
        }
        let entry = header
            .check_width(row)
            .and_then(|()| R::read_row(header, row));
        let may_be_a_header = entry.is_err() && !R::has_data(header, row);
        if may_be_a_header && is_the_header_again(row, header, &mut search)? {
            continue;
        }
        if says_total(first_cell) {
            note(format!("line {} is left out, as a total", row.line));
            continue;
        }
        if is_empty && !search.wanted.has_given_names() {
            notes::on_the_title_and_columns(&top, row);
        }
        is_empty = false;
        answer(row.whole(), entry)?;
    }
    if is_empty {
        let line = header.last_line();
        let cause = format!(
            "line {line} is a header, but no {} stands under it",
            R::NOUN
        );
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// The sheet's own header comes again where two files are joined. Any other stops the run.
fn is_the_header_again(row: &Row, header: &Header, search: &mut Search) -> Result<bool> {
    match search.among_data(row.whole()) {
        Some(other) if other.has_the_names_of(header) => Ok(true),
        Some(other) if other.named_count() >= header.named_count() => Err(row.whole().failure(
            "this is a second header, with other columns: give each table a file of its own",
        )),
        _ => Ok(false),
    }
}

fn says_total(first_cell: Span) -> bool {
    let label = cell::label(first_cell.bytes());
    TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
}
