//! From text to values. Nothing here knows of files, lines or columns.

pub mod numbers;
pub mod pasted;
pub mod turn;

use std::fmt::Display;

pub type Parsed<T> = Result<T, Fault>;

/// Why some text is no value.
pub struct Fault {
    /// The byte at which it goes wrong.
    pub offset: usize,
    pub cause: String,
}

pub fn fault(offset: usize, cause: impl Display) -> Fault {
    let cause = cause.to_string();
    Fault { offset, cause }
}

/// The column, counted in characters from 1, that follows this start of a line.
pub fn column_after(start: &[u8]) -> usize {
    String::from_utf8_lossy(start).chars().count() + 1
}

/// `1 pair`, `2 pairs`.
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
