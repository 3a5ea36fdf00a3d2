//! The CSV that `batch` writes, whichever game its figures are for.

use std::fmt::Display;
use std::io::{self, Write};

use crate::args::Batch;
use crate::failure::{Failure, Result};
use crate::files::{self, entries::EntryReader};
use crate::output::{Output, Writer};

/// Writes a row for each entry: its line, and then what `write_figures` has for `figure_names`.
///
/// A bad row is named and left empty, and fails the run only at its end.
pub fn write<R: EntryReader>(
    asked: &Batch,
    reader: R,
    figure_names: &[String],
    out: &Output,
    mut write_figures: impl FnMut(R::Entry, &mut Writer) -> io::Result<()>,
) -> Result<()> {
    let input = &asked.input;
    let mut rows: u64 = 0;
    let mut bad_rows: u64 = 0;
    files::read(
        &input.file,
        &input.given_names,
        reader,
        out,
        |row, entry| {
            let out = &mut *out.borrow_mut();
            if rows == 0 {
                writeln!(out, "line,{}", figure_names.join(","))?;
            }
            rows += 1;
            match entry {
                Ok(entry) => {
                    write!(out, "{}", row.line)?;
                    write_figures(entry, out)?;
                }
                Err(failure) => {
                    bad_rows += 1;
                    out.flush()?;
                    failure.report();
                    write!(out, "{}{}", row.line, ",".repeat(figure_names.len()))?;
                }
            }
            Ok(writeln!(out)?)
        },
    )?;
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
