//! A Memory toy for the Cortex-M0, in integers only. It plays a scripted game on the board named
//! on QEMU's command line: `-append 3x4`, `4x4` or `6x6`.
//!
//! The moves left are looked up while a static is built, so the image holds only the entries that
//! the toy needs. Of the library's own tables it has just the small one of stars.

#![no_std]
#![no_main]

use pairodds::memory::{Board, Position};
use pairodds::{Decimal, board};
use semihosting::{experimental::env, print, println, process};

const MAX_PAIRS: usize = 18;

const fn index(pairs_left: usize, known_singles: usize) -> usize {
    pairs_left * (pairs_left + 1) / 2 + known_singles
}

/// The moves that a player who forgets nothing still expects.
static MOVES_LEFT: [Decimal<1>; index(MAX_PAIRS + 1, 0)] = {
    let mut table = [board!(1, 2).expected_moves().round(); index(MAX_PAIRS + 1, 0)];
    let mut left = 0;
    while left <= MAX_PAIRS {
        let mut known = 0;
        while known <= left {
            let Ok(position) = Position::new(left as u32, known as u32) else {
                panic!("positions are for boards of up to 32 pairs");
            };
            table[index(left, known)] = position.expected_moves().round();
            known += 1;
        }
        left += 1;
    }
    table
};

/// Stands in for a shuffle and a player's buttons.
struct Script {
    name: &'static str,
    board: Board,
    /// A letter for each pair.
    cards: &'static [u8],
    moves: &'static [(u8, u8)],
}

#[rustfmt::skip]
static SCRIPTS: [Script; 3] = [
    Script {
        name: "3x4",
        board: board!(3, 4),
        cards: b"BFACFADEEBDC",
        moves: &[
            (0, 1), (2, 3), (4, 1), (5, 2), (6, 7), (8, 7), (9, 0), (10, 6), (11, 3),
        ],
    },
    Script {
        name: "4x4",
        board: board!(4, 4),
        cards: b"CDEFBBGHAHCGEFDA",
        moves: &[
            (0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (9, 8), (9, 7), (10, 0), (11, 6), (12, 2),
            (13, 3), (14, 1), (15, 8),
        ],
    },
    Script {
        name: "6x6",
        board: board!(6, 6),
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

    /// The moves still expected and, beside those, the pairs whose cards are both known. Such a pair
    /// is no part of a position: it costs exactly one move.
    fn moves_left(&self) -> (Decimal<1>, usize) {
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
        let position = index(unseen + known_singles, known_singles);
        (MOVES_LEFT[position], known_pairs)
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
    let Script {
        name,
        board,
        cards,
        moves,
    } = SCRIPTS[choice];
    let mut game = Game {
        cards,
        seen: [false; 2 * MAX_PAIRS],
        matched: [false; MAX_PAIRS],
    };

    println!("Board {name}, par {}", game.moves_left().0);
    for (number, &(first, second)) in (1_u32..).zip(moves) {
        let (first, second) = (usize::from(first), usize::from(second));
        game.turn(first, second);
        let (a, b) = (char::from(cards[first]), char::from(cards[second]));
        let (to_go, to_collect) = game.moves_left();
        print!("{number:2}: {a} {b}, {to_go} to go");
        if to_collect > 0 {
            print!(" and {to_collect} to collect");
        }
        println!();
    }
    let taken = moves.len() as u32;
    if let (Ok(stars), Ok(limits)) = (board.stars_earned(taken), board.star_limits()) {
        println!("{taken} moves: {stars} of 3 stars, at {limits:?}");
    }
    process::exit(0)
}
