//! A level's own limits and goals, each turned into the most moves that it allows.

use pairodds::memory::Board;

use super::units::{self, Unit};
use crate::failure::Result;
use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::narrow;
use crate::sheets::columns::{Column, Role};
use crate::sheets::header::Header;
use crate::sheets::record::Record;

pub const ROLES: [Role; 5] = [
    Role::Moves,
    Role::Flips,
    Role::Misses,
    Role::Lives,
    Role::Goal,
];

/// What people write where a level has no limit, in lower case.
const NO_LIMIT: [&str; 11] = [
    "-",
    "–",
    "—",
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
    /// `None` for no limit.
    pub moves: Option<u64>,
    /// A game that misses a goal, such as a star's, is not lost.
    pub is_a_goal: bool,
}

/// In the order of their flags.
pub fn columns(header: &Header) -> impl Iterator<Item = &Column> {
    let columns = header.read_columns();
    columns.filter(|column| ROLES.contains(&column.role))
}

/// One for each of `columns`.
pub fn in_moves(board: Board, record: Record) -> Result<Vec<Limit>> {
    let mut limits = Vec::new();
    for column in columns(record.header) {
        let moves = match record.cell(column) {
            Some(cell) => cell.parse(|text| moves_allowed(board, column.role, text))?,
            None => None,
        };
        let is_a_goal = column.role == Role::Goal;
        limits.push(Limit { moves, is_a_goal });
    }
    Ok(limits)
}

/// A game is a move for each pair and one for each miss, and a move is two flips. It is lost with
/// the last life, so it may have one miss fewer than lives.
fn moves_allowed(board: Board, role: Role, text: &str) -> Parsed<Option<u64>> {
    if says_no_limit(text) {
        return Ok(None);
    }
    let pairs = u64::from(board.pairs());
    Ok(Some(match role {
        Role::Flips => count(text, Unit::Flips)? / 2,
        Role::Misses => pairs + count(text, Unit::Misses)?,
        Role::Lives => pairs + count(text, Unit::Lives)? - 1,
        _ => count(text, Unit::Moves)?,
    }))
}

fn says_no_limit(text: &str) -> bool {
    let is_the_text = |word: &&str| {
        let symbols = text.chars().map(narrow);
        symbols
            .map(|symbol| symbol.to_ascii_lowercase())
            .eq(word.chars())
    };
    NO_LIMIT.iter().any(is_the_text)
}

fn count(text: &str, unit: Unit) -> Parsed<u64> {
    let things = unit.plural();
    match units::limit_in_a_cell(text, unit) {
        // Nobody can play with 0 moves, so games use it for no limit. 0 misses is a real one.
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
