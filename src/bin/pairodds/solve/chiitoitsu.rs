//! The seven-pairs contest: an optional count, then a hand a line.

use std::io::{self, Write};

use pairodds::chiitoitsu::{Hand, Shape};

use super::cells;
use super::lines::{Line, Lines, Place};
use crate::failure::Result;

enum Entry {
    Blank,
    Count(u32, Place),
    Hand(Shape),
}

pub fn solve(mut lines: Lines, strict: bool, out: &mut impl Write) -> Result<()> {
    let mut promised: Option<(u64, Place)> = None;
    let mut hands = 0;
    while let Some(line) = lines.next(out)? {
        let is_first = hands == 0 && promised.is_none();
        let entry = if strict {
            strict_entry(line, is_first)?
        } else {
            entry(line, is_first)?
        };
        match entry {
            Entry::Blank => {}
            Entry::Count(count, place) => promised = Some((count.into(), place)),
            Entry::Hand(shape) => {
                hands += 1;
                if let Some((count, Place { line: first, .. })) = promised.filter(|p| hands > p.0) {
                    let cause =
                        format!("this is hand {hands}, but the count on line {first} is {count}");
                    return Err(line.place(0).fault(cause));
                }
                write_answer(hands, shape.modular_draws(), out)?;
            }
        }
    }
    match promised {
        None if hands == 0 => Err(Place::START.fault("the input is empty: give a hand a line")),
        Some((count, place)) if hands < count => {
            let plural = if hands == 1 { "" } else { "s" };
            Err(place.fault(format_args!(
                "the count is {count}, but the input ends after {hands} hand{plural}"
            )))
        }
        _ => Ok(()),
    }
}

fn entry(line: &Line, is_first: bool) -> Result<Entry> {
    // Most lines are plain hands, which need no decoding or cleaning.
    if let Ok(hand) = Hand::from_ascii(&line.bytes) {
        return Ok(Entry::Hand(hand.shape()));
    }
    let text = cells::plain(line.text()?);
    let word = text.trim_start();
    if word.is_empty() {
        Ok(Entry::Blank)
    } else if is_first && is_number(word) {
        count(word, line.place(text.len() - word.len()))
    } else {
        hand(line, &text)
    }
}

fn strict_entry(line: &Line, is_first: bool) -> Result<Entry> {
    let text = line.text()?;
    let refuse = |offset, cause: String| Err(line.place(offset).fault(cause));
    if is_first {
        if !is_number(text) {
            return refuse(0, format!("found {text:?}, but --strict wants the count"));
        }
        return count(text, line.place(0));
    }

    for (offset, found) in text.char_indices() {
        let allowed = ["123456789", "mpsz"][offset % 2];
        if !allowed.contains(found) {
            let rule = "--strict wants each tile as a digit from 1 to 9 and then m, p, s or z";
            return refuse(offset, format!("found {found:?}, but {rule}"));
        }
    }
    for offset in (0..text.len() / 2).map(|tile| 2 * tile) {
        let tile = &text[offset..offset + 2];
        if text[..offset].matches(tile).count() == 2 {
            return refuse(
                offset,
                format!("found a third {tile}, but --strict allows two"),
            );
        }
    }
    hand(line, text)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn count(digits: &str, place: Place) -> Result<Entry> {
    let count = digits.parse().map_err(|_| {
        place.fault(format_args!(
            "{digits} is too large for a count (at most {}), and has no suit to make it a hand",
            u32::MAX
        ))
    })?;
    Ok(Entry::Count(count, place))
}

fn hand(line: &Line, text: &str) -> Result<Entry> {
    match text.parse::<Hand>() {
        Ok(hand) => Ok(Entry::Hand(hand.shape())),
        Err(error) => Err(line.place(error.offset()).fault(error.kind())),
    }
}

fn write_answer(case: u64, answer: u32, out: &mut impl Write) -> io::Result<()> {
    let mut number = itoa::Buffer::new();
    out.write_all(b"Case #")?;
    out.write_all(number.format(case).as_bytes())?;
    out.write_all(b": ")?;
    out.write_all(number.format(answer).as_bytes())?;
    out.write_all(b"\n")
}
