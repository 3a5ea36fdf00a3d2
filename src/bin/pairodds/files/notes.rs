//! What the user is told of a sheet's parts that are passed over.

use super::row::Row;
use super::search::Top;
use crate::failure::note;
use crate::text::cell;
use crate::text::phrases::quoted;

const MOST_IGNORED_SHOWN: usize = 3;

/// Says nothing if there is no title and every column is read. A column with no name counts as
/// ignored if the first row fills it.
pub fn on_the_title_and_columns(top: &Top, first_row: &Row) {
    let header = &top.header;
    let mut read = Vec::new();
    let mut ignored = Vec::new();
    for (index, cell) in header.row.cells().take(header.width()).enumerate() {
        let name = cell::name(&cell.lossy());
        if header.read_columns.iter().any(|read| read.index == index) {
            read.push(quoted(&name));
        } else if !name.is_empty() {
            ignored.push(quoted(&name));
        } else if first_row.filled_cell(index).is_some() {
            ignored.push(format!("column {}", index + 1));
        }
    }
    if top.title.is_none() && ignored.is_empty() {
        return;
    }

    let mut parts = Vec::new();
    if let Some(title) = &top.title {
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

fn first_few(names: &[String]) -> String {
    if names.len() <= MOST_IGNORED_SHOWN {
        return names.join(", ");
    }
    let (shown, rest) = names.split_at(MOST_IGNORED_SHOWN);
    format!("{}, and {} more", shown.join(", "), rest.len())
}
