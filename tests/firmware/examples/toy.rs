//! A Memory toy for the Cortex-M0, in integers only. It plays a scripted game on the board named
//! on QEMU's command line: `-append 3x4`, `4x4` or `6x6`.
//!
//! The library is called only while the statics are built, so the image holds the few entries that
//! the toy needs and none of the library's tables.

#![no_std]
#![no_main]

use core::fmt;

use pairodds::board;
use pairodds::memory::{Board, Position};
use semihosting::{experimental::env, println, process};

const MAX_PAIRS: usize = 18;

/// Thousandths of a move still expected, by pairs left and then by known singles.
static MOVES_LEFT: [[u16; MAX_PAIRS + 1]; MAX_PAIRS + 1] = {
    let mut table = [[0; MAX_PAIRS + 1]; MAX_PAIRS + 1];
    let mut left = 0;
    while left <= MAX_PAIRS {
        let mut known = 0;
        while let Ok(position) = Position::new(left as u32, known as u32) {
            table[left][known] = position.expected_moves().thousandths() as u16;
            known += 1;
        }
        left += 1;
    }
    table
};

/// For each board and number of misses, the percentage of perfect games that are no better.
static PERCENTILES: [[u8; MAX_PAIRS]; 3] = [
    percentiles(board!(3, 4)),
    percentiles(board!(4, 4)),
    percentiles(board!(6, 6)),
];

const fn percentiles(board: Board) -> [u8; MAX_PAIRS] {
    let mut table = [0; MAX_PAIRS];
    let mut misses = 0;
    while misses < MAX_PAIRS {
        let Ok(better) = board.chance_within(board.pairs() + misses as u32 - 1) else {
            panic!("this board has no chances");
        };
        table[misses] = (100 - (better.billionths() + 5_000_000) / 10_000_000) as u8;
        misses += 1;
    }
    table
}

/// Stands in for a shuffle and a player's buttons.
struct Script {
    name: &'static str,
    /// A letter for each pair.
    cards: &'static [u8],
    moves: &'static [(u8, u8)],
}

#[rustfmt::skip]
static SCRIPTS: [Script; 3] = [
    Script {
        name: "3x4",
        cards: b"BFACFADEEBDC",
        moves: &[
            (0, 1), (2, 3), (4, 1), (5, 2), (6, 7), (8, 7), (9, 0), (10, 6), (11, 3),
        ],
    },
    Script {
        name: "4x4",
        cards: b"CDEFBBGHAHCGEFDA",
        moves: &[
            (0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (9, 8), (9, 7), (10, 0), (11, 6), (12, 2),
            (13, 3), (14, 1), (15, 8),
        ],
    },
    Script {
        name: "6x6",
        cards: b"OLFEJLNQBIDGKKDEMNJOHGHRPRABCACMFIQP",
        moves: &[
            (0, 1), (2, 3), (4, 5), (5, 1), (6, 7), (8, 9), (10, 11), (12, 13), (14, 10),
            (15, 3), (16, 17), (17, 6), (18, 4), (19, 0), (20, 21), (21, 11), (22, 20),
            (23, 24), (25, 23), (26, 27), (27, 8), (28, 29), (29, 26), (30, 28), (31, 16),
            (32, 2), (33, 9), (34, 7), (35, 24),
        ],
    },
];

struct Game {
    cards: &'static [u8],
    seen: [bool; 2 * MAX_PAIRS],
    matched: [bool; MAX_PAIRS],
}

impl Game {
    fn pair(&self, card: usize) -> usize {
        usize::from(self.cards[card] - b'A')
    }

    fn turn(&mut self, first: usize, second: usize) {
        (self.seen[first], self.seen[second]) = (true, true);
        self.matched[self.pair(first)] |= self.cards[first] == self.cards[second];
    }

    fn moves_left(&self) -> Moves {
        let mut cards_seen = [0_u8; MAX_PAIRS];
        for card in (0..self.cards.len()).filter(|&card| self.seen[card]) {
            cards_seen[self.pair(card)] += 1;
        }
        let face_down = (0..self.cards.len() / 2).filter(|&pair| !self.matched[pair]);
        let with = |seen| {
            face_down
                .clone()
                .filter(|&pair| cards_seen[pair] == seen)
                .count()
        };
        let (unseen, known_singles, known_pairs) = (with(0), with(1), with(2));
        // A pair whose cards are both known is no part of a position. It costs exactly one move.
        Moves(usize::from(MOVES_LEFT[unseen + known_singles][known_singles]) + 1000 * known_pairs)
    }
}

/// Thousandths of a move.
struct Moves(usize);

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

fn chosen_board() -> Option<usize> {
    let command_line = env::args::<1024>().ok()?;
    let name = (&command_line).last()?.ok()?;
    SCRIPTS.iter().position(|script| script.name == name)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let Some(choice) = chosen_board() else {
        println!("Choose a board: -append 3x4, 4x4 or 6x6");
        process::exit(2);
    };
    let Script { name, cards, moves } = SCRIPTS[choice];
    let mut game = Game {
        cards,
        seen: [false; 2 * MAX_PAIRS],
        matched: [false; MAX_PAIRS],
    };

    println!("Board {name}, par {}", game.moves_left());
    for (number, &(first, second)) in (1_u32..).zip(moves) {
        let (first, second) = (usize::from(first), usize::from(second));
        game.turn(first, second);
        let (a, b) = (char::from(cards[first]), char::from(cards[second]));
        println!("{number:2}: {a} {b}, {} to go", game.moves_left());
    }
    let misses = moves.len() - cards.len() / 2;
    let percentile = PERCENTILES[choice].get(misses).unwrap_or(&0);
    println!(
        "{} moves: percentile {percentile} among perfect players",
        moves.len()
    );
    process::exit(0)
}
