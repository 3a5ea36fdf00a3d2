//! Each game's entry, a hand or a board, from a line of a list, a row of a sheet or an argument.

pub mod board_list;
pub mod board_sheet;
pub mod hand_list;
pub mod hand_sheet;
pub mod held;
pub mod limits;
mod mentions;
pub mod numbers;
mod pasted;
pub mod seat;
pub mod situation;
mod size_cell;
mod size_columns;
mod size_statement;
pub mod sizes;
pub mod strict;
mod units;

use crate::failure::Failure;
use crate::rows::span::Place;

fn empty_input(noun: &str) -> Failure {
    Place::START.failure(format!("the input is empty: give a {noun} a line"))
}
