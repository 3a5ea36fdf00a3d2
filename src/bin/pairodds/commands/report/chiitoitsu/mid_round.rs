//! The report on a hand that has drawn, or whose round is under way.

use pairodds::chiitoitsu::{Hand14, MAX_POSITION_DRAWS, MAX_UNSEEN, Position, Shape};

use super::footer;
use super::kept_wait;
use super::parts::{add_exact_mean, add_shanten, label_of_a_limit, shape_in_words};
use crate::commands::odds::{Lengths, Odds};
use crate::commands::report::chart;
use crate::commands::report::page::{Page, in_order};
use crate::commands::usual::USUAL_DRAWS;
use crate::entries::held::Held;
use crate::entries::situation::{Clock, Situation, too_few_unseen};
use crate::failure::{Failure, Result};
use crate::phrases::counted;

const EQUAL: &str = "They are equal here. At a table, throw the one with the fewest copies left.";
const AFTER_A_DISCARD: [&str; 2] = [
    "13 tiles are taken to be just after your discard, so three others draw first.",
    "If not, give the wall as it was at that discard, or all 14 tiles once you draw.",
];

/// `shape` is the one that is left after any discard.
pub fn report(
    situation: Situation,
    shape: Shape,
    clock: Option<Clock>,
    within: Option<u32>,
) -> Result<String> {
    let unseen = situation.unseen;
    let position =
        Position::at_best(shape, unseen).map_err(|_| refuse_the_unseen(situation, shape, clock))?;
    let is_bound = position.shape() != shape;
    let lengths = Lengths {
        possible: shape.fewest_draws()..=shape.most_draws() - (MAX_UNSEEN - unseen),
        stored: Box::new(move |limit| position.chance_within(limit).ok()),
        is_bound,
    };

    let mut page = Page::default();
    add_title(&mut page, situation, shape);
    page.blank();
    add_chances(&mut page, &lengths, situation.draws_left(), within);
    let proviso = match clock {
        Some(_) => ", if the round had no end",
        None => "",
    };
    if is_bound {
        add_least_mean(&mut page, position, proviso);
    } else {
        add_mean(&mut page, position, proviso);
    }

    let limits = every_third_draw(situation.draws_left().unwrap_or(MAX_POSITION_DRAWS));
    let is_ready = shape.shanten() == 0;
    if is_ready && (!limits.is_empty() || within.is_some()) {
        page.blank();
        kept_wait::add_table(&mut page, situation, in_order(limits, within));
    } else if !limits.is_empty() {
        page.blank();
        add_chart(&mut page, &lengths, limits);
    }

    page.blank();
    footer::add(&mut page, situation, clock, is_bound);
    page.squeeze_onto_the_screen();
    Ok(page.to_string())
}

/// The last draw is among them, whether it is a third one or not.
fn every_third_draw(last: u32) -> Vec<u32> {
    (1..=last)
        .filter(|&draw| draw % 3 == 0 || draw == last)
        .collect()
}

fn refuse_the_unseen(situation: Situation, shape: Shape, clock: Option<Clock>) -> Failure {
    let failure = Failure::Input(too_few_unseen(shape, situation.unseen));
    if clock == Some(Clock::Unseen) {
        failure.with_hint("if that is the live wall, give --wall in place of --unseen")
    } else if let Some(doubt) = situation.doubt() {
        failure.with_hint(doubt)
    } else {
        failure
    }
}

fn add_title(page: &mut Page, situation: Situation, shape: Shape) {
    let state = format!("{}; {} unseen", shape_in_words(shape), situation.unseen);
    match situation.held {
        Held::Thirteen(hand) => page.line(format!("Seven pairs from {hand}: {state}")),
        Held::Fourteen(hand) => {
            add_discards(page, hand);
            page.line(format!("That leaves {state}"));
        }
    }
    add_shanten(page, shape);
    if matches!(situation.held, Held::Thirteen(_)) && situation.draws_left().is_some() {
        for line in AFTER_A_DISCARD {
            page.line(line);
        }
    }
}

fn add_discards(page: &mut Page, hand: Hand14) {
    let discards = hand.best_discards();
    if discards.iter().count() == 1 {
        page.line(format!("Seven pairs from {hand}: discard {discards}"));
        return;
    }
    page.line(format!(
        "Seven pairs from {hand}: discard any of {discards}"
    ));
    let are_singles = discards.iter().all(|kind| hand.counts()[kind] == 1);
    if are_singles {
        page.line(EQUAL);
    }
}

fn add_chances(page: &mut Page, lengths: &Lengths, draws_left: Option<u32>, within: Option<u32>) {
    if let Some(left) = draws_left {
        let chance = chance_in_words(lengths.within(left));
        let left = counted(left, "draw");
        page.row(
            "Win by the last draw",
            format!("{chance}, with {left} left"),
        );
    }
    for limit in in_order(USUAL_DRAWS, within) {
        let odds = lengths.within(limit);
        let chance = match draws_left {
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

/// A lower bound is rounded down.
fn add_least_mean(page: &mut Page, bound: Position, proviso: &str) {
    let exact = bound.exact_draws();
    let thousandths = u128::from(exact.numerator()) * 1000 / u128::from(exact.denominator());
    let least = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    page.row("Expected draws", format!("at least {least}{proviso}"));
}

fn add_chart(page: &mut Page, lengths: &Lengths, limits: Vec<u32>) {
    if lengths.is_bound {
        page.line("Chance to have won by each draw, at most");
    } else {
        page.line("Chance to have won by each draw");
    }
    chart::of_limits(page, lengths, limits.into_iter());
}
