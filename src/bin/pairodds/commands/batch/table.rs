//! The CSV that `batch` writes, whichever game its figures are for.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use super::users_text::write_as_text;
use crate::args::Batch;
use crate::failure::{Failure, NoteOnce, Result, note};
use crate::output::{Output, Writer};
use crate::phrases::quoted;
use crate::rows::row::Row;
use crate::sheets;
use crate::sheets::games::{List, Origin, Reading, Sheet};
use crate::sheets::header::Header;

/// The columns of one game's output.
pub trait Figures {
    type Entry;

    /// Settles which figures there are, and names them. A list has no header.
    fn start(&mut self, header: Option<&Header>) -> Vec<String>;

    /// Writes a cell for each name.
    fn write(&mut self, line: u64, entry: Self::Entry, out: &mut Writer) -> io::Result<()>;
}

/// Writes a row for each entry: its line, any kept cells, and its figures.
///
/// A bad row is named and left empty, and fails the run only at its end.
pub fn write<S: Sheet>(
    asked: &Batch,
    sheet: &S,
    list: impl List<Entry = S::Entry>,
    mut figures: impl Figures<Entry = S::Entry>,
    out: &Output,
) -> Result<()> {
    let csv = csv_core::Writer::new();
    let mut figure_count = 0;
    let mut rows: u64 = 0;
    let mut bad_rows: u64 = 0;
    let mut note_on_headings = NoteOnce::default();
    let request = asked.input.request(&asked.keep);
    sheets::read(request, sheet, list, out, |origin, reading| {
        if matches!(reading, Reading::NoEntry | Reading::RepeatedHeader) {
            return Ok(());
        }
        let out = &mut *out.borrow_mut();
        let record = match origin {
            Origin::Line(_) => None,
            Origin::Row(record) => Some(record),
        };
        if rows == 0 {
            let header = record.map(|record| record.header);
            let names = figures.start(header);
            figure_count = names.len();
            write_the_names(header, &names, &csv, out)?;
        }
        rows += 1;
        let line = origin.span().line;
        let entry = match reading {
            Reading::Entry(entry) => Some(entry),
            Reading::Bad(failure) => {
                bad_rows += 1;
                out.flush()?;
                failure.report();
                None
            }
            _ => {
                note_on_headings.say(format_args!(
                    "line {line} is a heading or a name alone, and has no figures, like any later such row"
                ));
                None
            }
        };
        write!(out, "{line}")?;
        if let Some(record) = record {
            write_kept_cells(record.header, record.row, &csv, out)?;
        }
        match entry {
            Some(entry) => figures.write(line, entry, out)?,
            None => out.write_all(Cells::empty(figure_count).as_bytes())?,
        }
        Ok(writeln!(out)?)
    })?;
    if bad_rows > 0 {
        let cause = format!("rows left empty: {bad_rows} of {rows}");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

fn write_the_names(
    header: Option<&Header>,
    figure_names: &[String],
    csv: &csv_core::Writer,
    out: &mut Writer,
) -> io::Result<()> {
    write!(out, "line")?;
    if let Some(header) = header {
        note_a_repeated_name(header, figure_names);
        write_kept_cells(header, &header.row, csv, out)?;
    }
    for name in figure_names {
        write_as_text(name.as_bytes(), csv, out)?;
    }
    writeln!(out)
}

fn write_kept_cells(
    header: &Header,
    row: &Row,
    csv: &csv_core::Writer,
    out: &mut Writer,
) -> io::Result<()> {
    for &index in &header.kept {
        match row.cell(index) {
            Some(cell) => write_as_text(cell.text(), csv, out)?,
            None => out.write_all(b",")?,
        }
    }
    Ok(())
}

/// Letter case tells no two names apart, in this reader or in many others.
fn note_a_repeated_name(header: &Header, figure_names: &[String]) {
    let mut names: Vec<String> = figure_names
        .iter()
        .map(|name| name.to_lowercase())
        .collect();
    names.push("line".into());
    for cell in header
        .kept
        .iter()
        .filter_map(|&index| header.row.cell(index))
    {
        let name = String::from_utf8_lossy(cell.text()).to_lowercase();
        if names.contains(&name) {
            return note(format!(
                "--keep puts the name {} in the output twice, so a program may read the wrong \
                 column; rename it in the sheet, or do not keep it",
                quoted(&name)
            ));
        }
        names.push(name);
    }
}

/// Figures as a part of a row, each after its comma. None of them needs quoting.
#[derive(Clone, Default)]
pub struct Cells(String);

impl Cells {
    pub fn empty(count: usize) -> Self {
        Self(",".repeat(count))
    }

    pub fn push(&mut self, figure: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.0, ",{figure}");
    }

    /// A figure that no table holds is an empty cell.
    pub fn push_if_stored(&mut self, figure: Option<impl Display>) {
        match figure {
            Some(figure) => self.push(figure),
            None => self.push(""),
        }
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}
