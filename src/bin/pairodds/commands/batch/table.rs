//! The CSV that `batch` writes, whichever game its figures are for.

use std::fmt::Display;
use std::io::{self, Write};

use super::users_text::write_as_text;
use crate::args::Batch;
use crate::failure::{Failure, Result};
use crate::files::{self, entries::EntryReader};
use crate::output::{Output, Writer};

/// Writes a row for each entry: its line, any kept cells, and what `write_figures` has for `figure_names`.
///
/// A bad row is named and left empty, and fails the run only at its end.
pub fn write<R: EntryReader>(
    asked: &Batch,
    reader: R,
    figure_names: &[String],
    out: &Output,
    mut write_figures: impl FnMut(R::Entry, &mut Writer) -> io::Result<()>,
) -> Result<()> {
    let csv = csv_core::Writer::new();
    let mut rows: u64 = 0;
    let mut bad_rows: u64 = 0;
    let request = asked.input.request(&asked.keep);
    files::read(request, reader, out, |origin, entry| {
        let out = &mut *out.borrow_mut();
        if rows == 0 {
            write!(out, "line")?;
            for column in origin.kept {
                write_as_text(&column.name, &csv, out)?;
            }
            writeln!(out, ",{}", figure_names.join(","))?;
        }
        rows += 1;
        let entry = match entry {
            Ok(entry) => Some(entry),
            Err(failure) => {
                bad_rows += 1;
                out.flush()?;
                failure.report();
                None
            }
        };
        write!(out, "{}", origin.span.line)?;
        for column in origin.kept {
            write_as_text(&column.text, &csv, out)?;
        }
        match entry {
            Some(entry) => write_figures(entry, out)?,
            None => write!(out, "{}", ",".repeat(figure_names.len()))?,
        }
        Ok(writeln!(out)?)
    })?;
    if bad_rows > 0 {
        let cause = format!("rows left empty: {bad_rows} of {rows}");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// Figures as a part of a row, each after its comma. None of them needs quoting.
#[derive(Default)]
pub struct Cells(String);

impl Cells {
    pub fn push(&mut self, figure: impl Display) {
        self.0 += &format!(",{figure}");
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
