//! Whether the pairs and the mean under a row's `odds.` names are one board's, as a run writes them.
//!
//! A copy has each number as its cell shows it: rounded, and with the spreadsheet's own marks.

use pairodds::memory::Board;

use crate::own_words::{EXPECTED_MOVES, PAIRS};
use crate::phrases::{counted, quoted};
use crate::sheets::own_rows::Sign;
use crate::sheets::record::Record;

/// A spreadsheet keeps about 15 digits, however many it shows.
const LEAST_TOLERANCE: f64 = 1e-9;

/// One reading of a cell's number.
struct Shown {
    value: f64,
    /// That of its last decimal.
    unit: f64,
}

/// Text that is no number proves nothing, and neither does a column that the sheet lacks.
pub fn sign_of_an_own_row(record: Record) -> Option<Sign> {
    let pairs = record.old_figure(PAIRS)?;
    let boards: Vec<Board> = readings(&pairs)?.iter().filter_map(Shown::board).collect();
    let Some(board) = boards.first() else {
        return Some(Sign {
            figure: PAIRS,
            flaw: format!("has {}, which is no board's", quoted(&pairs)),
        });
    };

    let mean = record.old_figure(EXPECTED_MOVES)?;
    // Every board has one, and a sum of the pairs alone is most often a board's too.
    if mean.is_empty() {
        return Some(Sign {
            figure: EXPECTED_MOVES,
            flaw: format!("is empty beside {}", counted(board.pairs(), "pair")),
        });
    }
    let is_a_boards = |shown: &Shown| boards.iter().any(|&board| shown.is_the_mean_of(board));
    if readings(&mean)?.iter().any(is_a_boards) {
        return None;
    }
    let pairs = counted(board.pairs(), "pair");
    Some(Sign {
        figure: EXPECTED_MOVES,
        flaw: format!("has {}, which is not the mean of {pairs}", quoted(&mean)),
    })
}

/// Those of digits with at most one point or comma among them. `1,250` has two, since its mark may
/// part the thousands.
fn readings(text: &str) -> Option<Vec<Shown>> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let mut digits = whole.bytes().chain(decimals.bytes());
    if !digits.all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut readings = vec![Shown::new(whole, decimals)?];
    if decimals.len() == 3 && whole.starts_with(|digit| digit != '0') {
        readings.push(Shown::new(&format!("{whole}{decimals}"), "")?);
    }
    Some(readings)
}

impl Shown {
    fn new(whole: &str, decimals: &str) -> Option<Self> {
        Some(Self {
            value: format!("{whole}.{decimals}").parse().ok()?,
            unit: 1.0 / 10_f64.powi(decimals.len() as i32),
        })
    }

    /// The one that has this many pairs.
    fn board(&self) -> Option<Board> {
        if self.value.fract() != 0.0 {
            return None;
        }
        Board::with_pairs(self.value as u32).ok()
    }

    fn is_the_mean_of(&self, board: Board) -> bool {
        let mean = board.expected_moves().to_f64();
        let tolerance = self.unit.max(LEAST_TOLERANCE);
        (mean - tolerance..=mean + tolerance).contains(&self.value)
    }
}
