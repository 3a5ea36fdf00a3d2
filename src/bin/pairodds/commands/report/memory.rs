use std::io::Write;

use pairodds::memory::{Board, Error, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS};

use super::chart::settled;
use super::distribution::Distribution;
use super::{Figures, in_order};
use crate::args::MemoryReport;
use crate::commands::USUAL_FACES;
use crate::failure::{Failure, Result};
use crate::text::{counted, numbers};

/// What the screen has room for.
const MAX_BARS: u32 = 8;

pub fn write(asked: &MemoryReport, out: &mut impl Write) -> Result<()> {
    let (board, title) = match asked.pairs {
        Some(pairs) => (
            Board::with_pairs(pairs).map_err(Failure::input)?,
            "with".into(),
        ),
        None => grid(&asked.size.join(" "))?,
    };
    let span = board.fewest_moves()..=board.most_moves();
    let chances: Option<Vec<_>> =
        (span.clone().map(|moves| board.chance_within(moves).ok())).collect();
    let distribution = chances.map(|chances| Distribution::new(span.clone(), chances));

    let mut rows = means(board, asked.remember);
    rows.add("Fewest possible", span.start());
    rows.add("Most possible", span.end());
    if let Some(distribution) = &distribution {
        for (label, per_mille, games) in [
            ("10th percentile", 100, "at least 1 game in 10"),
            ("Median", 500, "at least half of all games"),
            ("90th percentile", 900, "at least 9 games in 10"),
        ] {
            let moves = distribution.quantile(per_mille);
            rows.add(label, format_args!("{moves:<4} enough for {games}"));
        }
    }
    if let Some(limit) = asked.within {
        let chance = match &distribution {
            Some(distribution) => distribution.within(limit),
            None => settled(&span, limit).unwrap_or("not known for a board this large".into()),
        };
        rows.add(
            format_args!("Done within {}", counted(limit, "move")),
            chance,
        );
    }

    let pairs = counted(board.pairs(), "pair");
    writeln!(
        out,
        "Memory {title} {pairs}, for a player who forgets nothing"
    )?;
    write!(out, "A move turns over two cards.\n\n{rows}")?;
    match distribution {
        Some(distribution) => {
            // The rare lengths at either end share a bar.
            let (low, high) = (distribution.quantile(1) - 1, distribution.quantile(999));
            let moves_per_bar = (high - low).div_ceil(MAX_BARS - 2);
            let ends = (low..high + moves_per_bar).step_by(moves_per_bar as usize);
            distribution.chart("Moves", ends, out)?;
        }
        None => writeln!(
            out,
            "\nNo percentiles or chart: chances are stored for at most {MAX_CHANCE_PAIRS} pairs."
        )?,
    }
    Ok(())
}

/// The board of this size, and the size as the title gives it.
fn grid(size: &str) -> Result<(Board, String)> {
    let (rows, cols) = match numbers::parse(size).map_err(|fault| Failure::Input(fault.cause))? {
        (rows, Some(cols)) => (rows.value, cols.value),
        (lone, None) => {
            let hint = format!(
                "a board has rows and columns, as in 'pairodds memory 4 4';\n\
                 for a number of pairs, use 'pairodds memory --pairs {}'",
                lone.value
            );
            return Err(Failure::usage(hint));
        }
    };
    match Board::new(rows, cols) {
        Ok(board) => Ok((board, format!("on {rows} x {cols}:"))),
        Err(error @ Error::OddCards { .. }) if rows * cols > 1 => {
            Err(Failure::input(format_args!(
                "{error}; for a grid with a hole, use 'pairodds memory --pairs {}'",
                rows * cols / 2
            )))
        }
        Err(error) => Err(Failure::input(error)),
    }
}

fn means(board: Board, remember: Option<u32>) -> Figures {
    let mut rows = Figures::default();
    rows.add(
        "Expected moves",
        format_args!("{:.3}", board.expected_moves()),
    );
    for faces in in_order(USUAL_FACES, remember) {
        let Ok(moves) = board.expected_moves_remembering(faces) else {
            let reason = format!("not known: stored for at most {MAX_FORGETFUL_PAIRS} pairs");
            rows.add("  for one who forgets", reason);
            break;
        };
        let label = format!("  remembering {}", counted(faces, "face"));
        rows.add(label, format_args!("{moves:.3}"));
    }
    rows
}
