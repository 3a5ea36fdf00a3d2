//! Hands: in a list after an optional count, or in a sheet beside a draw and how the round stands.

use super::columns::{Role, UsualNames, Wanted, nameless, usual};
use super::entries::EntryReader;
use super::header::Header;
use super::row::Row;
use super::span::{Place, Span};
use crate::failure::{NoteOnce, Result, note};
use crate::text::phrases::{counted, shortened};
use crate::text::situation::{Clock, Misfit, OTHER_SEATS, Situation};
use crate::text::tiles::Tiles;
use crate::text::{cell, numbers};

static NAMES_FOR_SOLVE: UsualNames = UsualNames {
    choices: &[
        &[usual(Role::Hand, "hand")],
        &[usual(Role::Hand, "hands")],
        &[usual(Role::Hand, "tiles")],
        &[usual(Role::Hand, "手牌")],
    ],
    optional: &[],
};
static NAMES_FOR_BATCH: UsualNames = UsualNames {
    optional: &[
        usual(Role::Draw, "draw"),
        usual(Role::Unseen, "unseen"),
        nameless(Role::Wall),
        nameless(Role::Turn),
    ],
    ..NAMES_FOR_SOLVE
};

const SEAT: &str = "these two cells come to 14 tiles, but one may be a seat: \
                    name the columns in a header, as hand and draw";

pub struct Hands {
    rules: Rules,
    count: Option<Count>,
    /// The lines that are, or were meant to be, a hand.
    hands_read: u64,
    dealers_turn: NoteOnce,
    unreal_wall: NoteOnce,
}

#[derive(PartialEq)]
pub enum Rules {
    /// A sheet gives nothing but the hand. A list's count may be 0, and a hand past it is an error.
    Contest,
    /// A sheet may also say how the round stands. A list's count is checked only at the end.
    Batch,
}

/// The number that a list may have above its hands.
#[derive(Clone, Copy)]
struct Count {
    hands: u64,
    place: Place,
}

impl Hands {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            count: None,
            hands_read: 0,
            dealers_turn: NoteOnce::default(),
            unreal_wall: NoteOnce::default(),
        }
    }

    fn refuse_a_hand_past_the_count(&self, line: Span) -> Result<()> {
        match self.count {
            Some(count) if self.rules == Rules::Contest && self.hands_read > count.hands => {
                Err(line.failure(format!(
                    "this is hand {}, but the count on line {} is {}",
                    self.hands_read, count.place.line, count.hands
                )))
            }
            _ => Ok(()),
        }
    }
}

impl EntryReader for Hands {
    type Entry = Situation;
    const NOUN: &str = "hand";

