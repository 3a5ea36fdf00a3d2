//! Rows that sum up a sheet.

use super::row::Row;
use super::span::Span;
use crate::text::{cell, names};

const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合計", "合计"];

pub fn says_total(cell: Span) -> bool {
    // Every row is asked, and most are ruled out here, with no decoding.
    if initial(cell).is_some_and(|byte| byte.is_ascii() && !b"tTgGsS".contains(&byte)) {
        return false;
    }
    let label = cell::label(cell.bytes());
    TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
}

/// As in `2,Total,14`, where pandas has numbered the rows. But that may as well be level 2.
pub fn says_total_after_a_number(row: &Row) -> bool {
    let is_a_word = |cell| initial(cell).is_some_and(|byte| !byte.is_ascii_digit());
    let is_a_number = |cell: Span| names::is_a_number(&cell.lossy());
    let first_word = row.cells().position(is_a_word).filter(|&index| index > 0);
    let label = first_word.and_then(|index| row.filled_cell(index));
    label.is_some_and(says_total) && row.filled_cells().next().is_some_and(is_a_number)
}

/// The first byte that may be of a letter or a digit.
fn initial(cell: Span) -> Option<u8> {
    let mut bytes = cell.bytes().iter().copied();
    bytes.find(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}
