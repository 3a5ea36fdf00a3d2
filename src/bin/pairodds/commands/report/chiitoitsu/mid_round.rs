//! The report on a hand that has drawn, or whose round is under way.

use pairodds::chiitoitsu::{Kinds, MAX_POSITION_DRAWS, MAX_UNSEEN, Position, Shape, Tiles};

use super::footer;
use super::parts::{add_exact_mean, add_shanten, label_of_a_limit, shape_in_words};
use super::{kept_wait, last_draw};
use crate::commands::odds::{Lengths, Odds};
use crate::commands::report::chart::{self, Bar};
use crate::commands::report::page::{Page, in_order};
use crate::entries::held::Held;
use crate::entries::situation::{Clock, Situation, Standing, too_few_unseen};
use crate::failure::{Failure, Result};
use crate::usual::USUAL_DRAWS;

const EQUAL: &str = "They are equal here. Throw the one with the fewest copies left: see --seen.";
const ONLY_BOUNDS: &str =
    "Here a spare has only bounds: the figures of as many pairs with no spare.";
const AFTER_A_DISCARD: [&str; 2] = [
    "13 tiles are taken to be just after your discard, so three others draw first.",
    "If not, give the wall as it was at that discard, or all 14 tiles once you draw.",
];

/// The hand's chance to win within each number of draws.
struct Chances {
    lengths: Lengths,
    draws_left: Option<u32>,
    /// The chance to win by the last draw, if it is exact. Where each draw must make a pair, it is
    /// so even if `lengths` are only bounds.
    by_the_last_draw: Option<Odds>,
}

impl Chances {
    fn within(&self, limit: u32) -> Option<Odds> {
        match self.by_the_last_draw {
            Some(odds) if self.draws_left == Some(limit) => Some(odds),
            _ => self.lengths.within(limit),
        }
    }
}

/// The text of the report. `shape` is that of the hand after any discard.
pub fn report(
    situation: &Situation,
    shape: Shape,
    clock: Option<Clock>,
    within: Option<u32>,
) -> Result<String> {
    let unseen = situation.unseen;
    let Ok(position) = Position::at_best(shape, unseen) else {
        return report_with_no_position(situation, shape, clock);
    };
    let lacks_its_spare = position.shape() != shape;
    let is_bound = lacks_its_spare || situation.is_a_useful_tile_seen();
    let lengths = Lengths {
        possible: shape.fewest_draws()..=shape.most_draws() - (MAX_UNSEEN - unseen),
        stored: Box::new(move |limit| position.chance_within(limit).ok()),
        is_bound,
    };
    let chances = Chances {
        lengths,
        draws_left: situation.draws_left,
        by_the_last_draw: match &situation.standing {
            Standing::Playing(outlook) => last_draw::if_known_exactly(outlook),
            _ => None,
        },
    };

    let mut page = Page::default();
    add_title(&mut page, situation, shape);
    page.blank();
    if let Some(left) = situation.draws_left {
        match &situation.standing {
            Standing::Playing(outlook) => last_draw::add_bounds(&mut page, outlook, shape, left),
            _ => last_draw::add(&mut page, &chance_in_words(chances.within(left)), left),
        }
    }
    add_chances(&mut page, &chances, within);
    let proviso = match clock {
        Some(_) => ", if the round had no end",
        None => "",
    };
    if is_bound {
        add_least_mean(&mut page, position, proviso);
    } else {
        add_mean(&mut page, position, proviso);
    }

    let limits = every_third_draw(situation.draws_left.unwrap_or(MAX_POSITION_DRAWS));
    let is_ready = shape.shanten() == 0;
    if is_ready && (!limits.is_empty() || within.is_some()) {
        page.blank();
        kept_wait::add_table(&mut page, situation, in_order(limits, within));
    } else {
        add_chart(&mut page, &chances, limits);
    }

    page.blank();
    footer::add(&mut page, situation, clock);
    if lacks_its_spare {
        page.line(ONLY_BOUNDS);
    }
    page.squeeze_onto_the_screen();
    Ok(page.to_string())
}

/// The draws that the chart shows: every third one, and the last.
fn every_third_draw(last: u32) -> Vec<u32> {
    (1..=last)
        .filter(|&draw| draw % 3 == 0 || draw == last)
        .collect()
}

