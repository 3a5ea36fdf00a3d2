//! The rows under a header, each answered or passed over.

use super::copied::{Copied, OldFigures};
use super::finder::Finder;
use super::games::{Origin, Reading, Sheet};
use super::judge::{Judge, RowKind};
use super::record::Record;
use super::top::Top;
use super::{notes, refusals};
use crate::failure::{Failure, NoteOnce, Result, note};
use crate::rows::lines::Lines;
use crate::rows::splitter::Splitter;

pub fn read<S: Sheet>(
    sheet: &S,
    mut top: Top,
    copied: Copied,
    finder: Finder,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Reading<S::Entry>) -> Result<()>,
) -> Result<()> {
    lines.skip_past(top.header.last_line())?;
    let old_figures = match copied {
        Copied::Sheet => OldFigures::take_out_of_the_header(&mut top.header, finder.wanted)?,
        Copied::Columns(_) => OldFigures::default(),
    };
    sheet.choose_columns(&mut top.header)?;
    refusals::check_a_header(&top.header, &finder, &mut lines)?;
    if let Copied::Columns(names) = copied {
        for name in names {
            top.header.keep(name)?;
        }
    }

    let header = &top.header;
    let noun = sheet.noun();
    let mut splitter = Splitter::new(header.row.layout);
    let mut judge = Judge::new(finder, header);
    let mut note_on_text = NoteOnce::default();
    let mut is_empty = true;
    while let Some(row) = splitter.next(&mut lines)? {
        old_figures.take_out_of(row);
        let record = Record::new(header, row);
        let reading = only_reading(sheet, record);
        let reading = match judge.kind(row, &reading, &mut lines)? {
            RowKind::AsRead => reading,
            RowKind::Doubtful(failure) => Reading::Bad(failure),
            RowKind::RepeatedHeader => Reading::RepeatedHeader,
            RowKind::EmptyRow => Reading::LeftOut,
            RowKind::Total => {
                let fate = match copied {
                    Copied::Columns(_) => "is left out",
                    Copied::Sheet => "gets no figures",
                };
                note(format!("line {} {fate}, as a total", row.line));
                Reading::LeftOut
            }
            RowKind::Text => {
                note_on_text.say(format_args!(
                    "line {} is passed over as text, like any later line with no bar and no {noun}",
                    row.line
                ));
                continue;
            }
            RowKind::NoRow => continue,
        };
        if is_empty
            && matches!(
                reading,
                Reading::Entry(_) | Reading::Flawed(..) | Reading::Bad(_)
            )
        {
            notes::on_the_title_and_columns(&top, row);
            is_empty = false;
        }
        answer(Origin::Row(record), reading)?;
    }
    if is_empty {
        let line = header.last_line();
        let cause = format!("line {line} is a header, but no {noun} stands under it");
        return Err(Failure::Input(cause));
    }
    Ok(())
}

/// A row that ends in empty cells past the header's last may have gained them at its start. So it is
/// bad if its cells give another entry, with no more bad cells, when they are counted from the right.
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
