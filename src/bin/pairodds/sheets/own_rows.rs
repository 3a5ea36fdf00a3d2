//! The rows that are the user's own, since their cells under the figures are none that a run writes.
//!
//! Those may be formulas, of which a copy shows only the values. So `--beside` writes over none of them.

use super::games::{Game, Reading};
use super::record::Record;
use crate::failure::{Failure, note};
use crate::own_words::{PAIRS, PREFIX, is_a_name};
use crate::phrases::{quoted, shortened};

const WAYS_OUT: &str = "for a level or a hand, delete its figures; \
    for a sum, call it Total or Subtotal, left of its size";

/// Why no run has written a row's figures.
pub struct Sign {
    /// The figure whose cell shows it.
    pub figure: &'static str,
    /// What follows that figure's name in a message.
    pub flaw: String,
}

/// The reading of a row of the first table, or the one that takes its place if the row is the user's.
pub fn reread<Entry>(game: &dyn Game, record: Record, reading: Reading<Entry>) -> Reading<Entry> {
    if matches!(reading, Reading::Header | Reading::Total) {
        return reading;
    }
    let Some(sign) = sign_in(game, record) else {
        return reading;
    };
    match reading {
        // Its cells may have shifted, and then the sign only follows from that.
        Reading::Bad(failure) if record.check_width().is_err() => Reading::BadOwnRow(failure),
        // A level that was filled down from its neighbour looks just like a sum.
        _ if !record.has_no_entry() => Reading::BadOwnRow(sign.failure(record)),
        _ => {
            note(format!(
                "line {} has no {}, and keeps its cells under the figures, which no run wrote",
                record.row.line,
                game.noun()
            ));
            Reading::OwnRow
        }
    }
}

pub fn sign_in(game: &dyn Game, record: Record) -> Option<Sign> {
    let (name, text) = first_cell_under_the_figures(record)?;
    // A run writes these in a repeated header.
    if is_a_name(&text.to_lowercase()) {
        return None;
    }
    if record.old_figure(PAIRS).is_some_and(|text| text.is_empty()) {
        let flaw = format!(
            "is empty beside {} under {}",
            quoted(&text),
            shortened(name)
        );
        return Some(Sign {
            figure: PAIRS,
            flaw,
        });
    }
    game.sign_of_an_own_row(record)
}

/// The name and the text of the first that is not blank.
fn first_cell_under_the_figures(record: Record<'_>) -> Option<(&str, String)> {
    record.header.old_columns().iter().find_map(|column| {
        let cell = record.row.cell(column.index)?;
        (!cell.is_blank()).then(|| (&*column.name, cell.lossy().into()))
    })
}

impl Sign {
    fn failure(self, record: Record) -> Failure {
        let Self { figure, flaw } = self;
        let cause = format!("no run wrote this row's figures, since {PREFIX}{figure} {flaw}");
        let column = record.header.old_column(figure);
        let failure = match column.and_then(|column| record.row.cell(column.index)) {
            Some(cell) => cell.failure(cause),
            None => record.row.whole().end().failure(cause),
        };
        failure.with_hint(WAYS_OUT)
    }
}
