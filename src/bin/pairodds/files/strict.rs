//! `--strict`: only what the contests' own input may hold. It has no sheets, and decodes nothing.

use std::path::Path;

use super::{Lines, Reader, Span};
use crate::Output;
use crate::failure::Result;
use crate::text::numbers::{self, Number};
use crate::text::{Parsed, fault};

const MAX_SIDE: u32 = 50;

/// Reads a list, each line of which must first pass `check`.
pub fn read<R: Reader>(
    file: &Path,
    mut reader: R,
    check: fn(u64, &str) -> Parsed<()>,
    out: &Output,
    mut answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines::open(file, out)?;
    while let Some(line) = lines.next()? {
        if let Some(found) = unseen_in_an_editor(line.bytes()) {
            return Err(line.failure(format_args!("found {found}, but --strict allows none")));
        }
        line.parse(|text| check(line.line, text))?;
        if let Some(entry) = reader.line(line)? {
            answer(line, Ok(entry))?;
        }
    }
    reader.finish(lines.lines_read() == 0)
}

fn unseen_in_an_editor(line: &[u8]) -> Option<&'static str> {
    match line {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("a byte order mark"),
        _ => line.trim_ascii().is_empty().then_some("a blank line"),
    }
}

pub fn hands(line: u64, text: &str) -> Parsed<()> {
    if line == 1 {
        let cause = format!("found {text:?}, but --strict wants the count");
        return (numbers::is_digits(text).then_some(())).ok_or(fault(0, cause));
    }
    for (offset, found) in text.char_indices() {
        if !["123456789", "mpsz"][offset % 2].contains(found) {
            let rule = "--strict wants each tile as a digit from 1 to 9 and then m, p, s or z";
            return Err(fault(offset, format!("found {found:?}, but {rule}")));
        }
    }
    let tiles = text.as_bytes().chunks_exact(2);
    for (index, tile) in tiles.clone().enumerate() {
        if tiles.clone().take(index).filter(|&t| t == tile).count() == 2 {
            let cause = format!(
                "found a third {}, but --strict allows two",
                tile.escape_ascii()
            );
            return Err(fault(2 * index, cause));
        }
    }
    Ok(())
}

pub fn boards(_: u64, found: &str) -> Parsed<()> {
    let (first, second) = numbers::parse(found)?;
    let mut words = Vec::new();
    for Number { value, offset } in [first].into_iter().chain(second) {
        if value > MAX_SIDE {
            let cause = format!("found {value}, but --strict allows sides up to {MAX_SIDE}");
            return Err(fault(offset, cause));
        }
        words.push(value.to_string());
    }
    let wanted = words.join(" ");
    if found == wanted {
        return Ok(());
    }
    let agreed = (found.bytes().zip(wanted.bytes())).take_while(|(a, b)| a == b);
    let cause = format!("found {found:?}, but --strict wants {wanted:?}");
    Err(fault(agreed.count(), cause))
}
