//! Whole numbers as people write them, alone or as a board's two sides: `4 4`, `4x4`, `4.0, 4.0`.

use std::borrow::Cow;

use crate::phrases::{quoted, shortened};
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::{is_gap, narrow, unquoted};
use crate::sheets::words::{is_a_digit, is_a_times_sign, parts_sides};

const THOUSANDS: &str = "the three digits look like a group after a thousands separator";
const AS_ONE_NUMBER: &str = "write the number without it";
/// The spaces that typesetting puts between the groups of one number.
const GROUPING_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The byte at which the number starts.
    pub offset: usize,
}

#[derive(Clone, Copy)]
pub struct Numbers {
    pub first: Number,
    pub second: Option<Number>,
}

/// Reads one or two numbers, and allows nothing else in the text.
pub fn parse(text: &str) -> Parsed<Numbers> {
    let (first, rest) = next_number(text, text)?;
    if rest.is_empty() {
        let second = None;
        return Ok(Numbers { first, second });
    }
    let rest = rest.strip_prefix(parts_sides).unwrap_or(rest);
    let (second, rest) = next_number(text, rest)?;
    if !rest.is_empty() {
        let cause = format!(
            "found {} after two numbers, but a board is only its rows and columns, \
             with no row number or thousands separator",
            quoted(rest)
        );
        return Err(Fault::at(text.len() - rest.len(), cause));
    }
    let is_one_number = match thousands_mark(text, first, second) {
        // `1,250` is a board, but nobody writes a side as `024`.
        Some(',') => second.value < 100,
        Some(mark) => GROUPING_SPACES.contains(&mark),
        None => false,
    };
    if is_one_number {
        return Err(thousands_or_sides(first));
    }
    let second = Some(second);
    Ok(Numbers { first, second })
}

/// Reads one or two numbers in a line of a list, which may have a spreadsheet's quotes and empty
/// cells.
pub fn in_a_line(line: &str) -> Parsed<Numbers> {
    let text = unquoted(line);
    let numbers = parse(&text)?;
    match numbers.second {
        Some(second) if ends_in_quotes(&line[..second.offset]) => {
            refuse_a_thousands_comma(&text, numbers.first, second)?;
        }
        None if line.contains([',', ';', '\t']) => {
            let Number { value, offset } = numbers.first;
            let cause = format!("{value} stands beside an empty cell: a side is missing");
            return Err(Fault::at(offset, cause));
        }
        _ => {}
    }
    Ok(numbers)
}

fn ends_in_quotes(start_of_a_line: &str) -> bool {
    start_of_a_line.matches('"').count() % 2 == 1
}

/// Reads a cell that holds one number. It may end in `,0` or `,00`, as a sheet with decimal commas
/// writes a whole number.
pub fn one_in_a_cell(cell: &str) -> Parsed<u32> {
    if let Some(number) = bare_number(cell) {
        return Ok(number);
    }
    let text = unquoted(cell);
    let text = without_a_decimal_comma(&text);
    let (first, rest) = next_number(text, text)?;
    if rest.is_empty() {
        return Ok(first.value);
    }
    let Ok((second, _)) = next_number(text, rest.strip_prefix(parts_sides).unwrap_or(rest)) else {
        let cause = format!("found {} after the number", quoted(rest));
        return Err(Fault::at(text.len() - rest.len(), cause));
    };
    if thousands_mark(text, first, second).is_some_and(|mark| !is_a_times_sign(mark)) {
        return Err(Fault::at(
            first.offset,
            format!("{THOUSANDS}: {AS_ONE_NUMBER}"),
        ));
    }
    let cause = "found a second number, but this column holds one";
    Err(Fault::at(second.offset, cause))
}

/// The number in a cell of digits alone. Most cells are such, so this is a short cut past the
/// parsers.
pub fn bare_number(cell: &str) -> Option<u32> {
    cell.parse().ok().filter(|_| is_digits(cell))
}

fn without_a_decimal_comma(text: &str) -> &str {
    match text.strip_suffix(",0").or_else(|| text.strip_suffix(",00")) {
        Some(whole) if is_digits(whole.trim_start()) => whole,
        _ => text,
    }
}

