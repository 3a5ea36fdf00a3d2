//! The rows under a header, each answered or passed over.

use super::finder::Finder;
use super::games::{Game, Origin, Reading, Sheet};
use super::judge::{Judge, RowKind};
use super::record::Record;
use super::request::Request;
use super::top::Top;
use super::{around, notes, refusals};
use crate::failure::{Failure, NoteOnce, Result, note};
use crate::form::Form;
use crate::rows::lines::Lines;
use crate::rows::splitter::Splitter;

pub fn read<S: Sheet>(
    sheet: &S,
    mut top: Top,
    request: Request,
    finder: Finder,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Reading<S::Entry>) -> Result<()>,
) -> Result<()> {
    let header = &mut top.header;
    header.has_a_byte_order_mark = lines.has_a_byte_order_mark();
    if request.form != Form::NewTable {
        header.set_aside_old_figures()?;
        header.title_rows = around::title(header, &mut lines)?;
    }
    lines.skip_past(header.row.last_line())?;
    sheet.choose_columns(header)?;
    refusals::check_a_header(header, &finder, &mut lines)?;
    for name in request.kept_names {
        header.keep(name)?;
    }
    if request.form != Form::NewTable {
        for row in &header.title_rows {
            answer(Origin::Row(Record::new(header, row)), Reading::Title)?;
        }
        let names = Record::new(header, &header.row);
        answer(Origin::Row(names), Reading::Header)?;
    }
    read_under_the_header(sheet, &top, request.form, finder, lines, answer)
}

fn read_under_the_header<S: Sheet>(
    sheet: &S,
    top: &Top,
    form: Form,
    finder: Finder,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Reading<S::Entry>) -> Result<()>,
) -> Result<()> {
    let header = &top.header;
    let noun = sheet.noun();
    let mut splitter = Splitter::new(header.row.layout);
    let mut judge = Judge::new(finder, header, form);
    let mut note_on_text = NoteOnce::default();
    let mut is_empty = true;
    while let Some(row) = splitter.next(&mut lines, header.width)? {
        let record = Record::new(header, row);
        let reading = only_reading(sheet, record);
        let kind = match judge.kind(row, &reading, &mut lines) {
            Ok(kind) => kind,
            Err(second_header) if form == Form::NewTable => {
                return Err(second_header);
            }
            // Rules and fences are not written, so the next run could not tell this table from the
            // first.
            Err(second_header) if judge.is_outside_the_table(row, &mut lines) => {
                return Err(second_header.with_hint("the output ends with the first table"));
            }
            Err(second_header) => {
                return Err(read_on(second_header, sheet, record, lines, answer));
            }
        };
        let reading = match kind {
            RowKind::AsRead => reading,
            RowKind::Doubtful(failure) => Reading::Bad(failure),
            RowKind::RepeatedHeader => Reading::Header,
            RowKind::EmptyRow => Reading::EmptyRow,
            RowKind::Total => {
                let fate = match form {
                    Form::NewTable => "is left out",
                    Form::Append | Form::Beside => "gets no figures",
                };
                note(format!("line {} {fate}, as a total", row.line));
                Reading::Total
            }
            RowKind::TextWithNoBar => {
                note_on_text.say(format_args!(
                    "line {} is passed over as text, like any later line with no bar and no {noun}",
                    row.line
                ));
                continue;
            }
            RowKind::TextOutsideTheFences => {
                note_on_text.say(format_args!(
                    "line {} is passed over as text, like any later line outside the fences \
                     with no {noun}",
                    row.line
                ));
                continue;
            }
            RowKind::NoRow => continue,
        };
        if is_empty && reading.is_meant_as_an_entry() {
            notes::on_the_title_and_columns(top, row);
            is_empty = false;
        }
        answer(Origin::Row(record), reading)?;
    }
    if is_empty {
        let line = header.row.last_line();
        let cause = format!("line {line} is a header, but no {noun} stands under it");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// Hands on the rows of a second table, and gives the failure that the run ends with.
fn read_on<Entry>(
    second_header: Failure,
    game: &dyn Game,
    first: Record,
    mut lines: Lines,
    answer: impl FnMut(Origin, Reading<Entry>) -> Result<()>,
) -> Failure {
    let second_header = second_header.with_hint("no row from there on gets figures");
    match around::second_table(game, first, &mut lines, answer) {
        Ok(()) => second_header,
        Err(later) => {
            second_header.report();
            later
        }
    }
}

/// What the row reads as, unless it has two readings. A row that ends in empty cells past the
/// header's last may have gained cells at its start. So it is bad if its cells give another entry,
/// with no more bad cells, when they are counted from the right.
#[inline(always)]
fn only_reading<S: Sheet>(sheet: &S, record: Record) -> Reading<S::Entry> {
    if let Err(failure) = record.check_cells() {
        return Reading::Bad(failure);
    }
    let mut bad_cells = Vec::new();
    let entry = sheet.read_row(record, &mut bad_cells);
    if let Some(shifted) = record.counted_from_the_right() {
        let mut bad_if_shifted = Vec::new();
        let other = sheet.read_row(shifted, &mut bad_if_shifted);
        let is_another = other.is_ok_and(|other| entry.as_ref().ok() != Some(&other));
        if is_another && bad_if_shifted.len() <= bad_cells.len() {
            return Reading::Bad(record.two_readings(shifted));
        }
    }
    match entry {
        Ok(entry) if bad_cells.is_empty() => Reading::Entry(entry),
        Ok(entry) => Reading::Flawed(entry, bad_cells),
        Err(failure) if record.has_no_entry() => Reading::NoEntry(failure),
        Err(failure) => Reading::Bad(failure),
    }
}
