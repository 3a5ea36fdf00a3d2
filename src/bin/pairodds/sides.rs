//! Whole numbers as people write them, alone or as a board's two sides: `4 4`, `4x4`, `4.0, 4.0`.

use pairodds::memory::MAX_CARDS;

use crate::failure::Fault;
use crate::pasted;

/// A number, and the byte at which it starts.
#[derive(Clone, Copy)]
pub struct Side {
    pub cards: u32,
    pub offset: usize,
}

type Sides = (Side, Option<Side>);

/// One or two numbers, and nothing else.
pub fn parse(text: &str) -> Result<Sides, Fault> {
    let (first, rest) = side(text, text)?;
    if rest.is_empty() {
        return Ok((first, None));
    }
    let (second, rest) = side(text, rest.strip_prefix(is_separator).unwrap_or(rest))?;
    if !rest.is_empty() {
        let cause = format!(
            "found {rest:?} after two numbers, but a board is only its rows and columns, \
             with no row number or thousands separator"
        );
        return Err((text.len() - rest.len(), cause));
    }
    // `1,250` is a board, but nobody writes a side as `024`.
    match thousands_mark(text, second) {
        Some('\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}') => Err(thousands(first)),
        Some(',') if second.cards < 100 => Err(thousands(first)),
        _ => Ok((first, Some(second))),
    }
}

/// The same in a line of a list, which may have a spreadsheet's quotes and empty cells.
pub fn in_a_line(line: &str) -> Result<Sides, Fault> {
    let text = pasted::cells(line);
    match parse(&text)? {
        (lone, None) if line.contains([',', ';', '\t']) => {
            let cause = format!(
                "{} stands beside an empty cell: a side is missing",
                lone.cards
            );
            Err((lone.offset, cause))
        }
        (first, Some(second))
            if thousands_mark(&text, second) == Some(',')
                && line[..second.offset].matches('"').count() % 2 == 1 =>
        {
            Err(thousands(first))
        }
        sides => Ok(sides),
    }
}

/// The number in a cell of a sheet.
pub fn one_cell(cell: &str) -> Result<u32, Fault> {
    match in_a_cell(cell)? {
        (number, None) => Ok(number.cards),
        (_, Some(second)) => Err((
            second.offset,
            "found a second number, but this column holds one".into(),
        )),
    }
}

pub fn both_in_a_cell(cell: &str) -> Result<(u32, u32), Fault> {
    match in_a_cell(cell)? {
        (rows, Some(cols)) => Ok((rows.cards, cols.cards)),
        (lone, None) => {
            let cause = "found one number, but this column holds two, as in 4x4; for one, name it pairs or cards";
            Err((lone.offset, cause.into()))
        }
    }
}

fn in_a_cell(cell: &str) -> Result<Sides, Fault> {
    let text = pasted::cells(cell);
    match parse(&text)? {
        (first, Some(second)) if thousands_mark(&text, second) == Some(',') => {
            Err(thousands(first))
        }
        sides => Ok(sides),
    }
}

/// Reads the number that starts `rest`, a tail of `text`, and the white space around it.
fn side<'a>(text: &str, rest: &'a str) -> Result<(Side, &'a str), Fault> {
    let rest = rest.trim_start();
    let offset = text.len() - rest.len();
    let end = rest.find(|symbol: char| symbol.is_whitespace() || is_separator(symbol));
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
    let ascii: String = word.chars().map(narrow).collect();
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
    } else if let Ok(cards) = whole.parse() {
        return Ok((Side { cards, offset }, after.trim_start()));
    } else {
        format!("{word} is too large: a board has at most {MAX_CARDS} cards")
    };
    Err((offset, cause))
}

const THOUSANDS: &str = "the three digits look like a group after a thousands separator: write one number without it, or two sides as in 2x500";

fn thousands(first: Side) -> Fault {
    (first.offset, THOUSANDS.into())
}

/// The one symbol that stands between a digit and this side, if the side has three digits.
fn thousands_mark(text: &str, side: Side) -> Option<char> {
    let (before, after) = text.split_at(side.offset);
    let digits = after.chars().map(narrow).take_while(char::is_ascii_digit);
    let mut before = before.chars().rev().map(narrow);
    let mark = before.next()?;
    (digits.count() == 3 && before.next()?.is_ascii_digit()).then_some(mark)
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
