//! The columns of `batch memory`.

use std::collections::BTreeSet;

use pairodds::memory::{Board, MAX_PAIRS};

use super::cells::Cells;
use super::notation::Notation;
use super::table::{self, Figures};
use super::unstored::Unstored;
use super::verdict::Verdict;
use crate::args::Batch;
use crate::commands::odds::{Lengths, Odds};
use crate::commands::player::{Player, Prospect};
use crate::entries::board_list::{BoardList, LoneNumbers};
use crate::entries::board_sheet::{BoardSheet, Level};
use crate::entries::limits::{self, Allowed};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::output::Output;
use crate::own_words::{
    CHANCE, MEAN, MOVE_LIMIT, OF_THE_BOARD, OF_THE_LIMITS, STAR_COLUMNS, VERDICT,
};
use crate::rows::cell::Cell;
use crate::sheets::columns::Role;
use crate::sheets::header::Header;
use crate::usual::{USUAL_FACES, USUAL_PERCENT};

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
    /// Each player's faces, rising.
    players: BTreeSet<u32>,
    percent: Option<u32>,
    has_stars: bool,
    form: Form,
    /// Whether the sheet has a limit that can lose a game.
    has_chances: bool,
    /// Formatting is much of a row's time, so each number of pairs is formatted once.
    formatted: Vec<Option<Cells>>,
    unstored: Unstored,
}

impl Figures for Columns {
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
        let percent = self.percent.unwrap_or(USUAL_PERCENT);
        for limit in &level.limits {
            if limit.allowed == Allowed::Undecided {
                self.unstored.explain_an_undecided_limit(line);
            }
            cells.push_if_stored(match limit.allowed {
                Allowed::Moves(moves) => Verdict::of(level.board, capped(moves), percent),
                _ => None,
            });
        }
    }
}

impl Columns {
    fn new(asked: &Batch) -> Self {
        let players = if asked.remember.is_empty() {
            USUAL_FACES.into()
        } else {
            asked.remember.iter().copied().collect()
        };
        Self {
            players,
            percent: asked.pass,
            has_stars: asked.stars,
            form: asked.form(),
            has_chances: false,
            formatted: vec![None; MAX_PAIRS as usize + 1],
            unstored: Unstored::default(),
        }
    }

    fn names(&self, limit_names: &[String]) -> Vec<String> {
        let for_each_player = |name| {
            self.players
                .iter()
                .map(move |faces| format!("{name}{faces}"))
        };
        let mut names = OF_THE_BOARD.map(String::from).to_vec();
        names.extend(for_each_player(MEAN));
        if self.percent.is_some() {
            names.extend(for_each_player(MOVE_LIMIT));
        }
        if self.has_stars {
            names.extend(STAR_COLUMNS.map(String::from));
        }
        if self.has_chances {
            names.extend(OF_THE_LIMITS.map(String::from));
            names.extend(for_each_player(CHANCE));
        }
        names.extend(limit_names.iter().map(|name| format!("{VERDICT}{name}")));
        names
    }

    fn figures_of_a_board(&mut self, line: u64, board: Board, notation: Notation) -> Cells {
        self.unstored.explain_a_board(line, board);
        let mut cells = Cells::new(notation);
        cells.push(board.pairs());
        cells.push(board.fewest_moves());
        cells.push(board.most_moves());
        cells.push(board.expected_moves());
        for &faces in &self.players {
            cells.push_if_stored(Player { board, faces }.expected_moves());
        }
        if let Some(percent) = self.percent {
            for &faces in &self.players {
                let limit = Player { board, faces }.move_limit(percent);
                if limit.is_none() {
                    self.unstored.explain_a_player(line, board);
                }
                cells.push_if_stored(limit);
            }
        }
        if self.has_stars {
            let limits = board.star_limits().ok();
            for column in 0..STAR_COLUMNS.len() {
                cells.push_if_stored(limits.map(|limits| limits[column]));
            }
        }
        cells
    }

    fn add_the_chances(&mut self, line: u64, level: &Level, cells: &mut Cells) {
        let Some(moves_allowed) = level.moves_allowed() else {
            for _ in 0..OF_THE_LIMITS.len() + self.players.len() {
                cells.push_nothing();
            }
            return;
        };
        let board = level.board;
        let moves = capped(moves_allowed);

        cells.push(moves_allowed);
        let odds = Lengths::of_a_perfect_player(board).within(moves);
        if odds.is_none() {
            self.unstored.explain_a_chance(line);
        }
        cells.push_if_stored(odds.map(Odds::to_f64));
        for &faces in &self.players {
            let prospect = Player { board, faces }.chance_within(moves);
            if prospect.is_none() {
                self.unstored.explain_a_player(line, board);
            }
            cells.push_if_stored(prospect.map(at_least));
        }
    }
}

/// As the output's header spells them, if it has them, and otherwise as the sheet's does.
fn limit_names(header: &Header, form: Form) -> Vec<String> {
    let cells = limits::columns(header).filter_map(|column| header.row.cell(column.index));
    let name = |cell: Cell| match form {
        Form::NewTable => String::from_utf8_lossy(cell.text()).trim().into(),
        Form::Append | Form::Beside => cell.lossy().into(),
    };
    cells.map(name).collect()
}

/// No table tells larger limits apart.
fn capped(moves: u64) -> u32 {
    u32::try_from(moves).unwrap_or(u32::MAX)
}

fn at_least(prospect: Prospect) -> f64 {
    match prospect {
        Prospect::Exact(odds) => odds.to_f64(),
        Prospect::Step { least, .. } => f64::from(least) / 100.0,
    }
}
