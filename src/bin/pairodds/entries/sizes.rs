//! The board for a size, with errors in the terms that the size was given in.

use pairodds::memory::{Board, Error, MAX_CARDS};

use crate::phrases::counted;

pub fn board_of_a_grid(rows: u32, cols: u32) -> Result<Board, String> {
    Board::new(rows, cols).map_err(|error| match error {
        Error::OddCards { .. } if rows * cols > 1 => {
            let pairs = rows * cols / 2;
            format!(
                "{error}; for a grid with a hole, use 'pairodds memory --pairs {pairs}', \
                 or give a sheet a column of pairs"
            )
        }
        _ => error.to_string(),
    })
}

pub fn board_of_cards(cards: u32) -> Result<Board, String> {
    Board::new(1, cards).map_err(|_| {
        let found = counted(cards, "card");
        format!("found {found}, but a board has an even number of cards, from 2 to {MAX_CARDS}")
    })
}
