//! The grammar of a cell that gives a size: the size, and then perhaps a remark in round brackets.
//!
//! A size is a grid or a count: `4x4`, `8`, `16 cards`. A remark may mention more sizes, as in
//! `3x5 (14 cards + 1 gap)`.

use super::mentions::mentions;
use super::numbers::{self, is_in_a_number, one_in_a_cell, two_in_a_cell};
use super::sizes::Size;
use super::units;
use crate::phrases::quoted;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::{narrow, unquoted};
use crate::sheets::columns::Role;
use crate::sheets::words::{has_a_digit, is_a_digit, is_a_times_sign, parts_sides};

const CARDS_UNDER_PAIRS: &str = "under pairs, a number of cards may be that of the pictures: \
                                 give the pairs";

pub struct SizeCell {
    /// The size or side that the cell starts with. `None` if its sizes stand among other text.
    pub measure: Option<Measure>,
    pub mentioned: Vec<Size>,
    pub doubt: Doubt,
}

/// What a size's cell starts with.
#[derive(Clone, Copy)]
pub enum Measure {
    Size(Size),
    /// The rows or the columns.
    Side(u32),
}

/// Which of a cell's sizes its other text may change. Such a size is not enough alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// The grids are in doubt. The remark has a digit, as in `4x5 (2 blank)`, and a grid tells only
    /// the places.
    Grids,
    /// Every size is in doubt, since it stands among other text, as in `4x4 minus corners`.
    All,
}

impl Doubt {
    pub fn covers(self, size: Size) -> bool {
        match self {
            Self::None => false,
            Self::Grids => size.is_a_grid(),
            Self::All => true,
        }
    }
}

impl SizeCell {
    pub fn parse(role: Role, cell: &str) -> Parsed<Self> {
        match plain_measure(role, cell) {
            Some(measure) => Ok(Self {
                measure: Some(measure),
                mentioned: Vec::new(),
                doubt: Doubt::None,
            }),
            None => Self::with_words(role, &unquoted(cell)),
        }
    }

    fn with_words(role: Role, text: &str) -> Parsed<Self> {
        let fault = match Self::by_the_grammar(role, text) {
            Err(fault) if role == Role::Size => fault,
            parsed => return parsed,
        };
        let mentioned = mentions(text, 0)?;
        if mentioned.is_empty() {
            return Err(fault);
        }
        Ok(Self {
            measure: None,
            mentioned,
            doubt: Doubt::All,
        })
    }

    fn by_the_grammar(role: Role, text: &str) -> Parsed<Self> {
        let (measure, remark) = measure_and_remark(role, text)?;
        if !is_all_in_brackets(remark) {
            let rest = remark.trim_start();
            // Brackets are no cure for a number after a grid, since the grid would still be in
            // doubt.
            let is_a_count = matches!(measure, Measure::Size(size) if !size.is_a_grid());
            let advice = if is_a_count || !has_a_digit(rest) {
                "give one size, and any remark in round brackets"
            } else {
                "give one size, and no other number"
            };
            let cause = format!("found {} after the number: {advice}", quoted(rest));
            return Err(Fault::at(text.len() - rest.len(), cause));
        }
        let mentioned = mentions(text, text.len() - remark.len())?;
        let is_cards = |size: &Size| matches!(size, Size::Cards(_));
        let has_only_cards = matches!(&measure, Measure::Size(size) if is_cards(size))
            && mentioned.iter().all(is_cards);
        if role == Role::Pairs && has_only_cards {
            return Err(Fault::at(0, CARDS_UNDER_PAIRS));
        }
        let doubt = if has_a_digit(remark) {
            Doubt::Grids
        } else {
            Doubt::None
        };
        Ok(Self {
            measure: Some(measure),
            mentioned,
            doubt,
        })
    }

    pub fn has_a_grid(&self) -> bool {
        matches!(self.measure, Some(Measure::Size(Size::Grid { .. })))
            || self.mentioned.iter().any(|size| size.is_a_grid())
    }
}

/// Whether a cell that cannot be read may still be meant as a size. `10?` and `4x4x2` may, but a
/// word and a board's name may not.
pub fn may_hide_a_size(role: Role, cell: &str) -> bool {
    if role == Role::Size {
        mentions(cell, 0).is_err()
    } else {
        has_a_digit(cell)
    }
}

/// Reads a cell that is `8` or `4x4` and nothing more. Most cells are such, so this is a short cut
/// past the grammar.
fn plain_measure(role: Role, cell: &str) -> Option<Measure> {
    if role != Role::Size {
        return Some(in_the_unit_of(role, numbers::bare_number(cell)?));
    }
    let (rows, cols) = cell.split_once(is_a_times_sign)?;
    let rows = numbers::bare_number(rows.trim_ascii_end())?;
    let cols = numbers::bare_number(cols.trim_ascii_start())?;
    Some(Measure::Size(Size::Grid { rows, cols }))
}

fn in_the_unit_of(role: Role, number: u32) -> Measure {
    match role {
        Role::Pairs => Measure::Size(Size::Pairs(number)),
        Role::Cards => Measure::Size(Size::Cards(number)),
        _ => Measure::Side(number),
    }
}

fn measure_and_remark(role: Role, text: &str) -> Parsed<(Measure, &str)> {
    let (numbers, rest) = split_after_the_numbers(text);
    let number = one_in_a_cell(numbers);
    if matches!(role, Role::Rows | Role::Cols) {
        return Ok((Measure::Side(number?), rest));
    }
    if let (Ok(number), Some(unit)) = (&number, units::unit_of_size(rest)) {
        return Ok((Measure::Size((unit.size_of)(*number)), unit.rest));
    }
    // Under `size` and its kin, a bare number may be the board's own, and `4,4` is a grid.
    if role == Role::Size || (has_a_digit(numbers) && numbers.contains(is_a_times_sign)) {
        // A single number is parsed with the text after it, so that the error for `2 boxes` names
        // the word.
        let (rows, cols) = two_in_a_cell(if number.is_ok() { text } else { numbers })?;
        let remark = units::after_a_word_for_a_grid(rest).unwrap_or(rest);
        return Ok((Measure::Size(Size::Grid { rows, cols }), remark));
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

fn is_all_in_brackets(text: &str) -> bool {
    let mut depth: u32 = 0;
    for symbol in text.chars() {
        match narrow(symbol) {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 || symbol.is_whitespace() => {}
            _ => return false,
        }
    }
    depth == 0
}
