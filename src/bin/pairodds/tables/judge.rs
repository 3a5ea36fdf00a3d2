//! Which line is the header, and what each line under it is.
//!
//! The header is the first line above all data that names columns, unless a later one is wider.
//! Any other line that may be a header stops the run, since the rows under it would be misread.

use std::ops::RangeInclusive;

use super::columns::{Column, FIRST_LINES, Wanted};
use super::finder::Finder;
use super::games::Game;
use super::header::Header;
use super::record::Record;
use super::totals::{Sums, Total};
use super::words;
use crate::failure::{Failure, Result};
use crate::rows::bars::{self, Style};
use crate::rows::lines::Lines;
use crate::rows::row::{Layout, Row};
use crate::rows::span::Span;
use crate::rows::splitter::Splitter;

const STRAY_DATA: &str = "this line has no bar and stands apart, so it may be no row of the table";

pub struct Judge<'a> {
    pub game: &'a dyn Game,
    pub wanted: Wanted<'a>,
    pub finder: Finder<'a>,
}

/// What stands above a sheet's data.
pub struct Top {
    /// The lines above the header, from the first that is not blank to the last.
    pub title: Option<RangeInclusive<u64>>,
    pub header: Header,
}

impl<'a> Judge<'a> {
    pub fn new(game: &'a dyn Game, wanted: Wanted<'a>) -> Self {
        Self {
            game,
            wanted,
            finder: Finder::new(wanted),
        }
    }

    pub fn find_the_header(&mut self, lines: &mut Lines) -> Result<Option<Top>> {
        let mut found: Option<Top> = None;
        let mut lines_above: Option<RangeInclusive<u64>> = None;
        let mut is_under_a_border = false;
        while lines.lines_read() < FIRST_LINES {
            let upper = found.as_ref().map(|top| &top.header);
            if upper.is_some_and(|upper| self.next_row_has_data(upper, lines)) {
                break;
            }
            let number = lines.lines_read() + 1;
            let line = lines.peek(|lines| self.next_line_alone(lines))?;
            match line {
                Line::Data => break,
                Line::Blank | Line::Border => lines.skip_past(number)?,
                Line::Words => {
                    let header = self.finder.peek(lines, is_under_a_border);
                    lines.skip_past(header.as_ref().map_or(number, Header::last_line))?;
                    let title = lines_above.clone();
                    let wins = |lower: &Header| upper.is_none_or(|up| replaces(lower, up, &title));
                    if let Some(header) = header.filter(wins) {
                        found = Some(Top { title, header });
                    }
                    let first = lines_above.map_or(number, |above| *above.start());
                    lines_above = Some(first..=lines.lines_read());
                    // Whoever is typing should not have to go on before they hear of a bad line.
                    if lines.is_typed() {
                        break;
                    }
                }
            }
            is_under_a_border = line == Line::Border;
        }
        Ok(found)
    }

    /// The end of the input ends the search for a header, as data does.
    fn next_line_alone(&self, lines: &mut Lines) -> Result<Line> {
        Ok(match lines.next()? {
            Some(line) if line.is_blank() => Line::Blank,
            Some(line) if bars::is_a_border(line.bytes()) => Line::Border,
            Some(line) if !self.is_data(line) => Line::Words,
            _ => Line::Data,
        })
    }

    pub fn is_data(&self, line: Span) -> bool {
        self.game.is_data(None, &line.lossy())
    }

    /// Whether the row has data in a column that is read.
    pub fn has_data(&self, record: Record) -> bool {
        record.header.read_columns().any(|column| {
            let cell = record.cell(column);
            cell.is_some_and(|cell| self.game.is_data(Some(column.role), &cell.lossy()))
        })
    }

    fn next_row_has_data(&self, header: &Header, lines: &mut Lines) -> bool {
        let mut splitter = Splitter::new(header.row.layout);
        let row = splitter.peek(lines);
        row.is_some_and(|row| self.has_data(Record::new(header, row)))
    }

