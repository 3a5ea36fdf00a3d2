//! A sheet's header: finding it, and reading rows by its names.

use super::Reader;
use super::lines::Lines;
use super::rows::{NO_SEPARATOR, Row, Splitter};
use super::span::Span;
use crate::failure::{Failure, Result};

/// How many lines are searched for a header.
pub const FIRST_LINES: u64 = 20;

pub struct Header {
    pub last_line: u64,
    pub separator: u8,
    /// The first of the game's choices of columns that the header has.
    pub needed: &'static [&'static str],
    /// The index of each needed or optional column.
    columns: Vec<(&'static str, usize)>,
    width: usize,
    /// Kept until the search is over, because a lower header would make this one a title.
    repeated_name: Option<Failure>,
}

/// What one of the first lines may be.
enum Line {
    Blank,
    Title,
    Header(Header),
    /// The end of the input counts as data, since it too ends the search.
    Data,
}

impl Header {
    /// Leaves `lines` under the header or, if there is none, at their start.
    pub fn find<R: Reader>(reader: &R, lines: &mut Lines) -> Result<Option<Self>> {
        let Some(mut header) = lines.peek(|lines| Self::lowest(reader, lines))? else {
            return Ok(None);
        };
        lines.skip_past(header.last_line)?;
        header.repeated_name.take().map_or(Ok(Some(header)), Err)
    }

    fn lowest<R: Reader>(reader: &R, lines: &mut Lines) -> Result<Option<Self>> {
        let mut found = None;
        while lines.lines_read() < FIRST_LINES {
            match Self::classify(reader, found.as_ref(), lines)? {
                Line::Blank => continue,
                Line::Title => {}
                Line::Header(header) => found = Some(header),
                Line::Data => break,
            }
            // Whoever is typing should not have to go on before they hear of a bad line.
            if lines.is_typed() {
                break;
            }
        }
        Ok(found)
    }

    /// Reads one line, or all the lines of a header.
    fn classify<R: Reader>(reader: &R, above: Option<&Self>, lines: &mut Lines) -> Result<Line> {
        let next = lines.lines_read() + 1;
        let by_itself = lines.peek(|lines| {
            lines.next().map(|line| match line {
                Some(line) if line.is_blank() => Line::Blank,
                Some(line) if !R::is_data(line) => Line::Title,
                _ => Line::Data,
            })
        })?;
        let has_data = |header: &Self, lines: &mut Lines| {
            let mut splitter = Splitter::new(header.separator);
            let row = lines.peek(|lines| splitter.next(lines).ok().flatten());
            let mut cells = header
                .needed
                .iter()
                .filter_map(|name| header.cell(row?, name));
            cells.any(R::is_data)
        };
        let line = match by_itself {
            Line::Title if above.is_some_and(|header| has_data(header, lines)) => Line::Data,
            Line::Title => [b'\t', b';', b',', NO_SEPARATOR]
                .into_iter()
                .find_map(|separator| {
                    let mut splitter = Splitter::new(separator);
                    let row = lines.peek(|lines| splitter.next(lines).ok().flatten())?;
                    Self::new(reader, separator, row)
                })
                .map_or(Line::Title, Line::Header),
            line => line,
        };
        match &line {
            Line::Data => {}
            Line::Header(header) => lines.skip_past(header.last_line)?,
            _ => lines.skip_past(next)?,
        }
        Ok(line)
    }

    fn new<R: Reader>(reader: &R, separator: u8, row: Row) -> Option<Self> {
        let width = row.cells().count();
        if width == 1 && separator != NO_SEPARATOR {
            return None;
        }
        let named = |name| {
            row.cells()
                .enumerate()
                .filter(move |&(_, cell)| is_named(cell, name))
        };
        let has = |choice: &&[_]| choice.iter().all(|&name| named(name).next().is_some());
        let needed = R::COLUMNS.iter().copied().find(has)?;
        let names = || needed.iter().chain(reader.optional_columns());
        Some(Self {
            last_line: row.whole.place(row.whole.bytes().len()).line,
            separator,
            needed,
            columns: names()
                .filter_map(|&name| Some((name, named(name).next()?.0)))
                .collect(),
            width,
            repeated_name: names().find_map(|&name| {
                let cause = format!("a second column is named {name}: rename one of them");
                Some(named(name).nth(1)?.1.failure(cause))
            }),
        })
    }

    /// The row's cell in this column, if it is filled.
    pub fn cell<'a>(&self, row: Row<'a>, name: &str) -> Option<Span<'a>> {
        let &(_, index) = self.columns.iter().find(|column| column.0 == name)?;
        row.cells().nth(index).filter(|cell| !cell.is_blank())
    }

    pub fn needed_cell<'a>(&self, row: Row<'a>, name: &str) -> Result<Span<'a>> {
        let empty = || {
            row.whole
                .failure(format_args!("the cell under {name} is empty"))
        };
        self.cell(row, name).ok_or_else(empty)
    }

    /// Refuses a row that is wider than the header, since its cells may have shifted.
    pub fn check_width(&self, row: Row) -> Result<()> {
        match row.cells().skip(self.width).find(|cell| !cell.is_blank()) {
            None => Ok(()),
            Some(cell) => Err(cell.failure(format_args!(
                "this cell is past the header's {}: put quotes around a cell that holds {:?}",
                self.width,
                char::from(self.separator)
            ))),
        }
    }
}

fn is_named(cell: Span, name: &str) -> bool {
    let is_padding = |symbol: char| symbol.is_whitespace() || symbol == '"';
    std::str::from_utf8(cell.bytes())
        .is_ok_and(|text| text.trim_matches(is_padding).eq_ignore_ascii_case(name))
}
