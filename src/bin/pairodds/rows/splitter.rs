//! From lines to rows, in whichever layout a sheet has.

use super::bars::Drawing;
use super::csv::CsvSplitter;
use super::layout::Layout;
use super::lines::Lines;
use super::row::Row;
use super::span::Span;
use crate::failure::Result;

pub enum Splitter {
    Csv(Box<CsvSplitter>),
    Drawn(Drawing, Row),
}

impl Splitter {
    pub fn new(layout: Layout) -> Self {
        match layout {
            Layout::Csv(separator) => Self::Csv(Box::new(CsvSplitter::new(separator))),
            Layout::Drawn(drawing) => Self::Drawn(drawing, Row::new(layout)),
        }
    }

    /// The next row under a header of this width. It fails where stray quotes may have joined rows.
    pub fn next(&mut self, lines: &mut Lines, header_width: usize) -> Result<Option<&Row>> {
        let row = self.next_as_quoted(lines)?;
        if let Some(row) = row {
            row.refuse_joined_rows(header_width)?;
        }
        Ok(row)
    }

    fn next_as_quoted(&mut self, lines: &mut Lines) -> Result<Option<&Row>> {
        match self {
            Self::Csv(csv) => csv.next(lines),
            Self::Drawn(drawing, row) => Ok(lines.next()?.map(|line| drawn(*drawing, line, row))),
        }
    }

    /// The next row, which is left unread. `None` if a quote in it is left open. A caller that goes
    /// on to use the row must call `refuse_joined_rows`.
    pub fn peek(&mut self, lines: &mut Lines) -> Option<&Row> {
        lines.peek(|lines| self.next_as_quoted(lines)).ok()?
    }

    /// Splits text that is read already into a row. `None` if a quote in it is left open.
    pub fn split(&mut self, text: Span) -> Option<&Row> {
        match self {
            Self::Csv(csv) => csv.split(text),
            Self::Drawn(drawing, row) => Some(drawn(*drawing, text, row)),
        }
    }
}

fn drawn<'a>(drawing: Drawing, line: Span, row: &'a mut Row) -> &'a Row {
    row.restart(line);
    row.doubt = drawing.split(line.bytes(), &mut row.bounds).err();
    row
}
