//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::{self, Write};
use std::path::Path;

use pairodds::chiitoitsu::{HAND_TILES, MAX_PAIRS, Shape};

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
    let mut cases = Cases::new();
    match game {
        Game::Chiitoitsu => input::read::<Hands, _>(
            file,
            purpose,
            out,
            #[inline(always)]
            |line, turn, out| {
                let Tiles::Thirteen(hand) = turn?.tiles else {
                    let cause = "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";
                    return Err(line.place(0).fault(cause));
                };
                Ok(cases.write(hand.shape(), out)?)
            },
        ),
        Game::Memory => input::read::<Boards, _>(file, purpose, out, |_, board, out| {
            Ok(writeln!(out, "{}", board?.expected_moves())?)
        }),
    }
}

/// The lines `Case #1: 927105416`, each in two pieces that are spelled ahead.
struct Cases {
    /// The next line's start, whose number counts up in place.
    start: Vec<u8>,
    /// Each shape's end of the line, by pairs and then singles.
    ends: [[String; HAND_TILES as usize + 1]; MAX_PAIRS as usize + 1],
}

impl Cases {
    fn new() -> Self {
        let mut cases = Self {
            start: b"Case #1".into(),
            ends: Default::default(),
        };
        for shape in Shape::all() {
            cases.ends[shape.pairs() as usize][shape.singles() as usize] =
                format!(": {}\n", shape.modular_draws());
        }
        cases
    }

    #[inline(always)]
    fn write(&mut self, shape: Shape, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&self.start)?;
        out.write_all(self.ends[shape.pairs() as usize][shape.singles() as usize].as_bytes())?;

        let mut place = self.start.len() - 1;
        while self.start[place] == b'9' {
            self.start[place] = b'0';
            place -= 1;
        }
        match self.start[place] {
            b'#' => self.start.insert(place + 1, b'1'),
            _ => self.start[place] += 1,
        }
        Ok(())
    }
}
