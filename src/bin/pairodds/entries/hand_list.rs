//! A list of hands, which may have their count above them.

use super::held::Held;
use super::situation::Situation;
use super::{numbers, pasted};
use crate::failure::Result;
use crate::phrases::{counted, shortened};
use crate::rows::span::{Place, Span};
use crate::rows::text;
use crate::sheets::games::List;

const SEAT: &str = "these two cells come to 14 tiles, but one may be a seat: \
                    name the columns in a header, as hand and draw";

pub struct HandList {
    rules: Rules,
    count: Option<Count>,
    /// How many lines were hands, or were meant to be.
    hands_read: u64,
}

#[derive(PartialEq)]
pub enum Rules {
    /// The rules of `solve`: the count may be 0, and a hand past the count is an error at once.
    Contest,
    /// The rules of `batch`: the count is checked only at the end.
    Batch,
}

#[derive(Clone, Copy)]
struct Count {
    hands: u64,
    place: Place,
}

impl HandList {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            count: None,
            hands_read: 0,
        }
    }
}

impl List for HandList {
    type Entry = Situation;

    #[inline(always)]
    fn read_plain_line(&mut self, line: Span) -> Option<Situation> {
        if self
            .count
            .is_some_and(|count| self.hands_read >= count.hands)
        {
            return None;
        }
        let held = Held::plain(line.bytes())?;
        self.hands_read += 1;
        Some(Situation::from(held))
    }

    fn read_line(&mut self, line: Span) -> Result<Option<Situation>> {
        if line.is_blank_or_a_fence() {
            return Ok(None);
        }
        if self.hands_read == 0 && self.count.is_none() && is_a_count(&line.lossy()) {
            self.count = Some(count_in(line)?);
            return Ok(None);
        }
        self.hands_read += 1;
        let held = line.parse(Held::parse)?;
        if matches!(held, Held::Fourteen(_)) && has_two_cells(line) {
            return Err(line.failure(SEAT));
        }
        match self.count {
            Some(count) if self.rules == Rules::Contest && self.hands_read > count.hands => {
                Err(line.failure(format!(
                    "this is hand {}, but the count on line {} is {}",
                    self.hands_read, count.place.line, count.hands
                )))
            }
            _ => Ok(Some(Situation::from(held))),
        }
    }

    fn finish(self, is_empty: bool) -> Result<()> {
        match self.count {
            Some(count) if count.hands != self.hands_read => Err(count.place.failure(format!(
                "the count is {}, but the input ends after {}",
                count.hands,
                counted(self.hands_read, "hand")
            ))),
            Some(_) if self.rules == Rules::Contest => Ok(()),
            _ if is_empty => Err(super::empty_input("hand")),
            _ => Ok(()),
        }
    }
}

/// Whether the line is a number that stands alone.
pub fn is_a_count(line: &str) -> bool {
    numbers::is_digits(text::unquoted(line).trim_start())
}

fn count_in(line: Span) -> Result<Count> {
    let padded = text::unquoted(line.text()?);
    let digits = padded.trim_start();
    let place = line.place(padded.len() - digits.len());
    let Ok(hands) = digits.parse::<u32>() else {
        return Err(place.failure(format!(
            "{} is too large for a count (at most {}), and has no suit to make it a hand",
            shortened(digits),
            u32::MAX
        )));
    };
    let hands = hands.into();
    Ok(Count { hands, place })
}

/// Whether the line fills just two cells. A pasted list is one cell, whatever commas it has.
fn has_two_cells(line: Span) -> bool {
    let text = line.lossy();
    if let Some(end) = pasted::end_of_a_list_before_a_draw(&text) {
        return text[end..]
            .trim_start_matches(' ')
            .starts_with([',', ';', '\t']);
    }
    let cells = text::cells_of_a_line(line.bytes());
    cells
        .filter(|cell| !text::has_only_gaps_and_quotes(cell))
        .count()
        == 2
}
