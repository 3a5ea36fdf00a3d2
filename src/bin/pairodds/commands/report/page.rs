//! A report's lines, with its labelled rows set in two columns.

use std::collections::BTreeSet;
use std::fmt;

const SCREEN_LINES: usize = 24;
const NARROWEST_LABELS: usize = 22;

#[derive(Default)]
pub struct Page {
    lines: Vec<Line>,
}

enum Line {
    Blank,
    Text(String),
    Row { label: String, value: String },
}

impl Page {
    pub fn blank(&mut self) {
        self.lines.push(Line::Blank);
    }

    pub fn line(&mut self, text: impl fmt::Display) {
        self.lines.push(Line::Text(text.to_string()));
    }

    pub fn row(&mut self, label: impl fmt::Display, value: impl fmt::Display) {
        let label = label.to_string();
        let value = value.to_string();
        self.lines.push(Line::Row { label, value });
    }

    /// How many more lines fit the screen.
    pub fn lines_left(&self) -> usize {
        SCREEN_LINES.saturating_sub(self.lines.len())
    }

    /// Drops blank lines, the lowest first, until the page fits the screen or has none left.
    pub fn squeeze_onto_the_screen(&mut self) {
        while self.lines.len() > SCREEN_LINES {
            let is_blank = |line: &Line| matches!(line, Line::Blank);
            let Some(lowest) = self.lines.iter().rposition(is_blank) else {
                return;
            };
            self.lines.remove(lowest);
        }
    }

    fn width_of_the_labels(&self) -> usize {
        let mut width = NARROWEST_LABELS;
        for line in &self.lines {
            if let Line::Row { label, .. } = line {
                width = width.max(label.len());
            }
        }
        width
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.width_of_the_labels();
        for line in &self.lines {
            match line {
                Line::Blank => writeln!(f)?,
                Line::Text(text) => writeln!(f, "{text}")?,
                Line::Row { label, value } => writeln!(f, "  {label:<width$} {value}")?,
            }
        }
        Ok(())
    }
}

/// The numbers that always have a row, and the one that was asked for, in order and once each.
pub fn in_order(usual: impl IntoIterator<Item = u32>, asked: Option<u32>) -> BTreeSet<u32> {
    usual.into_iter().chain(asked).collect()
}