pub fn two_in_a_cell(cell: &str) -> Parsed<(u32, u32)> {
    let text = unquoted(cell);
    let Numbers { first, second } = parse(&text)?;
    let Some(second) = second else {
        let cause = "found one number, but this column holds two, as in 4x4; \
                     for one, add its unit, as in 8 pairs, or name the column pairs or cards";
        return Err(Fault::at(first.offset, cause));
    };
    refuse_a_thousands_comma(&text, first, second)?;
    Ok((first.value, second.value))
}

/// Within one cell, a comma before three digits is a thousands separator.
fn refuse_a_thousands_comma(text: &str, first: Number, second: Number) -> Parsed<()> {
    match thousands_mark(text, first, second) {
        Some(',') => Err(thousands_or_sides(first)),
        _ => Ok(()),
    }
}

fn thousands_or_sides(first: Number) -> Fault {
    let cause = format!(
        "{THOUSANDS}: write two sides as in 2x500 or, in a sheet, a count as in 1000 cards"
    );
    Fault::at(first.offset, cause)
}

/// The one symbol between the two numbers, if they could be one number with its thousands marked.
fn thousands_mark(text: &str, first: Number, second: Number) -> Option<char> {
    let after = text[second.offset..].chars().map(narrow);
    if after.take_while(char::is_ascii_digit).count() != 3 {
        return None;
    }
    let mut before = text[first.offset..second.offset].chars().map(narrow);
    let mark = before.next_back()?;
    let follows_a_digit = before.clone().next_back()?.is_ascii_digit();
    // A number with a thousands separator never starts with a 0.
    let starts_with_0 = before.next() == Some('0');
    (follows_a_digit && !starts_with_0).then_some(mark)
}

/// Reads the number that starts `rest`, a tail of `text`. It also gives what follows the number
/// and any white space.
fn next_number<'a>(text: &str, rest: &'a str) -> Parsed<(Number, &'a str)> {
    let rest = rest.trim_start();
    let offset = text.len() - rest.len();
    let end = rest.find(|symbol: char| symbol.is_whitespace() || parts_sides(symbol));
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
    let cause = match whole_number(word) {
        Ok(value) => return Ok((Number { value, offset }, after.trim_start())),
        Err(Flaw::Thousands) => format!("found {}, but {THOUSANDS}: {AS_ONE_NUMBER}", quoted(word)),
        Err(Flaw::TooLarge) => format!("{} is too large for any table", shortened(word)),
        Err(Flaw::NotWhole) => no_whole_number(word, word_around(text, offset), after),
    };
    Err(Fault::at(offset, cause))
}

enum Flaw {
    Thousands,
    NotWhole,
    TooLarge,
}

fn whole_number(word: &str) -> Result<u32, Flaw> {
    let ascii = if word.is_ascii() {
        Cow::Borrowed(word)
    } else {
        word.chars().map(narrow).collect()
    };
    if is_digits(&ascii) {
        return ascii.parse().map_err(|_| Flaw::TooLarge);
    }
    let (whole, decimals) = ascii.split_once('.').ok_or(Flaw::NotWhole)?;
    if is_digits(whole) && is_digits(decimals) && decimals.len() == 3 {
        return Err(Flaw::Thousands);
    }
    if !is_digits(whole) || !matches!(decimals, "0" | "00") {
        return Err(Flaw::NotWhole);
    }
    whole.parse().map_err(|_| Flaw::TooLarge)
}

/// The cause of the error where something else stands in a number's place. `piece` ends at any `x`,
/// but in `Extra` that is a letter, so a `word` with other letters in it is quoted whole.
fn no_whole_number(piece: &str, word: &str, after: &str) -> String {
    let has_letters = word.contains(|symbol: char| symbol.is_alphabetic() && !parts_sides(symbol));
    let found = if has_letters { word } else { piece };
    if !found.is_empty() {
        let found = quoted(found);
        return format!("found {found}, but a whole number belongs here, in digits alone");
    }
    match after.chars().next() {
        Some(separator) => format!("a number is missing before {separator:?}"),
        None => "a number is missing at the end".into(),
    }
}

/// All that stands between the gaps on either side of this offset.
fn word_around(text: &str, offset: usize) -> &str {
    let is_in_a_word = |symbol| !is_gap(narrow(symbol));
    let start = text[..offset].trim_end_matches(is_in_a_word).len();
    let end = text.len() - text[offset..].trim_start_matches(is_in_a_word).len();
    &text[start..end]
}

pub fn is_in_a_number(symbol: char) -> bool {
    is_a_digit(symbol) || narrow(symbol) == '.'
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
