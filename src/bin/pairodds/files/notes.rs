//! What the user is told of a sheet's parts that are passed over, or that may be misread.

use super::bars::{self, Style};
use super::columns::Wanted;
use super::header::causes_of_a_shift;
use super::kept::KeptColumn;
use super::row::{Layout, Row};
use super::search::Top;
use crate::failure::{NoteOnce, note};
use crate::text::cell;
use crate::text::phrases::quoted_start;

const MOST_IGNORED_SHOWN: usize = 3;
const MOST_CHARACTERS_OF_A_NAME: usize = 20;

pub struct Notes<'a> {
    top: &'a Top,
    wanted: Wanted<'a>,
    text: NoteOnce,
    empty_cells: NoteOnce,
    leading_bar: NoteOnce,
}

impl<'a> Notes<'a> {
    pub fn new(top: &'a Top, wanted: Wanted<'a>) -> Self {
        Self {
            top,
            wanted,
            text: NoteOnce::default(),
            empty_cells: NoteOnce::default(),
            leading_bar: NoteOnce::default(),
        }
    }

    pub fn on_a_total(&self, row: &Row) {
        note(format!("line {} is left out, as a total", row.line));
    }

    pub fn on_text(&mut self, row: &Row, noun: &str) {
        self.text.say(format_args!(
            "line {} is passed over as text, like any later line with no bar and no {noun}",
            row.line
        ));
    }

    pub fn on_empty_cells_past_the_header(&mut self, row: &Row) {
        let width = self.top.header.width;
        if !self.empty_cells.is_said() && row.width() > width {
            self.empty_cells.say(format_args!(
                "line {} has an empty cell past the header's {width}; if its cells have shifted, {}",
                row.line,
                causes_of_a_shift(row.layout)
            ));
        }
    }

    /// Under `a | b | c`, Markdown puts the short row `| 8` in the first column. Whoever typed it
    /// may have meant the second.
    pub fn on_a_leading_bar(&mut self, row: &Row) {
        let Layout::Drawn(drawing) = row.layout else {
            return;
        };
        let header = &self.top.header;
        let has_lost_its_start = row.bounds.first().is_some_and(|cell| cell.start > 0);
        let is_doubtful = drawing.style == Style::Markdown
            && has_lost_its_start
            && row.width() < header.width
            && !bars::starts_with_a_bar(&header.row.bytes);
        if is_doubtful {
            self.leading_bar.say(format_args!(
                "line {} starts with a bar, which is taken for an outer one; \
                 if its first cell is empty, put a second bar before it",
                row.line
            ));
        }
    }

    /// Says nothing to a user who has named the columns, or if there is no title and every column
    /// is read or kept. A column with no name counts as ignored if the first row fills it.
    pub fn on_the_title_and_columns(&self, first_row: &Row, kept: &[KeptColumn]) {
        let Top { title, header, .. } = self.top;
        let mut read = Vec::new();
        let mut ignored = Vec::new();
        for (index, cell) in header.row.cells().take(header.width).enumerate() {
            let name = cell::name(&cell.lossy());
            let shown = quoted_start(&name, MOST_CHARACTERS_OF_A_NAME);
            if header.read_columns.iter().any(|read| read.index == index) {
                read.push(shown);
            } else if kept.iter().any(|kept| kept.index == index) {
                continue;
            } else if !name.is_empty() {
                ignored.push(shown);
            } else if first_row.filled_cell(index).is_some() {
                ignored.push(format!("column {}", index + 1));
            }
        }
        if self.wanted.has_given_names() || (title.is_none() && ignored.is_empty()) {
            return;
        }

        let mut parts = Vec::new();
        if let Some(title) = title {
            parts.push(match (title.start(), title.end()) {
                (first, last) if first == last => format!("took line {first} as a title"),
                (first, last) => format!("took lines {first} to {last} as a title"),
            });
        }
        parts.push(format!("read {}", read.join(", ")));
        if !ignored.is_empty() {
            parts.push(format!("ignored {} (see --column)", first_few(&ignored)));
        }
        note(parts.join("; "));
    }
}

fn first_few(names: &[String]) -> String {
    if names.len() <= MOST_IGNORED_SHOWN {
        return names.join(", ");
    }
    let (shown, rest) = names.split_at(MOST_IGNORED_SHOWN);
    format!("{}, and {} more", shown.join(", "), rest.len())
}
