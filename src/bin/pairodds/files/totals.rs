//! Rows that sum up a sheet.

use super::row::Row;
use super::span::Span;
use crate::text::{cell, names};

const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合計", "合计"];

pub fn says_total(cell: Span) -> bool {
    let label = cell::label(cell.bytes());
    TOTALS.iter().any(|total| label.eq_ignore_ascii_case(total))
}

/// As in `2,Total,14`, where pandas has numbered the rows. But that may as well be level 2.
pub fn says_total_after_a_number(row: &Row) -> bool {
    let starts_with_a_digit = |cell: &Span| {
        let mut bytes = cell.bytes().iter();
        let first = bytes.find(|byte| !matches!(byte, b' ' | b'"' | b'\t'));
        first.is_some_and(u8::is_ascii_digit)
    };
    let mut cells = row.filled_cells();
    let Some(first) = cells.next().filter(starts_with_a_digit) else {
        return false;
    };
    let label = cells.find(|cell| !starts_with_a_digit(cell));
    label.is_some_and(says_total) && names::is_a_number(&first.lossy())
}
