//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::{self, Write};

use pairodds::chiitoitsu::{HAND_TILES, MAX_PAIRS, Shape};

use crate::args::{Game, Solve};
use crate::failure::Result;
use crate::files::boards::{self, Boards, Level};
use crate::files::entries::Origin;
use crate::files::hands::{self, Hands};
use crate::files::{self, strict};
use crate::output::{Output, Writer};
use crate::text::situation::Situation;
use crate::text::tiles::Tiles;

const FOURTEEN_TILES: &str =
    "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";

pub fn run(asked: &Solve, out: &Output) -> Result<()> {
    match asked.input.game {
        Game::Chiitoitsu => solve_hands(asked, out),
        Game::Memory => solve_boards(asked, out),
    }
}

fn solve_boards(Solve { input, strict }: &Solve, out: &Output) -> Result<()> {
    let answer = |_: Origin, level: Result<Level>| {
        Ok(writeln!(
            out.borrow_mut(),
            "{}",
            level?.board.expected_moves()
        )?)
    };
    if *strict {
        let boards = Boards::new(boards::Rules::Strict);
        strict::read(&input.file, boards, strict::check_boards, out, answer)
    } else {
        let boards = Boards::new(boards::Rules::Contest);
        files::read(input.request(&[]), boards, out, answer)
    }
}

fn solve_hands(Solve { input, strict }: &Solve, out: &Output) -> Result<()> {
    let hands = Hands::new(hands::Rules::Contest);
    let answer = answer_as_cases(out);
    if *strict {
        strict::read(&input.file, hands, strict::check_hands, out, answer)
    } else {
        files::read(input.request(&[]), hands, out, answer)
    }
}

fn answer_as_cases(out: &Output) -> impl FnMut(Origin, Result<Situation>) -> Result<()> {
    let mut cases = Cases::new();
    #[inline(always)]
    move |origin, situation| match situation?.tiles {
        Tiles::Thirteen(hand) => Ok(cases.write(hand.shape(), &mut out.borrow_mut())?),
        Tiles::Fourteen(_) => Err(origin.span.failure(FOURTEEN_TILES)),
    }
}

/// Writes lines such as `Case #1: 927105416`. Formatting the two numbers would be much of a line's
/// time, so both halves are spelled ahead.
struct Cases {
    /// `Case #1`, for the next line.
    label: Vec<u8>,
    /// The rest of the line, by a shape's pairs and then its singles.
    answers: [[String; HAND_TILES as usize + 1]; MAX_PAIRS as usize + 1],
}

impl Cases {
    fn new() -> Self {
        let mut cases = Self {
            label: b"Case #1".to_vec(),
            answers: Default::default(),
        };
        for shape in Shape::all() {
            let answer = format!(": {}\n", shape.modular_draws());
            cases.answers[shape.pairs() as usize][shape.singles() as usize] = answer;
        }
        cases
    }

    #[inline(always)]
    fn write(&mut self, shape: Shape, out: &mut Writer) -> io::Result<()> {
        let answer = &self.answers[shape.pairs() as usize][shape.singles() as usize];
        out.write_all(&self.label)?;
        out.write_all(answer.as_bytes())?;
        self.count_up();
        Ok(())
    }

    /// Adds 1 to the number in the label, digit by digit.
    #[inline(always)]
    fn count_up(&mut self) {
        let mut place = self.label.len() - 1;
        while self.label[place] == b'9' {
            self.label[place] = b'0';
            place -= 1;
        }
        if self.label[place] == b'#' {
            self.label.insert(place + 1, b'1');
        } else {
            self.label[place] += 1;
        }
    }
}