    /// Whether a bad line of a list may head numbers that are no entries, as `level,count` does.
    /// `last_entry` is the line of the entry above it.
    pub fn may_head_a_list(&self, line: Span, last_entry: Option<u64>) -> bool {
        let text = line.lossy();
        self.game.is_only_numbers()
            && match last_entry {
                None => words::could_be_names(&text),
                Some(last) => line.line > last + 1 && words::has_cells_but_no_number(&text),
            }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    /// The top of a grid, which is no title.
    Border,
    /// A title or a header.
    Words,
    Data,
}

/// Whether the lower of two lines that name columns is the header. Its numbers do not make it
/// wider, since an unfinished row has some. `above` are all the lines over it.
fn replaces(lower: &Header, upper: &Header, above: &Option<RangeInclusive<u64>>) -> bool {
    // `Hands` right over `hand` means the same, whichever is the header.
    let role = |header: &Header| header.columns.choices[0][0].role;
    let is_right_above = above.as_ref().map(|lines| *lines.end()) == Some(upper.last_line());
    let says_the_same = upper.named_count() == 1 && role(upper) == role(lower) && is_right_above;
    lower.word_count() > upper.named_count() || says_the_same
}

/// What a row under the header is.
pub enum Verdict {
    /// An empty row, a rule, or the header again, as where two files are joined.
    Nothing,
    /// Such as a footnote under a table that is drawn with bars.
    Text,
    Total,
    /// An entry, be it a bad one.
    Entry,
    /// It may be an entry, and may be something else.
    Doubtful(Failure),
}

/// Judges the rows of one sheet, in their order.
pub struct RowJudge<'a> {
    judge: Judge<'a>,
    header: &'a Header,
    sums: Sums<'a>,
    has_seen_data: bool,
    is_under_a_rule: bool,
    /// Whether something that may end a table stands under the last data: an empty row, text, a
    /// total or a double rule.
    is_under_a_gap: bool,
    /// The last bad row with no data, if no data has come since.
    row_of_words: Option<Row>,
}

impl<'a> RowJudge<'a> {
    pub fn new(judge: Judge<'a>, header: &'a Header) -> Self {
        Self {
            sums: Sums::new(judge.game, header),
            judge,
            header,
            has_seen_data: false,
            is_under_a_rule: false,
            is_under_a_gap: false,
            row_of_words: None,
        }
    }

    /// Fails at a second header. A row reads well if it has an entry. `lines` goes on under the row,
    /// and is only peeked at.
    ///
    /// A row may pass several of these checks, so their order matters. Names come before a total
    /// and before text, since passing over `total,cards` would have the next table misread. Those
    /// two come before the guesses at a header, since `Total,all` is no reason to stop.
    pub fn verdict(&mut self, row: &Row, reads_well: bool, lines: &mut Lines) -> Result<Verdict> {
        let was_under_a_rule = std::mem::take(&mut self.is_under_a_rule);
        if !reads_well && row.is_empty() {
            self.is_under_a_gap = true;
            return Ok(Verdict::Nothing);
        }
        if !reads_well && row.is_a_rule() {
            self.is_under_a_rule = true;
            self.is_under_a_gap |= was_under_a_rule;
            return Ok(Verdict::Nothing);
        }
        let record = Record::new(self.header, row);
        let lacks_its_bars = self.lacks_its_bars(row);
        let has_data = reads_well
            || self.judge.has_data(record)
            || (lacks_its_bars && self.judge.is_data(row.whole()));

        if !has_data && self.header.is_repeated_by(row) {
            self.sums.start_under_a_header();
            self.start_afresh();
            return Ok(Verdict::Nothing);
        }
        if !has_data && self.judge.finder.names_columns(row.whole()) {
            return Err(self.second_header(row));
        }
        match self.sums.add(record, reads_well) {
            Total::No => {}
            Total::Maybe(failure) => return Ok(Verdict::Doubtful(failure)),
            Total::Yes => {
                self.is_under_a_gap = true;
                return Ok(Verdict::Total);
            }
        }
        if !has_data && (lacks_its_bars || is_a_footer(row)) && row.check_split().is_ok() {
            self.is_under_a_gap = true;
            return Ok(Verdict::Text);
        }
        if lacks_its_bars && self.is_under_a_gap {
            return Ok(Verdict::Doubtful(row.whole().failure(STRAY_DATA)));
        }
        if self.is_drawn_as_a_header(row, has_data, lines) {
            return Err(self.second_header(row));
        }
        if let Some(header) = self.unknown_header(row, has_data) {
            return Err(self.second_header(header));
        }
        if has_data {
            self.has_seen_data = true;
            self.start_afresh();
        } else {
            self.row_of_words = Some(row.clone());
        }
        Ok(Verdict::Entry)
    }

