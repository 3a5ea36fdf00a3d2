//! The chance to win by the last draw, which is the first figure of a report from mid-round.

use pairodds::Chance;
use pairodds::chiitoitsu::{MAX_COPIES, Shape, kind_name};

use crate::commands::odds::{Odds, at_least_in_words};
use crate::commands::report::page::Page;
use crate::entries::situation::Outlook;
use crate::phrases::counted;

const LABEL: &str = "Win by the last draw";
/// From this many pairs, the lower bound is that of keeping every single. With fewer, the table's
/// player gives up each single that has lost a copy.
const EVERY_SINGLE_KEPT_FROM: u32 = 4;

pub fn add(page: &mut Page, chance: &str, draws_left: u32) {
    page.row(LABEL, with_the_draws_left(chance, draws_left));
}

/// Adds the chance by the last draw. Bounds that agree take one row, and any others a row each.
pub fn add_bounds(page: &mut Page, outlook: &Outlook, shape: Shape, draws_left: u32) {
    let short_wait = copies_of_a_short_wait(outlook);
    if let Some(odds) = if_known_exactly(outlook) {
        let mut chance = with_the_draws_left(&odds.in_words(), draws_left);
        if let Some(copies) = short_wait {
            chance += &format!("; {copies}");
        }
        return page.row(LABEL, chance);
    }
    let at_least = outlook.bounds.at_least();
    let at_most = Odds::AtMost(outlook.bounds.at_most().billionths()).in_words();
    if let Some(copies) = short_wait {
        let if_kept = exactly(at_least).percent();
        add(page, &format!("{if_kept} if the wait is kept"), draws_left);
        return page.row("  if it is changed", format!("{at_most}; {copies}"));
    }
    add(page, &at_most, draws_left);
    // A lower bound of 0 is the true chance of keeping the singles only if the table keeps them
    // all, and the hand has no spare to swap for a new one.
    let is_a_0_true = shape.pairs() >= EVERY_SINGLE_KEPT_FROM && shape.spares() == 0;
    if at_least > Chance::ZERO || is_a_0_true {
        page.row("  if singles are kept", at_least_in_words(at_least));
    }
}

fn with_the_draws_left(chance: &str, draws_left: u32) -> String {
    format!("{chance}, with {} left", counted(draws_left, "draw"))
}

/// `7z has 2 left`, for a ready hand whose wait has lost a copy.
fn copies_of_a_short_wait(outlook: &Outlook) -> Option<String> {
    let (kind, copies) = outlook.wait()?;
    let name = kind_name(kind)?;
    (u32::from(copies) < MAX_COPIES - 1).then(|| format!("{name} has {copies} left"))
}

pub fn if_known_exactly(outlook: &Outlook) -> Option<Odds> {
    let bounds = outlook.bounds;
    (bounds.at_least() == bounds.at_most()).then(|| exactly(bounds.at_most()))
}

/// An exact chance as odds. A 0 is impossible, since no win that a round leaves possible is so rare
/// as to round to 0.
fn exactly(chance: Chance) -> Odds {
    match chance {
        Chance::ZERO => Odds::Impossible,
        _ => Odds::InDoubt(chance.billionths()),
    }
}
