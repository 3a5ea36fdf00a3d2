//! Whole numbers as people write them, alone or as a board's two sides: `4 4`, `4x4`, `4.0, 4.0`.

use std::borrow::Cow;

use super::{Parsed, fault, pasted};

const THOUSANDS: &str = "the three digits look like a group after a thousands separator: write one number without it, or two sides as in 2x500";

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The byte at which it starts.
    pub offset: usize,
}

type Numbers = (Number, Option<Number>);

/// One or two numbers, and nothing else.
pub fn parse(text: &str) -> Parsed<Numbers> {
    let (first, rest) = number(text, text)?;
    if rest.is_empty() {
        return Ok((first, None));
    }
    let (second, rest) = number(text, rest.strip_prefix(is_separator).unwrap_or(rest))?;
    if !rest.is_empty() {
        let cause = format!(
            "found {rest:?} after two numbers, but a board is only its rows and columns, \
             with no row number or thousands separator"
        );
        return Err(fault(text.len() - rest.len(), cause));
    }
    // `1,250` is a board, but nobody writes a side as `024`.
    let numbers = (first, Some(second));
    match thousands_mark(text, numbers) {
        Some('\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}') => {}
        Some(',') if second.value < 100 => {}
        _ => return Ok(numbers),
    }
    Err(fault(first.offset, THOUSANDS))
}

/// The same in a line of a list, which may have a spreadsheet's quotes and empty cells.
pub fn in_a_line(line: &str) -> Parsed<Numbers> {
    let is_quoted = |second: Number| line[..second.offset].matches('"').count() % 2 == 1;
    match in_cells(line, is_quoted)? {
        (Number { value, offset }, None) if line.contains([',', ';', '\t']) => {
            let cause = format!("{value} stands beside an empty cell: a side is missing");
            Err(fault(offset, cause))
        }
        numbers => Ok(numbers),
    }
}

pub fn one_in_a_cell(cell: &str) -> Parsed<u32> {
    let cause = "found a second number, but this column holds one";
    match in_cells(cell, |_| true)? {
        (number, None) => Ok(number.value),
        (_, Some(second)) => Err(fault(second.offset, cause)),
    }
}

pub fn two_in_a_cell(cell: &str) -> Parsed<(u32, u32)> {
    let cause =
        "found one number, but this column holds two, as in 4x4; for one, name it pairs or cards";
    match in_cells(cell, |_| true)? {
        (rows, Some(cols)) => Ok((rows.value, cols.value)),
        (lone, None) => Err(fault(lone.offset, cause)),
    }
}

/// Within one cell, a comma before three digits is a thousands separator.
fn in_cells(cells: &str, shares_a_cell: impl Fn(Number) -> bool) -> Parsed<Numbers> {
    let text = pasted::cells(cells);
    let numbers = parse(&text)?;
    if thousands_mark(&text, numbers) == Some(',') && numbers.1.is_some_and(shares_a_cell) {
        return Err(fault(numbers.0.offset, THOUSANDS));
    }
    Ok(numbers)
}

/// Reads the number that starts `rest`, a tail of `text`, and the white space around it.
fn number<'a>(text: &str, rest: &'a str) -> Parsed<(Number, &'a str)> {
    let rest = rest.trim_start();
    let offset = text.len() - rest.len();
    let end = rest.find(|symbol: char| symbol.is_whitespace() || is_separator(symbol));
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
    let ascii = match word.is_ascii() {
        true => Cow::Borrowed(word),
        false => word.chars().map(narrow).collect(),
    };
    let (whole, decimals) = ascii.split_once('.').unwrap_or((&ascii, "0"));

    let cause = if word.is_empty() {
        match after.chars().next() {
            Some(separator) => format!("a number is missing before {separator:?}"),
            None => "a number is missing at the end".to_owned(),
        }
    } else if is_digits(whole) && is_digits(decimals) && decimals.len() == 3 {
        format!("found {word:?}, but {THOUSANDS}")
    } else if !is_digits(whole) || !matches!(decimals, "0" | "00") {
        format!("found {word:?}, but a whole number belongs here, in digits alone")
    } else if let Ok(value) = whole.parse() {
        return Ok((Number { value, offset }, after.trim_start()));
    } else {
        format!("{word} is too large for any table")
    };
    Err(fault(offset, cause))
}

/// The one symbol between the two numbers, if they could be one number with its thousands marked.
fn thousands_mark(text: &str, (first, second): Numbers) -> Option<char> {
    let (before, after) = text.split_at(second?.offset);
    let digits = after.chars().map(narrow).take_while(char::is_ascii_digit);
    // No thousand starts with a 0.
    before[first.offset..]
        .chars()
        .next()
        .filter(|&digit| narrow(digit) != '0')?;
    let mut before = before.chars().rev().map(narrow);
    let mark = before.next()?;
    (digits.count() == 3 && before.next()?.is_ascii_digit()).then_some(mark)
}

/// Whether a line has two or more words or cells, and none of them is a number or a board.
pub fn could_be_names(line: &str) -> bool {
    let parts_words = |symbol| symbol == '|' || pasted::parts_cells(narrow(symbol));
    let text = pasted::cells(line);
    // An empty first cell counts, since it stands over the numbers that pandas gives its rows.
    let words = text.trim_start_matches(|symbol: char| symbol != '\t' && symbol.is_whitespace());
    words.contains(parts_words) && words.split(parts_words).all(|word| parse(word).is_err())
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(symbol: char) -> bool {
    matches!(narrow(symbol), 'x' | 'X' | '×' | '*' | ',' | ';')
}

/// The ASCII for a full-width form.
fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    }
}
