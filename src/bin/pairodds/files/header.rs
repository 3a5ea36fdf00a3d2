//! A sheet's header, and the cells that stand under it.

use super::columns::{Column, Role, Wanted};
use super::row::{Layout, Row};
use super::span::Span;
use crate::failure::Result;
use crate::text::cell::{self, marks};
use crate::text::phrases::shortened;

pub struct Header {
    pub row: Row,
    /// How many columns it has, with a name or without.
    pub width: usize,
    /// Only of the columns that have one.
    names: Vec<Name>,
    /// Those that make an entry come first, and the optional ones after them.
    pub read_columns: Vec<Column>,
}

/// A column's name in lower case.
struct Name {
    index: usize,
    written: String,
    is_between_bars: bool,
}

impl Header {
    /// The header that this row is, if it names one of the choices of columns.
    pub fn new(row: &Row, wanted: Wanted) -> Option<Self> {
        let lacks_its_separator = matches!(row.layout, Layout::Csv(_))
            && row.layout != Layout::ONE_COLUMN
            && row.bounds.len() == 1;
        if lacks_its_separator {
            return None;
        }
        let names: Vec<Name> = (0..row.width())
            .filter_map(|index| Name::of(row, index))
            .collect();
        let read_columns = wanted.find(|name| columns_named(&names, name).first().copied())?;
        Some(Self {
            row: row.clone(),
            width: row.width(),
            names,
            read_columns,
        })
    }

    pub fn last_line(&self) -> u64 {
        self.row.whole().end().line
    }

    /// How many of its columns have a name.
    pub fn named_count(&self) -> usize {
        self.names.len()
    }

    pub fn has_the_names_of(&self, other: &Self) -> bool {
        let mut both = self.names.iter().zip(&other.names);
        self.named_count() == other.named_count() && both.all(|(own, other)| own.is_like(other))
    }

    /// Whether the row has one of these names, in the same column.
    pub fn shares_a_name_with(&self, row: &Row) -> bool {
        let is_repeated =
            |own: &Name| Name::of(row, own.index).is_some_and(|other| own.is_like(&other));
        self.names.iter().any(is_repeated)
    }

    /// The index of the first column with this name, which is in lower case.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        columns_named(&self.names, name).first().copied()
    }

    /// Refuses a name that two columns have.
    pub fn check_unique(&self, name: &str) -> Result<()> {
        let [_, second, ..] = columns_named(&self.names, name)[..] else {
            return Ok(());
        };
        let place = self.row.whole().place(self.row.bounds[second].start);
        let name = shortened(name);
        Err(place.failure(format!(
            "a second column is named {name}: rename one of them"
        )))
    }

    /// Refuses a row that is wider than the header, since its cells may have shifted. Here `NA`
    /// fills a cell, because R writes it for a last column that has shifted.
    pub fn check_width(&self, row: &Row) -> Result<()> {
        let width = self.width;
        let Some(extra) = row.cells().skip(width).find(|cell| !cell.is_blank()) else {
            return Ok(());
        };
        let causes = causes_of_a_shift(row.layout);
        Err(extra.failure(format!("this cell is past the header's {width}: {causes}")))
    }

    pub fn reads(&self, role: Role) -> bool {
        self.read_columns.iter().any(|column| column.role == role)
    }

    /// The row's cell in a column that every entry needs.
    pub fn needed_cell<'a>(&self, row: &'a Row, column: &Column) -> Result<Span<'a>> {
        row.filled_cell(column.index).ok_or_else(|| {
            let name = shortened(&column.name);
            row.whole()
                .failure(format!("the cell under {name} is empty"))
        })
    }

    /// The row's cell in this role, if the header has the role and the row fills the cell.
    pub fn optional_cell<'a>(&self, row: &'a Row, role: Role) -> Option<Span<'a>> {
        let mut columns = self.read_columns.iter();
        row.filled_cell(columns.find(|column| column.role == role)?.index)
    }
}

/// Why a row may have more cells than its header, and what to do about it.
pub fn causes_of_a_shift(layout: Layout) -> String {
    let in_a_cell = match layout {
        Layout::Csv(separator) => {
            format!(
                "put quotes around a cell that holds {:?}",
                char::from(separator)
            )
        }
        Layout::Drawn(_) => "put a backslash before a bar inside a cell".into(),
    };
    format!("{in_a_cell} or, if the rows start with R's row names, give that column a name")
}

impl Name {
    fn of(row: &Row, index: usize) -> Option<Self> {
        let written = cell::name(&row.cell(index)?.lossy()).to_lowercase();
        (!written.is_empty()).then_some(Self {
            index,
            written,
            is_between_bars: row.layout.has_bars(),
        })
    }

    /// `pairs` for `**pairs**`.
    fn unmarked(&self) -> &str {
        if self.is_between_bars {
            &self.written[marks::inside_marks(self.written.as_bytes())]
        } else {
            &self.written
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.index == other.index && self.unmarked() == other.unmarked()
    }
}

/// The indices of the columns whose name is written so or, if there are none, is so but for marks.
/// That tells `_pairs` from `pairs` where a header has both.
fn columns_named(names: &[Name], wanted: &str) -> Vec<usize> {
    let mut found: Vec<&Name> = names.iter().filter(|name| name.written == wanted).collect();
    if found.is_empty() {
        found.extend(names.iter().filter(|name| name.unmarked() == wanted));
    }
    found.iter().map(|name| name.index).collect()
}
