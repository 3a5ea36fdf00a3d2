//! The columns that `batch --keep` copies from a sheet.

use super::bars::Style;
use super::header::Header;
use super::row::{Layout, Row};
use crate::failure::Result;
use crate::text::cell::copied::{self, Unquoter};
use crate::text::cell::marks;
use crate::text::phrases::quoted;

pub struct KeptColumn {
    pub index: usize,
    /// As the header spells it.
    pub name: Vec<u8>,
    /// Its cell in the latest row.
    pub text: Vec<u8>,
    unquoter: Unquoter,
}

impl KeptColumn {
    pub fn find(header: &Header, name: &str) -> Result<Self> {
        header.check_unique(name)?;
        let Some(index) = header.index_of(name) else {
            let cause = format!("this header has no column {} to keep", quoted(name));
            return Err(header.row.whole().failure(cause));
        };
        let mut column = Self {
            index,
            name: Vec::new(),
            text: Vec::new(),
            unquoter: Unquoter::new(),
        };
        column.copy_from(&header.row);
        column.name = column.text.clone();
        Ok(column)
    }

    /// A row that is too short for the column leaves its text empty. Only a document's table has
    /// emphasis: in what a program prints, `__init__` is a name.
    pub fn copy_from(&mut self, row: &Row) {
        let cell = row.cell(self.index).map_or(&[][..], |cell| cell.bytes());
        self.text = match row.layout {
            Layout::Drawn(drawing) if drawing.style == Style::Terminal => {
                copied::text_of_a_drawn_cell(cell)
            }
            Layout::Drawn(_) => copied::text_of_a_drawn_cell(marks::without_emphasis(cell)),
            Layout::Csv(_) => self.unquoter.text_of(cell),
        };
    }
}
