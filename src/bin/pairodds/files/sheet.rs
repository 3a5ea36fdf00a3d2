//! The rows under a header, and the notes on what is passed over.

use super::{Header, Lines, Reader, Row, Search, Span, Splitter};
use crate::failure::{Failure, Result, note};
use crate::text::pasted;

const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合計", "合计"];

pub fn read<R: Reader>(
    mut header: Header,
    mut search: Search,
    mut lines: Lines,
    mut answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    header.repeated_name.take().map_or(Ok(()), Err)?;
    lines.skip_past(header.last_line)?;
    let (mut splitter, mut is_empty) = (Splitter::new(header.separator), true);
    while let Some(row) = splitter.next(&mut lines)? {
        let Some(first) = row.filled().next().filter(|_| !row.is_a_rule()) else {
            continue;
        };
        let entry = header.check_width(row).and_then(|()| R::row(&header, row));
        if entry.is_err() && !search.has_data(&header, row) {
            match search.among_data(row.whole) {
                Some(other) if other.filled().eq(header.filled()) => continue,
                Some(other) if other.filled().count() >= header.filled().count() => {
                    let cause = "this is a second header, with other columns: give each table a file of its own";
                    return Err(row.whole.failure(cause));
                }
                _ => {}
            }
        }
        if is_a_total(first) {
            let line = row.whole.line;
            note(format_args!("line {line} is left out, as a total"));
            continue;
        }
        if std::mem::take(&mut is_empty) && search.columns.named.is_empty() {
            note_what_is_passed_over(&header, &search, row);
        }
        answer(row.whole, entry)?;
    }
    if is_empty {
        let (line, noun) = (header.last_line, R::NOUN);
        let cause = format!("line {line} is a header, but no {noun} stands under it");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

fn is_a_total(cell: Span) -> bool {
    // Markdown writes it in bold.
    let is_padding = |symbol| matches!(symbol, ':' | '：' | '*') || pasted::is_padding(symbol);
    let word = cell.trimmed().unwrap_or_default().trim_matches(is_padding);
    TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total))
}

/// A column with no name counts as ignored if the first row fills it.
fn note_what_is_passed_over(header: &Header, search: &Search, first_row: Row) {
    const SHOWN: usize = 3;
    let (mut read, mut ignored) = (Vec::new(), Vec::new());
    for (index, name) in header.names.iter().enumerate() {
        if header.columns.iter().any(|column| column.1 == index) {
            read.push(shortened(name));
        } else if !name.is_empty() {
            ignored.push(shortened(name));
        } else if first_row.filled_cell(index).is_some() {
            ignored.push(format!("column {}", index + 1));
        }
    }
    let title = match search.title {
        None if ignored.is_empty() => return,
        None => String::new(),
        Some((first, last)) if first == last => format!("took line {first} as a title; "),
        Some((first, last)) => format!("took lines {first} to {last} as a title; "),
    };
    if ignored.len() > SHOWN {
        let more = format!("and {} more", ignored.len() - SHOWN);
        ignored.splice(SHOWN.., [more]);
    }
    let mut text = format!("{title}read {}", read.join(", "));
    if !ignored.is_empty() {
        text += &format!("; ignored {} (see --column)", ignored.join(", "));
    }
    note(text);
}

/// In quotes, and escaped.
fn shortened(name: &str) -> String {
    match name.char_indices().nth(20) {
        Some((end, _)) => format!("{:?}...", &name[..end]),
        None => format!("{name:?}"),
    }
}