    fn start_afresh(&mut self) {
        self.is_under_a_gap = false;
        self.row_of_words = None;
    }

    /// A drawing marks its headers, whatever their names are.
    fn is_drawn_as_a_header(&self, row: &Row, has_data: bool, lines: &mut Lines) -> bool {
        let Layout::Drawn(drawing) = row.layout else {
            return false;
        };
        let stands_apart = self.is_under_a_gap || !has_data;
        match drawing.style {
            Style::Markdown => stands_apart && bars::is_a_rule_next(lines),
            Style::Jira => stands_apart && bars::has_only_double_bars(&row.bytes),
            // Here a rule may stand under any row.
            Style::Org | Style::Terminal => {
                self.is_under_a_gap && !has_data && bars::is_a_rule_next(lines)
            }
        }
    }

    /// The header with unknown names that this row is, or stands right under.
    ///
    /// A row of words may only be waiting for its figures. It is taken for a header if something
    /// parts it from the last data, or if it repeats one of the header's names in its place. One
    /// word may also be a title, so it takes a row of one cell to show that it is a header.
    fn unknown_header<'r>(&'r self, row: &'r Row, has_data: bool) -> Option<&'r Row> {
        let above = self.row_of_words.as_ref();
        let is_a_header = if has_data {
            let is_a_word = |above: &Row| fills_one_cell(above) && !has_a_number(above);
            self.is_under_a_gap && above.is_some_and(is_a_word) && fills_one_cell(row)
        } else {
            let is_parted = self.is_under_a_gap || above.is_some_and(|up| !self.is_like(row, up));
            (is_parted || self.header.shares_a_name_with(row)) && has_words_and_no_number(row)
        };
        // A hand is a hand under any name, but what stands beside it may mean something else.
        let can_be_misread =
            || self.judge.game.is_only_numbers() || self.header.read_columns().count() > 1;
        if !is_a_header || !can_be_misread() {
            return None;
        }
        if has_data { above } else { Some(row) }
    }

    /// Whether two rows are unfinished alike, as two that both have `TBD` for a size are.
    fn is_like(&self, row: &Row, other: &Row) -> bool {
        let value = |row: &Row, column: &Column| {
            let cell = row.filled_cell(column.index);
            cell.map(|cell| cell.value().to_vec())
        };
        let mut columns = self.header.read_columns();
        columns.all(|column| value(row, column) == value(other, column))
    }

    fn lacks_its_bars(&self, row: &Row) -> bool {
        matches!(row.layout, Layout::Drawn(_))
            && !bars::has_a_bar(&row.bytes)
            && bars::has_a_bar(&self.header.row.bytes)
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

fn has_a_number(row: &Row) -> bool {
    row.cells().any(|cell| words::is_a_number(&cell.lossy()))
}

fn has_words_and_no_number(row: &Row) -> bool {
    if row.has_no_separator() {
        // Another table may have another separator.
        return words::has_cells_but_no_number(&row.whole().lossy());
    }
    !fills_one_cell(row) && !has_a_number(row)
}
