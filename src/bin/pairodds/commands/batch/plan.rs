//! Which cell goes in each column of the output. It is worked out once, from the header.

use crate::failure::note;
use crate::form::Form;
use crate::own_words::PREFIX;
use crate::phrases::quoted;
use crate::rows::text;
use crate::sheets::header::Header;
use crate::sheets::old_figures::OldColumn;

pub struct Plan {
    pub names: Vec<Vec<u8>>,
    /// Where the output's cells come from, from left to right.
    pub sources: Vec<Source>,
}

/// Where a column's cells come from. An `index` counts the sheet's columns, and a `figure` a row's
/// figures.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Line,
    /// The user's cell.
    Text {
        index: usize,
    },
    /// The user's cell in a column that is read. It loses any padding, such as the mark of a
    /// footnote, which the next run would not take for padding.
    Value {
        index: usize,
    },
    /// `count` neighbouring columns, which take as many neighbouring figures.
    Figures {
        index: usize,
        figure: usize,
        count: usize,
    },
    /// A column of an earlier run that this one does not fill.
    Emptied {
        index: usize,
    },
}

struct Column {
    name: Vec<u8>,
    source: Source,
}

impl Plan {
    /// With no header, the form is always a new table.
    pub fn new(form: Form, header: Option<&Header>, figure_names: Vec<String>) -> Self {
        Self::of(match (form, header) {
            (Form::Append, Some(header)) => sheet_with_figures(header, figure_names),
            // `--beside` takes only a sheet with no old figures, so all of its columns are new ones.
            (Form::Beside, Some(header)) => {
                sheet_with_figures(header, figure_names).split_off(header.width)
            }
            _ => new_table(header, figure_names),
        })
    }

    /// The plan for these columns. Figures that stand side by side become one source, which writes
    /// them in a fraction of the time.
    fn of(columns: Vec<Column>) -> Self {
        let mut names = Vec::new();
        let mut sources: Vec<Source> = Vec::new();
        for Column { name, source } in columns {
            names.push(name);
            if !sources.last_mut().is_some_and(|last| last.take_in(source)) {
                sources.push(source);
            }
        }
        Self { names, sources }
    }
}

impl Source {
    /// Takes the next column into this source if it has the next figure, and says whether it has
    /// done so.
    fn take_in(&mut self, next: Self) -> bool {
        let Self::Figures {
            index,
            figure,
            count,
        } = self
        else {
            return false;
        };
        let follows = next == Self::one_figure(*index + *count, *figure + *count);
        *count += usize::from(follows);
        follows
    }

    fn one_figure(index: usize, figure: usize) -> Self {
        Self::Figures {
            index,
            figure,
            count: 1,
        }
    }
}

impl Column {
    fn new(name: impl Into<Vec<u8>>, source: Source) -> Self {
        let name = name.into();
        Self { name, source }
    }
}

fn new_table(header: Option<&Header>, figure_names: Vec<String>) -> Vec<Column> {
    let mut columns = vec![Column::new("line", Source::Line)];
    if let Some(header) = header {
        note_a_repeated_name(header, &figure_names);
        for &index in &header.kept {
            let name = header.row.cell(index).map(|cell| cell.text().to_vec());
            columns.push(Column::new(
                name.unwrap_or_default(),
                Source::Text { index },
            ));
        }
    }
    for (figure, name) in figure_names.into_iter().enumerate() {
        columns.push(Column::new(name, Source::one_figure(columns.len(), figure)));
    }
    columns
}

/// The columns of `--append`. No column leaves its place: a figure goes where the sheet has its
/// name, or else on the right.
fn sheet_with_figures(header: &Header, figure_names: Vec<String>) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, cell) in header.row.cells().enumerate() {
        columns.push(match header.role_at(index) {
            Some(_) => Column::new(cell.value(), Source::Value { index }),
            None => Column::new(cell.text(), Source::Text { index }),
        });
    }
    for &OldColumn { index, .. } in header.old_columns() {
        columns[index].source = Source::Emptied { index };
    }
    for (figure, name) in figure_names.into_iter().enumerate() {
        let name = format!("{PREFIX}{name}");
        let as_it_is_read = text::name(&name).to_lowercase();
        let column_at = |index| Column::new(name.clone(), Source::one_figure(index, figure));
        let mut is_new = true;
        for old in header.old_columns() {
            if old.name == as_it_is_read {
                columns[old.index] = column_at(old.index);
                is_new = false;
            }
        }
        if is_new {
            columns.push(column_at(columns.len()));
        }
    }
    columns
}

/// Notes a kept name that the output then has twice. Letter case tells no two names apart, in this
/// reader or in many others.
fn note_a_repeated_name(header: &Header, figure_names: &[String]) {
    let mut names: Vec<String> = figure_names
        .iter()
        .map(|name| name.to_lowercase())
        .collect();
    names.push("line".into());
    for cell in header
        .kept
        .iter()
        .filter_map(|&index| header.row.cell(index))
    {
        let name = String::from_utf8_lossy(cell.text()).to_lowercase();
        if names.contains(&name) {
            return note(format!(
                "--keep puts the name {} in the output twice, so a program may read the wrong \
                 column; rename it in the sheet, or do not keep it",
                quoted(&name)
            ));
        }
        names.push(name);
    }
}
