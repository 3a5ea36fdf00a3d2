//! What each row under a header is: an entry, something to pass over, or the start of another table.

use super::bars::{self, Edges, Style};
use super::entries::EntryReader;
use super::header::Header;
use super::lines::Lines;
use super::row::{Layout, Row};
use super::search::Search;
use super::totals::says_total;
use crate::failure::{Failure, Result};

const SECOND_HEADER: &str =
    "this is a second header, with other columns: give each table a file of its own";
const UNKNOWN_HEADER: &str = "this may be a second header, with other columns: \
                              give each table a file of its own or, if it is a row, fill it in";
const STRAY_DATA: &str = "this line has no bar and stands apart, so it may be no row of the table";

pub enum Kind<Entry> {
    Empty,
    Rule,
    /// Such as a footnote under a table that is drawn with bars.
    Text,
    Total,
    /// The sheet's own, as where two files are joined.
    HeaderAgain,
    /// It stops the run, since the rows under it would be misread.
    SecondHeader(Failure),
    Entry(Result<Entry>),
}

pub struct RowClassifier<'a> {
    header: &'a Header,
    search: Search<'a>,
    above: Above,
}

/// What stands between the next row and the last entry or header.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Nothing,
    Rule,
    /// Whatever may end a table: an empty row, text, a total or a second rule.
    Gap,
}

impl<'a> RowClassifier<'a> {
    pub fn new(header: &'a Header, search: Search<'a>) -> Self {
        Self {
            header,
            search,
            above: Above::Nothing,
        }
    }

    /// `lines` goes on under the row, and is only peeked at.
    pub fn classify<R: EntryReader>(&mut self, row: &Row, lines: &mut Lines) -> Kind<R::Entry> {
        let kind = self.kind_of::<R>(row, lines);
        self.above = match kind {
            Kind::Rule if self.above == Above::Nothing => Above::Rule,
            Kind::Rule | Kind::Empty | Kind::Text | Kind::Total => Above::Gap,
            // A line with no bar does not bring a table back.
            Kind::Entry(Err(_)) if self.lacks_its_bars(row) => self.above,
            _ => Above::Nothing,
        };
        kind
    }

    /// A row may pass several of these checks, so their order matters:
    ///
    /// 1. A known header comes before a total and before text, since passing over `total,cards` or
    ///    a CSV header under a drawn table would have the next table misread.
    /// 2. A total and text come before the guesses at a header, since `Total,all` under a gap, or
    ///    a heading over its underline, is no reason to stop.
    /// 3. Only what is left is an entry, be it a bad one.
    fn kind_of<R: EntryReader>(&mut self, row: &Row, lines: &mut Lines) -> Kind<R::Entry> {
        let Some(first_cell) = row.filled_cells().next() else {
            return Kind::Empty;
        };
        if row.layout.has_bars() && bars::is_a_rule(&row.bytes) {
            return Kind::Rule;
        }
        let header = self.header;
        let entry = header
            .check_width(row)
            .and_then(|()| R::read_row(header, row));
        let has_data = entry.is_ok() || R::has_data(header, row) || self.is_loose_data::<R>(row);

        if !has_data {
            if let Some(kind) = self.as_a_known_header(row) {
                return kind;
            }
        }
        if says_total(first_cell) && !R::is_no_total(header, row) {
            return Kind::Total;
        }
        if !has_data && self.is_text(row) {
            return Kind::Text;
        }
        if self.above == Above::Gap && self.lacks_its_bars(row) {
            return Kind::Entry(Err(row.whole().failure(STRAY_DATA)));
        }
        if self.is_drawn_as_a_header(row, has_data, lines) {
            return Kind::SecondHeader(row.whole().failure(SECOND_HEADER));
        }
        if !has_data && self.is_an_unknown_header::<R>(row) {
            return Kind::SecondHeader(row.whole().failure(UNKNOWN_HEADER));
        }
        Kind::Entry(entry)
    }

    /// A row that names columns is a header if it fills at least as many cells as the sheet's own.
    fn as_a_known_header<Entry>(&mut self, row: &Row) -> Option<Kind<Entry>> {
        let in_this_layout = Header::new(row, self.search.wanted);
        let other = in_this_layout.or_else(|| self.search.among_data(row.whole()))?;
        if other.has_the_names_of(self.header) {
            Some(Kind::HeaderAgain)
        } else if other.named_count() >= self.header.named_count() {
            Some(Kind::SecondHeader(row.whole().failure(SECOND_HEADER)))
        } else {
            None
        }
    }

    /// A row of words may only be waiting for its figures. It is taken for a header if a gap parts
    /// it from the rows above, or if it repeats one of the header's names in its place.
    fn is_an_unknown_header<R: EntryReader>(&self, row: &Row) -> bool {
        let stands_as_a_header = self.above == Above::Gap || self.header.shares_a_name_with(row);
        stands_as_a_header
            && R::can_misread_rows(self.header)
            && row.fills_cells_but_has_no_number()
    }

    /// A drawing marks its headers, whatever their names are.
    fn is_drawn_as_a_header(&self, row: &Row, has_data: bool, lines: &mut Lines) -> bool {
        let Layout::Drawn(drawing) = row.layout else {
            return false;
        };
        let follows_a_gap = self.above == Above::Gap;
        match drawing.style {
            Style::Markdown if drawing.edges != Edges::Never => {
                (follows_a_gap || !has_data) && is_over_a_rule(lines)
            }
            Style::Jira => (follows_a_gap || !has_data) && bars::has_only_double_bars(&row.bytes),
            // Here a rule may stand under any row.
            _ => follows_a_gap && !has_data && is_over_a_rule(lines),
        }
    }

    /// Whether a line with no data is text beside a drawn table, and no bad row of it.
    fn is_text(&self, row: &Row) -> bool {
        // psql draws one column with no bar, so only its footer, `(2 rows)`, can be told from a row.
        let is_borderless =
            matches!(row.layout, Layout::Drawn(drawing) if drawing.edges == Edges::Never);
        let is_a_footer = is_borderless && matches!(row.bytes[..], [b'(', .., b')']);
        is_a_footer || self.lacks_its_bars(row)
    }

    /// Whether the line is a hand or numbers, with none of the table's bars around them.
    fn is_loose_data<R: EntryReader>(&self, row: &Row) -> bool {
        self.lacks_its_bars(row) && R::is_data(row.whole())
    }

    fn lacks_its_bars(&self, row: &Row) -> bool {
        matches!(row.layout, Layout::Drawn(_))
            && bars::has_a_bar(&self.header.row.bytes)
            && !bars::has_a_bar(&row.bytes)
    }
}

fn is_over_a_rule(lines: &mut Lines) -> bool {
    lines.peek(|lines| match lines.next() {
        Ok(Some(line)) => bars::is_a_rule(line.bytes()),
        _ => false,
    })
}
