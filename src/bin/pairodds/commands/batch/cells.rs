//! The figures of one row.

use std::fmt::{Display, Write};

/// Each figure after its comma. None of them has a comma in it, or needs quoting.
#[derive(Clone, Default)]
pub struct Cells(String);

impl Cells {
    pub fn empty(count: usize) -> Self {
        Self(",".repeat(count))
    }

    pub fn push(&mut self, figure: impl Display) {
        self.0.push(',');
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{figure}");
    }

    /// A figure that no table holds is an empty cell.
    pub fn push_if_stored(&mut self, figure: Option<impl Display>) {
        match figure {
            Some(figure) => self.push(figure),
            None => self.0.push(','),
        }
    }

    pub fn extend(&mut self, more: &Self) {
        self.0 += &more.0;
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}
