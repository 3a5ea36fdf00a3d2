//! The signs that a file has a header with unknown names, or is a kind of table that is not read.
//!
//! In each function, `rows` are the file's first lines, without blank ones and rules.

use super::columns::Wanted;
use super::data;
use super::finder::Finder;
use super::games::Game;
use super::words::{self, cells_at_any_separator as cells};
use crate::rows::bars::{self, Drawing};
use crate::rows::span::Span;
use crate::rows::text;

/// Whether a bad line of a list may head numbers that are no entries, as `level,count` does.
/// `last_entry` is the line of the entry above it.
pub fn may_head_a_list(game: &dyn Game, line: Span, last_entry: Option<u64>) -> bool {
    let text = line.lossy();
    game.is_only_numbers()
        && match last_entry {
            None => words::could_be_names(&text),
            Some(last) => line.line > last + 1 && words::has_cells_but_no_number(&text),
        }
}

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
    if !words::has_only_spaces_between_names(header) || row.contains('|') {
        return false;
    }
    let has_a_wide_gap = |line: &str| line.trim().contains("  ");
    let names = format!(" {} ", text::name(header).to_lowercase());
    let places_of = |name: &str| names.find(&format!(" {name} ")).into_iter().collect();
    if wanted.find(places_of).is_some() {
        // R prints the names one space apart.
        return has_a_wide_gap(header) || has_a_wide_gap(row);
    }
    let may_be_a_mistyped_hand = header.contains(|symbol: char| symbol.is_ascii_digit());
    has_a_wide_gap(header) && !may_be_a_mistyped_hand && !row.contains(words::parts_cells)
}

/// The row that starts with a column's name and goes on with its data, where the rows' first cells
/// name all that a header must.
pub fn sideways_row<'a>(rows: &[Span<'a>], finder: &Finder) -> Option<Span<'a>> {
    let filled_cells =
        |row| cells(row).filter(|cell| !text::has_only_gaps_and_quotes(cell.as_bytes()));
    let mut first_cells = Vec::new();
    for &row in rows {
        let first = filled_cells(row).next();
        first_cells.push(first.map(|first| text::name(&first).to_lowercase()));
    }
    let rows_named = |name: &str| {
        let is_named = |&row: &usize| first_cells[row].as_deref() == Some(name);
        (0..rows.len()).filter(is_named).collect()
    };
    let named = &finder.wanted.find(rows_named)?.choices[0][0];
    let row = rows[named.index];
    let second_cell = filled_cells(row).nth(1)?;
    let has_data = finder.game.is_data(Some(named.role), &second_cell);
    has_data.then_some(row)
}

/// The first line that is drawn as a header. Unlike the `rows` of the other signs, `lines` include
/// the rules.
pub fn drawn_header<'a>(lines: &[Span<'a>]) -> Option<Span<'a>> {
    upper_of_two(lines, |upper, lower| {
        let (upper, lower) = (upper.bytes(), lower.bytes());
        bars::has_a_bar(upper)
            && !bars::is_a_rule(upper)
            && Drawing::of(upper, lower, false).is_some()
    })
}

/// The first line that has a name for each cell of the next.
pub fn line_over_as_many_cells<'a>(rows: &[Span<'a>], game: &dyn Game) -> Option<Span<'a>> {
    upper_of_two(rows, |upper, lower| {
        words::has_cells_but_no_number(&upper.lossy())
            && !data::is_in_any_cell(game, upper)
            && cells(upper).count() == cells(lower).count()
    })
}

/// The last line of the first run of lines that have no number and no hand. A header under a
/// heading is such a line.
pub fn last_line_of_words<'a>(rows: &[Span<'a>], game: &dyn Game) -> Option<Span<'a>> {
    let is_words = |row: &Span| {
        !words::has_a_word_that_is_a_number(&row.lossy()) && !data::is_in_any_cell(game, *row)
    };
    let from_the_first = rows.iter().copied().skip_while(|row| !is_words(row));
    from_the_first.take_while(is_words).last()
}

/// Whether the row, or one of its cells, is this name. `name` is in lower case.
pub fn has_the_name(row: Span, name: &str) -> bool {
    let is_the_name = |cell: &str| text::name(cell).to_lowercase() == name;
    is_the_name(&row.lossy()) || cells(row).any(|cell| is_the_name(&cell))
}

/// The first row that passes this test together with the next.
fn upper_of_two<'a>(rows: &[Span<'a>], test: impl Fn(Span, Span) -> bool) -> Option<Span<'a>> {
    let both = rows.windows(2).find(|both| test(both[0], both[1]))?;
    Some(both[0])
}
