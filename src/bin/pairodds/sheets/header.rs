//! A line that names columns.

use super::columns::{Column, Found, Role, Wanted};
use super::old_figures::{OldColumn, OldFigures};
use super::words;
use crate::failure::{Failure, Result};
use crate::own_words;
use crate::phrases::{first_few, quoted, quoted_name, shortened};
use crate::rows::guard::before_its_guard;
use crate::rows::layout::Layout;
use crate::rows::marks::is_a_mark;
use crate::rows::row::Row;
use crate::rows::span::Span;

const MOST_NAMES_SHOWN: usize = 6;
const NOT_UTF_8: &str = "its text is in another encoding, so save the sheet as UTF-8";

pub struct Header {
    pub row: Row,
    /// How many columns the header has, with a name or without.
    pub width: usize,
    /// The names of the user's columns. A column with no name, or with an earlier run's figures, is
    /// left out.
    names: Vec<Name>,
    pub columns: Found,
    /// The indices of the columns that `--keep` copies.
    pub kept: Vec<usize>,
    /// The columns of an earlier run. They are looked for only with `--append` and `--beside`.
    pub old_figures: Option<OldFigures>,
    /// The rows above the header. They are kept only with `--append` and `--beside`.
    pub title_rows: Vec<Row>,
    /// Whether the header's file starts with a byte order mark.
    pub has_a_byte_order_mark: bool,
    /// Whether a code fence is open above the header.
    pub is_fenced: bool,
}

/// A column's name in lower case.
struct Name {
    index: usize,
    written: String,
    /// The name with no guard and, between bars, no emphasis: `pairs` for `**pairs**`.
    unmarked: String,
}

impl Header {
    /// The header that this row is, if it names one of the choices of columns.
    pub fn new(row: &Row, wanted: Wanted) -> Option<Self> {
        if row.has_no_separator() && row.layout != Layout::ONE_COLUMN {
            return None;
        }
        let names: Vec<Name> = (0..row.width())
            .filter_map(|index| Name::of(row, index))
            .collect();
        let columns = wanted.find(|name| columns_named(&names, name))?;
        Some(Self {
            row: row.clone(),
            width: row.width(),
            names,
            columns,
            kept: Vec::new(),
            old_figures: None,
            title_rows: Vec::new(),
            has_a_byte_order_mark: false,
            is_fenced: false,
        })
    }

    /// The header that this row is, if it also has each name that `--column` gives.
    pub fn with_every_name(row: &Row, wanted: Wanted) -> Option<Self> {
        let header = Self::new(row, wanted)?;
        let has_a_column = |name| !columns_named(&header.names, name).is_empty();
        wanted.given_names().all(has_a_column).then_some(header)
    }

    /// The columns that could give a row's hand or size.
    pub fn entry_columns(&self) -> impl Iterator<Item = &Column> {
        self.columns.choices.iter().flatten()
    }

    pub fn read_columns(&self) -> impl Iterator<Item = &Column> {
        self.entry_columns().chain(&self.columns.optional)
    }

    pub fn optional_column(&self, role: Role) -> Option<&Column> {
        let mut columns = self.columns.optional.iter();
        columns.find(|column| column.role == role)
    }

    pub fn reads(&self, role: Role) -> bool {
        self.optional_column(role).is_some()
    }

    pub fn leave_unread(&mut self, role: Role) {
        self.columns.optional.retain(|column| column.role != role);
    }

    /// A failure at the name of an optional column.
    pub fn failure_at(&self, role: Role, cause: &str) -> Failure {
        let column = self.optional_column(role);
        match column.and_then(|column| self.row.cell(column.index)) {
            Some(name) => name.failure(cause),
            None => self.row.whole().failure(cause),
        }
    }

    pub fn role_at(&self, index: usize) -> Option<Role> {
        let column = self.read_columns().find(|column| column.index == index)?;
        Some(column.role)
    }

    /// How many of the header's cells are filled.
    pub fn named_count(&self) -> usize {
        self.names.len()
    }

    /// How many of the header's cells are filled with something other than a number.
    pub fn word_count(&self) -> usize {
        let is_a_word = |name: &&Name| !words::is_a_number(&name.unmarked);
        self.names.iter().filter(is_a_word).count()
    }

