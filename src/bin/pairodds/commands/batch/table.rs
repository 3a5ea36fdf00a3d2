//! The table that `batch` writes, whichever game its figures are for.

use std::io::Write;

use super::cells::Cells;
use super::plan::Plan;
use super::row_writer::RowWriter;
use crate::args::Batch;
use crate::failure::{Failure, NoteOnce, Result};
use crate::form::Form;
use crate::output::{Output, Writer};
use crate::sheets;
use crate::sheets::games::{List, Origin, Reading, Sheet};
use crate::sheets::header::Header;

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
    figures: impl Figures<Entry = S::Entry>,
    out: &Output,
) -> Result<()> {
    let mut table = OutputTable {
        figures,
        asked,
        form: asked.form(),
        writer: None,
        rows: 0,
        bad_rows: 0,
        flawed_rows: 0,
        noun: sheet.noun(),
        note_on_no_entry: NoteOnce::default(),
    };
    sheets::read(asked.request(), sheet, list, out, |origin, reading| {
        table.add(origin, reading, &mut out.borrow_mut())
    })?;
    table.finish()
}

struct OutputTable<'a, F> {
    figures: F,
    asked: &'a Batch,
    form: Form,
    /// From the first row that is written. The cells are filled again for each row.
    writer: Option<(RowWriter, Cells)>,
    /// The entries, be they bad ones.
    rows: u64,
    bad_rows: u64,
    /// Those that have only some of their figures, because of a bad cell.
    flawed_rows: u64,
    noun: &'static str,
    note_on_no_entry: NoteOnce,
}

impl<F: Figures> OutputTable<'_, F> {
    fn add(&mut self, origin: Origin, reading: Reading<F::Entry>, out: &mut Writer) -> Result<()> {
        if self.form == Form::NewTable && matches!(reading, Reading::LeftOut | Reading::Header) {
            return Ok(());
        }
        let (writer, cells) = match &mut self.writer {
            Some(started) => started,
            unstarted => {
                let names = self.figures.start(origin.header());
                let plan = Plan::new(self.asked, origin.header(), names);
                let cells = Cells::new(plan.notation);
                let writer = RowWriter::new(plan, out)?;
                // Otherwise they come in the place of the sheet's own header.
                if self.form == Form::NewTable {
                    writer.write_the_names(out)?;
                }
                unstarted.insert((writer, cells))
            }
        };
        let line = origin.span().line;
        match reading {
            Reading::Entry(entry) => {
                self.rows += 1;
                cells.clear();
                self.figures.add(line, entry, cells);
                writer.write_an_entry(origin, cells, out)?;
            }
            Reading::Flawed(entry, bad_cells) => {
                self.flawed_rows += 1;
                out.flush()?;
                for failure in bad_cells {
                    failure.report();
                }
                self.add(origin, Reading::Entry(entry), out)?;
            }
            Reading::Bad(failure) => {
                self.rows += 1;
                self.bad_rows += 1;
                out.flush()?;
                failure.report();
                writer.write_a_bad_row(origin, out)?;
            }
            Reading::NoEntry(_) => {
                self.note_on_no_entry.say(format_args!(
                    "line {line} has no {} and gets no figures, like any later heading or draft",
                    self.noun
                ));
                writer.write_a_row_with_no_figures(origin, out)?;
            }
            Reading::LeftOut => writer.write_a_row_with_no_figures(origin, out)?,
            Reading::Header => writer.write_the_names(out)?,
            Reading::Title => writer.write_a_title(origin, out)?,
            Reading::SecondTable => writer.write_a_row_of_a_second_table(origin, out)?,
        }
        Ok(())
    }

    fn finish(self) -> Result<()> {
        let mut causes = Vec::new();
        if self.bad_rows > 0 {
            causes.push(format!(
                "rows left empty: {} of {}",
                self.bad_rows, self.rows
            ));
        }
        if self.flawed_rows > 0 {
            let flawed = self.flawed_rows;
            causes.push(format!(
                "rows with a bad limit or goal: {flawed} of {}",
                self.rows
            ));
        }
        if causes.is_empty() {
            return Ok(());
        }
        Err(Failure::Input(causes.join("; ")))
    }
}
