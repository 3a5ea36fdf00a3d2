//! The lines of a file that has no header.

use super::{Lines, Reader, Search, Span};
use crate::failure::Result;

pub fn read<R: Reader>(
    mut reader: R,
    mut search: Search,
    mut lines: Lines,
    mut answer: impl FnMut(Span, Result<R::Entry>) -> Result<()>,
) -> Result<()> {
    let (mut is_empty, advice) = (true, search.columns.advice());
    while let Some(line) = lines.next()? {
        if let Some(entry) = reader.plain_line(line) {
            is_empty = false;
            answer(line, Ok(entry))?;
            continue;
        }
        let entry = match reader.line(line) {
            Ok(None) => continue,
            Ok(Some(entry)) => Ok(entry),
            Err(failure) if R::is_data(line) => Err(failure),
            Err(_) if search.among_data(line).is_some() => {
                let cause = "this header comes too late";
                return Err(line.failure(cause).and(&advice));
            }
            Err(_) if reader.is_unknown_header(line) => {
                let cause = "this may be a header, so the numbers under it may be no boards";
                return Err(line.failure(cause).and(&advice));
            }
            Err(failure) if is_empty && line.text().is_ok() => Err(failure.and(&advice)),
            Err(failure) => Err(failure),
        };
        is_empty = false;
        answer(line, entry)?;
    }
    reader.finish(is_empty)
}
