//! The signs by which `refusals` knows a table that is not read. `rows` are a file's first lines,
//! without blank ones and rules.

use super::columns::Wanted;
use super::entries::EntryReader;
use super::span::Span;
use crate::text::cell::{self, marks};
use crate::text::names;

pub fn row_in_a_box<'a>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let has_a_side = |row: &Span| row.lossy().contains(['│', '┃', '║']);
    rows.iter().copied().find(has_a_side)
}

pub fn lined_up_header<'a>(rows: &[Span<'a>], wanted: Wanted) -> Option<Span<'a>> {
    upper_of_two(rows, |upper, lower| {
        is_lined_up(&upper.lossy(), &lower.lossy(), wanted)
    })
}

fn is_lined_up(header: &str, row: &str, wanted: Wanted) -> bool {
    if !names::has_only_spaces_between_names(header) || row.contains('|') {
        return false;
    }
    let has_a_wide_gap = |line: &str| line.trim().contains("  ");
    let words = format!(" {} ", cell::name(header).to_lowercase());
    if wanted
        .find(|name| words.find(&format!(" {name} ")))
        .is_some()
    {
        // R prints the names one space apart.
        return has_a_wide_gap(header) || has_a_wide_gap(row);
    }
    let may_be_a_mistyped_hand = header.contains(|symbol: char| symbol.is_ascii_digit());
    has_a_wide_gap(header) && !may_be_a_mistyped_hand && !row.contains(names::parts_cells)
}

/// The row that starts with a column's name and goes on with its data, where the rows' first cells
/// name all that a header must.
pub fn sideways_row<'a, R: EntryReader>(rows: &[Span<'a>], wanted: Wanted) -> Option<Span<'a>> {
    let filled_cells = |row| cells(row).filter(|cell| cell.is_filled());
    let mut first_cells = Vec::new();
    for &row in rows {
        let first = filled_cells(row).next();
        first_cells.push(first.map(|first| cell::name(&first.lossy()).to_lowercase()));
    }
    let index_of = |name: &str| {
        first_cells
            .iter()
            .position(|first| first.as_deref() == Some(name))
    };
    let named = wanted.find(index_of)?;
    let row = rows[named[0].index];
    R::is_data_as(named[0].role, filled_cells(row).nth(1)?).then_some(row)
}

/// The first line that has a name for each cell of the next.
pub fn line_over_as_many_cells<'a, R: EntryReader>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    upper_of_two(rows, |upper, lower| {
        names::has_cells_but_no_number(&upper.lossy())
            && !holds_data::<R>(upper)
            && cells(upper).count() == cells(lower).count()
    })
}

/// The end of the first run of lines with no number and no hand, as a header under its heading is.
pub fn last_line_of_words<'a, R: EntryReader>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let is_words = |row: &Span| !names::has_a_number(&row.lossy()) && !holds_data::<R>(*row);
    let from_the_first = rows.iter().copied().skip_while(|row| !is_words(row));
    from_the_first.take_while(is_words).last()
}

pub fn holds_data<R: EntryReader>(row: Span) -> bool {
    R::is_data(row) || cells(row).any(R::is_data)
}

/// The first row that passes this test together with the next.
fn upper_of_two<'a>(rows: &[Span<'a>], test: impl Fn(Span, Span) -> bool) -> Option<Span<'a>> {
    let both = rows.windows(2).find(|both| test(both[0], both[1]))?;
    Some(both[0])
}

/// With no header to tell the separator, any of them ends a cell.
fn cells(row: Span) -> impl Iterator<Item = Span> {
    let cells = cell::cells_of_a_line(row.bytes());
    let cells = cells.flat_map(|cell| cell.split(|&byte| byte == b'|'));
    cells.map(move |cell| Span::new(row.line, &cell[marks::inside_marks(cell)]))
}
