//! What a report from mid-round says of how far its figures hold.

use pairodds::chiitoitsu::MAX_HIDDEN;

use super::parts::{FOUR_PLAYERS, SOLITAIRE};
use crate::commands::report::page::Page;
use crate::entries::situation::{Assumed, Clock, Situation};

const LOST_COPIES: &str =
    "In solitaire, lost copies cut the odds. At a table they can be lower or higher.";
const WITH_SEEN_TILES: [&str; 2] = [
    "Solitaire model: no opponents, calls or other wins; no other useful tile seen.",
    "At a table the odds can be lower or higher.",
];

pub fn add(page: &mut Page, situation: &Situation, clock: Option<Clock>) {
    match assumption(situation, clock) {
        Some(assumption) => page.line(format!("For four players. {assumption}")),
        None => page.line(FOUR_PLAYERS),
    }
    let lines = if situation.has_seen_tiles {
        WITH_SEEN_TILES
    } else {
        [SOLITAIRE, LOST_COPIES]
    };
    for line in lines {
        page.line(line);
    }
}

fn assumption(situation: &Situation, clock: Option<Clock>) -> Option<String> {
    Some(match clock? {
        Clock::Wall(_) if situation.assumed == Assumed::UnseenTiles => {
            "This assumes no calls. After one, add --unseen.".into()
        }
        Clock::Wall(_) => return None,
        Clock::Turn(_, seat) => format!("{seat}'s turn assumes no calls. After one, give --wall."),
        Clock::Unseen if situation.draws_left.is_none() => {
            format!("Under {MAX_HIDDEN} unseen, the draws left are not known: give --wall.")
        }
        Clock::Unseen => "The draws left assume no calls. After one, add --wall.".into(),
    })
}
