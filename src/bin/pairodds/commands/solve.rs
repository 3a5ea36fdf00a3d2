//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::Write;

use pairodds::chiitoitsu::Shape;
use pairodds::memory::Board;

use crate::Output;
use crate::args::{Game, Input};
use crate::failure::Result;
use crate::files::{self, Boards, Hands, LoneSides, Span, strict};
use crate::text::turn::{Tiles, Turn};

pub fn run(input: &Input, is_strict: bool, out: &Output) -> Result<()> {
    let moves = |_: Span, board: Result<Board>| {
        Ok(writeln!(out.borrow_mut(), "{}", board?.expected_moves())?)
    };
    let (file, hands) = (&input.file, Hands::for_the_contest());
    let boards = Boards::new(match is_strict {
        true => LoneSides::Pair,
        false => LoneSides::PairAndSaySo,
    });
    match (input.game, is_strict) {
        (Game::Chiitoitsu, false) => files::read(input, hands, out, cases(out)),
        (Game::Chiitoitsu, true) => strict::read(file, hands, strict::hands, out, cases(out)),
        (Game::Memory, false) => files::read(input, boards, out, moves),
        (Game::Memory, true) => strict::read(file, boards, strict::boards, out, moves),
    }
}

/// Writes lines such as `Case #1: 927105416`, each in two pieces that are spelled ahead.
fn cases(out: &Output) -> impl FnMut(Span, Result<Turn>) -> Result<()> {
    let index = |shape: Shape| (shape.pairs() * 16 + shape.singles()) as usize;
    let (mut start, mut ends) = (b"Case #1".to_vec(), vec![String::new(); 7 * 16]);
    for shape in Shape::all() {
        ends[index(shape)] = format!(": {}\n", shape.modular_draws());
    }
    #[inline(always)]
    move |line, turn| {
        let Tiles::Thirteen(hand) = turn?.tiles else {
            let cause = "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";
            return Err(line.failure(cause));
        };
        let mut out = out.borrow_mut();
        out.write_all(&start)?;
        out.write_all(ends[index(hand.shape())].as_bytes())?;

        // The case's number counts up in place.
        let mut place = start.len() - 1;
        while start[place] == b'9' {
            start[place] = b'0';
            place -= 1;
        }
        match start[place] {
            b'#' => start.insert(place + 1, b'1'),
            _ => start[place] += 1,
        }
        Ok(())
    }
}
