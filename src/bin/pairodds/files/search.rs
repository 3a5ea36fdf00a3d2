//! Telling a header from a title and from data.

use std::ops::RangeInclusive;

use super::bars::{self, Drawing};
use super::columns::{FIRST_LINES, Wanted};
use super::entries::EntryReader;
use super::header::Header;
use super::lines::Lines;
use super::row::Layout;
use super::span::Span;
use super::splitter::Splitter;
use crate::failure::{Failure, Result};
use crate::text::cell;

/// In the order in which they are tried, once a line is seen to head no drawn table.
const CSV_LAYOUTS: [Layout; 5] = [
    Layout::Csv(b'\t'),
    Layout::Csv(b';'),
    Layout::Csv(b','),
    Layout::CSV_WITH_BARS,
    Layout::ONE_COLUMN,
];

pub struct Search<'a> {
    pub wanted: Wanted<'a>,
    splitters: [Splitter; CSV_LAYOUTS.len()],
}

/// What stands above a sheet's data.
pub struct Top {
    /// The lines above the header, from the first that is not blank to the last.
    pub title: Option<RangeInclusive<u64>>,
    pub header: Header,
    /// The lines under the header that name columns too. See `is_a_short_row`.
    short_rows: Vec<u64>,
}

impl Top {
    /// Adds the doubt that there is about a short row to its failure.
    pub fn explain(&self, line: u64, failure: Failure) -> Failure {
        if !self.short_rows.contains(&line) {
            return failure;
        }
        let upper = self.header.row.line;
        failure.with_hint(format!(
            "this line names a column, so line {upper} may be a title and not the header: \
             if it is, delete it"
        ))
    }
}

enum Line {
    Blank,
    /// The top of a grid, which is no title.
    Border,
    Title,
    Header(Header),
    Data,
}

impl<'a> Search<'a> {
    pub fn new(wanted: Wanted<'a>) -> Self {
        let splitters = CSV_LAYOUTS.map(Splitter::new);
        Self { wanted, splitters }
    }

    /// Finds the lowest header that stands above all data.
    pub fn first_lines<R: EntryReader>(&mut self, lines: &mut Lines) -> Result<Option<Top>> {
        let mut found: Option<Top> = None;
        let mut lines_above: Option<RangeInclusive<u64>> = None;
        let mut is_under_a_border = false;
        while lines.lines_read() < FIRST_LINES {
            let number = lines.lines_read() + 1;
            let upper = found.as_ref().map(|top| &top.header);
            let line = self.classify::<R>(lines, upper, is_under_a_border)?;
            is_under_a_border = matches!(line, Line::Border);
            match line {
                Line::Data => break,
                Line::Blank | Line::Border => continue,
                Line::Title => {}
                Line::Header(header) => match &mut found {
                    Some(upper) if is_a_short_row::<R>(&header, &upper.header, lines) => {
                        upper.short_rows.push(number);
                    }
                    _ => {
                        found = Some(Top {
                            title: lines_above.clone(),
                            header,
                            short_rows: Vec::new(),
                        });
                    }
                },
            }
            let first = lines_above.map_or(number, |above| *above.start());
            lines_above = Some(first..=lines.lines_read());
            // Whoever is typing should not have to go on before they hear of a bad line.
            if lines.is_typed() {
                break;
            }
        }
        Ok(found)
    }

    /// The header that a bad line or row would be, by the user's names or the usual ones.
    pub fn among_data(&mut self, line: Span) -> Option<Header> {
        let wanted = self.wanted;
        self.splitters.iter_mut().find_map(|splitter| {
            let row = splitter.split(line)?;
            Header::new(row, wanted).or_else(|| Header::new(row, wanted.without_given_names()))
        })
    }

    /// Reads the next line or, if it starts a header, all the lines of that.
    fn classify<R: EntryReader>(
        &mut self,
        lines: &mut Lines,
        upper: Option<&Header>,
        is_under_a_border: bool,
    ) -> Result<Line> {
        if upper.is_some_and(|upper| next_row_has_data::<R>(upper, lines)) {
            return Ok(Line::Data);
        }
        let kind = lines.peek(classify_alone::<R>)?;
        if let Line::Title = kind {
            if let Some(header) = self.next_as_a_header(lines, is_under_a_border) {
                lines.skip_past(header.last_line())?;
                return Ok(Line::Header(header));
            }
        }
        lines.next()?;
        Ok(kind)
    }

    fn next_as_a_header(&mut self, lines: &mut Lines, is_under_a_border: bool) -> Option<Header> {
        let drawn = lines.peek(|lines| read_a_drawn_header(lines, self.wanted, is_under_a_border));
        if drawn.is_some() {
            return drawn;
        }
        let mut splitters = self.splitters.iter_mut();
        splitters.find_map(|splitter| Header::new(splitter.peek(lines)?, self.wanted))
    }
}

/// The next line as the header of a drawn table, if it names columns and what follows it fits.
fn read_a_drawn_header(
    lines: &mut Lines,
    wanted: Wanted,
    is_under_a_border: bool,
) -> Option<Header> {
    // Every drawing finds the same names. Only a line that has them is worth a wait for the next.
    let mut splitter = Splitter::new(Layout::Drawn(Drawing::MARKDOWN));
    let row = splitter.next(lines).ok()??;
    Header::new(row, wanted)?;
    for _ in 0..FIRST_LINES {
        let under = lines.next().ok()??;
        let mut cells = under.bytes().split(|&byte| byte == b'|');
        if !cells.all(cell::is_blank) {
            let drawing = Drawing::of(&row.bytes, under.bytes(), is_under_a_border)?;
            let mut splitter = Splitter::new(Layout::Drawn(drawing));
            return Header::new(splitter.split(row.whole())?, wanted);
        }
    }
    None
}

/// What the next line is, if it starts no header. The end of the input ends the search as data does.
fn classify_alone<R: EntryReader>(lines: &mut Lines) -> Result<Line> {
    Ok(match lines.next()? {
        Some(line) if line.is_blank() => Line::Blank,
        Some(line) if bars::is_a_border(line.bytes()) => Line::Border,
        Some(line) if !R::is_data(line) => Line::Title,
        _ => Line::Data,
    })
}

fn next_row_has_data<R: EntryReader>(header: &Header, lines: &mut Lines) -> bool {
    let mut splitter = Splitter::new(header.row.layout);
    let row = splitter.peek(lines);
    row.is_some_and(|row| R::has_data(header, row))
}

/// Of two lines that name columns, the lower is the header, unless it is a short row: one that
/// fills fewer cells than both the upper line and a row under it, down to its first data.
///
/// A level called `Grid` that has no size yet is such a row.
fn is_a_short_row<R: EntryReader>(lower: &Header, upper: &Header, lines: &mut Lines) -> bool {
    let layout = upper.row.layout;
    let is_the_same_table = [layout, Layout::ONE_COLUMN].contains(&lower.row.layout)
        || (layout.has_bars() && lower.row.layout.has_bars());
    if !is_the_same_table || lower.named_count() >= upper.named_count() {
        return false;
    }
    // Two layouts with bars may number the columns differently, and it is the lower's that are read.
    let layout = if lower.row.layout.has_bars() {
        lower.row.layout
    } else {
        layout
    };
    let mut splitter = Splitter::new(layout);
    lines.peek(|lines| {
        for _ in 0..FIRST_LINES {
            let Ok(Some(row)) = splitter.next(lines) else {
                break;
            };
            if row.filled_cells().count() > lower.named_count() {
                return true;
            }
            if R::has_data(lower, row) {
                return false;
            }
        }
        // With no data of its own, it heads nothing.
        true
    })
}
