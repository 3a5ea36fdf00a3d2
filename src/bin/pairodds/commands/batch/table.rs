//! The table that `batch` writes, whichever game its figures are for.

use std::io::Write;

use super::cells::Cells;
use super::row_writer::RowWriter;
use crate::args::Batch;
use crate::failure::{Failure, NoteOnce, Result};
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

/// Writes a row for each entry or, with `--append`, for each row of the sheet.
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
        appends: asked.append,
        writer: None,
        cells: Cells::default(),
        rows: 0,
        bad_rows: 0,
        note_on_headings: NoteOnce::default(),
    };
    let request = asked.input.request(asked.copied());
    sheets::read(request, sheet, list, out, |origin, reading| {
        table.add(origin, reading, &mut out.borrow_mut())
    })?;
    if table.bad_rows > 0 {
        let cause = format!("rows left empty: {} of {}", table.bad_rows, table.rows);
        return Err(Failure::Input(cause));
    }
    Ok(())
}

struct OutputTable<F> {
    figures: F,
    appends: bool,
    /// There is one once the names are written.
    writer: Option<RowWriter>,
    /// Filled again for each row.
    cells: Cells,
    /// The entries, be they bad ones.
    rows: u64,
    bad_rows: u64,
    note_on_headings: NoteOnce,
}

impl<F: Figures> OutputTable<F> {
    fn add(&mut self, origin: Origin, reading: Reading<F::Entry>, out: &mut Writer) -> Result<()> {
        if !self.appends && matches!(reading, Reading::NoEntry | Reading::RepeatedHeader) {
            return Ok(());
        }
        let writer = match &mut self.writer {
            Some(writer) => writer,
            unstarted => {
                let names = self.figures.start(origin.header());
                let writer = unstarted.insert(RowWriter::new(origin.header(), names, self.appends));
                writer.write_the_names(origin.header(), out)?;
                writer
            }
        };
        let line = origin.span().line;
        match reading {
            Reading::Entry(entry) => {
                self.rows += 1;
                self.cells.clear();
                self.figures.add(line, entry, &mut self.cells);
                writer.write_a_row(origin, &self.cells, out)?;
            }
            Reading::Bad(failure) => {
                self.rows += 1;
                self.bad_rows += 1;
                out.flush()?;
                failure.report();
                writer.write_a_bad_row(origin, out)?;
            }
            Reading::Heading(_) => {
                self.note_on_headings.say(format_args!(
                    "line {line} is a heading or a name alone, and has no figures, \
                     like any later such row"
                ));
                writer.write_a_row(origin, &writer.no_figures(), out)?;
            }
            Reading::NoEntry => writer.write_a_row(origin, &writer.no_figures(), out)?,
            Reading::RepeatedHeader => writer.write_the_names(origin.header(), out)?,
        }
        Ok(())
    }
}
