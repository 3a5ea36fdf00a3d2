//! A sheet of hands: each beside a draw, and how the round stands.

use super::hand_list::is_a_count;
use super::held::Held;
use super::numbers;
use super::situation::{Clock, Misfit, Situation};
use crate::failure::Result;
use crate::tables::columns::{Role, UsualNames, nameless, usual};
use crate::tables::games::{Game, Sheet};
use crate::tables::record::Record;

static HANDS: UsualNames = UsualNames {
    choices: &[
        &[usual(Role::Hand, "hand")],
        &[usual(Role::Hand, "hands")],
        &[usual(Role::Hand, "tiles")],
        &[usual(Role::Hand, "手牌")],
    ],
    reads_every_choice: false,
    optional: &[],
};
static HANDS_AND_ROUNDS: UsualNames = UsualNames {
    optional: &[
        usual(Role::Draw, "draw"),
        usual(Role::Unseen, "unseen"),
        nameless(Role::Wall),
        nameless(Role::Turn),
    ],
    ..HANDS
};

pub enum HandSheet {
    OnlyHands,
    WithRounds,
}

impl Game for HandSheet {
    fn noun(&self) -> &'static str {
        "hand"
    }

    fn usual_names(&self) -> &'static UsualNames {
        match self {
            Self::OnlyHands => &HANDS,
            Self::WithRounds => &HANDS_AND_ROUNDS,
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

    fn read_row(&self, record: Record) -> Result<Situation> {
        let hand = record.needed_cell(&record.header.columns.choices[0][0])?;
        let mut held = match Held::plain(hand.value()) {
            Some(held) => held,
            None => hand.parse(Held::parse)?,
        };
        if let Some(cell) = record.optional_cell(Role::Draw) {
            held = cell.parse(|draw| held.after_drawing(draw))?;
        }
        let number = |role| {
            let cell = record.optional_cell(role);
            cell.map(|cell| cell.parse(numbers::one_in_a_cell))
                .transpose()
        };
        let (clock, role_of_the_clock) = match number(Role::Wall)? {
            Some(wall) => (Some(Clock::Wall(wall)), Role::Wall),
            None => (number(Role::Turn)?.map(Clock::Turn), Role::Turn),
        };
        Situation::new(held, clock, number(Role::Unseen)?).map_err(|misfit| {
            let (role, cause) = match misfit {
                Misfit::Clock(cause) => (role_of_the_clock, cause),
                Misfit::Unseen(cause) => (Role::Unseen, cause),
            };
            record.optional_cell(role).unwrap_or(hand).failure(cause)
        })
    }
}
