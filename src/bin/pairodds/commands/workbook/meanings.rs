//! What each header's note says, in a designer's words.

use pairodds::memory::{MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS};

use super::column::{Column, LimitColumn};
use crate::commands::level_figures::{BoardColumn, ChanceColumn};
use crate::phrases::counted;

pub const LEVEL: &str = "Your name for the level. Type only in the yellow columns: the others are \
    formulas. To add a row, copy a whole one.";
pub const SIZE: &str = "The board: a grid such as 4x4, or its number of pairs, such as 8. \
    For a grid with gaps, give the pairs.";
pub const MOVE_LIMIT: &str = "The most moves that a game may take. A move turns over two cards. \
    For no limit, leave it empty or type a dash.";
pub const LIVES: &str = "Each move that finds no pair costs a life, and the game is lost with the \
    last. For no limit, leave it empty or type a dash.";
pub const MOVES_ALLOWED: &str = "The most moves that a won game can take: the move limit, or the \
    pairs plus the lives less one, whichever is lower.\n\
    bad limit: one of the two is text, or under 1.";

pub const KEY: &str = "The pairs times 10000, plus the moves. A lookup takes the last row whose key is \
    no higher than its own, so the rows must stay in this order.";
pub const PAIRS_OF_A_TABLE: &str = "The number of pairs on the board.";
pub const MOVES_OF_A_STEP: &str =
    "The row holds from this many moves allowed, up to the board's next row.";

/// The stars, and the faces of the player who earns them, in the order of `Board::star_limits`.
const STARS: [(&str, u32); 3] = [("three stars", 7), ("two stars", 4), ("one star", 2)];

pub fn of(column: Column) -> String {
    match column {
        Column::OfTheBoard(column) => of_the_board(column),
        Column::OfTheLimit(LimitColumn::Chance(column)) => of_a_chance(column),
        Column::OfTheLimit(LimitColumn::Verdict { percent }) => of_the_verdict(percent),
    }
}

fn of_the_board(column: BoardColumn) -> String {
    match column {
        BoardColumn::Pairs => format!(
            "{PAIRS_OF_A_TABLE}\n\
             no board: the size is not a grid with an even number of cards, or a count. \
             A board has 1 to {MAX_PAIRS} pairs."
        ),
        BoardColumn::FewestMoves => "The moves of the luckiest game: one for each pair.".into(),
        BoardColumn::MostMoves => {
            "The moves of the unluckiest game, for a player who forgets nothing.".into()
        }
        BoardColumn::ExpectedMoves => "The average moves of a player who forgets nothing. \
             It is par, and too tight for a limit."
            .into(),
        BoardColumn::Mean { faces } => format!(
            "The average moves of {}.\nn/a: over {MAX_FORGETFUL_PAIRS} pairs.",
            player(faces)
        ),
        BoardColumn::MoveLimit { faces, percent } => format!(
            "The moves that are enough in {percent}% of games, for {}.\n{}",
            player(faces),
            past_the_move_limits()
        ),
        BoardColumn::StarLimit { index } => {
            let (stars, faces) = STARS[index];
            format!(
                "A fair goal for {stars}: the most moves that earn it. In at least 8 games of 10, \
                 it is met by {}.\nn/a: over {MAX_FORGETFUL_PAIRS} pairs.",
                player(faces)
            )
        }
    }
}

fn of_a_chance(column: ChanceColumn) -> String {
    match column {
        ChanceColumn::Perfect => format!(
            "The chance to win within the moves allowed, for a player who forgets nothing.\n\
             n/a: over {MAX_CHANCE_PAIRS} pairs."
        ),
        ChanceColumn::AtLeast { faces } => format!(
            "The chance to win within the moves allowed, for {}. It is rounded down to a step of 5%, \
             unless that player can keep the whole board in mind.\n{}",
            player(faces),
            past_the_move_limits()
        ),
    }
}

fn of_the_verdict(percent: u32) -> String {
    format!(
        "What it takes to win {percent}% of games within the moves allowed.\n\
         3 faces: a player must keep that many card pictures in mind, each with its place. \
         2 is a poor memory, 4 a fair one and 7 a good one.\n\
         luck: even a player who forgets nothing wins less often.\n\
         impossible: there are fewer moves than pairs.\n\
         n/a: faces are counted up to {MAX_FORGETFUL_PAIRS} pairs, and luck is told up to \
         {MAX_CHANCE_PAIRS}."
    )
}

fn player(faces: u32) -> String {
    let pictures = counted(faces, "card picture");
    format!("a player who can keep {pictures} in mind")
}

fn past_the_move_limits() -> String {
    format!("n/a: over {MAX_FORGETFUL_PAIRS} pairs, or over {MAX_LIMIT_FACES} pictures.")
}
