//! The report on a hand that has drawn, or whose round is under way.

use pairodds::chiitoitsu::{
    Hand14, MAX_COPIES, MAX_POSITION_DRAWS, MAX_UNSEEN, Position, Shape, Wait,
};

use super::parts::{SOLITAIRE, add_exact_mean, add_shanten, label_of_a_limit, shape_in_words};
use crate::commands::report::chart;
use crate::commands::report::odds::{Lengths, Odds};
use crate::commands::report::page::{Page, in_order};
use crate::commands::usual::USUAL_DRAWS;
use crate::failure::{Failure, Result};
use crate::text::phrases::counted;
use crate::text::situation::Situation;
use crate::text::tiles::Tiles;

const EQUAL: &str = "They are equal here. At a table, throw the one with the fewest copies left.";
const LOST_COPIES: &str =
    "In solitaire, lost copies only lower these. At a table they can also be higher.";
const ONLY_BOUNDS: &str =
    "This late, a spare has only bounds: the figures of as many pairs with no spare.";

/// `shape` is the one that is left after any discard.
pub fn report(
    situation: Situation,
    shape: Shape,
    draws_left: Option<u32>,
    within: Option<u32>,
) -> Result<String> {
    let unseen = situation.unseen;
    let position = Position::at_best(shape, unseen).map_err(|_| too_few_unseen(shape, unseen))?;
    let is_bound = position.shape() != shape;
    let lengths = Lengths {
        possible: shape.fewest_draws()..=shape.most_draws() - (MAX_UNSEEN - unseen),
        stored: Box::new(move |limit| position.chance_within(limit).ok()),
        is_bound,
    };

    let mut page = Page::default();
    add_title(&mut page, situation, shape);
    page.blank();
    add_chances(&mut page, &lengths, draws_left, within);
    let proviso = match draws_left {
        Some(_) => ", if the round had no end",
        None => "",
    };
    if is_bound {
        add_least_mean(&mut page, position, proviso);
    } else {
        add_mean(&mut page, position, proviso);
    }

    let last_draw = draws_left.unwrap_or(MAX_POSITION_DRAWS);
    if last_draw > 0 {
        page.blank();
        let limits = (1..=last_draw).filter(|&limit| limit % 3 == 0 || limit == last_draw);
        if shape.shanten() == 0 {
            add_kept_wait(&mut page, unseen, limits);
        } else {
            add_chart(&mut page, &lengths, limits);
        }
    }

    page.blank();
    page.line(SOLITAIRE);
    page.line(LOST_COPIES);
    if is_bound {
        page.line(ONLY_BOUNDS);
    }
    Ok(page.to_string())
}

/// The figures count on three more copies of each tile that is in no pair.
fn too_few_unseen(shape: Shape, unseen: u32) -> Failure {
    let fewest = (MAX_COPIES - 1) * (shape.singles() + shape.spares());
    let pairs = counted(shape.pairs(), "pair");
    Failure::Input(format!(
        "a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}: \
         count every tile that you cannot see, not only the live wall"
    ))
}

fn add_title(page: &mut Page, situation: Situation, shape: Shape) {
    let state = format!("{}; {} unseen", shape_in_words(shape), situation.unseen);
    match situation.tiles {
        Tiles::Thirteen(hand) => page.line(format!("Seven pairs from {hand}: {state}")),
        Tiles::Fourteen(hand) => {
            add_discards(page, hand);
            page.line(format!("That leaves {state}"));
        }
    }
    add_shanten(page, shape);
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
        Some(_) => format!("{chance}, but you have {left} left"),
        None => format!("{chance}; {left} left"),
    }
}

fn add_mean(page: &mut Page, position: Position, proviso: &str) {
    let mean = position.expected_draws();
    page.row("Expected draws", format!("{mean:.3}{proviso}"));
    add_exact_mean(page, position.exact_draws(), position.modular_draws());
}

/// A lower bound is rounded down.
fn add_least_mean(page: &mut Page, bound: Position, proviso: &str) {
    let exact = bound.exact_draws();
    let thousandths = u128::from(exact.numerator()) * 1000 / u128::from(exact.denominator());
    let least = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    page.row("Expected draws", format!("at least {least}{proviso}"));
}

fn add_chart(page: &mut Page, lengths: &Lengths, limits: impl Iterator<Item = u32>) {
    if lengths.is_bound {
        page.line("Chance to have won by each draw, at most");
    } else {
        page.line("Chance to have won by each draw");
    }
    chart::of_limits(page, lengths, limits);
}

fn add_kept_wait(page: &mut Page, unseen: u32, limits: impl Iterator<Item = u32>) {
    page.line("If you keep your wait    3 copies left  2 copies    1 copy");
    for limit in limits {
        let [three, two, one] = [3, 2, 1].map(|copies| chance_of_a_wait(copies, unseen, limit));
        page.line(format!(
            "  won by draw {limit:<10} {three:>13} {two:>9} {one:>9}"
        ));
    }
}

fn chance_of_a_wait(copies: u32, unseen: u32, limit: u32) -> String {
    let lengths = Lengths {
        // At worst, every other tile comes first.
        possible: 1..=unseen - copies + 1,
        stored: Box::new(move |limit| Wait::new(copies, unseen).ok()?.chance_within(limit).ok()),
        is_bound: false,
    };
    match lengths.within(limit) {
        Some(odds) => odds.percent(),
        None => "not known".into(),
    }
}
