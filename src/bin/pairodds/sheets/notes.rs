//! The note that tells which of a sheet's lines and columns are passed over.

use super::top::Top;
use crate::failure::note;
use crate::phrases::{first_few, quoted_name};
use crate::rows::row::Row;

const MOST_IGNORED_SHOWN: usize = 3;

/// Notes the title's lines, and which columns are read and ignored. There is no note if nothing is
/// passed over. A column with no name counts as ignored if the first row fills it.
pub fn on_the_title_and_columns(Top { title, header }: &Top, first_row: &Row) {
    let mut read = Vec::new();
    let mut ignored = Vec::new();
    for (index, cell) in header.row.cells().enumerate() {
        let name = cell.name();
        let shown = quoted_name(&name);
        if header.role_at(index).is_some() {
            read.push(shown);
        } else if header.kept.contains(&index) || header.has_old_figures_at(index) {
            continue;
        } else if !name.is_empty() {
            ignored.push(shown);
        } else if first_row.filled_cell(index).is_some() {
            ignored.push(format!("column {}", index + 1));
        }
    }
    if title.is_none() && ignored.is_empty() {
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
        parts.push(format!(
            "ignored {} (see --column)",
            first_few(&ignored, MOST_IGNORED_SHOWN)
        ));
    }
    note(parts.join("; "));
}
