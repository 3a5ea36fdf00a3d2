//! A user's own text in the output, where a spreadsheet must show it as text.

use std::io::{self, Write};

use crate::form::Form;
use crate::output::Writer;
use crate::rows::cell::in_quotes;
use crate::rows::guard::{GUARD, could_be_a_formula};
use crate::rows::layout::Layout;
use crate::rows::row::{Row, may_be_ditto_marks};

pub struct UsersText {
    separator: u8,
    form: Form,
}

impl UsersText {
    pub fn new(separator: u8, form: Form) -> Self {
        Self { separator, form }
    }

    pub fn write_a_row(&self, cells: &[Vec<u8>], out: &mut Writer) -> io::Result<()> {
        for (position, cell) in cells.iter().enumerate() {
            if position > 0 {
                out.write_all(&[self.separator])?;
            }
            self.write(cell, out)?;
        }
        writeln!(out)
    }

    /// Writes the text as one cell.
    pub fn write(&self, text: &[u8], out: &mut Writer) -> io::Result<()> {
        if could_be_a_formula(text) {
            return self.write(&[GUARD, text].concat(), out);
        }
        if !self.needs_quotes(text) {
            return out.write_all(text);
        }
        let cell = in_quotes(text);
        if self.would_stop_the_next_run(&cell) {
            return self.write(&[GUARD, text].concat(), out);
        }
        out.write_all(&cell)
    }

    /// Writes a row of one cell with no padding, and just as the file has it where that is safe.
    pub fn write_a_line(&self, row: &Row, out: &mut Writer) -> io::Result<()> {
        let mut parts = row.bytes.split(|byte| b",;\t\"".contains(byte));
        if row.layout == Layout::Csv(self.separator) && !parts.any(could_be_a_formula) {
            out.write_all(&row.bytes)?;
        } else if let Some(cell) = row.cell(0) {
            self.write(cell.text(), out)?;
        }
        writeln!(out)
    }

    /// Whether the reader would take this cell's quotes for ditto marks in two rows. That happens to
    /// the copy of a bad row that has several lines, and starts and ends with an empty cell.
    fn would_stop_the_next_run(&self, cell: &[u8]) -> bool {
        self.form == Form::Append
            && cell.contains(&b'\n')
            && may_be_ditto_marks(cell, self.separator)
    }

    /// Whether the text must be quoted. A spreadsheet may split at a comma, a semicolon or a tab,
    /// whichever separator the file has.
    fn needs_quotes(&self, text: &[u8]) -> bool {
        // Outside quotes, the next run would take spaces at the text's ends for padding.
        let is_padded = text.starts_with(b" ") || text.ends_with(b" ");
        let ends_a_cell = |byte: &u8| matches!(byte, b'"' | b'\n' | b'\r' | b';' | b'\t');
        text.iter().any(ends_a_cell)
            || (text.contains(&b',') && self.must_quote_its_commas(text))
            || (is_padded && self.form == Form::Append)
    }

    /// Whether the text's commas call for quotes. Between semicolons they do only before a formula,
    /// since `1,5` is a number there, and in quotes it may be imported as text.
    fn must_quote_its_commas(&self, text: &[u8]) -> bool {
        let mut after_a_comma = text.split(|&byte| byte == b',').skip(1);
        self.separator != b';' || after_a_comma.any(could_be_a_formula)
    }
}
