use std::io::Write;

use pairodds::chiitoitsu::{Hand, HandError, MAX_UNSEEN, MODULUS};

use super::distribution::Distribution;
use super::{counted, row};
use crate::failure::{Failure, Result, column};

/// A third, two thirds and all of the draws that a player gets in a four-player game.
const USUAL_LIMITS: [u32; 3] = [6, 12, 18];
const DRAWS_PER_BAR: u32 = 14;

pub fn write(text: &str, within: Option<u32>, out: &mut impl Write) -> Result<()> {
    let hand: Hand = text.parse().map_err(|error: HandError| {
        let column = column(text.as_bytes(), error.offset());
        Failure::input(format_args!(
            "column {column} of {text:?}: {}",
            error.kind()
        ))
    })?;
    let shape = hand.shape();
    let span = shape.fewest_draws()..=shape.most_draws();
    let chances = span.clone().map(|draws| shape.chance_within(draws));
    let distribution = Distribution::new(span.clone(), chances);

    writeln!(
        out,
        "Seven pairs from {hand}: {}, {}, {}",
        counted(shape.pairs(), "pair"),
        counted(shape.singles(), "single"),
        counted(shape.spares(), "spare"),
    )?;
    let needed = counted(*span.start(), "useful draw");
    writeln!(out, "Shanten {}: a win takes {needed}.\n", shape.shanten())?;

    let extra = within.filter(|limit| !USUAL_LIMITS.contains(limit));
    for limit in USUAL_LIMITS.into_iter().chain(extra) {
        let label = format!("Win within {}", counted(limit, "draw"));
        row(out, &label, distribution.within(limit))?;
    }
    row(
        out,
        "Expected draws",
        format_args!("{:.3}", shape.expected_draws()),
    )?;
    row(out, "  as a fraction", shape.exact_draws())?;
    row(out, &format!("  modulo {MODULUS}"), shape.modular_draws())?;

    writeln!(out, "\nDraws taken, as a share of all games")?;
    distribution.chart(
        (1..=MAX_UNSEEN / DRAWS_PER_BAR).map(|bar| bar * DRAWS_PER_BAR),
        out,
    )?;
    writeln!(
        out,
        "\nSolitaire model: no opponents, calls or other wins; all useful tiles unseen."
    )?;
    Ok(())
}
