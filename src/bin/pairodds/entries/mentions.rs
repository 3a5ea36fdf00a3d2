//! The sizes that stand among words, as in `was 4x5, with 20 cards`.

use std::ops::Range;

use super::numbers::{is_in_a_number, one_in_a_cell};
use super::sizes::Size;
use super::units::unit_of_size;
use crate::rows::fault::{Fault, Parsed};
use crate::sheets::words::{is_a_digit, is_a_times_sign};

/// The sizes that the text mentions from `start` on: each grid, and each count that has its unit.
/// Any other number says nothing.
pub fn mentions(text: &str, start: usize) -> Parsed<Vec<Size>> {
    let value = |number: &Range<usize>| {
        one_in_a_cell(&text[number.clone()]).map_err(|fault| Fault::at(number.start, fault.cause))
    };
    let mut sizes = Vec::new();
    let mut numbers = numbers_in(text, start).into_iter().peekable();
    while let Some(first) = numbers.next() {
        if let Some(second) = numbers.next_if(|second| are_sides(text, &first, second)) {
            if let Some(third) = numbers.next_if(|third| are_sides(text, &second, third)) {
                let cause = "found a third side, but a grid is only its rows and columns";
                return Err(Fault::at(third.start, cause));
            }
            let rows = value(&first)?;
            let cols = value(&second)?;
            sizes.push(Size::Grid { rows, cols });
        } else if let Some(unit) = unit_of_size(&text[first.end..]) {
            sizes.push((unit.size_of)(value(&first)?));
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
        // A point at the number's end is a full stop.
        let end = text[..offset]
            .trim_end_matches(|symbol| !is_a_digit(symbol))
            .len();
        numbers.push(start..end);
    }
    numbers
}

/// Whether the two numbers are a grid's sides. Among words, only a times sign makes them so.
fn are_sides(text: &str, first: &Range<usize>, second: &Range<usize>) -> bool {
    let between = text[first.end..second.start].trim();
    between.strip_prefix(is_a_times_sign) == Some("")
}
