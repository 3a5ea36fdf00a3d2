//! The columns of `batch memory`.

use pairodds::memory::{Board, MAX_PAIRS};

use super::cells::Cells;
use super::notation::Notation;
use super::table::{self, GameColumns};
use super::unstored::Unstored;
use crate::args::Batch;
use crate::commands::level_figures::{BoardColumn, ChanceColumn, Choice, Verdict};
use crate::entries::board_list::{BoardList, LoneNumbers};
use crate::entries::board_sheet::{BoardSheet, Level};
use crate::entries::limits::{self, Allowed};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::output::Output;
use crate::own_words::{MOVES_ALLOWED, VERDICT};
use crate::rows::cell::Cell;
use crate::sheets::columns::Role;
use crate::sheets::header::Header;

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    if asked.seat.is_some() {
        return Err(Failure::usage(
            "--seat is only for 'pairodds batch chiitoitsu'",
        ));
    }
    let list = BoardList::new(LoneNumbers::Refused);
    table::write(
        asked,
        &BoardSheet::WithLimits,
        list,
        Columns::new(asked),
        out,
    )
}

struct Columns {
    board_columns: Vec<BoardColumn>,
    chance_columns: Vec<ChanceColumn>,
    /// The share of games that the verdicts are for.
    percent: u32,
    form: Form,
    /// Whether the sheet has a limit that can lose a game.
    has_chances: bool,
    /// The figures of each board that has been met, by its pairs. Formatting is much of a row's
    /// time.
    formatted: Vec<Option<Cells>>,
    unstored: Unstored,
}

impl GameColumns for Columns {
    type Entry = Level;

    fn start(&mut self, header: Option<&Header>) -> Vec<String> {
        let mut columns = header.into_iter().flat_map(limits::columns);
        self.has_chances = columns.any(|column| column.role != Role::Goal);
        let limit_names = header.map(|header| limit_names(header, self.form));
        self.names(&limit_names.unwrap_or_default())
    }

    fn add(&mut self, line: u64, level: Level, cells: &mut Cells) {
        let pairs = level.board.pairs() as usize;
        if let Some(of_the_board) = &self.formatted[pairs] {
            cells.extend(of_the_board);
        } else {
            let of_the_board = self.figures_of_a_board(line, level.board, cells.notation());
            cells.extend(&of_the_board);
            self.formatted[pairs] = Some(of_the_board);
        }
        if self.has_chances {
            self.add_the_chances(line, &level, cells);
        }
        for limit in &level.limits {
            if limit.allowed == Allowed::Undecided {
                self.unstored.explain_an_undecided_limit(line);
            }
            cells.push_if_stored(match limit.allowed {
                Allowed::Moves(moves) => Verdict::of(level.board, capped(moves), self.percent),
                _ => None,
            });
        }
    }
}

impl Columns {
    fn new(asked: &Batch) -> Self {
        let choice = Choice::new(&asked.remember, asked.pass);
        let mut board_columns = choice.board_columns();
        if asked.stars {
            board_columns.extend(BoardColumn::STARS);
        }
        Self {
            board_columns,
            chance_columns: choice.chance_columns(),
            percent: choice.percent(),
            form: asked.form(),
            has_chances: false,
            formatted: vec![None; MAX_PAIRS as usize + 1],
            unstored: Unstored::default(),
        }
    }

    fn names(&self, limit_names: &[String]) -> Vec<String> {
        let mut names = Vec::new();
        names.extend(self.board_columns.iter().map(|column| column.name()));
        if self.has_chances {
            names.push(MOVES_ALLOWED.into());
            names.extend(self.chance_columns.iter().map(|column| column.name()));
        }
        names.extend(limit_names.iter().map(|name| format!("{VERDICT}{name}")));
        names
    }

    fn figures_of_a_board(&mut self, line: u64, board: Board, notation: Notation) -> Cells {
        self.unstored.explain_a_board(line, board);
        let mut cells = Cells::new(notation);
        for column in &self.board_columns {
            let figure = column.figure(board);
            if figure.is_none() {
                self.unstored.explain_a_player(line, board);
            }
            cells.push_if_stored(figure);
        }
        cells
    }

    fn add_the_chances(&mut self, line: u64, level: &Level, cells: &mut Cells) {
        let moves_allowed = level.moves_allowed();
        cells.push_if_stored(moves_allowed);
        for column in &self.chance_columns {
            let Some(moves) = moves_allowed else {
                cells.push_nothing();
                continue;
            };
            let figure = column.figure(level.board, capped(moves));
            match (figure, column) {
                (Some(_), _) => {}
                (None, ChanceColumn::Perfect) => self.unstored.explain_a_chance(line),
                (None, ChanceColumn::AtLeast { .. }) => {
                    self.unstored.explain_a_player(line, level.board)
                }
            }
            cells.push_if_stored(figure);
        }
    }
}

/// The names of the limits' columns, for their verdicts. They are spelled as the output's header
/// has them or, in a new table, as the sheet's header does.
fn limit_names(header: &Header, form: Form) -> Vec<String> {
    let cells = limits::columns(header).filter_map(|column| header.row.cell(column.index));
    let name = |cell: Cell| match form {
        Form::NewTable => String::from_utf8_lossy(cell.text()).trim().into(),
        Form::Append | Form::Beside => cell.lossy().into(),
    };
    cells.map(name).collect()
}

/// The moves as the library takes them. No table tells limits past `u32::MAX` apart.
fn capped(moves: u64) -> u32 {
    u32::try_from(moves).unwrap_or(u32::MAX)
}
