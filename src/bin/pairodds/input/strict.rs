//! `--strict`: only what the contests' own input may hold.

use super::Span;
use crate::failure::{Fault, Result};
use crate::sides::{self, Side};

const MAX_SIDE: u32 = 50;

pub fn check_hands(line: Span, is_first: bool) -> Result<()> {
    check_any(line)?;
    line.parse(|text| match is_first {
        true if sides::is_digits(text) => Ok(()),
        true => Err((0, format!("found {text:?}, but --strict wants the count"))),
        false => check_tiles(text),
    })
}

fn check_tiles(text: &str) -> std::result::Result<(), Fault> {
    for (offset, found) in text.char_indices() {
        let allowed = ["123456789", "mpsz"][offset % 2];
        if !allowed.contains(found) {
            let rule = "--strict wants each tile as a digit from 1 to 9 and then m, p, s or z";
            return Err((offset, format!("found {found:?}, but {rule}")));
        }
    }
    for offset in (0..text.len() / 2).map(|tile| 2 * tile) {
        let tile = &text[offset..offset + 2];
        if text[..offset].matches(tile).count() == 2 {
            return Err((
                offset,
                format!("found a third {tile}, but --strict allows two"),
            ));
        }
    }
    Ok(())
}

pub fn check_board(line: Span) -> Result<()> {
    check_any(line)?;
    line.parse(|found| {
        let (first, second) = sides::parse(found)?;
        let mut words = Vec::new();
        for Side { cards, offset } in [first].into_iter().chain(second) {
            if cards > MAX_SIDE {
                return Err((
                    offset,
                    format!("found {cards}, but --strict allows sides up to {MAX_SIDE}"),
                ));
            }
            words.push(cards.to_string());
        }
        let wanted = words.join(" ");
        if found == wanted {
            return Ok(());
        }
        let agreed = found
            .bytes()
            .zip(wanted.bytes())
            .take_while(|(a, b)| a == b);
        Err((
            agreed.count(),
            format!("found {found:?}, but --strict wants {wanted:?}"),
        ))
    })
}

/// Names the faults that an editor does not show.
fn check_any(line: Span) -> Result<()> {
    let found = match line.bytes() {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "a byte order mark",
        bytes if bytes.trim_ascii().is_empty() => "a blank line",
        _ => return Ok(()),
    };
    Err(line
        .place(0)
        .fault(format_args!("found {found}, but --strict allows none")))
}
