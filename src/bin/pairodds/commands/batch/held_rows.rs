//! The rows that `--beside` writes only if the table goes on under them. A paste that ends with the
//! table does not reach the user's sums, or whatever stands under the cells that were copied.

use std::io::{self, Write};

use super::notation::Notation;
use crate::output::Writer;

const ROWS_IN_A_WORD: usize = u64::BITS as usize;

pub struct HeldRows {
    count: usize,
    /// A bit for each row up to the last total, so that the million rows of a whole column take
    /// 128 KiB at most. The other rows are empty ones.
    totals: Vec<u64>,
    line_of_a_total: String,
    line_of_an_empty_row: String,
}

impl HeldRows {
    pub fn new(columns: usize, notation: Notation) -> Self {
        let separator = char::from(notation.separator).to_string();
        let line_of = |cell: &str| vec![cell; columns].join(&separator) + "\n";
        Self {
            count: 0,
            totals: Vec::new(),
            // No run has written there, and the user may sum the figures.
            line_of_a_total: line_of(""),
            line_of_an_empty_row: line_of(notation.no_figure),
        }
    }

    pub fn add_an_empty_row(&mut self) {
        self.count += 1;
    }

    pub fn add_a_total(&mut self) {
        let (word, bit) = place_of(self.count);
        self.totals.resize(word + 1, 0);
        self.totals[word] |= bit;
        self.count += 1;
    }

    /// Writes them all, since another row follows.
    #[inline(always)]
    pub fn release(&mut self, out: &mut Writer) -> io::Result<()> {
        if self.count == 0 {
            return Ok(());
        }
        for row in 0..self.count {
            let (word, bit) = place_of(row);
            let line = match self.totals.get(word) {
                Some(totals) if totals & bit != 0 => &self.line_of_a_total,
                _ => &self.line_of_an_empty_row,
            };
            out.write_all(line.as_bytes())?;
        }
        self.count = 0;
        self.totals.clear();
        Ok(())
    }
}

/// A row's word, and its bit there.
fn place_of(row: usize) -> (usize, u64) {
    (row / ROWS_IN_A_WORD, 1 << (row % ROWS_IN_A_WORD))
}
