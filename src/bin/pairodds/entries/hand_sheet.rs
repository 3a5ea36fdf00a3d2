//! A sheet of hands: each beside a draw, and how the round stands.

use pairodds::chiitoitsu::Tiles;

use super::hand_list::is_a_count;
use super::held::{Held, any_tiles};
use super::numbers;
use super::seat::Seat;
use super::situation::{Clock, OtherTiles, Part, Situation};
use crate::failure::{Failure, Result};
use crate::sheets::columns::{Role, UsualNames, usual};
use crate::sheets::games::{Game, Sheet};
use crate::sheets::header::Header;
use crate::sheets::record::Record;
use crate::sheets::words::has_a_digit;

const TURN_WITH_NO_SEAT: &str = "a turn does not tell the draws that are left without a seat: \
    add a column called seat, or give --seat WIND; --column turn= leaves the turn unread";
const ROW_WITH_NO_SEAT: &str =
    "this turn has no seat: give the row a seat or a wall, or give --seat WIND";
const SEEN_WITH_NO_WALL: &str = "the seen tiles need a column called wall, or turn and seat; \
    --column seen= leaves them unread";

static HANDS: UsualNames = UsualNames {
    choices: &[
        &[usual(Role::Hand, "hand")],
        &[usual(Role::Hand, "hands")],
        &[usual(Role::Hand, "tiles")],
        &[usual(Role::Hand, "手牌")],
    ],
    reads_every_choice: false,
    optional: &[],
    nameless: &[],
};
static HANDS_AND_ROUNDS: UsualNames = UsualNames {
    optional: &[
        usual(Role::Draw, "draw"),
        usual(Role::Unseen, "unseen"),
        usual(Role::Seen, "seen"),
        usual(Role::Wall, "wall"),
        usual(Role::Turn, "turn"),
        usual(Role::Seat, "seat"),
    ],
    ..HANDS
};

#[derive(Clone, Copy)]
pub enum HandSheet {
    OnlyHands,
    /// The columns that tell how the round stands are read too. The seat is the one that `--seat`
    /// gives, if any.
    WithRounds(Option<Seat>),
}

impl Game for HandSheet {
    fn noun(&self) -> &'static str {
        "hand"
    }

    fn usual_names(&self) -> &'static UsualNames {
        match self {
            Self::OnlyHands => &HANDS,
            Self::WithRounds(_) => &HANDS_AND_ROUNDS,
        }
    }

    fn is_only_numbers(&self) -> bool {
        false
    }

    fn is_data(&self, role: Option<Role>, text: &str) -> bool {
        self.is_a_hand_or_a_grid(role, text) || is_a_count(text)
    }

    fn is_a_hand_or_a_grid(&self, _: Option<Role>, text: &str) -> bool {
        Held::parse(text).is_ok()
    }

    /// Text with a digit is a mistyped hand, and no name.
    fn may_be_a_name(&self, text: &str) -> bool {
        !has_a_digit(text)
    }
}

impl Sheet for HandSheet {
    type Entry = Situation;

    fn choose_columns(&self, header: &mut Header) -> Result<()> {
        if !header.reads(Role::Turn) {
            header.leave_unread(Role::Seat);
        }
        if self.tells_the_wall(header) {
            return Ok(());
        }
        if header.reads(Role::Turn) && !self.reads_unseen_for_the_turn(header) {
            return Err(header.failure_at(Role::Turn, TURN_WITH_NO_SEAT));
        }
        if header.reads(Role::Seen) {
            return Err(header.failure_at(Role::Seen, SEEN_WITH_NO_WALL));
        }
        Ok(())
    }

    fn read_row(&self, record: Record, _: &mut Vec<Failure>) -> Result<Situation> {
        let hand = record.needed_cell(&record.header.columns.choices[0][0])?;
        let mut held = match Held::plain(&hand.value()) {
            Some(held) => held,
            None => hand.parse(Held::parse)?,
        };
        if record.header.columns.optional.is_empty() {
            return Ok(Situation::from(held));
        }
        if let Some(cell) = record.optional_cell(Role::Draw) {
            held = cell.parse(|draw| held.after_drawing(draw))?;
        }
        let clock = self.clock(record)?;
        Situation::new(held, clock, other_tiles(record, clock)?).map_err(|misfit| {
            let cell = match misfit.part {
                Part::Clock => record
                    .optional_cell(Role::Wall)
                    .or(record.optional_cell(Role::Turn)),
                Part::Seen => record.optional_cell(Role::Seen),
                Part::Unseen => record.optional_cell(Role::Unseen),
            };
            cell.unwrap_or(hand).failure(misfit.cause)
        })
    }
}

impl HandSheet {
    /// Whether the rows under this header can have a wall: their own, or their turn's.
    pub fn tells_the_wall(&self, header: &Header) -> bool {
        header.reads(Role::Wall) || (header.reads(Role::Turn) && self.has_a_seat(header))
    }

    /// Whether `unseen` is read in place of the turn, as it is if there is no seat at all. A turn
    /// that `--column` names is never passed over.
    fn reads_unseen_for_the_turn(&self, header: &Header) -> bool {
        let turn = header.optional_column(Role::Turn);
        let is_named_outright = turn.is_some_and(|turn| turn.is_named_outright);
        header.reads(Role::Unseen) && !self.has_a_seat(header) && !is_named_outright
    }

    fn has_a_seat(&self, header: &Header) -> bool {
        header.reads(Role::Seat) || self.seat().is_some()
    }

    fn seat(&self) -> Option<Seat> {
        match *self {
            Self::OnlyHands => None,
            Self::WithRounds(seat) => seat,
        }
    }

    fn clock(&self, record: Record) -> Result<Option<Clock>> {
        if let Some(wall) = record.optional_cell(Role::Wall) {
            return Ok(Some(Clock::Wall(wall.parse(numbers::one_in_a_cell)?)));
        }
        let Some(cell) = record.optional_cell(Role::Turn) else {
            return Ok(None);
        };
        let seat = match (record.optional_cell(Role::Seat), self.seat()) {
            (Some(seat), _) => seat.parse(Seat::parse)?,
            (None, Some(seat)) => seat,
            (None, None) => {
                let has_unseen = record.optional_cell(Role::Unseen).is_some();
                if has_unseen && self.reads_unseen_for_the_turn(record.header) {
                    return Ok(None);
                }
                return Err(cell.failure(ROW_WITH_NO_SEAT));
            }
        };
        Ok(Some(Clock::Turn(cell.parse(numbers::one_in_a_cell)?, seat)))
    }
}

fn other_tiles(record: Record, clock: Option<Clock>) -> Result<OtherTiles> {
    let seen = match record.optional_cell(Role::Seen) {
        Some(seen) => seen.parse(any_tiles)?,
        None => Tiles::EMPTY,
    };
    // An empty cell or list says that no tile is seen only if it stands beside a wall or a turn.
    let is_given = seen != Tiles::EMPTY || (clock.is_some() && record.header.reads(Role::Seen));
    let seen = is_given.then_some(seen);
    let unseen = match record.optional_cell(Role::Unseen) {
        Some(unseen) => Some(unseen.parse(numbers::one_in_a_cell)?),
        None => None,
    };
    Ok(OtherTiles { seen, unseen })
}
