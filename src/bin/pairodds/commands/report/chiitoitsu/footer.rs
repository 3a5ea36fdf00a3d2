//! What a report from mid-round says of how far its figures hold.

use pairodds::chiitoitsu::MAX_HIDDEN;

use super::parts::{FOUR_PLAYERS, SOLITAIRE};
use crate::commands::report::page::Page;
use crate::entries::seat::Seat;
use crate::entries::situation::{Clock, Table};

const LOST_COPIES: &str =
    "In solitaire, lost copies cut the odds. At a table they can be lower or higher.";
const WITH_SEEN_TILES: [&str; 2] = [
    "Solitaire model: no opponents, calls or other wins; no other useful tile seen.",
    "At a table the odds can be lower or higher.",
];

pub fn add(page: &mut Page, clock: Option<Clock>, table: Table) {
    match assumption(clock, table) {
        Some(assumption) => page.line(format!("For four players. {assumption}")),
        None => page.line(FOUR_PLAYERS),
    }
    let lines = match table {
        Table::Seen(_) => WITH_SEEN_TILES,
        _ => [SOLITAIRE, LOST_COPIES],
    };
    for line in lines {
        page.line(line);
    }
}

fn assumption(clock: Option<Clock>, table: Table) -> Option<String> {
    Some(match (clock?, table) {
        (Clock::Wall(_), Table::Unknown) => {
            "This assumes no calls. After one, add --unseen or --seen.".into()
        }
        (Clock::Wall(_), _) => return None,
        (Clock::Turn(_, Seat::East), _) => {
            "The dealer's turn, with no calls. For others, give --seat.".into()
        }
        (Clock::Turn(_, seat), _) => {
            format!("{seat}'s turn, with no calls. After one, give --wall.")
        }
        (Clock::Unseen, Table::Unseen(..MAX_HIDDEN)) => {
            format!("Under {MAX_HIDDEN} unseen, the draws left are not known: give --wall.")
        }
        (Clock::Unseen, _) => "The draws left assume no calls. After one, add --wall.".into(),
    })
}