    /// Finds the columns of an earlier run. From then on, their names are not among the header's.
    pub fn set_aside_old_figures(&mut self) -> Result<()> {
        let is_ours = |name: &Name| own_words::is_a_name(&name.unmarked);
        let (ours, users) = self.names.drain(..).partition(is_ours);
        self.names = users;
        let mut columns = Vec::new();
        for Name {
            index,
            unmarked: name,
            ..
        } in ours
        {
            if self.role_at(index).is_some() {
                return Err(self.row.whole().failure(format!(
                    "--append and --beside write the column {}, so it cannot be read",
                    quoted(&name)
                )));
            }
            columns.push(OldColumn { index, name });
        }
        self.old_figures = Some(OldFigures { columns });
        Ok(())
    }

    pub fn has_old_figures_at(&self, index: usize) -> bool {
        self.old_columns().iter().any(|old| old.index == index)
    }

    pub fn old_columns(&self) -> &[OldColumn] {
        self.old_figures.as_ref().map_or(&[], |old| &old.columns)
    }

    /// Whether the row has just this header's names, in the same columns.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        let filled = (0..row.width()).filter_map(|index| Name::of(row, index));
        filled.count() == self.names.len() && self.names.iter().all(|name| name.is_also_in(row))
    }

    /// Whether the row has one of this header's names, in the same column.
    pub fn shares_a_name_with(&self, row: &Row) -> bool {
        self.names.iter().any(|name| name.is_also_in(row))
    }

    /// Refuses a name that is read, if another column has it and is not read.
    pub fn check_names(&self) -> Result<()> {
        for column in self.read_columns() {
            let twins = columns_named(&self.names, &column.name);
            let read = twins.iter().filter(|&&twin| self.role_at(twin).is_some());
            self.refuse_more_than(read.count(), &column.name)?;
        }
        Ok(())
    }

    pub fn keep(&mut self, name: &str) -> Result<()> {
        self.refuse_more_than(1, name)?;
        let Some(&index) = columns_named(&self.names, name).first() else {
            let cause = format!("this header has no column {} to keep", quoted(name));
            let line = self.row.whole();
            let names = self.row.cells().map(|cell| cell.name());
            let failure = line.failure(cause).with_hint(its_names(names));
            return Err(with_advice_on_the_encoding(failure, &[line]));
        };
        self.kept.push(index);
        Ok(())
    }

    /// Fails if more than `most` columns have this name. `most` is 1 or 2.
    fn refuse_more_than(&self, most: usize, name: &str) -> Result<()> {
        let columns = columns_named(&self.names, name);
        let Some(extra) = columns.get(most).and_then(|&index| self.row.cell(index)) else {
            return Ok(());
        };
        let ordinal = if most == 1 { "second" } else { "third" };
        Err(extra.failure(format!(
            "a {ordinal} column is named {}: rename one of them",
            shortened(name)
        )))
    }
}

impl Name {
    fn of(row: &Row, index: usize) -> Option<Self> {
        let cell = row.cell(index)?;
        let written = cell.name().to_lowercase();
        let unguarded = match before_its_guard(cell.text()) {
            Some(_) => written.trim_start_matches('\''),
            None => &written,
        };
        let is_padding = |symbol| symbol == ' ' || (row.layout.has_bars() && is_a_mark(symbol));
        let unmarked = unguarded.trim_matches(is_padding).into();
        (!written.is_empty()).then_some(Self {
            index,
            unmarked,
            written,
        })
    }

    fn is_also_in(&self, row: &Row) -> bool {
        Self::of(row, self.index).is_some_and(|other| other.unmarked == self.unmarked)
    }
}

/// The hint for a name that a header lacks, which lists the first names that it has.
pub fn its_names(names: impl Iterator<Item = String>) -> String {
    let names = names.filter(|name| !name.is_empty());
    let shown: Vec<String> = names.map(|name| quoted_name(&name)).collect();
    format!("it has {}", first_few(&shown, MOST_NAMES_SHOWN))
}

/// Adds advice to the failure for a missing name, if one of these lines is not UTF-8. In its own
/// encoding, that line may have the name after all.
pub fn with_advice_on_the_encoding(failure: Failure, lines: &[Span]) -> Failure {
    if lines.iter().any(|line| line.text().is_err()) {
        return failure.with_hint(NOT_UTF_8);
    }
    failure
}

/// The indices of the columns that have just this name or, if there are none, have it inside marks
/// of emphasis. That tells `_pairs` from `pairs` where a header has both.
fn columns_named(names: &[Name], wanted: &str) -> Vec<usize> {
    let mut found: Vec<&Name> = names.iter().filter(|name| name.written == wanted).collect();
    if found.is_empty() {
        found.extend(names.iter().filter(|name| name.unmarked == wanted));
    }
    found.iter().map(|name| name.index).collect()
}
