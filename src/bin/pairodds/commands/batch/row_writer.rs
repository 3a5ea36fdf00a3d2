//! The rows of the output, each as the plan says.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::cells::Cells;
use super::plan::{Plan, Source};
use super::users_text::UsersText;
use crate::output::Writer;
use crate::rows::cell::Cell;
use crate::sheets::games::Origin;
use crate::sheets::record::Record;

pub struct RowWriter {
    plan: Plan,
    text: UsersText,
    /// The columns of old figures in which a second table has text of its own.
    taken_over: BTreeSet<usize>,
}

/// What a row has in the command's own columns.
#[derive(Clone, Copy)]
enum Odds<'a> {
    Figures(&'a Cells),
    Nothing,
    /// Its own cells, in the columns whose indices pass this test.
    Kept(&'a dyn Fn(usize) -> bool),
}

impl RowWriter {
    /// Starts the output.
    pub fn new(plan: Plan, out: &mut Writer) -> io::Result<Self> {
        if plan.has_a_byte_order_mark {
            write!(out, "\u{feff}")?;
        }
        Ok(Self {
            text: UsersText::new(plan.separator, plan.has_every_cell),
            plan,
            taken_over: BTreeSet::new(),
        })
    }

    pub fn write_the_names(&self, out: &mut Writer) -> io::Result<()> {
        let names = self.plan.columns.iter().map(|column| &column.name);
        self.write_a_row_of_text(names, out)
    }

    /// Every cell of a title is the user's, even one above the figures.
    pub fn write_a_title(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        if let (Origin::Row(record), true) = (origin, self.plan.has_every_cell) {
            let cells = record.row.cells().map(|cell| cell.text().to_vec());
            return self.write_a_row_of_text(cells, out);
        }
        self.write_the_columns(origin, Odds::Kept(&|_| true), out)?;
        writeln!(out)
    }

    pub fn write_an_entry(
        &self,
        origin: Origin,
        figures: &Cells,
        out: &mut Writer,
    ) -> io::Result<()> {
        self.write_a_sound_row(origin, Odds::Figures(figures), out)
    }

    pub fn write_a_row_with_no_figures(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        self.write_a_sound_row(origin, Odds::Nothing, out)
    }

    /// If its cells may have shifted, one of the user's may stand under an old figure. So all of them
    /// stay, and something stands past the last column, which keeps the row bad for the next run.
    pub fn write_a_bad_row(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        let Origin::Row(record) = origin else {
            return self.write_a_row_with_no_figures(origin, out);
        };
        let is_wide = record.row.width() > record.header.width;
        let is_in_doubt = record.check_split().is_err() || record.lacks_its_bars();
        if !is_wide && !is_in_doubt && record.check_cells().is_ok() {
            return self.write_a_row_with_no_figures(origin, out);
        }
        self.write_a_whole_row(record, out)?;
        if self.plan.has_every_cell && (is_in_doubt || !is_wide) {
            out.write_all(&[self.plan.separator])?;
            self.text.write(&record.row.bytes, out)?;
        }
        writeln!(out)
    }

    /// A second table may reach under the first one's old figures. A column there is its own from the
    /// first row that has something other than a figure in it, as its header does.
    pub fn write_a_row_of_a_second_table(
        &mut self,
        origin: Origin,
        out: &mut Writer,
    ) -> io::Result<()> {
        if let Origin::Row(record) = origin {
            self.taken_over.extend(record.text_under_old_figures());
            if has_text_past_the_header(record) {
                self.write_a_whole_row(record, out)?;
                return writeln!(out);
            }
        }
        let is_taken_over = |index| self.taken_over.contains(&index);
        self.write_a_sound_row(origin, Odds::Kept(&is_taken_over), out)
    }

    #[inline(always)]
    fn write_a_sound_row(&self, origin: Origin, odds: Odds, out: &mut Writer) -> io::Result<()> {
        self.write_the_columns(origin, odds, out)?;
        match origin {
            Origin::Row(record) if has_text_past_the_header(record) => {
                self.write_the_cells_past_the_header(record, out)?
            }
            _ => {}
        }
        out.write_all(b"\n")
    }

    fn write_a_whole_row(&self, record: Record, out: &mut Writer) -> io::Result<()> {
        let is_in_the_sheet = |index| {
            record
                .header
                .old_columns()
                .iter()
                .any(|old| old.index == index)
        };
        self.write_the_columns(Origin::Row(record), Odds::Kept(&is_in_the_sheet), out)?;
        self.write_the_cells_past_the_header(record, out)
    }

    #[inline(always)]
    fn write_the_columns(&self, origin: Origin, odds: Odds, out: &mut Writer) -> io::Result<()> {
        let cell = |index| origin.row().and_then(|row| row.cell(index));
        for (position, column) in self.plan.columns.iter().enumerate() {
            if position > 0 {
                out.write_all(&[self.plan.separator])?;
            }
            match (column.source, odds) {
                (Source::Line, _) => write!(out, "{}", origin.span().line)?,
                (
                    Source::Odds {
                        figure: Some(figure),
                        ..
                    },
                    Odds::Figures(figures),
                ) => self.write_a_figure(figures.get(figure), out)?,
                (Source::Odds { index, .. }, Odds::Kept(is_kept)) if is_kept(index) => {
                    self.write_its_text(cell(index), out)?
                }
                (Source::Odds { .. }, _) => {}
                (Source::Text { index }, _) => self.write_its_text(cell(index), out)?,
                (Source::Value { index }, _) => {
                    if let Some(cell) = cell(index) {
                        self.text.write(&cell.value(), out)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn write_the_cells_past_the_header(&self, record: Record, out: &mut Writer) -> io::Result<()> {
        if self.plan.has_every_cell {
            for cell in record.cells_past_the_header() {
                out.write_all(&[self.plan.separator])?;
                self.text.write(cell.text(), out)?;
            }
        }
        Ok(())
    }

    fn write_a_row_of_text(
        &self,
        cells: impl Iterator<Item = impl AsRef<[u8]>>,
        out: &mut Writer,
    ) -> io::Result<()> {
        for (position, cell) in cells.enumerate() {
            if position > 0 {
                out.write_all(&[self.plan.separator])?;
            }
            self.text.write(cell.as_ref(), out)?;
        }
        writeln!(out)
    }

    fn write_its_text(&self, cell: Option<Cell>, out: &mut Writer) -> io::Result<()> {
        match cell {
            Some(cell) => self.text.write(cell.text(), out),
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn write_a_figure(&self, figure: &[u8], out: &mut Writer) -> io::Result<()> {
        if self.plan.has_decimal_commas {
            if let Some(point) = memchr::memchr(b'.', figure) {
                out.write_all(&figure[..point])?;
                out.write_all(b",")?;
                return out.write_all(&figure[point + 1..]);
            }
        }
        out.write_all(figure)
    }
}

fn has_text_past_the_header(record: Record) -> bool {
    record
        .cells_past_the_header()
        .any(|cell| !cell.text().is_empty())
}
