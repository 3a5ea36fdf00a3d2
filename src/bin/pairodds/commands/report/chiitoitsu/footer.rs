//! What a report from mid-round says of how far its figures hold.

use super::parts::SOLITAIRE;
use crate::commands::report::page::Page;
use crate::entries::situation::{Clock, HIDDEN_BESIDE_THE_WALL, OTHER_SEATS, Situation};

const LOST_COPIES: &str =
    "In solitaire, lost copies cut the odds. At a table they can be lower or higher.";
const ONLY_BOUNDS: &str =
    "Here a spare has only bounds: the figures of as many pairs with no spare.";
const NO_CALLS: &str = "The draws left assume no calls. After a call, give --wall as well.";

pub fn add(page: &mut Page, situation: Situation, clock: Option<Clock>, is_bound: bool) {
    match clock {
        None => {}
        Some(Clock::Wall(_)) => {
            if let Some(doubt) = situation.doubt() {
                page.line(format!("Check both: {doubt}."));
            }
        }
        Some(Clock::Turn(_)) => page.line(format!("This is the dealer's turn. {OTHER_SEATS}: give --wall.")),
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
