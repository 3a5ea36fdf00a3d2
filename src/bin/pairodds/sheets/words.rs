//! Telling words from numbers. A header whose names are not known has no number in it.

use crate::rows::marks::is_a_mark;
use crate::rows::span::Span;
use crate::rows::text::{self, narrow, unquoted};

/// What people write in a cell that they will fill in later, besides question marks.
const UNDECIDED: [&str; 7] = ["tbd", "tbc", "tba", "todo", "wip", "未定", "待定"];

pub fn is_undecided(cell: &str) -> bool {
    let is_a_question = !cell.is_empty() && cell.chars().all(|symbol| narrow(symbol) == '?');
    is_a_question || is_one_of(&UNDECIDED, cell)
}

/// Whether the cell is one of the words, in any case, and in full-width letters too. `words` are in
/// lower case.
pub fn is_one_of(words: &[&str], cell: &str) -> bool {
    let symbols = cell
        .chars()
        .map(|symbol| narrow(symbol).to_ascii_lowercase());
    words.iter().any(|word| symbols.clone().eq(word.chars()))
}

/// Whether the cell is one dash or several, perhaps with a colon at either end, as in a Markdown rule.
pub fn is_a_dash(cell: &str) -> bool {
    let is_a_colon = |symbol| narrow(symbol) == ':';
    let cell = cell.strip_prefix(is_a_colon).unwrap_or(cell);
    let cell = cell.strip_suffix(is_a_colon).unwrap_or(cell);
    !cell.is_empty() && cell.chars().all(is_a_dash_mark)
}

pub fn is_a_dash_mark(symbol: char) -> bool {
    matches!(narrow(symbol), '-' | '–' | '—')
}

/// Whether a line of a list has two or more cells, or two or more words, and none is a number.
pub fn could_be_names(line: &str) -> bool {
    has_cells_but_no_number(line) || has_parts_but_no_number(line, parts_words)
}

pub fn has_only_spaces_between_names(line: &str) -> bool {
    could_be_names(line) && !line.contains(parts_cells)
}

pub fn has_a_word_that_is_a_number(line: &str) -> bool {
    line.split(parts_words).any(is_a_number)
}

pub fn has_cells_but_no_number(line: &str) -> bool {
    has_parts_but_no_number(line, parts_cells)
}

fn has_parts_but_no_number(line: &str, is_between: fn(char) -> bool) -> bool {
    let text = unquoted(line);
    // An empty first cell counts, since it stands over the numbers that pandas gives its rows.
    let text = text.trim_start_matches(|symbol: char| symbol != '\t' && symbol.is_whitespace());
    text.contains(is_between) && !text.split(is_between).any(is_a_number)
}

fn parts_words(symbol: char) -> bool {
    parts_cells(symbol) || symbol.is_whitespace()
}

pub fn parts_cells(symbol: char) -> bool {
    matches!(narrow(symbol), ',' | ';' | '\t' | '|')
}

/// The cells of a line whose separator is not known, so that every separator ends a cell.
pub fn cells_at_any_separator(line: Span) -> impl Iterator<Item = String> {
    let cells = text::cells_of_a_line(line.bytes());
    let cells = cells.flat_map(|cell| cell.split(|&byte| byte == b'|'));
    let is_padding = |symbol| text::is_space(symbol) || is_a_mark(symbol);
    cells.map(move |cell| String::from_utf8_lossy(text::trimmed(cell, is_padding)).into())
}

pub fn is_a_digit(symbol: char) -> bool {
    narrow(symbol).is_ascii_digit()
}

pub fn has_a_digit(text: &str) -> bool {
    text.contains(is_a_digit)
}

/// Whether the text has a letter. Bytes that are not UTF-8 count, as letters of some other
/// encoding.
pub fn has_a_letter(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER)
}

/// Whether a cell is meant as a number or a board, even a bad one such as `4.5` or `4x`.
pub fn is_a_number(cell: &str) -> bool {
    let text = unquoted(cell);
    let unsigned = text.trim_start().trim_start_matches(['-', '+']);
    let may_follow = |symbol: char| {
        is_a_digit(symbol) || narrow(symbol) == '.' || parts_sides(symbol) || symbol.is_whitespace()
    };
    unsigned.starts_with(is_a_digit) && unsigned.chars().all(may_follow)
}

/// Whether the symbol may stand between the two numbers of a grid.
pub fn parts_sides(symbol: char) -> bool {
    is_a_times_sign(symbol) || matches!(narrow(symbol), ',' | ';')
}

pub fn is_a_times_sign(symbol: char) -> bool {
    matches!(narrow(symbol), 'x' | 'X' | '×' | '*')
}