/// The report on a hand with too few unseen tiles for any position. In a real round that happens
/// only so late that the hand is out of time.
fn report_with_no_position(
    situation: &Situation,
    shape: Shape,
    clock: Option<Clock>,
) -> Result<String> {
    let cause = too_few_unseen(shape, situation.unseen);
    let Some(left) = situation
        .draws_left
        .filter(|&left| left < shape.fewest_draws())
    else {
        let hint = "if that is the live wall, give --wall in place of --unseen";
        return Err(Failure::Input(cause).with_hint(hint));
    };
    let mut page = Page::default();
    add_title(&mut page, situation, shape);
    page.blank();
    last_draw::add(&mut page, &Odds::Impossible.in_words(), left);
    page.line(format!("That is all: {cause}."));
    page.blank();
    footer::add(&mut page, situation, clock);
    Ok(page.to_string())
}

fn add_title(page: &mut Page, situation: &Situation, shape: Shape) {
    let held = situation.held;
    let state = format!("{}; {} unseen", shape_in_words(shape), situation.unseen);
    match situation.discards() {
        None => page.line(format!("Seven pairs from {held}: {state}")),
        Some(discards) => {
            add_discards(page, situation, discards);
            page.line(format!("That leaves {state}"));
        }
    }
    add_shanten(page, shape);
    if matches!(held, Held::Thirteen(_)) && situation.draws_left.is_some() {
        for line in AFTER_A_DISCARD {
            page.line(line);
        }
    }
}

fn add_discards(page: &mut Page, situation: &Situation, discards: Kinds) {
    let held = situation.held;
    if discards.iter().count() == 1 {
        page.line(format!("Seven pairs from {held}: discard {discards}"));
        return;
    }
    page.line(format!(
        "Seven pairs from {held}: discard any of {discards}"
    ));
    let are_singles = discards
        .iter()
        .all(|kind| Tiles::from(held).counts()[kind] == 1);
    if are_singles && !situation.has_seen_tiles {
        page.line(EQUAL);
    }
}

fn add_chances(page: &mut Page, chances: &Chances, within: Option<u32>) {
    for limit in in_order(USUAL_DRAWS, within) {
        let odds = chances.within(limit);
        let chance = match chances.draws_left {
            Some(left) if left < limit => chance_past_the_last_draw(odds, left),
            _ => chance_in_words(odds),
        };
        page.row(label_of_a_limit(limit), chance);
    }
}

fn chance_in_words(odds: Option<Odds>) -> String {
    match odds {
        Some(odds) => odds.in_words(),
        None => format!("not known: stored for at most {MAX_POSITION_DRAWS} draws"),
    }
}

fn chance_past_the_last_draw(odds: Option<Odds>, left: u32) -> String {
    let chance = chance_in_words(odds);
    match odds {
        // Nothing is certain on a draw that will never come.
        Some(Odds::Certain) => format!("100% in an endless round, but you have {left} left"),
        Some(_) => format!("{chance}, but you have {left} left"),
        None => format!("{chance}; {left} left"),
    }
}

fn add_mean(page: &mut Page, position: Position, proviso: &str) {
    let mean = position.expected_draws().round::<3>();
    page.row("Expected draws", format!("{mean}{proviso}"));
    add_exact_mean(page, position.exact_draws(), position.modular_draws());
}

/// Adds a lower bound on the expected draws, rounded down.
fn add_least_mean(page: &mut Page, bound: Position, proviso: &str) {
    let exact = bound.exact_draws();
    let thousandths = u128::from(exact.numerator()) * 1000 / u128::from(exact.denominator());
    let least = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    page.row("Expected draws", format!("at least {least}{proviso}"));
}

/// Adds the chart of the chance to have won by each draw. A hand that cannot win in time gets no
/// chart.
fn add_chart(page: &mut Page, chances: &Chances, limits: Vec<u32>) {
    let mut bars = Vec::new();
    for limit in limits {
        if let Some(odds) = chances.within(limit) {
            let label = limit.to_string();
            bars.push(Bar { label, odds });
        }
    }
    if bars.iter().all(|bar| bar.odds == Odds::Impossible) {
        return;
    }
    page.blank();
    if bars.iter().any(|bar| matches!(bar.odds, Odds::AtMost(_))) {
        page.line("Chance to have won by each draw, at most");
    } else {
        page.line("Chance to have won by each draw");
    }
    chart::draw(page, &bars);
}
