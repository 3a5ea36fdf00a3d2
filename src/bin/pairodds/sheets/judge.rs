//! What each row under the header is.
//!
//! A row that may be another table's header stops the run, since the rows under it would be misread.
//! Any other doubt costs only its own row.

use super::finder::Finder;
use super::games::Amount;
use super::header::Header;
use super::record::Record;
use super::totals::{Sums, Total};
use super::{data, words};
use crate::failure::{Failure, Result};
use crate::rows::bars::{self, Style};
use crate::rows::layout::Layout;
use crate::rows::lines::Lines;
use crate::rows::row::Row;

const STRAY_DATA: &str = "this line has no bar and stands apart, so it may be no row of the table";

pub enum RowKind {
    /// A rule, a code fence, or a blank line under a drawn table.
    NoRow,
    /// Such as a footnote under a drawn table.
    Text,
    EmptyRow,
    /// As where two files are joined.
    RepeatedHeader,
    /// Such as `World 2,,`. It may also be a level that has only its name.
    Heading,
    Total,
    /// An entry, be it a bad one.
    Entry,
    /// It may be an entry, and may be something else.
    Doubtful(Failure),
}

/// What parts a row from the last one with data. A bad row parts nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    /// It may be a second table's title, but far more often it stands over levels.
    Heading,
    /// An empty row or a total.
    Rows,
    /// A line with no bar under a drawn table, or a rule under a rule.
    EndOfTheDrawing,
}

/// Judges the rows of one sheet, in their order.
pub struct Judge<'a> {
    finder: Finder<'a>,
    header: &'a Header,
    sums: Sums<'a>,
    has_seen_data: bool,
    is_under_a_rule: bool,
    gap: Gap,
    /// The last bad row, if it is one word under a gap, and no data has come since.
    lone_word: Option<Row>,
}

impl<'a> Judge<'a> {
    pub fn new(finder: Finder<'a>, header: &'a Header) -> Self {
        Self {
            sums: Sums::new(finder.game, header),
            finder,
            header,
            has_seen_data: false,
            is_under_a_rule: false,
            gap: Gap::None,
            lone_word: None,
        }
    }

    /// Fails at a second header. `amount` is that of the row's entry, if it has one. `lines` goes on
    /// under the row, and is only peeked at.
    ///
    /// A row may pass several of these checks, so their order matters. Names come before a total
    /// and before text, since passing over `total,cards` would have the next table misread. Those
    /// two come before the signs of an unknown header, since `Total,all` is no reason to stop.
    pub fn kind(
        &mut self,
        row: &Row,
        amount: Option<Amount>,
        lines: &mut Lines,
    ) -> Result<RowKind> {
        let reads_well = amount.is_some();
        let record = Record::new(self.header, row);
        let lacks_its_bars = record.lacks_its_bars();
        let was_under_a_rule = std::mem::take(&mut self.is_under_a_rule);
        if !reads_well && row.is_empty() {
            return Ok(if lacks_its_bars || row.is_a_fence() {
                self.part(Gap::EndOfTheDrawing, RowKind::NoRow)
            } else {
                self.part(Gap::Rows, RowKind::EmptyRow)
            });
        }
        if !reads_well && row.is_a_rule() {
            self.is_under_a_rule = true;
            if was_under_a_rule {
                self.gap = Gap::EndOfTheDrawing;
            }
            return Ok(RowKind::NoRow);
        }
        let game = self.finder.game;
        let has_data = reads_well
            || data::is_in_a_read_column(game, record)
            || (lacks_its_bars && data::is_the_whole_line(game, row.whole()));

        if !has_data && self.header.is_repeated_by(row) {
            self.sums.start_under_a_header();
            self.close_the_gap();
            return Ok(RowKind::RepeatedHeader);
        }
        if !has_data && self.finder.names_columns(row.whole()) {
            return Err(self.second_header(row));
        }
        match self.sums.add(record, amount) {
            Total::No => {}
            Total::Maybe(failure) => return Ok(RowKind::Doubtful(failure)),
            Total::Yes => return Ok(self.part(Gap::Rows, RowKind::Total)),
        }
        if !has_data && (lacks_its_bars || is_a_footer(row)) && row.check_split().is_ok() {
            return Ok(self.part(Gap::EndOfTheDrawing, RowKind::Text));
        }
        if lacks_its_bars && self.gap > Gap::Heading {
            return Ok(RowKind::Doubtful(row.whole().failure(STRAY_DATA)));
        }
        if self.is_drawn_as_a_header(row, has_data, lines) {
            return Err(self.second_header(row));
        }
        if has_data {
            self.kind_of_data(row)
        } else {
            self.kind_of_words(record)
        }
    }

