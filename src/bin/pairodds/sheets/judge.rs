//! What each row under the header is.
//!
//! A row that may be another table's header stops the run, since the rows under it would be misread.
//! Any other doubt costs only its own row.

use std::borrow::Cow;

use super::finder::{self, Finder};
use super::games::Reading;
use super::header::Header;
use super::record::Record;
use super::{data, totals, words};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::rows::bars::{self, Style};
use crate::rows::cell::Cell;
use crate::rows::layout::Layout;
use crate::rows::lines::Lines;
use crate::rows::row::Row;
use crate::rows::span::Span;

const STRAY_DATA: &str = "this line has no bar and stands apart, so it may be no row of the table";

pub enum RowKind {
    /// A rule, a fence, or a blank line outside the table.
    NoRow,
    /// A line of text, such as a footnote under a drawn table.
    TextWithNoBar,
    TextOutsideTheFences,
    EmptyRow,
    /// The sheet's own header again, as where two files are joined.
    RepeatedHeader,
    Total,
    /// The row is what its cells read as: an entry, a bad row, or a row with no entry.
    AsRead,
    /// The row may be an entry, and may be something else.
    Doubtful(Failure),
}

/// What parts a row from the last one with data. A bad row parts nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    /// A row of one cell with no entry. It may be a second table's title, but far more often it
    /// stands over levels.
    Heading,
    /// An empty row or a total.
    Rows,
    /// A line with no bar under a drawn table, a rule under a rule, or a fence.
    EndOfTheDrawing,
}

/// Judges the rows of one sheet, in their order.
pub struct Judge<'a> {
    finder: Finder<'a>,
    header: &'a Header,
    form: Form,
    has_seen_data: bool,
    is_under_a_rule: bool,
    is_outside_the_fences: bool,
    gap: Gap,
    /// The last bad row, if it is one word under a gap, and no data has come since.
    lone_word: Option<Row>,
}

impl<'a> Judge<'a> {
    pub fn new(finder: Finder<'a>, header: &'a Header, form: Form) -> Self {
        Self {
            finder,
            header,
            form,
            has_seen_data: false,
            is_under_a_rule: false,
            is_outside_the_fences: false,
            gap: Gap::None,
            lone_word: None,
        }
    }

    /// What the row is. It fails at a second header. `lines` goes on under the row, and is only
    /// peeked at.
    pub fn kind<Entry>(
        &mut self,
        row: &Row,
        reading: &Reading<Entry>,
        lines: &mut Lines,
    ) -> Result<RowKind> {
        let kind = self.kind_by_its_cells(row, reading, lines)?;
        if self.form == Form::NewTable || !self.is_outside_the_fences {
            return Ok(kind);
        }
        // `--append` and `--beside` write nothing for the text around a fenced table, as for a
        // drawn one.
        Ok(match (kind, reading) {
            (RowKind::EmptyRow, _) => RowKind::NoRow,
            (RowKind::AsRead, Reading::NoEntry(_)) => RowKind::TextOutsideTheFences,
            (kind, _) => kind,
        })
    }

    /// Whether the second header at which `kind` has failed stands outside the first table's
    /// drawing or fences, or starts a drawing of its own.
    pub fn is_outside_the_table(&self, row: &Row, lines: &mut Lines) -> bool {
        self.is_outside_the_fences
            || self.gap == Gap::EndOfTheDrawing
            || self.is_drawn_as_a_header(row, false, lines)
    }

