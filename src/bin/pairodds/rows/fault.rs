//! Why some text is no value, and where in it that shows.

use std::fmt::Display;

pub type Parsed<T> = Result<T, Fault>;

#[derive(Clone)]
pub struct Fault {
    /// The byte at which the text goes wrong.
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    pub fn at(offset: usize, cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self { offset, cause }
    }
}

/// The column, counted in characters from 1, that follows this start of a line.
pub fn column_after(start: &[u8]) -> usize {
    String::from_utf8_lossy(start).chars().count() + 1
}
