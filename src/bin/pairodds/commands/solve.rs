//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::{self, Write};

use pairodds::chiitoitsu::{HAND_TILES, MAX_PAIRS, Shape};
use pairodds::memory::Board;

use crate::Output;
use crate::args::{Game, Input};
use crate::failure::Result;
use crate::files::{self, Boards, Hands, LoneSides, Span, strict};
use crate::text::turn::{Tiles, Turn};

pub fn run(input: &Input, is_strict: bool, out: &Output) -> Result<()> {
    let mut cases = Cases::new();
    let case = |line: Span, turn: Result<Turn>| {
        let Tiles::Thirteen(hand) = turn?.tiles else {
            let cause = "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";
            return Err(line.failure(cause));
        };
        Ok(cases.write(hand.shape(), &mut *out.borrow_mut())?)
    };
    let moves = |_: Span, board: Result<Board>| {
        Ok(writeln!(out.borrow_mut(), "{}", board?.expected_moves())?)
    };
    let (file, hands) = (&input.file, Hands::for_the_contest());
    match (input.game, is_strict) {
        (Game::Chiitoitsu, false) => files::read(input, hands, out, case),
        (Game::Chiitoitsu, true) => strict::read(file, hands, strict::hands, out, case),
        (Game::Memory, false) => {
            files::read(input, Boards::new(LoneSides::PairAndSaySo), out, moves)
        }
        (Game::Memory, true) => strict::read(
            file,
            Boards::new(LoneSides::Pair),
            strict::boards,
            out,
            moves,
        ),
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
