//! The board for a size, with errors in the terms that the size was given in.

use pairodds::memory::{Board, Error, MAX_CARDS};

use crate::phrases::counted;

pub fn board_of_a_grid(rows: u32, cols: u32) -> Result<Board, String> {
    Board::new(rows, cols).map_err(|error| match error {
        // The library's own advice is for programs.
        Error::OddCards { .. } => odd_grid(rows, cols),
        _ => error.to_string(),
    })
}

fn odd_grid(rows: u32, cols: u32) -> String {
    let cards = u64::from(rows) * u64::from(cols);
    let found = counted(cards, "card");
    let cause = format!("{rows} x {cols} is {found}, but a board has an even number of cards");
    match cards / 2 {
        0 => cause,
        pairs => format!(
            "{cause}; for a grid with a hole, use 'pairodds memory --pairs {pairs}', \
             or give a sheet a column of pairs"
        ),
    }
}

pub fn board_of_cards(cards: u32) -> Result<Board, String> {
    Board::new(1, cards).map_err(|_| {
        let found = counted(cards, "card");
        format!("found {found}, but a board has an even number of cards, from 2 to {MAX_CARDS}")
    })
}
