//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::{self, Write};
use std::path::Path;

use crate::args::Game;
use crate::failure::Result;
use crate::input::{self, Boards, Hands, Purpose};
use crate::turn::Tiles;

pub fn run(game: Game, file: &Path, strict: bool, out: &mut impl Write) -> Result<()> {
    let purpose = if strict {
        Purpose::StrictSolve
    } else {
        Purpose::Solve
    };
    let mut case = 0;
    match game {
        Game::Chiitoitsu => input::read::<Hands, _>(file, purpose, out, |line, turn, out| {
            let Tiles::Thirteen(hand) = turn?.tiles else {
                let cause = "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";
                return Err(line.place(0).fault(cause));
            };
            case += 1;
            Ok(write_case(case, hand.shape().modular_draws(), out)?)
        }),
        Game::Memory => input::read::<Boards, _>(file, purpose, out, |_, board, out| {
            Ok(writeln!(out, "{}", board?.expected_moves())?)
        }),
    }
}

fn write_case(case: u64, answer: u32, out: &mut impl Write) -> io::Result<()> {
    let mut number = itoa::Buffer::new();
    out.write_all(b"Case #")?;
    out.write_all(number.format(case).as_bytes())?;
    out.write_all(b": ")?;
    out.write_all(number.format(answer).as_bytes())?;
    out.write_all(b"\n")
}
