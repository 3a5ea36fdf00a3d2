//! `pairodds solve`: the contest's answer for each hand or board.

use std::io::{self, Write};

use pairodds::chiitoitsu::{HAND_TILES, MAX_PAIRS, Shape};
use pairodds::memory;

use crate::args::{Game, Solve};
use crate::entries::board_list::{BoardList, LoneNumbers};
use crate::entries::board_sheet::{BoardSheet, Level};
use crate::entries::hand_list::{HandList, Rules};
use crate::entries::hand_sheet::HandSheet;
use crate::entries::held::Held;
use crate::entries::situation::Situation;
use crate::entries::strict;
use crate::failure::Result;
use crate::output::{Output, Writer};
use crate::sheets::{
    self,
    games::{Origin, Reading},
};

const FOURTEEN_TILES: &str =
    "found 14 tiles, but the contest's hand has 13: discard one, or use 'pairodds batch'";

pub fn run(asked: &Solve, out: &Output) -> Result<()> {
    match asked.input.game {
        Game::Chiitoitsu => solve_hands(asked, out),
        Game::Memory => solve_boards(asked, out),
    }
}

fn solve_boards(asked: &Solve, out: &Output) -> Result<()> {
    // Formatting is much of a line's time, so each board's answer is formatted once.
    let mut answers = vec![None; memory::MAX_PAIRS as usize + 1];
    let answer = |_: Origin, reading: Reading<Level>| {
        let Some(Level { board, .. }) = entry_in(reading)? else {
            return Ok(());
        };
        let answer = answers[board.pairs() as usize]
            .get_or_insert_with(|| format!("{}\n", board.expected_moves()));
        Ok(out.borrow_mut().write_all(answer.as_bytes())?)
    };
    if asked.strict {
        let boards = BoardList::new(LoneNumbers::Joined);
        strict::read(&asked.input.file, boards, strict::check_boards, out, answer)
    } else {
        let boards = BoardList::new(LoneNumbers::JoinedWithANote);
        sheets::read(asked.request(), &BoardSheet::OnlySizes, boards, out, answer)
    }
}

fn solve_hands(asked: &Solve, out: &Output) -> Result<()> {
    let hands = HandList::new(Rules::Contest);
    let answer = answer_as_cases(out);
    if asked.strict {
        strict::read(&asked.input.file, hands, strict::check_hands, out, answer)
    } else {
        sheets::read(asked.request(), &HandSheet::OnlyHands, hands, out, answer)
    }
}

fn answer_as_cases(out: &Output) -> impl FnMut(Origin, Reading<Situation>) -> Result<()> {
    let mut cases = Cases::new();
    #[inline(always)]
    move |origin, reading| match entry_in(reading)?.map(|situation| situation.held) {
        Some(Held::Thirteen(hand)) => Ok(cases.write(hand.shape(), &mut out.borrow_mut())?),
        Some(Held::Fourteen(_)) => Err(origin.span().failure(FOURTEEN_TILES)),
        None => Ok(()),
    }
}

/// The entry to answer, if the row has one. A row with no entry is an error, since it may be an
/// unfinished level. The answers have no line numbers, so passing over it would put each later one
/// beside the wrong level.
#[inline(always)]
fn entry_in<Entry>(reading: Reading<Entry>) -> Result<Option<Entry>> {
    match reading {
        Reading::Entry(entry) => Ok(Some(entry)),
        Reading::Bad(failure) | Reading::NoEntry(failure) => Err(failure),
        Reading::Flawed(_, mut bad_cells) => Err(bad_cells.swap_remove(0)),
        Reading::EmptyRow
        | Reading::Total
        | Reading::Header
        | Reading::Title
        | Reading::SecondHeader
        | Reading::SecondTable => Ok(None),
    }
}

/// Writes lines such as `Case #1: 927105416`. Formatting the two numbers would be much of a line's
/// time, so both halves are spelled ahead.
struct Cases {
    /// The start of the next line, as `Case #1`.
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
