//! The one reader of `solve` and `batch`. It turns a list or a sheet into hands or boards.

mod boards;
mod hands;
mod header;
mod lines;
mod rows;
mod span;
mod strict;

use std::io::Write;
use std::path::Path;

pub use boards::Boards;
pub use hands::Hands;
use header::{FIRST_LINES, Header};
use lines::Lines;
use rows::{Row, Rows};
use span::{Place, Span};

use crate::failure::{Failure, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    StrictSolve,
    Solve,
    Batch,
}

/// What the reader has to know about a game.
pub trait Game {
    type Entry;
    const NOUN: &str;
    /// The choices of columns that make a header, in order of preference.
    const COLUMNS: &[&[&str]];

    fn new(purpose: Purpose) -> Self;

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

    /// Checks what is left over at the end of a list, and says whether it was meant to be empty.
    fn finish(self) -> Result<bool>;
}

/// Hands each entry, or its fault, to `answer`, beside the line or row that it came from.
pub fn read<G: Game, W: Write>(
    file: &Path,
    purpose: Purpose,
    out: &mut W,
    mut answer: impl FnMut(Span, Result<G::Entry>, &mut W) -> Result<()>,
) -> Result<()> {
    let is_strict = purpose == Purpose::StrictSolve;
    let (mut game, mut lines) = (G::new(purpose), Lines::open(file, is_strict)?);
    let header = if is_strict {
        None
    } else {
        Header::find(&game, &mut lines, out)?
    };
    let (noun, mut is_empty) = (G::NOUN, true);

    if let Some(header) = header {
        let (last_line, mut rows) = (lines.cursor.lines_read, Rows::new(header.separator));
        while let Some(row) = rows.next(&mut lines, out)? {
            if !row.whole.is_blank() {
                is_empty = false;
                answer(
                    row.whole,
                    header.check_width(row).and_then(|()| G::row(&header, row)),
                    out,
                )?;
            }
        }
        if is_empty {
            return Err(Failure::input(format_args!(
                "line {last_line} is a header, but no {noun} stands under it"
            )));
        }
        return Ok(());
    }

    while let Some(line) = lines.next(out)? {
        if let Some(entry) = game.plain_line(line) {
            is_empty = false;
            answer(line, Ok(entry), out)?;
            continue;
        }
        let entry = match game.line(line) {
            Ok(None) => continue,
            Ok(Some(entry)) => Ok(entry),
            Err(fault) if is_empty && !is_strict && !G::is_data(line) && line.text().is_ok() => {
                Err(fault.and(how_to_head_a_sheet(G::COLUMNS)))
            }
            Err(fault) => Err(fault),
        };
        is_empty = false;
        answer(line, entry, out)?;
    }
    if !game.finish()? && is_empty {
        return Err(Place::START.fault(format_args!("the input is empty: give a {noun} a line")));
    }
    Ok(())
}

fn how_to_head_a_sheet(columns: &[&[&str]]) -> String {
    let choices: Vec<_> = columns.iter().map(|names| names.join(" with ")).collect();
    format!(
        "a sheet needs a header, above its data and in its first {FIRST_LINES} lines, that names one of: {}",
        choices.join(", ")
    )
}
