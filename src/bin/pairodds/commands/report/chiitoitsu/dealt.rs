//! The report on 13 tiles as they are dealt, in a game that goes on until it is won.

use pairodds::chiitoitsu::Hand;

use super::parts::{
    FOUR_PLAYERS, SOLITAIRE, add_exact_mean, add_shanten, label_of_a_limit, shape_in_words,
};
use crate::commands::odds::Lengths;
use crate::commands::report::chart;
use crate::commands::report::page::{Page, in_order};
use crate::usual::USUAL_DRAWS;

/// With this many draws to a bar, the longest game takes nine bars, which leave room for the rest
/// of the report.
const DRAWS_PER_BAR: usize = 14;

pub fn report(hand: Hand, within: Option<u32>) -> String {
    let shape = hand.shape();
    let lengths = Lengths {
        possible: shape.fewest_draws()..=shape.most_draws(),
        stored: Box::new(move |limit| Some(shape.chance_within(limit))),
        is_bound: false,
    };

    let mut page = Page::default();
    page.line(format!(
        "Seven pairs from {hand}: {}",
        shape_in_words(shape)
    ));
    add_shanten(&mut page, shape);
    page.blank();
    for limit in in_order(USUAL_DRAWS, within) {
        if let Some(odds) = lengths.within(limit) {
            page.row(label_of_a_limit(limit), odds.in_words());
        }
    }
    page.row("Expected draws", shape.expected_draws().round::<3>());
    add_exact_mean(&mut page, shape.exact_draws(), shape.modular_draws());
    page.blank();
    page.line("Draws taken, as a share of all games");
    let ends = (0..shape.most_draws()).step_by(DRAWS_PER_BAR);
    chart::of_runs(&mut page, &lengths, ends);
    page.blank();
    page.line(FOUR_PLAYERS);
    page.line(SOLITAIRE);
    page.to_string()
}
