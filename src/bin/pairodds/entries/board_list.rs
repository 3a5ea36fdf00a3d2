//! A list of boards, each with its sides on one line or on two.

use super::board_sheet::Level;
use super::numbers::{self, Numbers};
use super::sizes::board_of_a_grid;
use crate::failure::{NoteOnce, Result};
use crate::rows::span::{Place, Span};
use crate::sheets::games::List;

const IF_PAIRS: &str = "if these are numbers of pairs, put the header pairs above them";

pub struct BoardList {
    lone_numbers: LoneNumbers,
    /// A number on a line of its own, which waits for the board's other side on the next line.
    waiting: Option<Side>,
    joined_sides: NoteOnce,
}

/// What becomes of two numbers on a line each. The contest prints a board so, but they may also be
/// a column of pairs.
#[derive(PartialEq)]
pub enum LoneNumbers {
    Joined,
    JoinedWithANote,
    Refused,
}

#[derive(Clone, Copy)]
struct Side {
    length: u32,
    place: Place,
}

impl BoardList {
    pub fn new(lone_numbers: LoneNumbers) -> Self {
        Self {
            lone_numbers,
            waiting: None,
            joined_sides: NoteOnce::default(),
        }
    }

    /// The board that a number on a line of its own completes, if any.
    fn read_lone_side(&mut self, side: Side) -> Result<Option<Level>> {
        if self.lone_numbers == LoneNumbers::Refused {
            return Err(side.place.failure(format!(
                "{} stands alone: add the board's other side or, {IF_PAIRS}",
                side.length
            )));
        }
        let Some(above) = self.waiting.take() else {
            self.waiting = Some(side);
            return Ok(None);
        };
        if self.lone_numbers == LoneNumbers::JoinedWithANote {
            self.joined_sides.say(format_args!(
                "lines {} and {} are read as one board, {} x {}; {IF_PAIRS}",
                above.place.line, side.place.line, above.length, side.length
            ));
        }
        grid(above.length, side.length, side.place).map(Some)
    }
}

impl List for BoardList {
    type Entry = Level;

    fn read_line(&mut self, line: Span) -> Result<Option<Level>> {
        if line.is_blank_or_a_fence() {
            return Ok(None);
        }
        let Numbers { first, second } = line.parse(numbers::in_a_line)?;
        let place = line.place(first.offset);
        let Some(second) = second else {
            let length = first.value;
            return self.read_lone_side(Side { length, place });
        };
        if let Some(above) = self.waiting.take() {
            return Err(above.place.failure(format!(
                "{} stands alone, but line {} is a whole board: \
                 add its other side or, if it is a count, remove it",
                above.length, line.line
            )));
        }
        grid(first.value, second.value, place).map(Some)
    }

    fn finish(self, is_empty: bool) -> Result<()> {
        if let Some(Side { length, place }) = self.waiting {
            return Err(place.failure(format!(
                "{length} stands alone: the input ends before the board's other side; {IF_PAIRS}"
            )));
        }
        if is_empty {
            return Err(super::empty_input("board"));
        }
        Ok(())
    }
}

fn grid(rows: u32, cols: u32, place: Place) -> Result<Level> {
    let board = board_of_a_grid(rows, cols).map_err(|cause| place.failure(cause))?;
    Ok(Level::from(board))
}
