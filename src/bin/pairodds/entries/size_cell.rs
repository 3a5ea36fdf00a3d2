//! The grammar of a cell that gives a size: the size, and then perhaps a remark.
//!
//! A size is a grid or a count: `4x4`, `8`, `16 cards`. A remark is anything in round brackets or,
//! after a grid, words with no digit. It may mention more sizes, as in `3x5 (14 cards + 1 gap)`.

use std::ops::Range;

use super::numbers::{self, one_in_a_cell, two_in_a_cell};
use super::sizes::Size;
use super::units::Unit;
use crate::phrases::quoted;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::{is_gap, narrow, unquoted};
use crate::sheets::columns::Role;
use crate::sheets::words::{has_a_digit, has_a_letter, is_a_digit, is_a_times_sign, parts_sides};

const CARDS_UNDER_PAIRS: &str = "under pairs, a number of cards may be that of the pictures: \
                                 give the pairs";

pub struct SizeCell {
    pub figure: Figure,
    pub in_the_remark: Vec<Size>,
}

/// What a cell starts with.
#[derive(Clone, Copy)]
pub enum Figure {
    Size(Size),
    /// The rows or the columns.
    Side(u32),
}

impl SizeCell {
    #[inline(always)]
    pub fn parse(role: Role, cell: &str) -> Parsed<Self> {
        match plain_figure(role, cell) {
            Some(figure) => Ok(Self {
                figure,
                in_the_remark: Vec::new(),
            }),
            None => Self::by_the_grammar(role, cell),
        }
    }

    fn by_the_grammar(role: Role, cell: &str) -> Parsed<Self> {
        let text = unquoted(cell);
        let (figure, remark) = figure_and_remark(role, &text)?;
        let start = text.len() - remark.len();
        let is_a_grid = matches!(figure, Figure::Size(Size::Grid { .. }));
        if !is_a_remark(remark, is_a_grid) {
            let rest = remark.trim_start();
            let cause = format!(
                "found {} after the number: give one size, and any remark in round brackets",
                quoted(rest)
            );
            return Err(Fault::at(text.len() - rest.len(), cause));
        }
        let in_the_remark = mentions(&text, start)?;
        let is_cards = matches!(figure, Figure::Size(Size::Cards(_)));
        let is_settled = in_the_remark
            .iter()
            .any(|size| !matches!(size, Size::Cards(_)));
        if role == Role::Pairs && is_cards && !is_settled {
            return Err(Fault::at(0, CARDS_UNDER_PAIRS));
        }
        Ok(Self {
            figure,
            in_the_remark,
        })
    }

    pub fn has_a_grid(&self) -> bool {
        matches!(self.figure, Figure::Size(Size::Grid { .. }))
            || self.in_the_remark.iter().any(|size| size.is_a_grid())
    }
}

/// For a cell outside the grammar. `10?` and `4x4x2` may, but `TBD` and a board's name do not.
pub fn may_hide_a_size(role: Role, cell: &str) -> bool {
    if role != Role::Size {
        return has_a_digit(cell);
    }
    let numbers = numbers_in(cell, 0);
    let mut neighbours = numbers.windows(2);
    neighbours.any(|both| are_a_grid(cell, &both[0], &both[1]))
}

/// A short cut past the grammar, since most cells are `8` or `4x4` and nothing more.
#[inline(always)]
fn plain_figure(role: Role, cell: &str) -> Option<Figure> {
    if role != Role::Size {
        return Some(in_the_unit_of(role, numbers::bare_number(cell)?));
    }
    let (rows, cols) = cell.split_once(is_a_times_sign)?;
    let rows = numbers::bare_number(rows.trim_ascii_end())?;
    let cols = numbers::bare_number(cols.trim_ascii_start())?;
    Some(Figure::Size(Size::Grid { rows, cols }))
}

fn in_the_unit_of(role: Role, number: u32) -> Figure {
    match role {
        Role::Pairs => Figure::Size(Size::Pairs(number)),
        Role::Cards => Figure::Size(Size::Cards(number)),
        _ => Figure::Side(number),
    }
}

