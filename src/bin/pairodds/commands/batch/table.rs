//! The table that `batch` writes, whichever game its figures are for: which rows it has.

use std::io::{self, Write};

use super::cells::Cells;
use super::held_rows::{HeldRow, HeldRows};
use super::notation::Notation;
use super::plan::Plan;
use super::row_writer::RowWriter;
use super::tally::Tally;
use crate::args::Batch;
use crate::failure::Result;
use crate::form::Form;
use crate::output::{Output, Writer};
use crate::rows::row::Row;
use crate::sheets;
use crate::sheets::games::{List, Origin, Reading, Sheet};
use crate::sheets::header::Header;
use crate::sheets::words::parts_cells;

/// The columns of one game's output.
pub trait Figures {
    type Entry;

    /// Settles which figures there are, and names them. A list has no header.
    fn start(&mut self, header: Option<&Header>) -> Vec<String>;

    /// Adds a cell for each name.
    fn add(&mut self, line: u64, entry: Self::Entry, cells: &mut Cells);
}

/// Writes a row for each entry or, with `--append` or `--beside`, for each row of the sheet.
///
/// A bad row is named and gets no figures, and fails the run only at its end.
pub fn write<S: Sheet>(
    asked: &Batch,
    sheet: &S,
    list: impl List<Entry = S::Entry>,
    mut figures: impl Figures<Entry = S::Entry>,
    out: &Output,
) -> Result<()> {
    let form = asked.form();
    let mut started: Option<Table> = None;
    let mut tally = Tally::new(sheet.noun());
    sheets::read(asked.request(), sheet, list, out, |origin, reading| {
        let out = &mut *out.borrow_mut();
        let is_no_row_of_a_new_table = matches!(
            reading,
            Reading::EmptyRow | Reading::Total | Reading::Header
        );
        if form == Form::NewTable && is_no_row_of_a_new_table {
            return Ok(());
        }
        let table = match &mut started {
            Some(table) => table,
            None => {
                let names = figures.start(origin.header());
                started.insert(Table::start(asked, origin.header(), names, out)?)
            }
        };
        match (form, origin.row()) {
            (Form::Append, Some(row)) if must_stay_unpadded(row, &reading) => {
                return Ok(table.writer.write_unpadded(row, out)?);
            }
            (Form::Beside, Some(row)) => match HeldRow::of(row, &reading) {
                Some(held) => return Ok(table.hold_back(held, reading, &mut tally, out)?),
                None => table.held_rows.release(out)?,
            },
            _ => {}
        }
        Ok(table.add(origin, reading, &mut figures, &mut tally, out)?)
    })?;
    tally.finish()
}

/// A fence, and a second header with another separator, are known only while they have none of the
/// sheet's. If the next run missed them, it could give a second table figures.
fn must_stay_unpadded<Entry>(row: &Row, reading: &Reading<Entry>) -> bool {
    match reading {
        Reading::SecondHeader => {
            row.has_no_separator() && row.whole().lossy().contains(parts_cells)
        }
        Reading::EmptyRow => row.is_only_a_fence(),
        _ => false,
    }
}

struct Table {
    writer: RowWriter,
    /// They are filled again for each row.
    cells: Cells,
    held_rows: HeldRows,
}

impl Table {
    fn start(
        asked: &Batch,
        header: Option<&Header>,
        figure_names: Vec<String>,
        out: &mut Writer,
    ) -> Result<Self> {
        let form = asked.form();
        let plan = Plan::new(form, header, figure_names)?;
        let notation = Notation::new(asked, header);
        let held_rows = HeldRows::new(plan.names.len(), notation);
        let writer = RowWriter::new(form, plan, notation);
        // In the other two forms, the names come in the place of the sheet's header.
        if form == Form::NewTable {
            writer.write_the_names(out)?;
        }
        if form == Form::Append && header.is_some_and(|header| header.has_a_byte_order_mark) {
            write!(out, "\u{feff}")?;
        }
        Ok(Self {
            writer,
            cells: Cells::new(notation),
            held_rows,
        })
    }

    fn hold_back<Entry>(
        &mut self,
        held: HeldRow,
        reading: Reading<Entry>,
        tally: &mut Tally,
        out: &mut Writer,
    ) -> io::Result<()> {
        if let Reading::BadOwnRow(failure) = reading {
            out.flush()?;
            tally.report_a_bad_row(failure);
        }
        self.held_rows.add(held);
        Ok(())
    }

    fn add<F: Figures>(
        &mut self,
        origin: Origin,
        reading: Reading<F::Entry>,
        figures: &mut F,
        tally: &mut Tally,
        out: &mut Writer,
    ) -> io::Result<()> {
        let writer = &mut self.writer;
        match reading {
            Reading::Entry(entry) => {
                tally.count_an_entry();
                self.add_an_entry(origin, entry, figures, out)
            }
            Reading::Flawed(entry, bad_cells) => {
                out.flush()?;
                tally.report_bad_cells(bad_cells);
                self.add_an_entry(origin, entry, figures, out)
            }
            Reading::Bad(failure) => {
                out.flush()?;
                tally.report_a_bad_row(failure);
                writer.write_a_bad_row(origin, out)
            }
            Reading::NoEntry(_) => {
                tally.note_a_row_with_no_entry(origin.span().line);
                writer.write_a_row_with_no_figures(origin, out)
            }
            Reading::EmptyRow | Reading::Total => writer.write_a_row_with_no_figures(origin, out),
            Reading::Header => writer.write_the_names(out),
            Reading::Title => writer.write_a_title(origin, out),
            Reading::SecondHeader | Reading::SecondTable => {
                writer.write_a_row_of_a_second_table(origin, out)
            }
            // Only `--beside` has these, and it holds them back.
            Reading::OwnRow | Reading::BadOwnRow(_) => Ok(()),
        }
    }

    fn add_an_entry<F: Figures>(
        &mut self,
        origin: Origin,
        entry: F::Entry,
        figures: &mut F,
        out: &mut Writer,
    ) -> io::Result<()> {
        self.cells.clear();
        figures.add(origin.span().line, entry, &mut self.cells);
        self.writer.write_an_entry(origin, &self.cells, out)
    }
}
