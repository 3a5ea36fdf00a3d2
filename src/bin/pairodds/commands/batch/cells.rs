//! The figures of one row, spelled as the output has them.

use std::fmt::{Display, Write};

use super::notation::Notation;

#[derive(Clone)]
pub struct Cells {
    notation: Notation,
    /// The figures, each after a separator.
    text: String,
    /// Where each figure's separator stands in `text`.
    starts: Vec<usize>,
}

impl Cells {
    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            text: String::new(),
            starts: Vec::new(),
        }
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn push(&mut self, figure: impl Display) {
        let start = self.open_a_cell();
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{figure}");
        self.notation.respell(&mut self.text, start);
    }

    pub fn push_nothing(&mut self) {
        self.open_a_cell();
    }

    /// Starts a cell, and gives the offset at which its text will start.
    fn open_a_cell(&mut self) -> usize {
        self.starts.push(self.text.len());
        self.text.push(self.notation.separator.into());
        self.text.len()
    }

    pub fn push_if_stored(&mut self, figure: Option<impl Display>) {
        match figure {
            Some(figure) => self.push(figure),
            None => self.push_nothing(),
        }
    }

    pub fn extend(&mut self, more: &Self) {
        let length = self.text.len();
        self.text += &more.text;
        self.starts
            .extend(more.starts.iter().map(|start| length + start));
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.starts.clear();
    }

    /// The text of `count` figures from the `first` on, with separators between them.
    pub fn run(&self, first: usize, count: usize) -> &[u8] {
        let end = self.starts.get(first + count).copied();
        &self.text.as_bytes()[self.starts[first] + 1..end.unwrap_or(self.text.len())]
    }
}
