//! What the report from the deal and the one from mid-round have in common.

use pairodds::Fraction;
use pairodds::chiitoitsu::{MODULUS, Shape};

use crate::commands::report::page::Page;
use crate::phrases::counted;

pub const FOUR_PLAYERS: &str = "For four players, with the set of 136 tiles.";
pub const SOLITAIRE: &str =
    "Solitaire model: no opponents, calls or other wins; all useful tiles unseen.";

/// A shape as in `4 pairs, 5 singles, 0 spares`.
pub fn shape_in_words(shape: Shape) -> String {
    let pairs = counted(shape.pairs(), "pair");
    let singles = counted(shape.singles(), "single");
    let spares = counted(shape.spares(), "spare");
    format!("{pairs}, {singles}, {spares}")
}

pub fn add_shanten(page: &mut Page, shape: Shape) {
    let needed = counted(shape.fewest_draws(), "useful draw");
    page.line(format!(
        "Shanten {}: a win takes {needed}.",
        shape.shanten()
    ));
}

pub fn label_of_a_limit(limit: u32) -> String {
    format!("Win within {}", counted(limit, "draw"))
}

/// Adds the rows under the expected draws, which give that mean as a fraction and as the contest's
/// answer.
pub fn add_exact_mean(page: &mut Page, exact: Fraction, residue: u32) {
    page.row("  as a fraction", exact);
    page.row(format!("  modulo {MODULUS}"), residue);
}
