//! The rows under a header, each answered or passed over.

use super::classifier::{Kind, RowClassifier};
use super::entries::{EntryReader, Origin};
use super::kept::KeptColumn;
use super::lines::Lines;
use super::notes::Notes;
use super::refusals;
use super::search::{Search, Top};
use super::splitter::Splitter;
use crate::failure::{Failure, Result};

pub fn read<R: EntryReader>(
    mut reader: R,
    top: Top,
    kept_names: &[String],
    search: Search,
    mut lines: Lines,
    mut answer: impl FnMut(Origin, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let header = &top.header;
    lines.skip_past(header.last_line())?;
    refusals::check_a_header::<R>(header, search.wanted, &mut lines)?;
    for column in &header.read_columns {
        header.check_unique(&column.name)?;
    }
    let mut kept = Vec::new();
    for name in kept_names {
        kept.push(KeptColumn::find(header, name)?);
    }
    reader.start_sheet(header, search.wanted);

    let mut splitter = Splitter::new(header.row.layout);
    let mut notes = Notes::new(&top, search.wanted);
    let mut classifier = RowClassifier::new(header, search);
    let mut is_empty = true;
    while let Some(row) = splitter.next(&mut lines)? {
        match classifier.classify::<R>(row, &mut lines) {
            Kind::Empty | Kind::Rule | Kind::HeaderAgain => {}
            Kind::Text => notes.on_text(row, R::NOUN),
            Kind::Total => notes.on_a_total(row),
            Kind::SecondHeader(failure) => return Err(top.explain(row.line, failure)),
            Kind::Entry(entry) => {
                if is_empty {
                    notes.on_the_title_and_columns(row, &kept);
                    is_empty = false;
                }
                notes.on_a_leading_bar(row);
                if let Ok(entry) = &entry {
                    reader.note_doubts(entry, header, row);
                    notes.on_empty_cells_past_the_header(row);
                }
                let entry = entry.map_err(|failure| top.explain(row.line, failure));
                for column in &mut kept {
                    column.copy_from(row);
                }
                answer(
                    Origin {
                        span: row.whole(),
                        kept: &kept,
                    },
                    entry,
                )?;
            }
        }
    }
    if is_empty {
        let line = header.last_line();
        let cause = format!(
            "line {line} is a header, but no {} stands under it",
            R::NOUN
        );
        return Err(Failure::Input(cause));
    }
    Ok(())
}
