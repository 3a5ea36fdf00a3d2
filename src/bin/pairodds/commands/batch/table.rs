//! The table that `batch` writes, whichever game its figures are for: which rows it has.

use std::io::{self, Write};

use super::cells::Cells;
use super::notation::Notation;
use super::plan::Plan;
use super::row_writer::RowWriter;
use super::tally::Tally;
use crate::args::{Batch, Game};
use crate::failure::Result;
use crate::form::Form;
use crate::output::{Output, Writer};
use crate::phrases::quoted;
use crate::rows::row::Row;
use crate::sheets;
use crate::sheets::games::{List, Origin, Reading, Sheet};
use crate::sheets::header::Header;
use crate::sheets::words::parts_cells;

/// The columns of one game's output.
pub trait GameColumns {
    type Entry;

    /// Settles which figures there are, and gives their names. `header` is `None` for a list.
    fn start(&mut self, header: Option<&Header>) -> Vec<String>;

    /// Adds the entry's figures to `cells`, one for each name.
    fn add(&mut self, line: u64, entry: Self::Entry, cells: &mut Cells);
}

/// Writes a row for each entry or, with `--append` or `--beside`, for each row of the sheet.
///
/// A bad row is named and gets no figures, and fails the run only at its end.
pub fn write<S: Sheet>(
    asked: &Batch,
    sheet: &S,
    list: impl List<Entry = S::Entry>,
    mut figures: impl GameColumns<Entry = S::Entry>,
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
        if let (Form::Append, Some(row)) = (form, origin.row()) {
            if must_stay_unpadded(row, &reading) {
                return Ok(table.writer.write_unpadded(row, out)?);
            }
        }
        Ok(table.add(origin, reading, &mut figures, &mut tally, out)?)
    })?;
    tally.finish()
}

/// Whether `--append` must write this row with no padding. The next run knows a fence, or a second
/// header with another separator, only while it has none of the sheet's separators. If that run
/// missed it, it could give a second table figures.
fn must_stay_unpadded<Entry>(row: &Row, reading: &Reading<Entry>) -> bool {
    match reading {
        Reading::SecondHeader => {
            row.has_no_separator() && row.whole().lossy().contains(parts_cells)
        }
        Reading::EmptyRow => row.is_a_fence_with_no_other_cell(),
        _ => false,
    }
}

/// Stops `--beside` at a sheet that has figures. A copy of a spreadsheet shows no formula and may
/// lack rows, so no paste over its figures is safe.
fn refuse_old_figures(header: &Header, game: Game) -> Result<()> {
    let first = header.old_columns().first();
    let Some(name) = first.and_then(|old| header.row.cell(old.index)) else {
        return Ok(());
    };
    let failure = name.failure(format!(
        "this sheet has figures already, as under {}, and a paste over them could erase your \
         formulas or land beside other rows: copy the sheet without them, and paste into empty columns",
        quoted(&name.name())
    ));
    Err(match game {
        Game::Memory => failure.with_hint("'pairodds workbook' keeps figures up to date"),
        Game::Chiitoitsu => failure,
    })
}

struct Table {
    writer: RowWriter,
    /// The figures of the current row. The same buffer serves every row.
    cells: Cells,
}

impl Table {
    fn start(
        asked: &Batch,
        header: Option<&Header>,
        figure_names: Vec<String>,
        out: &mut Writer,
    ) -> Result<Self> {
        let form = asked.form();
        if let (Form::Beside, Some(header)) = (form, header) {
            refuse_old_figures(header, asked.input.game)?;
        }
        let plan = Plan::new(form, header, figure_names);
        let notation = Notation::new(asked, header);
        let writer = RowWriter::new(form, plan, notation);
        // With `--append` and `--beside`, the names are written in the place of the sheet's header.
        if form == Form::NewTable {
            writer.write_the_names(out)?;
        }
        if form == Form::Append && header.is_some_and(|header| header.has_a_byte_order_mark) {
            write!(out, "\u{feff}")?;
        }
        Ok(Self {
            writer,
            cells: Cells::new(notation),
        })
    }

    fn add<F: GameColumns>(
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
        }
    }

    fn add_an_entry<F: GameColumns>(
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
