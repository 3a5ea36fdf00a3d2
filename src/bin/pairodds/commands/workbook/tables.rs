//! The tabs `boards` and `limits`, which hold values only.

use pairodds::memory::{Board, MAX_CHANCE_PAIRS};
use rust_xlsxwriter::{ColNum, RowNum, Worksheet, XlsxError};

use super::column::{Column, LimitColumn, NOT_STORED};
use super::{meanings, style};
use crate::commands::level_figures::{BoardColumn, Choice, Figure};
use crate::own_words::PAIRS;
use crate::percents::STORED_PERCENTS;

pub const BOARDS: &str = "boards";
pub const LIMITS: &str = "limits";
/// A key of `limits` is the pairs times this, plus the moves. No figure changes at so many moves.
pub const KEYS_PER_BOARD: u32 = 10_000;
/// The names and the meanings of the first columns of `limits`.
const KEY_COLUMNS: [(&str, &str); 3] = [
    ("key", meanings::KEY),
    (PAIRS, meanings::PAIRS_OF_A_TABLE),
    ("moves", meanings::MOVES_OF_A_STEP),
];

/// Each table's columns of figures, from left to right.
pub struct Tables {
    of_the_board: Vec<BoardColumn>,
    of_the_limit: Vec<LimitColumn>,
}

/// A number of moves at which a board's figures change. They then hold up to its next step.
struct Step {
    moves: u32,
    figures: Vec<Option<Figure>>,
}

impl Tables {
    pub fn new(choice: &Choice) -> Self {
        let mut of_the_board = choice.board_columns();
        // The stars follow the pairs, since a designer wants them more often than the means.
        of_the_board.splice(1..1, BoardColumn::STARS);
        let percent = choice.percent();
        let mut of_the_limit = vec![LimitColumn::Verdict { percent }];
        of_the_limit.extend(choice.chance_columns().into_iter().map(LimitColumn::Chance));
        Self {
            of_the_board,
            of_the_limit,
        }
    }

    /// The columns of figures in `boards`, each with its place there.
    pub fn in_boards(&self) -> impl Iterator<Item = (ColNum, BoardColumn)> {
        (0..).zip(self.of_the_board.iter().copied())
    }

    /// The columns of figures in `limits`, each with its place there.
    pub fn in_limits(&self) -> impl Iterator<Item = (ColNum, LimitColumn)> {
        (KEY_COLUMNS.len() as ColNum..).zip(self.of_the_limit.iter().copied())
    }

    pub fn boards_tab(&self) -> Result<Worksheet, XlsxError> {
        let mut tab = protected_tab(BOARDS)?;
        for (place, column) in self.in_boards() {
            start_a_column(&mut tab, place, Column::OfTheBoard(column))?;
            for board in Board::all() {
                write(&mut tab, board.pairs(), place, column.figure(board))?;
            }
        }
        Ok(tab)
    }

    pub fn limits_tab(&self) -> Result<Worksheet, XlsxError> {
        let mut tab = protected_tab(LIMITS)?;
        for (place, (name, meaning)) in (0..).zip(KEY_COLUMNS) {
            style::write_a_name(&mut tab, place, name, meaning, &style::name_of_a_figure())?;
        }
        for (place, column) in self.in_limits() {
            start_a_column(&mut tab, place, Column::OfTheLimit(column))?;
        }
        let mut row = 0;
        for board in Board::all() {
            for Step { moves, figures } in self.steps(board) {
                row += 1;
                let key = board.pairs() * KEYS_PER_BOARD + moves;
                tab.write_row(row, 0, [key, board.pairs(), moves])?;
                for ((place, _), figure) in self.in_limits().zip(figures) {
                    write(&mut tab, row, place, figure)?;
                }
            }
        }
        Ok(tab)
    }

    /// The first step is at 0 moves, so that no lookup falls back to the board before.
    fn steps(&self, board: Board) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for moves in moves_that_may_be_steps(board) {
            let columns = self.of_the_limit.iter();
            let figures = columns.map(|column| column.figure(board, moves)).collect();
            if steps.last().is_none_or(|last| last.figures != figures) {
                steps.push(Step { moves, figures });
            }
        }
        steps
    }
}

fn moves_that_may_be_steps(board: Board) -> Vec<u32> {
    if board.pairs() > MAX_CHANCE_PAIRS {
        // All that is known of such a board is what cannot happen, and what must.
        return vec![0, board.fewest_moves(), board.most_moves()];
    }
    // No player needs more moves than the one who remembers nothing.
    let [.., highest_percent] = STORED_PERCENTS;
    let highest_limit = board.move_limit(highest_percent, 0).unwrap_or(0);
    (0..=board.most_moves().max(highest_limit)).collect()
}

/// A lookup by key needs its table's order, which one sort would spoil.
fn protected_tab(name: &str) -> Result<Worksheet, XlsxError> {
    let mut tab = Worksheet::new();
    tab.set_name(name)?.set_freeze_panes(1, 0)?.protect();
    Ok(tab)
}

fn start_a_column(tab: &mut Worksheet, place: ColNum, column: Column) -> Result<(), XlsxError> {
    tab.set_column_format(place, &style::figure(column))?;
    style::write_the_name_of(tab, place, column)
}

fn write(
    tab: &mut Worksheet,
    row: RowNum,
    place: ColNum,
    figure: Option<Figure>,
) -> Result<(), XlsxError> {
    match figure {
        Some(Figure::Count(count)) => tab.write(row, place, count),
        Some(Figure::Mean(mean)) => tab.write(row, place, mean.to_f64()),
        Some(Figure::Chance(chance)) => tab.write(row, place, chance),
        Some(Figure::Verdict(verdict)) => tab.write(row, place, verdict.to_string()),
        None => tab.write(row, place, NOT_STORED),
    }?;
    Ok(())
}
