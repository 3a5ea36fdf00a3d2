//! A sheet's header: finding it, and reading rows by its names.

use std::io::Write;

use super::Game;
use super::lines::Lines;
use super::rows::{NO_SEPARATOR, Row, Rows};
use super::span::Span;
use crate::failure::{Failure, Result};

/// How many lines are searched for a header.
pub const FIRST_LINES: u64 = 20;

pub struct Header {
    pub separator: u8,
    /// The first of the game's choices of columns that the header has.
    pub needed: &'static [&'static str],
    /// The index of each needed or optional column.
    columns: Vec<(&'static str, usize)>,
    width: usize,
    /// Kept until the search is over, because a lower header would make this one a title.
    repeated_name: Option<Failure>,
}

impl Header {
    /// Leaves `lines` under the header or, if there is none, at their start.
    pub fn find<G: Game>(
        game: &G,
        lines: &mut Lines,
        out: &mut impl Write,
    ) -> Result<Option<Self>> {
        let (mut header, mut body) = (None::<Self>, lines.cursor);
        lines.is_looking_ahead = true;
        while lines.cursor.lines_read < FIRST_LINES {
            let above = lines.cursor;
            match lines.next(out)? {
                Some(line) if line.is_blank() => continue,
                Some(line) if !G::is_data(line) => {}
                _ => break,
            }
            let mut below = lines.cursor;
            if let Some(header) = &header {
                lines.cursor = above;
                if let Ok(Some(row)) = Rows::new(header.separator).next(lines, out) {
                    if (header.needed.iter())
                        .any(|name| header.cell(row, name).is_some_and(G::is_data))
                    {
                        break;
                    }
                }
            }
            for separator in [b'\t', b';', b',', NO_SEPARATOR] {
                lines.cursor = above;
                let mut rows = Rows::new(separator);
                let row = rows.next(lines, out).ok().flatten();
                if let Some(found) = row.and_then(|row| Self::new(game, separator, row)) {
                    (header, body, below) = (Some(found), lines.cursor, lines.cursor);
                    break;
                }
            }
            lines.cursor = below;
            // Whoever is typing should not have to go on before they hear of a bad line.
            if lines.is_typed {
                break;
            }
        }
        (lines.cursor, lines.is_looking_ahead) = (body, false);
        match header
            .as_mut()
            .and_then(|header| header.repeated_name.take())
        {
            Some(failure) => Err(failure),
            None => Ok(header),
        }
    }

    fn new<G: Game>(game: &G, separator: u8, row: Row) -> Option<Self> {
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
        let needed = G::COLUMNS.iter().copied().find(has)?;
        let names = || needed.iter().chain(game.optional_columns());
        Some(Self {
            separator,
            needed,
            columns: names()
                .filter_map(|&name| Some((name, named(name).next()?.0)))
                .collect(),
            width,
            repeated_name: names().find_map(|&name| {
                let cause = format!("a second column is named {name}: rename one of them");
                Some(named(name).nth(1)?.1.place(0).fault(cause))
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
                .place(0)
                .fault(format_args!("the cell under {name} is empty"))
        };
        self.cell(row, name).ok_or_else(empty)
    }

    /// Refuses a row that is wider than the header, since its cells may have shifted.
    pub fn check_width(&self, row: Row) -> Result<()> {
        match row.cells().skip(self.width).find(|cell| !cell.is_blank()) {
            None => Ok(()),
            Some(cell) => Err(cell.place(0).fault(format_args!(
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
