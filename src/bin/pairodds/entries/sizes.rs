//! A size, and its board. An error is in the terms that the size was given in.

use std::fmt;

use pairodds::memory::{Board, Error, MAX_CARDS};

use crate::phrases::counted;

#[derive(Clone, Copy)]
pub enum Size {
    Pairs(u32),
    Cards(u32),
    Grid { rows: u32, cols: u32 },
}

impl Size {
    fn cards(self) -> u64 {
        match self {
            Self::Pairs(pairs) => 2 * u64::from(pairs),
            Self::Cards(cards) => cards.into(),
            Self::Grid { rows, cols } => u64::from(rows) * u64::from(cols),
        }
    }

    pub fn is_a_grid(self) -> bool {
        matches!(self, Self::Grid { .. })
    }

    /// Whether the size is a grid that would be a board if one of its places were empty.
    pub fn needs_a_hole(self) -> bool {
        let cards = self.cards();
        self.is_a_grid() && cards % 2 == 1 && (3..MAX_CARDS.into()).contains(&cards)
    }

    /// Whether both sizes are of one board. A grid may have one hole, beside a count that says so.
    pub fn agrees_with(self, other: Self) -> bool {
        let may_have_a_hole = self.is_a_grid() && !other.is_a_grid();
        self.cards() == other.cards() || (may_have_a_hole && self.cards() == other.cards() + 1)
    }

    pub fn board(self) -> Result<Board, String> {
        match self {
            Self::Pairs(pairs) => Board::with_pairs(pairs).map_err(|error| error.to_string()),
            Self::Cards(cards) => board_of_cards(cards),
            Self::Grid { rows, cols } => board_of_a_grid(rows, cols),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pairs(pairs) => f.write_str(&counted(pairs, "pair")),
            Self::Cards(cards) => f.write_str(&counted(cards, "card")),
            Self::Grid { rows, cols } => write!(f, "{rows} x {cols}"),
        }
    }
}

pub fn board_of_a_grid(rows: u32, cols: u32) -> Result<Board, String> {
    Board::new(rows, cols).map_err(|error| match error {
        // The library's message for an odd grid gives advice for programs, so the command has its
        // own.
        Error::OddCards { .. } => odd_grid(rows, cols),
        _ => error.to_string(),
    })
}

fn odd_grid(rows: u32, cols: u32) -> String {
    let cards = u64::from(rows) * u64::from(cols);
    let found = counted(cards, "card");
    let cause = format!("{rows} x {cols} is {found}, but a board has an even number of cards");
    if !(Size::Grid { rows, cols }).needs_a_hole() {
        return cause;
    }
    format!(
        "{cause}; for a grid with a hole, use 'pairodds memory --pairs {}', \
         or give a sheet a column called pairs",
        cards / 2
    )
}

fn board_of_cards(cards: u32) -> Result<Board, String> {
    Board::new(1, cards).map_err(|_| {
        let found = counted(cards, "card");
        format!("found {found}, but a board has an even number of cards, from 2 to {MAX_CARDS}")
    })
}