    fn kind_of_data(&mut self, row: &Row) -> Result<RowKind> {
        // One word may be a title, so it takes a row of one cell to show that it heads a column.
        if let Some(word) = self.lone_word.as_ref().filter(|_| fills_one_cell(row)) {
            return Err(self.second_header(word));
        }
        self.has_seen_data = true;
        self.close_the_gap();
        Ok(RowKind::Entry)
    }

    /// A row of words may only be waiting for its figures. It is taken for a header if a gap parts
    /// it from the last data, or if it repeats one of the header's names in its place.
    fn kind_of_words(&mut self, record: Record) -> Result<RowKind> {
        let row = record.row;
        let is_parted = match self.gap {
            Gap::None => false,
            // `Boss,,needs art` gives no other name to a column that is read.
            Gap::Heading => fills_a_read_column(record) && !fills_one_cell(row),
            Gap::Rows | Gap::EndOfTheDrawing => true,
        };
        let may_be_names = self.could_misread_another_table() && has_no_figure(record);
        let is_a_header = may_be_names
            && has_several_cells(row)
            && (is_parted || self.header.shares_a_name_with(row));
        if is_a_header {
            return Err(self.second_header(row));
        }
        self.lone_word = None;
        if self.is_a_heading(record) {
            return Ok(self.part(Gap::Heading, RowKind::Heading));
        }
        if may_be_names && is_parted && words::has_a_letter(&row.whole().lossy()) {
            self.lone_word = Some(row.clone());
        }
        Ok(RowKind::Entry)
    }

    fn part(&mut self, gap: Gap, kind: RowKind) -> RowKind {
        self.gap = self.gap.max(gap);
        kind
    }

    fn close_the_gap(&mut self) {
        self.gap = Gap::None;
        self.lone_word = None;
    }

    /// A hand is a hand under any name, but what stands beside it may mean something else.
    fn could_misread_another_table(&self) -> bool {
        self.finder.game.is_only_numbers() || self.header.read_columns().count() > 1
    }

    /// A drawing marks its headers, whatever their names are.
    fn is_drawn_as_a_header(&self, row: &Row, has_data: bool, lines: &mut Lines) -> bool {
        let Layout::Drawn(drawing) = row.layout else {
            return false;
        };
        let starts_a_drawing = self.gap == Gap::EndOfTheDrawing;
        let stands_apart = starts_a_drawing || !has_data;
        match drawing.style {
            Style::Markdown => stands_apart && bars::is_a_rule_next(lines),
            Style::Jira => stands_apart && bars::has_only_double_bars(&row.bytes),
            // Here a rule may stand under any row.
            Style::Org | Style::Terminal => {
                starts_a_drawing && !has_data && bars::is_a_rule_next(lines)
            }
        }
    }

    fn is_a_heading(&self, record: Record) -> bool {
        let row = record.row;
        let Some(cell) = row.filled_cells().next() else {
            return false;
        };
        // `4x4` in the wrong column is a bad row, and so is `Pond;8` with the wrong separator.
        let game = self.finder.game;
        let is_astray = game.is_data(None, &cell.lossy())
            || (row.has_no_separator() && data::is_in_any_cell(game, row.whole()));
        fills_one_cell(row)
            && words::has_a_letter(&cell.lossy())
            && !fills_a_read_column(record)
            && !is_astray
            && record.check_cells().is_ok()
    }

    fn second_header(&self, row: &Row) -> Failure {
        let failure = row.whole().failure(
            "this may be a second header, with other columns: \
             give each table a file of its own or, if it is an unfinished row, fill it in",
        );
        if self.has_seen_data {
            return failure;
        }
        let first = self.header.row.line;
        failure.with_hint(format!("line {first} may be a title: if it is, delete it"))
    }
}

/// psql draws one column with no bar, so only its footer, `(2 rows)`, can be told from a row.
fn is_a_footer(row: &Row) -> bool {
    let is_printed =
        matches!(row.layout, Layout::Drawn(drawing) if drawing.style == Style::Terminal);
    is_printed && !bars::has_a_bar(&row.bytes) && matches!(row.bytes[..], [b'(', .., b')'])
}

fn fills_one_cell(row: &Row) -> bool {
    row.filled_cells().count() == 1
}

fn fills_a_read_column(record: Record) -> bool {
    let mut columns = record.header.read_columns();
    columns.any(|column| record.cell(column).is_some())
}

fn has_several_cells(row: &Row) -> bool {
    if row.has_no_separator() {
        // Another table may have another separator.
        return words::has_cells_but_no_number(&row.whole().lossy());
    }
    !fills_one_cell(row)
}

/// Whether no cell is a number, and none that is read has so much as a digit.
fn has_no_figure(record: Record) -> bool {
    let columns = record.header.read_columns();
    let mut read_cells = columns.filter_map(|column| record.cell(column));
    let mut cells = record.row.cells();
    !read_cells.any(|cell| words::has_a_digit(&cell.lossy()))
        && !cells.any(|cell| words::is_a_number(&cell.lossy()))
}
