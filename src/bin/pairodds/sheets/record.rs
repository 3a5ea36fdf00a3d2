//! A row under its header, and whether it has only one reading.

use super::columns::{Column, Role};
use super::header::Header;
use super::words;
use crate::failure::{Failure, Result};
use crate::phrases::{quoted, shortened};
use crate::rows::bars;
use crate::rows::cell::Cell;
use crate::rows::layout::Layout;
use crate::rows::row::Row;

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub header: &'a Header,
    pub row: &'a Row,
    /// How far each cell stands to the right of its name.
    shift: usize,
}

impl<'a> Record<'a> {
    pub fn new(header: &'a Header, row: &'a Row) -> Self {
        Self {
            header,
            row,
            shift: 0,
        }
    }

    /// The cell in this column, if there is something in it.
    #[inline(always)]
    pub fn cell(self, column: &Column) -> Option<Cell<'a>> {
        self.row.filled_cell(column.index + self.shift)
    }

    /// The cell in a column that every entry needs.
    pub fn needed_cell(self, column: &Column) -> Result<Cell<'a>> {
        self.cell(column).ok_or_else(|| self.empty_cell(column))
    }

    pub fn empty_cell(self, column: &Column) -> Failure {
        let cause = format!("the cell under {} is empty", shortened(&column.name));
        self.row.whole().failure(cause)
    }

    /// The cell in this role, if the header has the role and the row fills the cell.
    pub fn optional_cell(self, role: Role) -> Option<Cell<'a>> {
        self.cell(self.header.optional_column(role)?)
    }

    /// The filled cells in the columns that could give the row's hand or size.
    pub fn cells_of_the_entry(self) -> impl Iterator<Item = Cell<'a>> {
        let columns = self.header.entry_columns();
        columns.filter_map(move |column| self.cell(column))
    }

    /// Whether the row has no size or hand, as a heading, a draft or a footer has none.
    pub fn has_no_entry(self) -> bool {
        let mut columns = self.header.entry_columns();
        !columns.any(|column| self.has_an_entry_in(column))
    }

    /// Whether the row's cell in this column is filled with more than a dash or an undecided word.
    pub fn has_an_entry_in(self, column: &Column) -> bool {
        self.cell(column).is_some_and(|cell| {
            let text = cell.lossy();
            !words::is_a_dash(&text) && !words::is_undecided(&text)
        })
    }

    /// Whether the row is a line with no bar, under a header that is drawn with some.
    pub fn lacks_its_bars(self) -> bool {
        matches!(self.row.layout, Layout::Drawn(_))
            && !bars::has_a_bar(&self.row.bytes)
            && bars::has_a_bar(&self.header.row.bytes)
    }

    /// Whether the row is a code fence around a drawn or fenced table. In any other sheet, `~~~` is
    /// a cell.
    pub fn is_a_fence_around_the_table(self) -> bool {
        let is_drawn = matches!(self.row.layout, Layout::Drawn(_));
        (is_drawn || self.header.is_fenced) && self.row.is_a_fence_with_no_other_cell()
    }

    /// Refuses a row that could be split in two ways. Only a short row can have ditto marks or
    /// stray quotes, since any other would be too wide once its quotes were text.
    pub fn check_split(self) -> Result<()> {
        self.row.check_split()?;
        if self.row.width() < self.header.width {
            self.row.refuse_ditto_marks(|_| true)?;
            self.row.refuse_joined_cells(self.header.width)?;
        }
        Ok(())
    }

    /// Refuses a row that may have more cells than its header. Here `NA` fills a cell, because R
    /// writes it for a last column that has shifted.
    pub fn check_width(self) -> Result<()> {
        self.check_split()?;
        let width = self.header.width;
        match self.cells_past_the_header().find(|cell| !cell.is_blank()) {
            Some(extra) => Err(extra.failure(format!(
                "this cell is past the header's {width}: {}",
                causes_of_a_shift(self.row.layout)
            ))),
            None => Ok(()),
        }
    }

    /// Refuses a row whose cells may not stand under their names.
    pub fn check_cells(self) -> Result<()> {
        if self.row.width() == self.header.width {
            return self.check_split();
        }
        self.check_width()?;
        match self
            .text_under_old_figures()
            .find_map(|index| self.row.cell(index))
        {
            Some(cell) => Err(cell.failure(format!(
                "this cell is no figure, but stands under the name of one: \
                 move it to a column of your own, or {}",
                causes_of_a_shift(self.row.layout)
            ))),
            None => Ok(()),
        }
    }

    pub fn cells_past_the_header(self) -> impl Iterator<Item = Cell<'a>> {
        (self.header.width..self.row.width()).filter_map(|index| self.row.cell(index))
    }

    /// The columns of an earlier run in which this row has something that no run has written.
    pub fn text_under_old_figures(self) -> impl Iterator<Item = usize> {
        let old_figures = self.header.old_figures.iter();
        old_figures.flat_map(|old| old.columns_with_other_text(self.row))
    }

    /// The same row with its cells counted from the right, if it is wider than its header.
    pub fn counted_from_the_right(self) -> Option<Self> {
        let shift = self.row.width().saturating_sub(self.header.width);
        (shift > 0).then_some(Self { shift, ..self })
    }

    pub fn two_readings(self, shifted: Self) -> Failure {
        let text = |record: Self, column| match record.cell(column) {
            Some(cell) => quoted(&cell.lossy()),
            None => "empty".into(),
        };
        let mut cause = format!(
            "this row has {} cells, and the header {}",
            self.row.width(),
            self.header.width
        );
        for column in self.header.read_columns() {
            let (from_the_left, from_the_right) = (text(self, column), text(shifted, column));
            if from_the_left != from_the_right {
                cause += &format!(
                    ", so the cell under {} may be {from_the_left} or {from_the_right}",
                    shortened(&column.name)
                );
                break;
            }
        }
        let causes = causes_of_a_shift(self.row.layout);
        let failure = self.row.whole().failure(cause);
        failure.with_hint(format!("drop the empty cells at its end, or {causes}"))
    }
}

/// What to do about a row that has more cells than its header.
fn causes_of_a_shift(layout: Layout) -> String {
    let in_a_cell = match layout {
        Layout::Csv(separator) => format!(
            "put quotes around a cell that holds {:?}",
            char::from(separator)
        ),
        Layout::Drawn(_) => "put a backslash before a bar inside a cell".into(),
    };
    format!("{in_a_cell} or, if the rows start with R's row names, give that column a name")
}
