//! What a report from mid-round says of how far its figures hold.

use super::parts::SOLITAIRE;
use crate::commands::report::page::Page;
use crate::text::situation::{HIDDEN_BESIDE_THE_WALL, OTHER_SEATS, Situation};

const LOST_COPIES: &str =
    "In solitaire, lost copies only lower the chances. At a table they can be higher.";
const ONLY_BOUNDS: &str =
    "Here a spare has only bounds: the figures of as many pairs with no spare.";
const NO_CALLS: &str = "The draws left assume no calls. After a call, give --wall as well.";

/// Which of the user's numbers tells the draws that are left.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall,
    Turn,
    Unseen,
}

pub fn add(page: &mut Page, situation: Situation, clock: Option<Clock>, is_bound: bool) {
    match clock {
        None | Some(Clock::Wall) => {}
        Some(Clock::Turn) => page.line(format!("This is the dealer's turn. {OTHER_SEATS}: give --wall.")),
        Some(Clock::Unseen) if situation.draws_left().is_some() => page.line(NO_CALLS),
        Some(Clock::Unseen) => page.line(format!(
            "The draws left assume no calls, so are not known under {HIDDEN_BESIDE_THE_WALL} unseen: give --wall."
        )),
    }
    page.line(SOLITAIRE);
    page.line(LOST_COPIES);
    if is_bound {
        page.line(ONLY_BOUNDS);
    }
}
