use std::io::Write;

use clap::error::ErrorKind;
use pairodds::memory::{Board, MAX_CHANCE_PAIRS};

use super::distribution::{Distribution, settled};
use super::{counted, row};
use crate::failure::{Failure, Result};
use crate::sides;

/// What the screen has room for.
const MAX_BARS: u32 = 12;

pub fn write(size: &str, within: Option<u32>, out: &mut impl Write) -> Result<()> {
    let (rows, cols) = match sides::parse(size).map_err(|(_, cause)| Failure::Input(cause))? {
        (rows, Some(cols)) => (rows.cards, cols.cards),
        (_, None) => {
            let hint = "a board has rows and columns, as in 'pairodds memory 4 4'\n";
            return Err(clap::Error::raw(ErrorKind::TooFewValues, hint).into());
        }
    };
    let board = Board::new(rows, cols).map_err(Failure::input)?;
    let span = board.fewest_moves()..=board.most_moves();
    let chances: Option<Vec<_>> = span
        .clone()
        .map(|moves| board.chance_within(moves).ok())
        .collect();
    let distribution = chances.map(|chances| Distribution::new(span.clone(), chances));

    let pairs = counted(board.pairs(), "pair");
    writeln!(
        out,
        "Memory on {rows} x {cols}: {pairs}, for a player who forgets nothing"
    )?;
    writeln!(out, "A move turns over two cards.\n")?;
    row(
        out,
        "Expected moves",
        format_args!("{:.3}", board.expected_moves()),
    )?;
    row(out, "Fewest possible", span.start())?;
    row(out, "Most possible", span.end())?;
    if let Some(distribution) = &distribution {
        for (label, per_mille, games) in [
            ("10th percentile", 100, "at least 1 game in 10"),
            ("Median", 500, "at least half of all games"),
            ("90th percentile", 900, "at least 9 games in 10"),
        ] {
            let moves = distribution.quantile(per_mille);
            row(out, label, format_args!("{moves:<4} enough for {games}"))?;
        }
    }
    if let Some(limit) = within {
        let chance = match &distribution {
            Some(distribution) => distribution.within(limit),
            None => settled(&span, limit)
                .unwrap_or("not known for a board this large")
                .into(),
        };
        row(
            out,
            &format!("Done within {}", counted(limit, "move")),
            chance,
        )?;
    }

    match distribution {
        Some(distribution) => {
            writeln!(out, "\nMoves taken, as a share of all games")?;
            // The rare lengths at either end share a bar.
            let (low, high) = (distribution.quantile(1) - 1, distribution.quantile(999));
            let moves_per_bar = (high - low).div_ceil(MAX_BARS - 2);
            distribution.chart(
                (low..high + moves_per_bar).step_by(moves_per_bar as usize),
                out,
            )?;
        }
        None => writeln!(
            out,
            "\nNo percentiles or chart: chances are stored for at most {MAX_CHANCE_PAIRS} pairs."
        )?,
    }
    Ok(())
}
