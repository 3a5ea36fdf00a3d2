//! Spaces, quotes and gaps, in text that has not been split by any header.
//!
//! A list has no header to tell its separator, so any of them may stand in its lines. A spreadsheet
//! also leaves quotes there, and a separator for each empty cell.

use std::borrow::Cow;

/// Whether the symbol is white space or a byte order mark, which stands inside a file where two
/// files have been joined.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

/// Whether the symbol may part the cells of a list's line.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// The ASCII for a full-width form. Any other symbol stays as it is.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    }
}

/// The bytes without the padding at their ends. They need not be UTF-8. A letter or a digit is
/// never padding, whatever `is_padding` says.
#[inline(always)]
pub fn trimmed(mut bytes: &[u8], is_padding: impl Fn(char) -> bool) -> &[u8] {
    // Every cell is trimmed several times, so ASCII padding is taken off without decoding it.
    let is_ascii_padding = |byte: &u8| {
        !byte.is_ascii_alphanumeric() && byte.is_ascii() && is_padding(char::from(*byte))
    };
    while bytes.first().is_some_and(is_ascii_padding) {
        bytes = &bytes[1..];
    }
    while bytes.last().is_some_and(is_ascii_padding) {
        bytes = &bytes[..bytes.len() - 1];
    }
    if bytes.first().is_none_or(u8::is_ascii) && bytes.last().is_none_or(u8::is_ascii) {
        return bytes;
    }
    trimmed_past_ascii(bytes, &is_padding)
}

fn trimmed_past_ascii<'a>(bytes: &'a [u8], is_padding: &dyn Fn(char) -> bool) -> &'a [u8] {
    let start = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let bytes = &bytes[start.len() - start.trim_start_matches(is_padding).len()..];
    let end = match bytes.utf8_chunks().last() {
        Some(chunk) if chunk.invalid().is_empty() => chunk.valid(),
        _ => "",
    };
    let padding = end.len() - end.trim_end_matches(is_padding).len();
    &bytes[..bytes.len() - padding]
}

pub fn has_only_gaps_and_quotes(bytes: &[u8]) -> bool {
    trimmed(bytes, |symbol| is_gap(symbol) || symbol == '"').is_empty()
}

/// Whether the line is only a code fence, which may name a language: `` ```csv ``.
pub fn looks_like_a_fence(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    if !line.starts_with(b"```") && !line.starts_with(b"~~~") {
        return false;
    }
    let fence = line.iter().take_while(|&&byte| byte == line[0]).count();
    // Only spaces may stand before the language. A word after a tab would be the row's next cell.
    let language = trimmed(&line[fence..], |symbol| symbol == ' ');
    language.iter().all(u8::is_ascii_alphabetic)
}

/// The text as a column's name: with no quotes, and one space between its words.
pub fn name(text: &str) -> String {
    let words = text.split(|symbol| is_space(symbol) || symbol == '"');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// The text without its trailing gaps, and with spaces for its quotes, so that offsets still fit.
///
/// A quote that has no partner stays, for a parser to refuse. So does one inside a cell, since a
/// space in its place would part one number into two.
pub fn unquoted(cells: &str) -> Cow<'_, str> {
    if !cells.as_bytes().contains(&b'"') {
        return Cow::Borrowed(cells.trim_end_matches(is_gap));
    }
    let mut plain = cells.to_owned();
    let mut quotes = cells.match_indices('"').map(|(offset, _)| offset);
    while let (Some(open), Some(close)) = (quotes.next(), quotes.next()) {
        let before = cells[..open].chars().next_back();
        let after = cells[close + 1..].chars().next();
        if before.is_none_or(is_gap) && after.is_none_or(is_gap) {
            plain.replace_range(open..=open, " ");
            plain.replace_range(close..=close, " ");
        }
    }
    plain.truncate(plain.trim_end_matches(is_gap).len());
    Cow::Owned(plain)
}

/// The cells that a spreadsheet would show for a line of a list.
pub fn cells_of_a_line(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut is_in_quotes = false;
    line.split(move |&byte| {
        if byte == b'"' {
            is_in_quotes = !is_in_quotes;
        }
        !is_in_quotes && matches!(byte, b',' | b';' | b'\t')
    })
}