    /// What the row is, by its own cells. A row may pass several of the checks, so their order
    /// matters. Column names are looked for before a total and before text, since passing over
    /// `total,cards` would have the next table misread. A total and text come before the signs of
    /// an unknown header, since `Total,all` is no reason to stop.
    fn kind_by_its_cells<Entry>(
        &mut self,
        row: &Row,
        reading: &Reading<Entry>,
        lines: &mut Lines,
    ) -> Result<RowKind> {
        let reads_well = reading.has_an_entry();
        // Hiding old figures takes time. In a row with an entry, only the check of a lone word in
        // `pass_data` could notice them.
        let row = &*match &self.header.old_figures {
            Some(old) if !reads_well || self.lone_word.is_some() => old.hidden_in(row),
            _ => Cow::Borrowed(row),
        };
        let record = Record::new(self.header, row);
        let lacks_its_bars = record.lacks_its_bars();
        let was_under_a_rule = std::mem::take(&mut self.is_under_a_rule);
        if !reads_well && row.is_unfilled_or_a_fence() {
            return Ok(if record.is_a_fence_around_the_table() {
                self.is_outside_the_fences = self.header.is_fenced && !self.is_outside_the_fences;
                self.part(Gap::EndOfTheDrawing, RowKind::NoRow)
            } else if lacks_its_bars {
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
            self.close_the_gap();
            return Ok(RowKind::RepeatedHeader);
        }
        if !has_data && self.names_columns(record) {
            return Err(self.second_header(row));
        }
        // A row with a hand is never a total, so its cells need not be searched for a total's
        // label.
        let may_be_a_total = !reads_well || game.is_only_numbers();
        if may_be_a_total && totals::is_a_total(game, record) {
            return Ok(self.part(Gap::Rows, RowKind::Total));
        }
        if !has_data && (lacks_its_bars || is_a_footer(row)) && row.check_split().is_ok() {
            return Ok(self.part(Gap::EndOfTheDrawing, RowKind::TextWithNoBar));
        }
        if lacks_its_bars && self.gap > Gap::Heading {
            return Ok(RowKind::Doubtful(row.whole().failure(STRAY_DATA)));
        }
        if self.is_drawn_as_a_header(row, has_data, lines) {
            return Err(self.second_header(row));
        }
        match reading {
            Reading::NoEntry(_) if fills_one_cell(row) => {
                return Ok(self.part(Gap::Heading, RowKind::AsRead));
            }
            Reading::NoEntry(_) => {}
            _ if has_data => self.pass_data(row)?,
            _ => self.pass_words(record)?,
        }
        Ok(RowKind::AsRead)
    }

    fn pass_data(&mut self, row: &Row) -> Result<()> {
        // A lone word may be a title. Only a row of one cell under it shows that it heads a column.
        if let Some(word) = self.lone_word.as_ref().filter(|_| fills_one_cell(row)) {
            return Err(self.second_header(word));
        }
        self.has_seen_data = true;
        self.close_the_gap();
        Ok(())
    }

    /// Judges a bad row that has no data. If it looks like names, it is taken for a header where a
    /// gap parts it from the last data, or where it repeats one of the header's names in its place.
    fn pass_words(&mut self, record: Record) -> Result<()> {
        let row = record.row;
        self.lone_word = None;
        if !self.could_misread_another_table() || !self.may_be_names(record) {
            return Ok(());
        }
        let is_parted = self.gap != Gap::None;
        if has_several_cells(record) && (is_parted || self.header.shares_a_name_with(row)) {
            return Err(self.second_header(row));
        }
        if is_parted && !words::has_a_digit(&row.whole().lossy()) {
            self.lone_word = Some(row.clone());
        }
        Ok(())
    }

    /// Whether a row with no data looks like the names of another table's columns.
    fn may_be_names(&self, record: Record) -> bool {
        let is_a_name = |cell: Cell| self.finder.game.may_be_a_name(&cell.lossy());
        let is_no_name = |cell: Cell| {
            let text = cell.lossy();
            words::is_a_number(&text) || words::is_undecided(&text)
        };
        record.cells_of_the_entry().any(is_a_name) && !record.row.cells().any(is_no_name)
    }

    fn names_columns(&mut self, record: Record) -> bool {
        match unparted_text(record) {
            Some(cell) => self
                .finder
                .names_columns(Span::new(record.row.line, cell.text())),
            None => finder::is_a_header(record.row, self.finder.wanted),
        }
    }

    fn part(&mut self, gap: Gap, kind: RowKind) -> RowKind {
        self.gap = self.gap.max(gap);
        kind
    }

    fn close_the_gap(&mut self) {
        self.gap = Gap::None;
        self.lone_word = None;
    }

    /// Whether this header could give wrong figures to another table's rows. A hand is a hand under
    /// any name, but a number may mean something else there.
    fn could_misread_another_table(&self) -> bool {
        self.finder.game.is_only_numbers() || self.header.read_columns().count() > 1
    }

    /// Whether the drawing marks this row as a header, whatever its names are.
    fn is_drawn_as_a_header(&self, row: &Row, has_data: bool, lines: &mut Lines) -> bool {
        let Layout::Drawn(drawing) = row.layout else {
            return false;
        };
        let starts_a_drawing = self.gap == Gap::EndOfTheDrawing;
        let stands_apart = starts_a_drawing || !has_data;
        match drawing.style {
            Style::Markdown => stands_apart && bars::is_a_rule_next(lines),
            Style::Jira => stands_apart && bars::has_only_double_bars(&row.bytes),
            // In these styles a rule may stand under any row, so a rule alone marks no header.
            Style::Org | Style::Terminal => {
                starts_a_drawing && !has_data && bars::is_a_rule_next(lines)
            }
        }
    }

    fn second_header(&self, row: &Row) -> Failure {
        let failure = row.whole().failure(
            "this may be a second header, with other columns: \
             give each table a file of its own or, if it is an unfinished row, fill it in or mark it TBD",
        );
        if self.has_seen_data {
            return failure;
        }
        let first = self.header.row.line;
        failure.with_hint(format!("line {first} may be a title: if it is, delete it"))
    }
}

/// Whether the row is psql's footer, as `(2 rows)`. psql draws a table of one column with no bar,
/// so there the lack of a bar does not tell text from a row.
fn is_a_footer(row: &Row) -> bool {
    let is_printed =
        matches!(row.layout, Layout::Drawn(drawing) if drawing.style == Style::Terminal);
    is_printed && !bars::has_a_bar(&row.bytes) && matches!(row.bytes[..], [b'(', .., b')'])
}

fn fills_one_cell(row: &Row) -> bool {
    row.filled_cells().count() == 1
}

fn has_several_cells(record: Record) -> bool {
    match unparted_text(record) {
        Some(cell) => words::has_cells_but_no_number(&cell.lossy()),
        None => !fills_one_cell(record.row),
    }
}

/// The one cell of a row that the sheet's separator does not part. It may be a line of a table
/// that has another separator. In any other row, a comma is only a comma.
fn unparted_text(record: Record<'_>) -> Option<Cell<'_>> {
    let row = record.row;
    let is_unparted =
        row.has_no_separator() || record.lacks_its_bars() || record.header.named_count() == 1;
    row.filled_cells()
        .next()
        .filter(|_| is_unparted && fills_one_cell(row))
}
