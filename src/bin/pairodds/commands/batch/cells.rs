//! The figures of one row.

use std::fmt::{Display, Write};

/// None of them needs quoting, and a point in one is a decimal point.
#[derive(Clone, Default)]
pub struct Cells {
    /// One figure after another.
    text: String,
    /// Where each ends in `text`.
    ends: Vec<usize>,
}

impl Cells {
    pub fn empty(count: usize) -> Self {
        Self {
            text: String::new(),
            ends: vec![0; count],
        }
    }

    pub fn push(&mut self, figure: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{figure}");
        self.ends.push(self.text.len());
    }

    /// A figure that no table holds is an empty cell.
    pub fn push_if_stored(&mut self, figure: Option<impl Display>) {
        match figure {
            Some(figure) => self.push(figure),
            None => self.ends.push(self.text.len()),
        }
    }

    pub fn extend(&mut self, more: &Self) {
        let start = self.text.len();
        self.text += &more.text;
        self.ends.extend(more.ends.iter().map(|end| start + end));
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn get(&self, index: usize) -> &[u8] {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.text.as_bytes()[start..self.ends[index]]
    }
}
