//! Boards: in a list with their sides on one line or two, or in a sheet by any measure of size
//! and beside a limit of their own.

use pairodds::memory::Board;

use super::columns::{Role, UsualNames, Wanted, nameless, usual};
use super::entries::EntryReader;
use super::header::Header;
use super::row::Row;
use super::size_columns::{self, OtherSizes};
use super::span::{Place, Span};
use super::totals::says_total_after_a_number;
use crate::failure::{NoteOnce, Result};
use crate::text::counts::{self, Unit};
use crate::text::names;
use crate::text::numbers::{self, Numbers};
use crate::text::sizes::board_of_a_grid;

static NAMES_FOR_SOLVE: UsualNames = UsualNames {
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
        &[usual(Role::Size, "grid size")],
        &[usual(Role::Size, "board size")],
    ],
    optional: &[],
};
static NAMES_FOR_BATCH: UsualNames = UsualNames {
    optional: &[
        nameless(Role::Moves),
        nameless(Role::Misses),
        nameless(Role::Lives),
    ],
    ..NAMES_FOR_SOLVE
};

const IF_PAIRS: &str = "if these are numbers of pairs, put the header pairs above them";

pub struct Level {
    pub board: Board,
    /// Its own limit, if it has one, in moves.
    pub moves_allowed: Option<u64>,
}

pub struct Boards {
    rules: Rules,
    /// A number on a line of its own, which waits for the next.
    waiting: Option<Side>,
    has_seen_two_sides: bool,
    joined_sides: NoteOnce,
    numbered_total: NoteOnce,
    other_sizes: OtherSizes,
}

#[derive(PartialEq)]
pub enum Rules {
    /// Two numbers on a line each are a board, as the contest prints one.
    Strict,
    /// The same with a note, since they may be a column of pairs.
    Contest,
    /// Such numbers are refused. A sheet may also give each level's limit.
    Batch,
}

#[derive(Clone, Copy)]
struct Side {
    length: u32,
    place: Place,
}

impl Boards {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            waiting: None,
            has_seen_two_sides: false,
            joined_sides: NoteOnce::default(),
            numbered_total: NoteOnce::default(),
            other_sizes: OtherSizes::default(),
        }
    }

    /// The board that a number on a line of its own completes, if any.
    fn read_lone_side(&mut self, side: Side) -> Result<Option<Level>> {
        if self.rules == Rules::Batch {
            return Err(side.place.failure(format!(
                "{} stands alone: add the board's other side or, {IF_PAIRS}",
                side.length
            )));
        }
        let Some(above) = self.waiting.take() else {
            self.waiting = Some(side);
            return Ok(None);
        };
        if self.rules == Rules::Contest {
            self.joined_sides.say(format_args!(
                "lines {} and {} are read as one board, {} x {}; {IF_PAIRS}",
                above.place.line, side.place.line, above.length, side.length
            ));
        }
        self.has_seen_two_sides = true;
        grid(above.length, side.length, side.place).map(Some)
    }
}

impl EntryReader for Boards {
    type Entry = Level;
    const NOUN: &str = "board";

    fn usual_names(&self) -> &'static UsualNames {
        match self.rules {
            Rules::Strict | Rules::Contest => &NAMES_FOR_SOLVE,
            Rules::Batch => &NAMES_FOR_BATCH,
        }
    }

    fn is_data(span: Span) -> bool {
        span.parse(numbers::in_a_line).is_ok()
    }

    fn is_data_as(role: Role, cell: Span) -> bool {
        let is_a_size = |unit| cell.text().is_ok_and(|text| counts::is_a_size(text, unit));
        Self::is_data(cell)
            || match role {
                Role::Pairs => is_a_size(Unit::Pairs),
                Role::Cards => is_a_size(Unit::Cards),
                _ => cell.parse(numbers::one_in_a_cell).is_ok(),
            }
    }

    fn read_line(&mut self, line: Span) -> Result<Option<Level>> {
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

    fn start_sheet(&mut self, header: &Header, wanted: Wanted) {
        self.other_sizes = OtherSizes::new(wanted.other_choices(|name| header.index_of(name)));
    }

    fn read_row(header: &Header, row: &Row) -> Result<Level> {
        let board = size_columns::board(header, row)?;
        let moves_allowed = moves_allowed(board, header, row)?;
        Ok(Level {
            board,
            moves_allowed,
        })
    }

    fn note_doubts(&mut self, level: &Level, header: &Header, row: &Row) {
        self.other_sizes.compare(level.board, header, row);
        if says_total_after_a_number(row) && !Self::is_no_total(header, row) {
            self.numbered_total.say(format_args!(
                "line {} starts with a number, so it is answered; if it is a total, delete it",
                row.line
            ));
        }
    }

    /// Outside the column of sizes, both sides need their sign, since `30,5` may be a sum.
    fn is_no_total(header: &Header, row: &Row) -> bool {
        let is_a_size = |cell: Span| {
            cell.parse(numbers::two_in_a_cell).is_ok()
                && cell.lossy().contains(numbers::is_a_times_sign)
        };
        let reads_sizes = header.read_columns[0].role == Role::Size;
        (reads_sizes && size_columns::board(header, row).is_ok())
            || row.filled_cells().any(is_a_size)
    }

    fn can_misread_rows(_: &Header) -> bool {
        true
    }
}

/// A game is a move for each pair and one for each miss. It is lost with the last life, so it may
/// have one miss fewer than lives.
fn moves_allowed(board: Board, header: &Header, row: &Row) -> Result<Option<u64>> {
    let pairs = u64::from(board.pairs());
    for (role, unit, moves_beside_the_count) in [
        (Role::Moves, Unit::Moves, 0),
        (Role::Misses, Unit::Misses, pairs),
        (Role::Lives, Unit::Lives, pairs - 1),
    ] {
        if let Some(cell) = header.optional_cell(row, role) {
            let count = cell.parse(|text| counts::limit_in_a_cell(text, unit))?;
            return Ok(Some(moves_beside_the_count + u64::from(count)));
        }
    }
    Ok(None)
}

fn grid(rows: u32, cols: u32, place: Place) -> Result<Level> {
    let board = board_of_a_grid(rows, cols).map_err(|cause| place.failure(cause))?;
    Ok(Level {
        board,
        moves_allowed: None,
    })
}
