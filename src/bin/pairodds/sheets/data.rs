//! Whether a line has data. A header has none, and no line above a header has any.

use super::games::Game;
use super::record::Record;
use super::words;
use crate::rows::span::Span;

/// Whether the whole line is data, as in a list: `4,4` is, and `Pond,4,4` is not.
pub fn is_the_whole_line(game: &dyn Game, line: Span) -> bool {
    game.is_data(None, &line.lossy())
}

/// Whether the line or any cell of it is data. The separator is not known, so each one is tried.
pub fn is_in_any_cell(game: &dyn Game, line: Span) -> bool {
    let mut cells = words::cells_at_any_separator(line);
    is_the_whole_line(game, line) || cells.any(|cell| game.is_data(None, &cell))
}

pub fn is_in_a_read_column(game: &dyn Game, record: Record) -> bool {
    record.header.read_columns().any(|column| {
        let cell = record.cell(column);
        cell.is_some_and(|cell| game.is_data(Some(column.role), &cell.lossy()))
    })
}
