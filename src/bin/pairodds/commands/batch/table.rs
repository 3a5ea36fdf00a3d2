//! The CSV that `batch` writes, whichever game its figures are for.

use std::fmt::Display;
use std::io::{self, Write};

use super::users_text::write_as_text;
use crate::args::Batch;
use crate::failure::{Failure, Result, note};
use crate::files::{self, entries::EntryReader, kept::KeptColumn};
use crate::output::{Output, Writer};
use crate::text::phrases::quoted;

/// Writes a row for each entry: its line, any kept cells, and what `write_figures` has for
/// `figure_names`, given that line and the entry.
///
/// A bad row is named and left empty, and fails the run only at its end.
pub fn write<R: EntryReader>(
    asked: &Batch,
    reader: R,
    figure_names: &[String],
    out: &Output,
    mut write_figures: impl FnMut(u64, R::Entry, &mut Writer) -> io::Result<()>,
) -> Result<()> {
    let csv = csv_core::Writer::new();
    let mut rows: u64 = 0;
    let mut bad_rows: u64 = 0;
    let request = asked.input.request(&asked.keep);
    files::read(request, reader, out, |origin, entry| {
        let out = &mut *out.borrow_mut();
        if rows == 0 {
            note_a_repeated_name(origin.kept, figure_names);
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
            Some(entry) => write_figures(origin.span.line, entry, out)?,
            None => out.write_all(Cells::empty(figure_names.len()).as_bytes())?,
        }
        Ok(writeln!(out)?)
    })?;
    if bad_rows > 0 {
        let cause = format!("rows left empty: {bad_rows} of {rows}");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// Letter case tells no two names apart, in this reader or in many others.
fn note_a_repeated_name(kept: &[KeptColumn], figure_names: &[String]) {
    let mut names = figure_names.to_vec();
    names.push("line".into());
    for column in kept {
        let name = String::from_utf8_lossy(&column.name).to_lowercase();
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
#[derive(Default)]
pub struct Cells(String);

impl Cells {
    pub fn empty(count: usize) -> Self {
        Self(",".repeat(count))
    }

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
