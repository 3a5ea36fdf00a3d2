//! The rows under a header, each answered or passed over.

use super::games::{Origin, Sheet};
use super::judge::{Judge, RowJudge, Top, Verdict};
use super::record::Record;
use super::{notes, refusals};
use crate::failure::{Failure, NoteOnce, Result, note};
use crate::rows::lines::Lines;
use crate::rows::splitter::Splitter;

pub fn read<S: Sheet>(
    sheet: &S,
    mut top: Top,
    kept_names: &[String],
    judge: Judge,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Result<S::Entry>) -> Result<()>,
) -> Result<()> {
    lines.skip_past(top.header.last_line())?;
    sheet.choose_columns(&mut top.header)?;
    refusals::check_a_header(&top.header, &judge, &mut lines)?;
    for name in kept_names {
        top.header.keep(name)?;
    }

    let header = &top.header;
    let noun = sheet.noun();
    let mut splitter = Splitter::new(header.row.layout);
    let mut judge = RowJudge::new(judge, header);
    let mut note_on_text = NoteOnce::default();
    let mut is_empty = true;
    while let Some(row) = splitter.next(&mut lines)? {
        let record = Record::new(header, row);
        let entry = record.entry(sheet);
        let entry = match judge.verdict(row, entry.is_ok(), &mut lines)? {
            Verdict::Entry => entry,
            Verdict::Doubtful(failure) => Err(failure),
            Verdict::Nothing => continue,
            Verdict::Total => {
                note(format!("line {} is left out, as a total", row.line));
                continue;
            }
            Verdict::Text => {
                note_on_text.say(format_args!(
                    "line {} is passed over as text, like any later line with no bar and no {noun}",
                    row.line
                ));
                continue;
            }
        };
        if is_empty {
            notes::on_the_title_and_columns(&top, row);
            is_empty = false;
        }
        answer(Origin::Row(record), entry)?;
    }
    if is_empty {
        let line = header.last_line();
        let cause = format!("line {line} is a header, but no {noun} stands under it");
        return Err(Failure::Input(cause));
    }
    Ok(())
}
