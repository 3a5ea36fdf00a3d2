//! What Markdown puts around emphasis and code.
//!
//! A cell that is read and one that is copied lose different marks. No figure has a mark in it, so
//! `8*` is 8, with a footnote. But a user's `_private` has to stay whole.

use std::ops::Range;

const MARKS: [char; 3] = ['*', '_', '`'];

/// For reading: where the cell lies without any marks at its ends. With none, that is all of it.
pub fn inside_marks(cell: &[u8]) -> Range<usize> {
    let whole = 0..cell.len();
    // Most cells have no mark at all, and need no decoding.
    if !cell.iter().any(|&byte| MARKS.contains(&char::from(byte))) {
        return whole;
    }
    let Ok(cell) = std::str::from_utf8(cell) else {
        return whole;
    };
    let text = cell.trim();
    if !text.starts_with(MARKS) && !text.ends_with(MARKS) {
        return whole;
    }
    let is_outside = |symbol: char| symbol.is_whitespace() || MARKS.contains(&symbol);
    let through_the_text = cell.trim_end_matches(is_outside);
    let text = through_the_text.trim_start_matches(is_outside);
    through_the_text.len() - text.len()..through_the_text.len()
}

/// For copying: `Pond` for `**Pond**`. Marks that do not enclose the whole cell are text, as in
/// `*a* or *b*`.
pub fn without_emphasis(cell: &[u8]) -> &[u8] {
    let cell = cell.trim_ascii();
    let is_a_mark = |byte: &&u8| MARKS.contains(&char::from(**byte));
    let (opening, rest) = cell.split_at(cell.iter().take_while(is_a_mark).count());
    let closing: Vec<u8> = opening.iter().rev().copied().collect();
    match rest.strip_suffix(&closing[..]) {
        Some(inside) if memchr::memmem::find(inside, &closing).is_none() => inside.trim_ascii(),
        _ => cell,
    }
}