fn figure_and_remark(role: Role, text: &str) -> Parsed<(Figure, &str)> {
    let (numbers, rest) = split_after_the_numbers(text);
    let number = one_in_a_cell(numbers);
    if matches!(role, Role::Rows | Role::Cols) {
        return Ok((Figure::Side(number?), rest));
    }
    if let Ok(number) = number {
        if let Some((count, remark)) = with_its_unit(number, rest) {
            return Ok((Figure::Size(count), remark));
        }
    }
    // Under `size` and its kin, a bare number may be the board's own, and `4,4` is a grid.
    if role == Role::Size || (has_a_digit(numbers) && numbers.contains(is_a_times_sign)) {
        // In `2 boxes`, the fault is the word.
        let (rows, cols) = two_in_a_cell(if number.is_ok() { text } else { numbers })?;
        return Ok((Figure::Size(Size::Grid { rows, cols }), rest));
    }
    Ok((in_the_unit_of(role, number?), rest))
}

/// Splits the text after the last digit of the numbers that it starts with. If it starts with none,
/// all of it is left for a parser of numbers to refuse.
fn split_after_the_numbers(text: &str) -> (&str, &str) {
    let is_among_numbers =
        |symbol: char| is_in_a_number(symbol) || parts_sides(symbol) || symbol.is_whitespace();
    let run = &text[..text.len() - text.trim_start_matches(is_among_numbers).len()];
    match run.trim_end_matches(|symbol| !is_a_digit(symbol)).len() {
        0 => (text, ""),
        end => text.split_at(end),
    }
}

/// The count that this number makes if the text after it starts with a unit, and what follows that.
fn with_its_unit(number: u32, after: &str) -> Option<(Size, &str)> {
    if let Some(rest) = Unit::Pairs.after_its_word(after) {
        return Some((Size::Pairs(number), rest));
    }
    Some((Size::Cards(number), Unit::Cards.after_its_word(after)?))
}

fn is_a_remark(text: &str, is_after_a_grid: bool) -> bool {
    let Some(words) = outside_brackets(text) else {
        return false;
    };
    // `4x4x` and `4x4? maybe` run on, but Chinese and Japanese need no space.
    let stands_apart = words.starts_with(|symbol: char| {
        is_gap(symbol) || (symbol.is_alphabetic() && !narrow(symbol).is_ascii())
    });
    words.trim().is_empty()
        || (is_after_a_grid && stands_apart && has_a_letter(&words) && !has_a_digit(&words))
}

/// `None` if a bracket has no partner.
fn outside_brackets(text: &str) -> Option<String> {
    let mut outside = String::new();
    let mut depth: u32 = 0;
    for symbol in text.chars() {
        match narrow(symbol) {
            '(' => depth += 1,
            ')' => depth = depth.checked_sub(1)?,
            _ if depth == 0 => outside.push(symbol),
            _ => {}
        }
    }
    (depth == 0).then_some(outside)
}

/// Each grid from this offset on, and each count that has its unit.
fn mentions(text: &str, start: usize) -> Parsed<Vec<Size>> {
    let value = |number: &Range<usize>| {
        one_in_a_cell(&text[number.clone()]).map_err(|fault| Fault::at(number.start, fault.cause))
    };
    let mut sizes = Vec::new();
    let mut numbers = numbers_in(text, start).into_iter().peekable();
    while let Some(first) = numbers.next() {
        if let Some(second) = numbers.next_if(|second| are_a_grid(text, &first, second)) {
            let rows = value(&first)?;
            let cols = value(&second)?;
            sizes.push(Size::Grid { rows, cols });
        } else if let Ok(number) = value(&first) {
            sizes.extend(with_its_unit(number, &text[first.end..]).map(|(count, _)| count));
        }
    }
    Ok(sizes)
}

/// Where each number stands, from this offset on.
fn numbers_in(text: &str, mut offset: usize) -> Vec<Range<usize>> {
    let mut numbers = Vec::new();
    while let Some(skipped) = text[offset..].find(is_a_digit) {
        let start = offset + skipped;
        offset = text.len() - text[start..].trim_start_matches(is_in_a_number).len();
        // A point at its end is a full stop.
        let end = text[..offset]
            .trim_end_matches(|symbol| !is_a_digit(symbol))
            .len();
        numbers.push(start..end);
    }
    numbers
}

fn is_in_a_number(symbol: char) -> bool {
    is_a_digit(symbol) || narrow(symbol) == '.'
}

/// Among words, a grid needs its sign.
fn are_a_grid(text: &str, first: &Range<usize>, second: &Range<usize>) -> bool {
    let between = text[first.end..second.start].trim();
    between.strip_prefix(is_a_times_sign) == Some("")
}
