//! Telling a header from a title and from data.

use super::{Columns, FIRST_LINES, Header, Lines, NO_SEPARATOR, Row, Span, Splitter};
use crate::failure::Result;

/// In the order in which they are tried.
const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', NO_SEPARATOR];

pub struct Search<'a> {
    pub columns: Columns<'a>,
    /// The first and last of the lines that stand above the header.
    pub title: Option<(u64, u64)>,
    is_data: fn(Span) -> bool,
    splitters: [Splitter; SEPARATORS.len()],
}

enum Line {
    Blank,
    Title,
    Header(Header),
    Data,
}

impl<'a> Search<'a> {
    pub fn new(columns: Columns<'a>, is_data: fn(Span) -> bool) -> Self {
        Self {
            columns,
            title: None,
            is_data,
            splitters: SEPARATORS.map(Splitter::new),
        }
    }

    /// The lowest header that stands above all data.
    pub fn first_lines(&mut self, lines: &mut Lines) -> Result<Option<Header>> {
        let (mut found, mut above) = (None, None);
        while lines.lines_read() < FIRST_LINES {
            let number = lines.lines_read() + 1;
            match self.classify(lines, found.as_ref())? {
                Line::Data => break,
                Line::Blank => continue,
                Line::Title => {}
                Line::Header(lower) if self.is_a_short_row(&lower, found.as_ref(), lines) => {}
                Line::Header(lower) => (found, self.title) = (Some(lower), above),
            }
            above = Some((above.map_or(number, |(first, _)| first), lines.lines_read()));
            // Whoever is typing should not have to go on before they hear of a bad line.
            if lines.is_typed() {
                break;
            }
        }
        Ok(found)
    }

    /// The header that a bad line or row would be, by the user's names or the usual ones.
    pub fn among_data(&mut self, line: Span) -> Option<Header> {
        let (columns, named) = (self.columns, &[]);
        self.splitters.iter_mut().find_map(|splitter| {
            let row = splitter.split(line)?;
            Header::new(row, columns).or_else(|| Header::new(row, Columns { named, ..columns }))
        })
    }

    pub fn has_data(&self, header: &Header, row: Row) -> bool {
        (header.columns.iter()).any(|column| row.filled_cell(column.1).is_some_and(self.is_data))
    }

    /// Reads the next line or, if it starts a header, all the lines of that.
    fn classify(&mut self, lines: &mut Lines, upper: Option<&Header>) -> Result<Line> {
        if let Some(upper) = upper {
            let mut splitter = Splitter::new(upper.separator);
            if (splitter.peek(lines)).is_some_and(|row| self.has_data(upper, row)) {
                return Ok(Line::Data);
            }
        }
        let mut last_line = lines.lines_read() + 1;
        let mut line = lines.peek(|lines| {
            lines.next().map(|line| match line {
                Some(line) if line.is_blank() => Line::Blank,
                Some(line) if !(self.is_data)(line) => Line::Title,
                _ => Line::Data,
            })
        })?;
        if let Line::Title = line {
            let as_header = |by: &mut Splitter| Header::new(by.peek(lines)?, self.columns);
            if let Some(header) = self.splitters.iter_mut().find_map(as_header) {
                (last_line, line) = (header.last_line, Line::Header(header));
            }
        }
        lines.skip_past(last_line).map(|()| line)
    }

    /// Whether a line that names a column, as a level called `Grid` does, is only a row of the upper
    /// header: it fills fewer cells than that, and than a row between it and its own first data.
    fn is_a_short_row(&self, lower: &Header, upper: Option<&Header>, lines: &mut Lines) -> bool {
        let filled = lower.filled().count();
        let is_same_table =
            |upper: &&Header| [upper.separator, NO_SEPARATOR].contains(&lower.separator);
        let mut splitter = match upper.filter(is_same_table) {
            Some(upper) if upper.filled().count() > filled => Splitter::new(upper.separator),
            _ => return false,
        };
        let verdict = |lines: &mut Lines| {
            (0..FIRST_LINES).find_map(|_| match splitter.next(lines) {
                Ok(Some(row)) if row.filled().count() > filled => Some(true),
                Ok(Some(row)) => self.has_data(lower, row).then_some(false),
                _ => Some(true),
            })
        };
        lines.peek(verdict).unwrap_or(true)
    }
}
