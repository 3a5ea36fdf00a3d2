//! Boards: in a list with their sides on one line or two, or in a sheet by any measure of size.

use pairodds::memory::Board;

use super::columns::{self, Choice};
use super::{Header, Place, Reader, Row, Span, empty_input};
use crate::args::Role;
use crate::failure::{Result, note};
use crate::text::numbers::{self, Number};

const IF_PAIRS: &str = "if these are numbers of pairs, put the header pairs above them";

pub struct Boards {
    lone_sides: LoneSides,
    /// A number on a line of its own, which waits for the next.
    waiting: Option<(u32, Place)>,
    has_seen_two_sides: bool,
}

/// What to do with numbers that stand alone on their lines, as the contest prints a board's sides.
#[derive(PartialEq)]
pub enum LoneSides {
    Refuse,
    Pair,
    PairAndSaySo,
}

impl Boards {
    pub fn new(lone_sides: LoneSides) -> Self {
        Self {
            lone_sides,
            waiting: None,
            has_seen_two_sides: false,
        }
    }
}

impl Reader for Boards {
    type Entry = Board;
    const NOUN: &str = "board";

    fn columns(&self) -> (&'static [Choice], Choice) {
        (columns::BOARDS, &[])
    }

    fn is_data(span: Span) -> bool {
        span.parse(numbers::in_a_line).is_ok()
    }

    fn line(&mut self, line: Span) -> Result<Option<Board>> {
        if line.is_blank() {
            return Ok(None);
        }
        let (Number { value, offset }, second) = line.parse(numbers::in_a_line)?;
        let place = line.place(offset);
        let (rows, cols) = match (self.waiting.take(), second) {
            (None, Some(second)) => (value, second.value),
            (None, None) if self.lone_sides == LoneSides::Refuse => {
                let cause =
                    format!("{value} stands alone: add the board's other side or, {IF_PAIRS}");
                return Err(place.failure(cause));
            }
            (None, None) => {
                self.waiting = Some((value, place));
                return Ok(None);
            }
            (Some((rows, above)), None) => {
                if std::mem::replace(&mut self.lone_sides, LoneSides::Pair) != LoneSides::Pair {
                    note(format_args!(
                        "lines {} and {} are read as one board, {rows} x {value}; {IF_PAIRS}",
                        above.line, line.line
                    ));
                }
                (rows, value)
            }
            (Some((lone, above)), Some(_)) => {
                return Err(above.failure(format_args!(
                    "{lone} stands alone, but line {} is a whole board: \
                     add its other side or, if it is a count, remove it",
                    line.line
                )));
            }
        };
        self.has_seen_two_sides = true;
        let board = Board::new(rows, cols).map_err(|error| place.failure(error))?;
        Ok(Some(board))
    }

    fn is_unknown_header(&self, line: Span) -> bool {
        !self.has_seen_two_sides && numbers::could_be_names(&line.lossy())
    }

    fn row(header: &Header, row: Row) -> Result<Board> {
        let cell = header.needed_cell(row, 0)?;
        let number = |cell: Span| cell.parse(numbers::one_in_a_cell);
        let sides = |(rows, cols)| Board::new(rows, cols);
        let board = match header.columns[0].0 {
            Role::Pairs => Board::with_pairs(number(cell)?),
            Role::Cards => Board::new(1, number(cell)?),
            Role::Size => cell.parse(numbers::two_in_a_cell).map(sides)?,
            _ => Board::new(number(cell)?, number(header.needed_cell(row, 1)?)?),
        };
        board.map_err(|error| cell.failure(error))
    }

    fn finish(self, is_empty: bool) -> Result<()> {
        match self.waiting {
            None if is_empty => Err(empty_input(Self::NOUN)),
            None => Ok(()),
            Some((lone, place)) => Err(place.failure(format_args!(
                "{lone} stands alone: the input ends before the board's other side; {IF_PAIRS}"
            ))),
        }
    }
}
