//! The rows of the output, each as the plan says.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::cells::Cells;
use super::notation::Notation;
use super::plan::{Plan, Source};
use super::users_text::UsersText;
use crate::form::Form;
use crate::output::Writer;
use crate::rows::row::Row;
use crate::sheets::games::Origin;
use crate::sheets::record::Record;

pub struct RowWriter {
    form: Form,
    plan: Plan,
    notation: Notation,
    text: UsersText,
    /// An empty cell for every column.
    no_figures: Cells,
    /// The columns of old figures in which a second table has text of its own.
    taken_over: BTreeSet<usize>,
}

/// What a row gets in the columns of the figures.
#[derive(Clone, Copy)]
enum UnderTheFigures<'a> {
    New(&'a Cells),
    /// The cells that the row already has there, in the columns whose indices pass this test. The
    /// others are left empty.
    Kept(&'a dyn Fn(usize) -> bool),
}

impl RowWriter {
    pub fn new(form: Form, plan: Plan, notation: Notation) -> Self {
        let mut no_figures = Cells::new(notation);
        for _ in &plan.names {
            no_figures.push_nothing();
        }
        Self {
            form,
            plan,
            notation,
            text: UsersText::new(notation.separator, form),
            no_figures,
            taken_over: BTreeSet::new(),
        }
    }

    pub fn write_the_names(&self, out: &mut Writer) -> io::Result<()> {
        self.text.write_a_row(&self.plan.names, out)
    }

    /// Writes a row of the title. Each of its cells is the user's, even one above the figures.
    /// `--beside` copies none of them.
    pub fn write_a_title(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        if self.form == Form::Beside {
            return self.write_a_row_with_no_figures(origin, out);
        }
        let cells = origin.row().into_iter().flat_map(|row| row.cells());
        let cells: Vec<Vec<u8>> = cells.map(|cell| cell.text().into()).collect();
        self.text.write_a_row(&cells, out)
    }

    pub fn write_unpadded(&self, row: &Row, out: &mut Writer) -> io::Result<()> {
        self.text.write_a_line(row, out)
    }

    pub fn write_an_entry(
        &self,
        origin: Origin,
        figures: &Cells,
        out: &mut Writer,
    ) -> io::Result<()> {
        self.write_a_row(origin, UnderTheFigures::New(figures), out)
    }

    pub fn write_a_row_with_no_figures(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        self.write_an_entry(origin, &self.no_figures, out)
    }

    /// Writes a bad row with no figures. If its cells may have shifted, one of the user's may stand
    /// under an old figure, so all of them stay. Its extra cells, or else a copy of its line, keep
    /// it bad for the next run.
    pub fn write_a_bad_row(&self, origin: Origin, out: &mut Writer) -> io::Result<()> {
        let (Origin::Row(record), Form::Append) = (origin, self.form) else {
            return self.write_a_row_with_no_figures(origin, out);
        };
        let is_wide = record.row.width() > record.header.width;
        let is_in_doubt = record.check_split().is_err() || record.lacks_its_bars();
        if !is_wide && !is_in_doubt && record.check_cells().is_ok() {
            return self.write_a_row_with_no_figures(origin, out);
        }
        let is_old = |index| record.header.has_old_figures_at(index);
        self.write_the_columns(origin, UnderTheFigures::Kept(&is_old), out)?;
        self.write_the_cells_past_the_header(record, out)?;
        if is_in_doubt || !is_wide {
            self.write_a_separator(out)?;
            self.text.write(&record.row.bytes, out)?;
        }
        writeln!(out)
    }

    /// Writes a row of a second table, which may reach under the first table's old figures. Such a
    /// column is the second table's from the first row that has something other than a figure in
    /// it.
    pub fn write_a_row_of_a_second_table(
        &mut self,
        origin: Origin,
        out: &mut Writer,
    ) -> io::Result<()> {
        if let Origin::Row(record) = origin {
            self.taken_over.extend(record.text_under_old_figures());
            if has_text_past_the_header(record) {
                let is_old = |index| record.header.has_old_figures_at(index);
                return self.write_a_row(origin, UnderTheFigures::Kept(&is_old), out);
            }
        }
        let is_taken_over = |index| self.taken_over.contains(&index);
        self.write_a_row(origin, UnderTheFigures::Kept(&is_taken_over), out)
    }

    #[inline(always)]
    fn write_a_row(
        &self,
        origin: Origin,
        content: UnderTheFigures,
        out: &mut Writer,
    ) -> io::Result<()> {
        self.write_the_columns(origin, content, out)?;
        if let Origin::Row(record) = origin {
            if self.form == Form::Append && has_text_past_the_header(record) {
                self.write_the_cells_past_the_header(record, out)?;
            }
        }
        out.write_all(b"\n")
    }

    #[inline(always)]
    fn write_the_columns(
        &self,
        origin: Origin,
        content: UnderTheFigures,
        out: &mut Writer,
    ) -> io::Result<()> {
        for (position, &source) in self.plan.sources.iter().enumerate() {
            if position > 0 {
                self.write_a_separator(out)?;
            }
            match (source, content) {
                (Source::Line, _) => {
                    out.write_all(itoa::Buffer::new().format(origin.span().line).as_bytes())?
                }
                (Source::Text { index }, _) => self.copy_a_cell(origin, index, out)?,
                (Source::Value { index }, _) => {
                    if let Some(cell) = origin.row().and_then(|row| row.cell(index)) {
                        self.text.write(&cell.value(), out)?;
                    }
                }
                (Source::Figures { figure, count, .. }, UnderTheFigures::New(figures)) => {
                    out.write_all(figures.run(figure, count))?
                }
                (Source::Figures { index, count, .. }, _) => {
                    self.copy_a_kept_cell(origin, index, content, out)?;
                    for index in index + 1..index + count {
                        self.write_a_separator(out)?;
                        self.copy_a_kept_cell(origin, index, content, out)?;
                    }
                }
                (Source::Emptied { index }, _) => {
                    self.copy_a_kept_cell(origin, index, content, out)?
                }
            }
        }
        Ok(())
    }

    fn copy_a_kept_cell(
        &self,
        origin: Origin,
        index: usize,
        content: UnderTheFigures,
        out: &mut Writer,
    ) -> io::Result<()> {
        match content {
            UnderTheFigures::Kept(is_kept) if is_kept(index) => {
                self.copy_a_cell(origin, index, out)
            }
            _ => Ok(()),
        }
    }

    fn write_the_cells_past_the_header(&self, record: Record, out: &mut Writer) -> io::Result<()> {
        for cell in record.cells_past_the_header() {
            self.write_a_separator(out)?;
            self.text.write(cell.text(), out)?;
        }
        Ok(())
    }

    fn copy_a_cell(&self, origin: Origin, index: usize, out: &mut Writer) -> io::Result<()> {
        match origin.row().and_then(|row| row.cell(index)) {
            Some(cell) => self.text.write(cell.text(), out),
            None => Ok(()),
        }
    }

    fn write_a_separator(&self, out: &mut Writer) -> io::Result<()> {
        out.write_all(&[self.notation.separator])
    }
}

fn has_text_past_the_header(record: Record) -> bool {
    record
        .cells_past_the_header()
        .any(|cell| !cell.text().is_empty())
}
