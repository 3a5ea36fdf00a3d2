//! Which cell goes in each column of the output. It is worked out once, from the header.

use super::own_words::PREFIX;
use crate::args::Batch;
use crate::failure::note;
use crate::phrases::quoted;
use crate::rows::layout::Layout;
use crate::rows::text;
use crate::sheets::header::Header;

pub struct Plan {
    pub columns: Vec<Column>,
    pub separator: u8,
    pub has_decimal_commas: bool,
    pub has_a_byte_order_mark: bool,
    /// Whether the output takes the sheet's place, and so has even the cells that are in no column.
    pub has_every_cell: bool,
}

pub struct Column {
    pub name: Vec<u8>,
    pub source: Source,
}

/// An `index` counts the sheet's columns, and a `figure` a row's figures.
#[derive(Clone, Copy)]
pub enum Source {
    Line,
    /// The user's cell.
    Text {
        index: usize,
    },
    /// The same without its padding, such as the mark of a footnote, which the next run would not
    /// take for padding.
    Value {
        index: usize,
    },
    /// A column of the command's own. With no figure, it is one of an earlier run, and is emptied.
    Odds {
        index: usize,
        figure: Option<usize>,
    },
}

impl Plan {
    pub fn new(asked: &Batch, header: Option<&Header>, figure_names: Vec<String>) -> Self {
        match header {
            Some(header) if asked.append => Self::of_the_sheet(header, figure_names),
            Some(header) if asked.beside => {
                Self::of_the_sheet(header, figure_names).only_its_odds()
            }
            _ => Self::of_a_new_table(header, figure_names),
        }
    }

    fn of_a_new_table(header: Option<&Header>, figure_names: Vec<String>) -> Self {
        let mut columns = vec![Column::new("line", Source::Line)];
        if let Some(header) = header {
            note_a_repeated_name(header, &figure_names);
            let kept = header.kept.iter();
            columns.extend(kept.map(|&index| Column::of_the_user(header, index)));
        }
        for (figure, name) in figure_names.into_iter().enumerate() {
            columns.push(Column::of_a_figure(name, columns.len(), figure));
        }
        Self {
            columns,
            separator: b',',
            has_decimal_commas: false,
            has_a_byte_order_mark: false,
            has_every_cell: false,
        }
    }

    fn of_the_sheet(header: &Header, figure_names: Vec<String>) -> Self {
        let mut columns = Vec::new();
        for (index, cell) in header.row.cells().enumerate() {
            columns.push(match header.role_at(index) {
                Some(_) => Column::new(cell.value(), Source::Value { index }),
                None => Column::of_the_user(header, index),
            });
        }
        for old in header.old_columns() {
            let index = old.index;
            columns[index].source = Source::Odds {
                index,
                figure: None,
            };
        }
        for (figure, name) in figure_names.into_iter().enumerate() {
            let name = format!("{PREFIX}{name}");
            let as_it_is_read = text::name(&name).to_lowercase();
            let mut is_new = true;
            for old in header
                .old_columns()
                .iter()
                .filter(|old| old.name == as_it_is_read)
            {
                columns[old.index] = Column::of_a_figure(name.clone(), old.index, figure);
                is_new = false;
            }
            if is_new {
                columns.push(Column::of_a_figure(name, columns.len(), figure));
            }
        }
        let separator = match header.row.layout {
            Layout::Csv(separator @ (b'\t' | b';')) => separator,
            _ => b',',
        };
        Self {
            columns,
            separator,
            // The spreadsheets that save semicolons do so because their numbers have commas.
            has_decimal_commas: separator == b';',
            has_a_byte_order_mark: header.has_a_byte_order_mark,
            has_every_cell: true,
        }
    }

    /// A spreadsheet splits what is pasted at tabs.
    fn only_its_odds(mut self) -> Self {
        self.columns
            .retain(|column| matches!(column.source, Source::Odds { .. }));
        Self {
            separator: b'\t',
            has_a_byte_order_mark: false,
            has_every_cell: false,
            ..self
        }
    }
}

impl Column {
    fn new(name: impl Into<Vec<u8>>, source: Source) -> Self {
        let name = name.into();
        Self { name, source }
    }

    fn of_the_user(header: &Header, index: usize) -> Self {
        let name = header.row.cell(index).map(|cell| cell.text().to_vec());
        Self::new(name.unwrap_or_default(), Source::Text { index })
    }

    fn of_a_figure(name: String, index: usize, figure: usize) -> Self {
        let figure = Some(figure);
        Self::new(name, Source::Odds { index, figure })
    }
}

/// Letter case tells no two names apart, in this reader or in many others.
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
