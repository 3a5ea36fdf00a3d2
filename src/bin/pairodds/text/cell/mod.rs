//! What a cell's text is.
//!
//! A cell comes here as it stands in the file, so that an offset into it fits the file. Its text is
//! what is left without the quotes and the white space around it. A line of a list counts as one
//! cell, which may also have the separators that a spreadsheet writes for empty cells beside it.

pub mod copied;
pub mod marks;

const QUOTE: char = '"';

/// Whether this may part the cells of a list's line.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// The cell's text, if it is UTF-8.
fn text(cell: &[u8]) -> Option<&str> {
    let cell = std::str::from_utf8(cell).ok()?;
    Some(cell.trim_matches(|symbol| symbol == QUOTE || is_gap(symbol)))
}

pub fn is_blank(cell: &[u8]) -> bool {
    text(cell) == Some("")
}

/// Whether it is neither blank nor what R or pandas prints in an empty cell.
pub fn is_filled(cell: &[u8]) -> bool {
    // Most cells that are read have a digit, and that is quicker to find than their text.
    cell.iter().any(u8::is_ascii_digit) || !matches!(text(cell), Some("" | "NA" | "nan" | "NaN"))
}

/// Its text as a label, which may end in a colon or be in Markdown's bold.
pub fn label(cell: &[u8]) -> &str {
    let is_trimming = |symbol| matches!(symbol, ':' | '：' | '*') || is_padding(symbol);
    text(cell).unwrap_or_default().trim_matches(is_trimming)
}

/// Its text as a column's name, with one space between the words.
pub fn name(cell: &str) -> String {
    let words = cell.split(is_padding).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

pub fn is_all_padding(cell: &[u8]) -> bool {
    std::str::from_utf8(cell).is_ok_and(|cell| cell.chars().all(is_padding))
}

fn is_padding(symbol: char) -> bool {
    is_space(symbol) || symbol == QUOTE
}

/// A byte order mark stands inside a file where two have been joined.
fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

/// The cell without the white space around it, but with any quotes.
pub fn without_spaces(cell: &[u8]) -> &[u8] {
    match std::str::from_utf8(cell) {
        Ok(cell) => cell.trim_matches(is_space).as_bytes(),
        Err(_) => cell.trim_ascii(),
    }
}

/// Its text for a parser of numbers. Spaces take the place of the quotes, so offsets still fit.
///
/// A quote that has no partner stays, for the parser to refuse. So does one inside a cell, since a
/// space in its place would part one number into two.
pub fn unquoted(cells: &str) -> String {
    let mut plain = cells.to_owned();
    let mut quotes = cells.match_indices(QUOTE).map(|(offset, _)| offset);
    while let (Some(open), Some(close)) = (quotes.next(), quotes.next()) {
        let before = cells[..open].chars().next_back();
        let after = cells[close + 1..].chars().next();
        if before.is_none_or(is_gap) && after.is_none_or(is_gap) {
            plain.replace_range(open..=open, " ");
            plain.replace_range(close..=close, " ");
        }
    }
    plain.truncate(plain.trim_end_matches(is_gap).len());
    plain
}

/// The same for a parser of hands. Each tile may have quotes of its own, of either kind, so every
/// quote that has a partner goes.
pub fn unquoted_throughout(cells: &str) -> String {
    let mut plain = cells.to_owned();
    for quote in [QUOTE, '\''] {
        let paired = cells.matches(quote).count() / 2 * 2;
        if paired > 0 {
            plain = plain.replacen(quote, " ", paired);
        }
    }
    plain.truncate(plain.trim_end_matches(is_gap).len());
    plain
}

/// What stands between the quotes of a cell that has no padding, or else the whole cell.
pub fn inside_quotes(cell: &[u8]) -> &[u8] {
    match cell {
        [b'"', inside @ .., b'"'] => inside,
        _ => cell,
    }
}

/// Whether the cell is a single quotation, with any quotes inside it doubled.
pub fn is_one_quotation(cell: &str) -> bool {
    let [b'"', inside @ .., b'"'] = cell.trim().as_bytes() else {
        return false;
    };
    let mut runs = inside.chunk_by(u8::eq);
    runs.all(|run| run[0] != b'"' || run.len() % 2 == 0)
}

/// Whether a quote is open at the end of this start of a line.
pub fn ends_in_quotes(start: &str) -> bool {
    start.matches(QUOTE).count() % 2 == 1
}

/// The cells that a spreadsheet would show for a line of a list. With no header to tell the
/// separator, any of them ends a cell.
pub fn cells_of_a_line(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut is_in_quotes = false;
    line.split(move |&byte| {
        if byte == b'"' {
            is_in_quotes = !is_in_quotes;
        }
        !is_in_quotes && matches!(byte, b',' | b';' | b'\t')
    })
}
