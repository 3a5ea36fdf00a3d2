//! From a file to its entries, the hands or boards that `solve` and `batch` answer.

mod boards;
mod hands;
mod header;
mod lines;
mod rows;
mod span;
pub mod strict;

pub use boards::{Boards, LoneSides};
pub use hands::Hands;
use header::{FIRST_LINES, Header};
use lines::Lines;
use rows::{Row, Splitter};
use span::Place;
pub use span::Span;

use crate::Output;
use crate::args::Input;
use crate::failure::{Failure, Result};

/// Makes one game's entries from the lines of a list or the rows of a sheet.
pub trait Reader {
    type Entry;
    const NOUN: &str;
    /// The choices of columns that make a header, in order of preference.
    const COLUMNS: &[&[&str]];

    fn optional_columns(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a line or a cell is data, under which no header can stand.
    fn is_data(span: Span) -> bool;

    /// A short cut past `line`, for the commonest kind of line. With it and the `answer` inlined,
    /// a hand stays in registers, which takes a third off the time of `solve`.
    fn plain_line(&mut self, _: Span) -> Option<Self::Entry> {
        None
    }

    /// The entry that this line of a list completes, if any.
    fn line(&mut self, line: Span) -> Result<Option<Self::Entry>>;

    fn row(header: &Header, row: Row) -> Result<Self::Entry>;

    /// Refuses a list that is empty, or that ends too soon.
    fn finish(self, is_empty: bool) -> Result<()>;
}

/// Hands each entry, or its failure, to `answer`, beside the line or row that it came from.
pub fn read<R: Reader>(
    input: &Input,
    mut reader: R,
    out: &Output,
    mut answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines::open(&input.file, out)?.decoded();
    let mut is_empty = true;
    if let Some(header) = Header::find(&reader, &mut lines)? {
        let mut splitter = Splitter::new(header.separator);
        while let Some(row) = splitter.next(&mut lines)? {
            if !row.whole.is_blank() {
                is_empty = false;
                let entry = header.check_width(row).and_then(|()| R::row(&header, row));
                answer(row.whole, entry)?;
            }
        }
        if is_empty {
            let (line, noun) = (header.last_line, R::NOUN);
            let cause = format!("line {line} is a header, but no {noun} stands under it");
            return Err(Failure::Input(cause));
        }
        return Ok(());
    }

    while let Some(line) = lines.next()? {
        if let Some(entry) = reader.plain_line(line) {
            is_empty = false;
            answer(line, Ok(entry))?;
            continue;
        }
        let entry = match reader.line(line) {
            Ok(None) => continue,
            Ok(Some(entry)) => Ok(entry),
            Err(failure) if is_empty && !R::is_data(line) && line.text().is_ok() => {
                Err(failure.and(how_to_head_a_sheet(R::COLUMNS)))
            }
            Err(failure) => Err(failure),
        };
        is_empty = false;
        answer(line, entry)?;
    }
    reader.finish(is_empty)
}

fn empty_input(noun: &str) -> Failure {
    Place::START.failure(format_args!("the input is empty: give a {noun} a line"))
}

fn how_to_head_a_sheet(columns: &[&[&str]]) -> String {
    let choices: Vec<_> = columns.iter().map(|names| names.join(" with ")).collect();
    format!(
        "a sheet needs a header, above its data and in its first {FIRST_LINES} lines, that names one of: {}",
        choices.join(", ")
    )
}
