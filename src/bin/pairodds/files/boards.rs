//! Boards: in a list with their sides on one line or two, or in a sheet by any measure of size.

use pairodds::memory::Board;

use super::columns::{Role, UsualNames, usual};
use super::entries::EntryReader;
use super::header::Header;
use super::row::Row;
use super::span::{Place, Span};
use crate::failure::{Result, note};
use crate::text::fault::Parsed;
use crate::text::names;
use crate::text::numbers::{self, Numbers};
use crate::text::sizes::{board_of_a_grid, board_of_cards};

static NAMES: UsualNames = UsualNames {
    choices: &[
        &[usual(Role::Pairs, "pairs")],
        &[usual(Role::Cards, "cards")],
        &[usual(Role::Rows, "rows"), usual(Role::Cols, "cols")],
        &[usual(Role::Rows, "rows"), usual(Role::Cols, "columns")],
        &[usual(Role::Cols, "width"), usual(Role::Rows, "height")],
        &[usual(Role::Rows, "n"), usual(Role::Cols, "m")],
        &[usual(Role::Size, "size")],
        &[usual(Role::Size, "grid")],
        &[usual(Role::Size, "board")],
    ],
    optional: &[],
};

const IF_PAIRS: &str = "if these are numbers of pairs, put the header pairs above them";

pub struct Boards {
    lone_sides: LoneSides,
    /// A number on a line of its own, which waits for the next.
    waiting: Option<Side>,
    has_seen_two_sides: bool,
}

/// What to do with numbers that stand alone on their lines, as the contest prints a board's sides.
#[derive(PartialEq)]
pub enum LoneSides {
    Refuse,
    Join,
    JoinAndSaySo,
}

#[derive(Clone, Copy)]
struct Side {
    length: u32,
    place: Place,
}

impl Boards {
    pub fn new(lone_sides: LoneSides) -> Self {
        Self {
            lone_sides,
            waiting: None,
            has_seen_two_sides: false,
        }
    }

    /// The board that a number on a line of its own completes, if any.
    fn read_lone_side(&mut self, side: Side) -> Result<Option<Board>> {
        if self.lone_sides == LoneSides::Refuse {
            return Err(side.place.failure(format!(
                "{} stands alone: add the board's other side or, {IF_PAIRS}",
                side.length
            )));
        }
        let Some(above) = self.waiting.take() else {
            self.waiting = Some(side);
            return Ok(None);
        };
        if self.lone_sides == LoneSides::JoinAndSaySo {
            note(format!(
                "lines {} and {} are read as one board, {} x {}; {IF_PAIRS}",
                above.place.line, side.place.line, above.length, side.length
            ));
            self.lone_sides = LoneSides::Join;
        }
        self.has_seen_two_sides = true;
        grid(above.length, side.length, side.place).map(Some)
    }
}

impl EntryReader for Boards {
    type Entry = Board;
    const NOUN: &str = "board";

    fn usual_names(&self) -> &'static UsualNames {
        &NAMES
    }

    fn is_data(span: Span) -> bool {
        span.parse(numbers::in_a_line).is_ok()
    }

    fn is_data_as(role: Role, cell: Span) -> bool {
        Self::is_data(cell) || cell.parse(|text| number_as(role, text)).is_ok()
    }

    fn read_line(&mut self, line: Span) -> Result<Option<Board>> {
        if line.is_blank() {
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
        self.has_seen_two_sides = true;
        grid(first.value, second.value, place).map(Some)
    }

    fn is_unknown_header(&self, line: Span) -> bool {
        !self.has_seen_two_sides && names::could_be_names(&line.lossy())
    }

    fn finish_list(self, is_empty: bool) -> Result<()> {
        if let Some(Side { length, place }) = self.waiting {
            return Err(place.failure(format!(
                "{length} stands alone: the input ends before the board's other side; {IF_PAIRS}"
            )));
        }
        if is_empty {
            return Err(Self::empty_input());
        }
        Ok(())
    }

    fn read_row(header: &Header, row: &Row) -> Result<Board> {
        let column = &header.read_columns[0];
        let cell = header.needed_cell(row, column)?;
        let number = || cell.parse(|text| number_as(column.role, text));
        let board = match column.role {
            Role::Pairs => Board::with_pairs(number()?).map_err(|error| error.to_string()),
            Role::Cards => board_of_cards(number()?),
            Role::Size => {
                let (rows, cols) = cell.parse(numbers::two_in_a_cell)?;
                board_of_a_grid(rows, cols)
            }
            // Rows and columns, in either order.
            _ => {
                let side = number()?;
                let other_cell = header.needed_cell(row, &header.read_columns[1])?;
                board_of_a_grid(side, other_cell.parse(numbers::one_in_a_cell)?)
            }
        };
        board.map_err(|cause| cell.failure(cause))
    }

    /// Outside the column of sizes, both sides need their sign, since `30,5` may be a sum.
    fn is_no_total(header: &Header, row: &Row) -> bool {
        let is_a_size = |cell: Span| {
            cell.parse(numbers::two_in_a_cell).is_ok()
                && cell.lossy().contains(numbers::is_a_times_sign)
        };
        let reads_sizes = header.read_columns[0].role == Role::Size;
        (reads_sizes && Self::read_row(header, row).is_ok()) || row.filled_cells().any(is_a_size)
    }

    fn can_misread_rows(_: &Header) -> bool {
        true
    }
}

/// The one number in a cell. A count of pairs or cards may have that word after it.
fn number_as(role: Role, cell: &str) -> Parsed<u32> {
    match role {
        Role::Pairs => numbers::count_in_a_cell(cell, "pair"),
        Role::Cards => numbers::count_in_a_cell(cell, "card"),
        _ => numbers::one_in_a_cell(cell),
    }
}

fn grid(rows: u32, cols: u32, place: Place) -> Result<Board> {
    board_of_a_grid(rows, cols).map_err(|cause| place.failure(cause))
}
