//! Rows that sum up a sheet. Only a cell that is just `Total` or the like makes one, so that a level
//! called `Total Recall` is not lost.

use super::games::Game;
use super::record::Record;
use crate::rows::marks::is_a_mark;
use crate::rows::text::{is_space, trimmed};

const WORDS: [&str; 10] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "合計",
    "合计",
    "総計",
    "总计",
    "小計",
    "小计",
];

pub fn is_a_total(game: &dyn Game, record: Record) -> bool {
    let is_the_users = |index| !record.header.has_old_figures_at(index);
    let mut labels = record.row.indices_as_written(is_just_a_word);
    labels
        .find(|&index| is_the_users(index))
        .is_some_and(|label| !has_an_entry_left_of(label, record))
        && record.check_width().is_ok()
        && !has_a_hand_or_a_grid(game, record)
}

/// Whether the row has a size or a hand left of this cell. A label comes before its sum, so in
/// `Lake,8,total` the word is only a level's note.
fn has_an_entry_left_of(label: usize, record: Record) -> bool {
    let mut columns = record.header.entry_columns();
    columns.any(|column| column.index < label && record.has_an_entry_in(column))
}

fn has_a_hand_or_a_grid(game: &dyn Game, record: Record) -> bool {
    let header = record.header;
    record.row.cells().enumerate().any(|(index, cell)| {
        game.is_a_hand_or_a_grid(header.role_at(index), &cell.lossy())
            && !header.has_old_figures_at(index)
    })
}

/// Whether the cell is just one of the words for a total. It may end in a colon, have a guard, or
/// be in Markdown's bold.
fn is_just_a_word(cell: &[u8]) -> bool {
    let label = trimmed(cell, |symbol| {
        matches!(symbol, ':' | '：' | '"' | '\'') || is_a_mark(symbol) || is_space(symbol)
    });
    let is_the_label = |word: &&str| label.eq_ignore_ascii_case(word.as_bytes());
    WORDS.iter().any(is_the_label)
}
