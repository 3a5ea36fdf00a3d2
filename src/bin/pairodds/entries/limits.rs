//! A level's own limits and goals, each turned into the most moves that it allows.

use pairodds::memory::Board;

use super::numbers::one_in_a_cell;
use super::units::Unit;
use crate::failure::Failure;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::unquoted;
use crate::sheets::columns::{Column, Role};
use crate::sheets::header::Header;
use crate::sheets::record::Record;
use crate::sheets::words::{self, has_a_digit, is_a_dash_mark};

pub const ROLES: [Role; 5] = [
    Role::Moves,
    Role::Flips,
    Role::Misses,
    Role::Lives,
    Role::Goal,
];

/// What people write where a level has no limit, besides a dash.
const NO_LIMIT: [&str; 8] = [
    "∞",
    "inf",
    "infinite",
    "infinity",
    "none",
    "n/a",
    "unlimited",
    "no limit",
];

#[derive(PartialEq)]
pub struct Limit {
    pub allowed: Allowed,
    /// Whether this is a goal, such as a star's. A game that misses a goal is not lost.
    pub is_a_goal: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Allowed {
    Moves(u64),
    Unlimited,
    Undecided,
    /// The cell is a bad one, such as `~20`.
    Unreadable,
}

/// The columns of the limits and goals, in the order of their flags.
pub fn columns(header: &Header) -> impl Iterator<Item = &Column> {
    let columns = header.columns.optional.iter();
    columns.filter(|column| ROLES.contains(&column.role))
}

/// The row's limits and goals, one for each of `columns`. A bad cell is added to `bad_cells`.
pub fn in_moves(board: Board, record: Record, bad_cells: &mut Vec<Failure>) -> Vec<Limit> {
    let mut limits = Vec::new();
    for column in columns(record.header) {
        let allowed = match record.cell(column) {
            Some(cell) => cell.parse(|text| allowed(board, column.role, text)),
            None => Ok(Allowed::Unlimited),
        };
        let allowed = allowed.unwrap_or_else(|failure| {
            bad_cells.push(failure);
            Allowed::Unreadable
        });
        let is_a_goal = column.role == Role::Goal;
        limits.push(Limit { allowed, is_a_goal });
    }
    limits
}

/// A game is lost with its last life, so it may have one miss fewer than lives.
pub fn moves_with_lives(board: Board, lives: u64) -> u64 {
    u64::from(board.pairs()) + lives - 1
}

/// The moves that a limit's cell allows. A game is a move for each pair and one for each miss, and
/// a move is two flips.
fn allowed(board: Board, role: Role, text: &str) -> Parsed<Allowed> {
    if !has_a_digit(text) {
        if words::is_a_dash(text) || words::is_one_of(&NO_LIMIT, text) {
            return Ok(Allowed::Unlimited);
        }
        if words::is_undecided(text) {
            return Ok(Allowed::Undecided);
        }
    }
    let pairs = u64::from(board.pairs());
    Ok(Allowed::Moves(match role {
        Role::Flips => count(text, Unit::Flips, one_in_a_cell)? / 2,
        Role::Misses => pairs + count(text, Unit::Misses, one_in_a_cell)?,
        Role::Lives => moves_with_lives(board, count(text, Unit::Lives, one_in_a_cell)?),
        Role::Goal => count(text, Unit::Moves, number_or_top_of_a_range)?,
        _ => count(text, Unit::Moves, one_in_a_cell)?,
    }))
}

/// The count in a limit's cell. `number` reads what stands between any `≤` and any word for the
/// unit.
fn count(text: &str, unit: Unit, number: fn(&str) -> Parsed<u32>) -> Parsed<u64> {
    let things = unit.plural();
    match number(unit.strip_from(&without_its_sign(text))) {
        // Nobody can play with 0 moves, so some games write 0 for no limit. Only 0 misses is a real
        // limit.
        Ok(0) if unit != Unit::Misses => Err(Fault::at(
            0,
            format!(
                "0 {things} may be a limit, or stand for none: for no limit, leave the cell empty"
            ),
        )),
        Ok(count) => Ok(count.into()),
        Err(Fault { offset, cause }) => Err(Fault::at(
            offset,
            format!("{cause}; this limit is a number of {things}, or an empty cell for none"),
        )),
    }
}

/// The cell with spaces in place of a first `≤` or `<=`, so that offsets still fit.
fn without_its_sign(cell: &str) -> String {
    let text = unquoted(cell);
    for sign in ["≤", "<="] {
        if text.trim_start().starts_with(sign) {
            return text.replacen(sign, &" ".repeat(sign.len()), 1);
        }
    }
    text.into_owned()
}

/// Reads a goal, which may be a range: a star for `13–15` moves is earned with up to 15.
fn number_or_top_of_a_range(text: &str) -> Parsed<u32> {
    let range = text.split_once(is_a_dash_mark);
    let Some((bottom, top)) = range.filter(|(bottom, _)| has_a_digit(bottom)) else {
        return one_in_a_cell(text);
    };
    let start = text.len() - top.len();
    let bottom = one_in_a_cell(bottom)?;
    let top = one_in_a_cell(top).map_err(|fault| Fault::at(start + fault.offset, fault.cause))?;
    if top < bottom {
        let cause = format!("this range falls from {bottom} to {top}: put its top last");
        return Err(Fault::at(start, cause));
    }
    Ok(top)
}
