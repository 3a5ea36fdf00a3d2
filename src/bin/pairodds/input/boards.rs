//! Boards: in a list with their sides on one line or two, or in a sheet by any measure of size.

use pairodds::memory::Board;

use super::{Game, Header, Place, Purpose, Row, Span, strict};
use crate::failure::{Result, note};
use crate::sides;

const IF_PAIRS: &str = "if these are numbers of pairs, put the header pairs above them";

pub struct Boards {
    purpose: Purpose,
    /// A number on a line of its own, which waits for the next.
    lone_side: Option<(u32, Place)>,
    has_noted_lone_sides: bool,
}

impl Game for Boards {
    type Entry = Board;
    const NOUN: &str = "board";
    const COLUMNS: &[&[&str]] = &[
        &["pairs"],
        &["cards"],
        &["rows", "cols"],
        &["rows", "columns"],
        &["width", "height"],
        &["n", "m"],
        &["size"],
        &["grid"],
        &["board"],
    ];

    fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            lone_side: None,
            has_noted_lone_sides: false,
        }
    }

    fn is_data(span: Span) -> bool {
        span.parse(sides::in_a_line).is_ok()
    }

    fn line(&mut self, line: Span) -> Result<Option<Board>> {
        if self.purpose == Purpose::StrictSolve {
            strict::check_board(line)?;
        } else if line.is_blank() {
            return Ok(None);
        }
        let (first, second) = line.parse(sides::in_a_line)?;
        let place = line.place(first.offset);
        let (rows, cols) = match (self.lone_side.take(), second) {
            (None, Some(second)) => (first.cards, second.cards),
            (None, None) if self.purpose == Purpose::Batch => {
                return Err(place.fault(format_args!(
                    "{} stands alone: add the board's other side or, {IF_PAIRS}",
                    first.cards
                )));
            }
            (None, None) => {
                self.lone_side = Some((first.cards, place));
                return Ok(None);
            }
            (Some((rows, above)), None) => {
                if self.purpose == Purpose::Solve
                    && !std::mem::replace(&mut self.has_noted_lone_sides, true)
                {
                    note(format_args!(
                        "lines {} and {} are read as one board, {rows} x {}; {IF_PAIRS}",
                        above.line, line.line, first.cards
                    ));
                }
                (rows, first.cards)
            }
            (Some((lone, above)), Some(_)) => {
                return Err(above.fault(format_args!(
                    "{lone} stands alone, but line {} is a whole board: \
                     add its other side or, if it is a count, remove it",
                    line.line
                )));
            }
        };
        Board::new(rows, cols)
            .map(Some)
            .map_err(|error| place.fault(error))
    }

    fn row(header: &Header, row: Row) -> Result<Board> {
        let cell = header.needed_cell(row, header.needed[0])?;
        let board = match header.needed {
            ["pairs"] => Board::with_pairs(cell.parse(sides::one_cell)?),
            ["cards"] => Board::new(1, cell.parse(sides::one_cell)?),
            [_, other] => Board::new(
                cell.parse(sides::one_cell)?,
                header.needed_cell(row, other)?.parse(sides::one_cell)?,
            ),
            _ => {
                let (rows, cols) = cell.parse(sides::both_in_a_cell)?;
                Board::new(rows, cols)
            }
        };
        board.map_err(|error| cell.place(0).fault(error))
    }

    fn finish(self) -> Result<bool> {
        match self.lone_side {
            None => Ok(false),
            Some((lone, place)) => Err(place.fault(format_args!(
                "{lone} stands alone: the input ends before the board's other side; {IF_PAIRS}"
            ))),
        }
    }
}
