//! The rows that `--beside` writes only if the table goes on under them. A paste that ends with the
//! table does not reach the user's sums, or whatever stands under the cells that were copied.

use std::io::{self, Write};

use super::notation::Notation;
use crate::output::Writer;
use crate::rows::row::Row;
use crate::sheets::games::Reading;

pub enum HeldRow {
    /// It gets empty cells, which LibreOffice Calc does not paste.
    UsersOwn,
    /// It gets no figures, in case it has old ones that were not copied.
    Blank,
}

impl HeldRow {
    /// `None` for any other row, which shows that the table goes on.
    pub fn of<Entry>(row: &Row, reading: &Reading<Entry>) -> Option<Self> {
        match reading {
            Reading::Title | Reading::Total | Reading::OwnRow | Reading::BadOwnRow(_) => {
                Some(Self::UsersOwn)
            }
            // One that still has old figures is written, to empty them.
            Reading::EmptyRow | Reading::SecondTable if row.is_blank() => Some(Self::Blank),
            _ => None,
        }
    }
}

pub struct HeldRows {
    rows: Vec<HeldRow>,
    line_of_empty_cells: String,
    line_of_no_figures: String,
}

impl HeldRows {
    pub fn new(columns: usize, notation: Notation) -> Self {
        let separator = char::from(notation.separator).to_string();
        let line_of = |cell: &str| vec![cell; columns].join(&separator) + "\n";
        Self {
            rows: Vec::new(),
            line_of_empty_cells: line_of(""),
            line_of_no_figures: line_of(notation.no_figure),
        }
    }

    pub fn add(&mut self, row: HeldRow) {
        self.rows.push(row);
    }

    /// Writes them all, since another row follows.
    pub fn release(&mut self, out: &mut Writer) -> io::Result<()> {
        for row in self.rows.drain(..) {
            let line = match row {
                HeldRow::UsersOwn => &self.line_of_empty_cells,
                HeldRow::Blank => &self.line_of_no_figures,
            };
            out.write_all(line.as_bytes())?;
        }
        Ok(())
    }
}
