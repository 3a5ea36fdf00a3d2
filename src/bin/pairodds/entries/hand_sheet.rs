//! A sheet of hands: each beside a draw, and how the round stands.

use pairodds::chiitoitsu::Tiles;

use super::hand_list::is_a_count;
use super::held::{Held, any_tiles};
use super::numbers;
use super::seat::Seat;
use super::situation::{Clock, Misfit, Situation, Table};
use crate::failure::Result;
use crate::tables::columns::{Role, UsualNames, Wanted, usual};
use crate::tables::games::{Game, Sheet};
use crate::tables::header::Header;
use crate::tables::record::Record;

const NO_TILES: Tiles = match Tiles::from_ascii(b"") {
    Ok(tiles) => tiles,
    Err(_) => panic!("any tiles may be none"),
};

const TURN_WITH_NO_SEAT: &str = "a turn does not tell the draws that are left without a seat: \
    add a column called seat, or give --seat WIND; --column turn= leaves the turn unread";
const SEEN_WITH_NO_WALL: &str = "the seen tiles need a column called wall, or turn and seat; \
    --column seen= leaves them unread";
const SEEN_AND_UNSEEN: &str = "the seen tiles and the number of unseen ones tell one thing: \
    leave one unread, with --column seen= or --column unseen=";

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
    rivals: &[],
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
    rivals: &[[Role::Wall, Role::Turn], [Role::Seen, Role::Unseen]],
    ..HANDS
};

pub enum HandSheet {
    OnlyHands,
    /// With the seat that `--seat` gives, if any.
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
        self.is_an_entry(role, text) || is_a_count(text)
    }

    fn is_an_entry(&self, _: Option<Role>, text: &str) -> bool {
        Held::parse(text).is_ok()
    }

    fn count(&self, _: Role, _: &str) -> Option<u32> {
        None
    }
}

impl Sheet for HandSheet {
    type Entry = Situation;

    /// A wall tells all that a turn and a seat do, so it is read in their place.
    fn choose_columns(&self, header: &mut Header, wanted: Wanted) -> Result<()> {
        let is_the_turn_named = wanted.names_outright(Role::Turn);
        if is_the_turn_named {
            header.leave_unread(Role::Wall);
        }
        let has_a_seat = header.reads(Role::Seat) || self.seat().is_some() || is_the_turn_named;
        if header.reads(Role::Wall) || (!has_a_seat && header.reads(Role::Unseen)) {
            header.leave_unread(Role::Turn);
        }
        if !header.reads(Role::Turn) {
            header.leave_unread(Role::Seat);
        } else if !has_a_seat {
            return Err(header.failure_at(Role::Turn, TURN_WITH_NO_SEAT));
        }
        if header.reads(Role::Seen) && header.reads(Role::Unseen) {
            return Err(header.failure_at(Role::Seen, SEEN_AND_UNSEEN));
        }
        if header.reads(Role::Seen) && !header.reads(Role::Wall) && !header.reads(Role::Turn) {
            return Err(header.failure_at(Role::Seen, SEEN_WITH_NO_WALL));
        }
        Ok(())
    }

    fn read_row(&self, record: Record) -> Result<Situation> {
        let hand = record.needed_cell(&record.header.columns.choices[0][0])?;
        let mut held = match Held::plain(hand.value()) {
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
        Situation::new(held, clock, table(record, clock)?).map_err(|misfit| {
            let ([role, other], cause) = match misfit {
                Misfit::Clock(cause) => ([Role::Wall, Role::Turn], cause),
                Misfit::Table(cause) => ([Role::Seen, Role::Unseen], cause),
            };
            let cell = record.optional_cell(role).or(record.optional_cell(other));
            cell.unwrap_or(hand).failure(cause)
        })
    }
}

impl HandSheet {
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
        let turn = cell.parse(numbers::one_in_a_cell)?;
        let seat = match (record.optional_cell(Role::Seat), self.seat()) {
            (Some(seat), _) => seat.parse(Seat::parse)?,
            (None, Some(seat)) => seat,
            (None, None) if record.header.reads(Role::Seat) => {
                return Err(cell.failure("this turn has no seat: fill it in, or give --seat"));
            }
            // `--column` has named the turn, with no word of a seat.
            (None, None) => Seat::East,
        };
        Ok(Some(Clock::Turn(turn, seat)))
    }
}

/// Beside a wall or a turn, an empty cell of seen tiles says that there are none.
fn table(record: Record, clock: Option<Clock>) -> Result<Table> {
    if let Some(unseen) = record.optional_cell(Role::Unseen) {
        return Ok(Table::Unseen(unseen.parse(numbers::one_in_a_cell)?));
    }
    Ok(match record.optional_cell(Role::Seen) {
        Some(seen) => Table::Seen(seen.parse(any_tiles)?),
        None if clock.is_some() && record.header.reads(Role::Seen) => Table::Seen(NO_TILES),
        None => Table::Unknown,
    })
}
