//! A row of the output: what it copies from the input, and then its figures.

use std::io::{self, Write};

use super::cells::Cells;
use super::users_text::UsersText;
use crate::failure::note;
use crate::output::Writer;
use crate::phrases::quoted;
use crate::rows::layout::Layout;
use crate::rows::row::Row;
use crate::sheets::copied::OUR_PREFIX;
use crate::sheets::games::Origin;
use crate::sheets::header::Header;
use crate::sheets::record::Record;

pub struct RowWriter {
    /// Whether a row starts with all of the sheet's cells, or with its line and the kept ones.
    appends: bool,
    separator: u8,
    figure_names: Vec<String>,
    text: UsersText,
}

impl RowWriter {
    pub fn new(header: Option<&Header>, mut figure_names: Vec<String>, appends: bool) -> Self {
        if appends {
            for name in &mut figure_names {
                name.insert_str(0, OUR_PREFIX);
            }
        } else if let Some(header) = header {
            note_a_repeated_name(header, &figure_names);
        }
        let has_tabs = header.is_some_and(|header| header.row.layout == Layout::Csv(b'\t'));
        Self {
            appends,
            separator: if appends && has_tabs { b'\t' } else { b',' },
            figure_names,
            text: UsersText::new(appends),
        }
    }

    pub fn no_figures(&self) -> Cells {
        Cells::empty(self.figure_names.len())
    }

    pub fn write_the_names(&self, header: Option<&Header>, out: &mut Writer) -> io::Result<()> {
        if !self.appends {
            write!(out, "line")?;
        }
        if let Some(header) = header {
            self.copy(header, &header.row, out)?;
        }
        for name in &self.figure_names {
            self.write_a_later_cell(name.as_bytes(), out)?;
        }
        writeln!(out)
    }

    pub fn write_a_row(&self, origin: Origin, figures: &Cells, out: &mut Writer) -> io::Result<()> {
        self.write_through_the_figures(origin, figures, out)?;
        writeln!(out)
    }

    pub fn write_a_bad_row(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        self.write_through_the_figures(origin, &self.no_figures(), out)?;
        if let (Origin::Row(record), true) = (origin, self.appends) {
            self.write_what_has_no_column(record, out)?;
        }
        writeln!(out)
    }

    fn write_through_the_figures(
        &self,
        origin: Origin,
        figures: &Cells,
        out: &mut Writer,
    ) -> io::Result<()> {
        if !self.appends {
            write!(out, "{}", origin.span().line)?;
        }
        if let Origin::Row(record) = origin {
            self.copy(record.header, record.row, out)?;
        }
        if self.separator == b',' {
            return out.write_all(figures.as_bytes());
        }
        for figure in figures.as_bytes().split(|&byte| byte == b',').skip(1) {
            out.write_all(&[self.separator])?;
            out.write_all(figure)?;
        }
        Ok(())
    }

    fn copy(&self, header: &Header, row: &Row, out: &mut Writer) -> io::Result<()> {
        if !self.appends {
            for &index in &header.kept {
                let cell = row.cell(index);
                self.write_a_later_cell(cell.as_ref().map_or(b"", |cell| cell.text()), out)?;
            }
            return Ok(());
        }
        for index in 0..header.width {
            if index > 0 {
                out.write_all(&[self.separator])?;
            }
            match row.cell(index) {
                // Padding, such as a tab or the mark of a footnote, would spoil it for the next run.
                Some(cell) if header.role_at(index).is_some() => {
                    self.text.write(&cell.value(), out)?
                }
                Some(cell) => self.text.write(cell.text(), out)?,
                None => {}
            }
        }
        Ok(())
    }

    /// These go after the figures, where they also keep the row bad for the next run. That is why
    /// even an empty cell past the header's last is written, and so is a line whose cells are in doubt.
    fn write_what_has_no_column(&self, record: Record, out: &mut Writer) -> io::Result<()> {
        for cell in record.row.cells().skip(record.header.width) {
            self.write_a_later_cell(cell.text(), out)?;
        }
        if record.check_split().is_err() || record.lacks_its_bars() {
            self.write_a_later_cell(&record.row.bytes, out)?;
        }
        Ok(())
    }

    fn write_a_later_cell(&self, text: &[u8], out: &mut Writer) -> io::Result<()> {
        out.write_all(&[self.separator])?;
        self.text.write(text, out)
    }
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
