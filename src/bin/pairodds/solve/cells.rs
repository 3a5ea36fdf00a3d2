//! What a spreadsheet adds to a line.

/// The line without the quotes around its cells, and without trailing separators or white space.
///
/// Quotes become spaces, so offsets still fit the line. One that does not wrap a whole cell is left
/// for the parser to refuse.
pub fn plain(line: &str) -> String {
    let mut text = line.to_owned();
    let mut quotes = line.match_indices('"').map(|(offset, _)| offset);
    while let (Some(open), Some(close)) = (quotes.next(), quotes.next()) {
        let neighbours = [
            line[..open].chars().next_back(),
            line[close + 1..].chars().next(),
        ];
        if neighbours.into_iter().flatten().all(parts_cells) {
            text.replace_range(open..=open, " ");
            text.replace_range(close..=close, " ");
        }
    }
    text.truncate(text.trim_end_matches(parts_cells).len());
    text
}

fn parts_cells(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}
