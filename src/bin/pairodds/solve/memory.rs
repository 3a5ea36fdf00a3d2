//! The Memory contest: a board a line, or its two sides on a line each.

use std::io::Write;

use pairodds::memory::Board;

use super::cells;
use super::lines::{Line, Lines, Place};
use crate::failure::Result;
use crate::sides::{self, Side};

const MAX_CONTEST_SIDE: u32 = 50;

pub fn solve(mut lines: Lines, strict: bool, out: &mut impl Write) -> Result<()> {
    let mut lone_side: Option<(u32, Place)> = None;
    let mut is_empty = true;
    while let Some(line) = lines.next(out)? {
        let text = if strict {
            line.text()?.to_owned()
        } else {
            cells::plain(line.text()?)
        };
        if text.is_empty() && !strict {
            continue;
        }
        is_empty = false;
        let (first, second) =
            sides::parse(&text).map_err(|(offset, cause)| line.place(offset).fault(cause))?;
        if strict {
            check_contest_form(line, first, second)?;
        }

        let place = line.place(first.offset);
        let (rows, cols) = match (lone_side.take(), second) {
            (None, Some(second)) => (first.cards, second.cards),
            (None, None) => {
                lone_side = Some((first.cards, place));
                continue;
            }
            (Some((rows, _)), None) => (rows, first.cards),
            (Some((lone, place)), Some(_)) => {
                return Err(place.fault(format_args!(
                    "{lone} stands alone, but line {} is a whole board: \
                     add its other side or, if it is a count, remove it",
                    line.number
                )));
            }
        };
        let board = Board::new(rows, cols).map_err(|error| place.fault(error))?;
        writeln!(out, "{}", board.expected_moves())?;
    }
    match lone_side {
        Some((lone, place)) => Err(place.fault(format_args!(
            "{lone} stands alone: the input ends before the board's other side"
        ))),
        None if is_empty => Err(Place::START.fault("the input is empty: give a board a line")),
        None => Ok(()),
    }
}

fn check_contest_form(line: &Line, first: Side, second: Option<Side>) -> Result<()> {
    let mut words = Vec::new();
    for Side { cards, offset } in [first].into_iter().chain(second) {
        if cards > MAX_CONTEST_SIDE {
            let cause =
                format!("found {cards}, but --strict allows sides up to {MAX_CONTEST_SIDE}");
            return Err(line.place(offset).fault(cause));
        }
        words.push(cards.to_string());
    }
    let (found, wanted) = (line.text()?, words.join(" "));
    if found == wanted {
        return Ok(());
    }
    let agreed = found
        .bytes()
        .zip(wanted.bytes())
        .take_while(|(a, b)| a == b);
    let cause = format!("found {found:?}, but --strict wants {wanted:?}");
    Err(line.place(agreed.count()).fault(cause))
}
