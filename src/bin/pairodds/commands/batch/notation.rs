//! How the output parts its cells and spells its figures.

use crate::args::{Batch, DecimalMark};
use crate::form::Form;
use crate::rows::layout::Layout;
use crate::sheets::header::Header;

#[derive(Clone, Copy)]
pub struct Notation {
    pub separator: u8,
    pub decimal_mark: DecimalMark,
}

impl Notation {
    pub fn new(asked: &Batch, header: Option<&Header>) -> Self {
        let of_the_sheet = match header.map(|header| header.row.layout) {
            Some(Layout::Csv(separator @ (b'\t' | b';'))) => separator,
            _ => b',',
        };
        // The spreadsheets that save semicolons do so because their numbers have commas.
        let usual_mark = if of_the_sheet == b';' && asked.form() != Form::NewTable {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        };
        let separator = match asked.form() {
            Form::NewTable => b',',
            Form::Append => of_the_sheet,
            // A spreadsheet splits a paste at its tabs.
            Form::Beside => b'\t',
        };
        Self {
            separator,
            decimal_mark: asked.decimal.unwrap_or(usual_mark),
        }
    }

    /// Turns what `Display` has written, from `start` to the text's end, into a cell.
    #[inline(always)]
    pub fn respell(self, text: &mut String, start: usize) {
        // A spreadsheet with the other decimal mark would read 29.575 as 29575, but leaves 29.5750
        // as text.
        if let [.., b'.', _, _, _] = text.as_bytes()[start..] {
            text.push('0');
        }
        if self.decimal_mark == DecimalMark::Comma {
            self.put_a_comma_for_the_point(text, start);
        }
    }

    fn put_a_comma_for_the_point(self, text: &mut String, start: usize) {
        let Some(point) = text[start..].find('.') else {
            return;
        };
        text.replace_range(start + point..=start + point, ",");
        if self.separator == b',' {
            text.insert(start, '"');
            text.push('"');
        }
    }
}