    fn usual_names(&self) -> &'static UsualNames {
        match self.rules {
            Rules::Contest => &NAMES_FOR_SOLVE,
            Rules::Batch => &NAMES_FOR_BATCH,
        }
    }

    fn is_data(span: Span) -> bool {
        lone_digits(span).is_some() || span.parse(Tiles::parse).is_ok()
    }

    #[inline(always)]
    fn read_plain_line(&mut self, line: Span) -> Option<Situation> {
        if self
            .count
            .is_some_and(|count| self.hands_read >= count.hands)
        {
            return None;
        }
        let tiles = Tiles::plain(line.bytes())?;
        self.hands_read += 1;
        Some(Situation::from(tiles))
    }

    fn read_line(&mut self, line: Span) -> Result<Option<Situation>> {
        let tiles = tiles_in(line);
        if tiles.is_err() && line.is_blank() {
            return Ok(None);
        }
        if self.hands_read == 0 && self.count.is_none() {
            if let Some(digits) = lone_digits(line) {
                self.count = Some(count_in(digits)?);
                return Ok(None);
            }
        }
        self.hands_read += 1;
        let tiles = tiles?;
        if matches!(tiles, Tiles::Fourteen(_)) && has_two_cells(line) {
            return Err(line.failure(SEAT));
        }
        self.refuse_a_hand_past_the_count(line)?;
        Ok(Some(Situation::from(tiles)))
    }

    fn finish_list(self, is_empty: bool) -> Result<()> {
        match self.count {
            Some(count) if count.hands != self.hands_read => Err(count.place.failure(format!(
                "the count is {}, but the input ends after {}",
                count.hands,
                counted(self.hands_read, "hand")
            ))),
            Some(_) if self.rules == Rules::Contest => Ok(()),
            _ if is_empty => Err(Self::empty_input()),
            _ => Ok(()),
        }
    }

    fn start_sheet(&mut self, header: &Header, _: Wanted) {
        let clocks = [Role::Wall, Role::Turn];
        if self.rules == Rules::Contest || clocks.iter().any(|&role| header.reads(role)) {
            return;
        }
        let is_there = |role: &Role| header.index_of(&role.to_string()).is_some();
        if let Some(role) = clocks.into_iter().find(is_there) {
            note(format!(
                "the column \"{role}\" is not read as the {role}, so the figures do not count the \
                 draws that are left; for that, give --column {role}={role}"
            ));
        }
    }

    fn read_row(header: &Header, row: &Row) -> Result<Situation> {
        let mut tiles = tiles_in(header.needed_cell(row, &header.read_columns[0])?)?;
        if let Some(cell) = header.optional_cell(row, Role::Draw) {
            tiles = cell.parse(|draw| tiles.after_drawing(draw))?;
        }
        let number = |role| {
            let cell = header.optional_cell(row, role);
            cell.map(|cell| cell.parse(numbers::one_in_a_cell))
                .transpose()
        };
        let (clock, role_of_the_clock) = match number(Role::Wall)? {
            Some(wall) => (Some(Clock::Wall(wall)), Role::Wall),
            None => (number(Role::Turn)?.map(Clock::Turn), Role::Turn),
        };
        Situation::new(tiles, clock, number(Role::Unseen)?).map_err(|misfit| {
            let (role, cause) = match misfit {
                Misfit::Clock(cause) => (role_of_the_clock, cause),
                Misfit::Unseen(cause) => (Role::Unseen, cause),
            };
            header
                .optional_cell(row, role)
                .unwrap_or(row.whole())
                .failure(cause)
        })
    }

    fn note_doubts(&mut self, situation: &Situation, header: &Header, row: &Row) {
        if let Some(doubt) = situation.doubt() {
            self.unreal_wall.say(format_args!(
                "line {} is answered as given, but {doubt}",
                row.line
            ));
        }
        if situation.draws_left().is_some() && header.reads(Role::Turn) {
            self.dealers_turn.say(format_args!(
                "each turn is read as the dealer's, with no calls. {OTHER_SEATS}: give --column wall=NAME"
            ));
        }
    }

    fn is_no_total(_: &Header, row: &Row) -> bool {
        row.filled_cells().any(|cell| tiles_in(cell).is_ok())
    }

    /// A hand is a hand under any name, but what stands beside it may mean something else.
    fn can_misread_rows(header: &Header) -> bool {
        header.read_columns.len() > 1
    }
}

fn tiles_in(span: Span) -> Result<Tiles> {
    match Tiles::plain(cell::inside_quotes(span.bytes())) {
        Some(tiles) => Ok(tiles),
        None => span.parse(Tiles::parse),
    }
}

fn has_two_cells(line: Span) -> bool {
    let cells = cell::cells_of_a_line(line.bytes());
    cells.filter(|cell| !cell::is_blank(cell)).count() == 2
}

/// The digits of a number that stands alone.
fn lone_digits(span: Span) -> Option<Span> {
    let text = cell::unquoted(span.text().ok()?);
    let digits = text.trim_start();
    numbers::is_digits(digits).then(|| span.part(text.len() - digits.len()..text.len()))
}

fn count_in(digits: Span) -> Result<Count> {
    let text = digits.lossy();
    let Ok(hands) = text.parse::<u32>() else {
        return Err(digits.failure(format!(
            "{} is too large for a count (at most {}), and has no suit to make it a hand",
            shortened(&text),
            u32::MAX
        )));
    };
    Ok(Count {
        hands: hands.into(),
        place: digits.place(0),
    })
}
