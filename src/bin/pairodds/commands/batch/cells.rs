//! The figures of one row, spelled as the output has them.

use std::fmt::{Display, Write};

#[derive(Clone, Copy)]
pub struct Notation {
    pub separator: u8,
    pub has_decimal_commas: bool,
}

/// None of the figures needs quoting.
#[derive(Clone)]
pub struct Cells {
    notation: Notation,
    /// Each figure after a separator.
    text: String,
    /// Where each of those separators stands.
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
        self.push_nothing();
        if self.notation.has_decimal_commas {
            self.text += &figure.to_string().replace('.', ",");
        } else {
            // Writing to a string cannot fail.
            let _ = write!(self.text, "{figure}");
        }
    }

    pub fn push_nothing(&mut self) {
        self.starts.push(self.text.len());
        self.text.push(self.notation.separator.into());
    }

    /// A figure that no table holds is an empty cell.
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

    /// `count` figures from the `first` on, with separators between them.
    pub fn run(&self, first: usize, count: usize) -> &[u8] {
        let end = self.starts.get(first + count).copied();
        &self.text.as_bytes()[self.starts[first] + 1..end.unwrap_or(self.text.len())]
    }
}
