//! `--strict`: only what the contests' own input may hold. It has no sheets, and decodes nothing.

use std::path::Path;

use super::numbers::{self, Number, Numbers};
use crate::failure::Result;
use crate::output::Output;
use crate::phrases::quoted;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::lines::Lines;
use crate::rows::span::Span;
use crate::sheets::games::{List, Origin, Reading};

const MAX_SIDE: u32 = 50;

/// Reads a list, each line of which must first pass `check`.
pub fn read<L: List>(
    file: &Path,
    mut list: L,
    check: fn(Span) -> Result<()>,
    out: &Output,
    mut answer: impl FnMut(Origin, Reading<L::Entry>) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines::open(file, out)?;
    while let Some(line) = lines.next()? {
        if let Some(found) = hidden_in_an_editor(line.bytes()) {
            return Err(line.failure(format!("found {found}, but --strict allows none")));
        }
        check(line)?;
        if let Some(entry) = list.read_line(line)? {
            answer(Origin::Line(line), Reading::Entry(entry))?;
        }
    }
    list.finish(lines.lines_read() == 0)
}

pub fn check_hands(line: Span) -> Result<()> {
    if line.line == 1 {
        return line.parse(check_count);
    }
    line.parse(|text| {
        check_spelling(text)?;
        check_copies(text.as_bytes())
    })
}

pub fn check_boards(line: Span) -> Result<()> {
    line.parse(check_sides)
}

fn hidden_in_an_editor(line: &[u8]) -> Option<&'static str> {
    match line {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("a byte order mark"),
        _ if line.trim_ascii().is_empty() => Some("a blank line"),
        _ => None,
    }
}

fn check_count(text: &str) -> Parsed<()> {
    if numbers::is_digits(text) && !text.starts_with('0') {
        return Ok(());
    }
    let rule = "--strict wants the count, from 1 and with no leading 0";
    let cause = format!("found {}, but {rule}", quoted(text));
    Err(Fault::at(0, cause))
}

fn check_spelling(text: &str) -> Parsed<()> {
    for (offset, found) in text.char_indices() {
        let allowed = if offset % 2 == 0 { "123456789" } else { "mpsz" };
        if !allowed.contains(found) {
            let rule = "--strict wants each tile as a digit from 1 to 9 and then m, p, s or z";
            return Err(Fault::at(offset, format!("found {found:?}, but {rule}")));
        }
    }
    Ok(())
}

fn check_copies(text: &[u8]) -> Parsed<()> {
    for (index, tile) in text.chunks_exact(2).enumerate() {
        let offset = 2 * index;
        let earlier = text[..offset].chunks_exact(2);
        if earlier.filter(|&other| other == tile).count() == 2 {
            let tile = tile.escape_ascii();
            let cause = format!("found a third {tile}, but --strict allows two");
            return Err(Fault::at(offset, cause));
        }
    }
    Ok(())
}

fn check_sides(found: &str) -> Parsed<()> {
    let Numbers { first, second } = numbers::parse(found)?;
    let mut sides = Vec::new();
    for Number { value, offset } in [first].into_iter().chain(second) {
        if value > MAX_SIDE {
            let cause = format!("found {value}, but --strict allows sides up to {MAX_SIDE}");
            return Err(Fault::at(offset, cause));
        }
        sides.push(value.to_string());
    }
    let wanted = sides.join(" ");
    if found == wanted {
        return Ok(());
    }
    let both = found.bytes().zip(wanted.bytes());
    let first_difference = both.take_while(|(a, b)| a == b).count();
    let cause = format!("found {}, but --strict wants {wanted:?}", quoted(found));
    Err(Fault::at(first_difference, cause))
}
