//! Rows that sum up a sheet. The word alone does not make one, since a level may be called `Sum`.

use super::columns::{Column, Role};
use super::games::Game;
use super::header::Header;
use super::record::Record;
use crate::failure::Failure;
use crate::phrases::{quoted, shortened};
use crate::rows::cell::{Cell, is_a_mark};
use crate::rows::text::{is_space, trimmed};

const WORDS: [&str; 7] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "sum",
    "合計",
    "合计",
];

pub enum Total {
    No,
    Yes,
    /// It has the word, but its size is no sum.
    Maybe(Failure),
}

/// The sizes so far, in each column that a total would add up.
pub struct Sums<'a> {
    game: &'a dyn Game,
    columns: Vec<Sum<'a>>,
}

struct Sum<'a> {
    column: &'a Column,
    /// The latest row's number, which is not added yet.
    latest: Option<u32>,
    of_all: u64,
    /// It differs from `of_all` where two files are joined.
    since_the_header: u64,
    since_the_last_total: u64,
}

impl<'a> Sums<'a> {
    pub fn new(game: &'a dyn Game, header: &'a Header) -> Self {
        let adds_up = |column: &&Column| {
            matches!(
                column.role,
                Role::Pairs | Role::Cards | Role::Rows | Role::Cols
            )
        };
        let sums = header.read_columns().filter(adds_up).map(|column| Sum {
            column,
            latest: None,
            of_all: 0,
            since_the_header: 0,
            since_the_last_total: 0,
        });
        let columns = sums.collect();
        Self { game, columns }
    }

    /// Adds the row to the sums, unless it is their total.
    pub fn add(&mut self, record: Record, reads_well: bool) -> Total {
        // Such a row has a hand or a grid, so its cells need not be searched for the word.
        if reads_well && self.columns.is_empty() {
            return Total::No;
        }
        for sum in &mut self.columns {
            let cell = record.cell(sum.column);
            sum.latest = cell.and_then(|cell| self.game.count(sum.column.role, &cell.lossy()));
        }
        let total = self.total(record);
        for sum in &mut self.columns {
            if let Total::Yes = total {
                sum.since_the_last_total = 0;
            } else if let Some(count) = sum.latest {
                sum.of_all += u64::from(count);
                sum.since_the_header += u64::from(count);
                sum.since_the_last_total += u64::from(count);
            }
        }
        total
    }

    pub fn start_under_a_header(&mut self) {
        for sum in &mut self.columns {
            sum.since_the_header = 0;
            sum.since_the_last_total = 0;
        }
    }

    fn total(&self, record: Record) -> Total {
        let Record { header, row, .. } = record;
        let Some(word) = row.find_as_written(says_total) else {
            return Total::No;
        };
        let is_an_entry = |(index, cell): (usize, Cell)| {
            self.game.is_an_entry(header.role_at(index), &cell.lossy())
        };
        // If its cells have shifted, its size is not known.
        if record.check_cells().is_err() || row.cells().enumerate().any(is_an_entry) {
            return Total::No;
        }
        for sum in &self.columns {
            let Some(count) = sum.latest.map(u64::from) else {
                continue;
            };
            if ![sum.of_all, sum.since_the_header, sum.since_the_last_total].contains(&count) {
                return Total::Maybe(word.failure(format!(
                    "{} may be a total or a level, since the rows above it come to {} under {}, \
                     and not to {count}: delete the row, or give the level another name",
                    quoted(&word.lossy()),
                    sum.since_the_last_total,
                    shortened(&sum.column.name),
                )));
            }
        }
        Total::Yes
    }
}

/// It may end in a colon, or be in Markdown's bold.
fn says_total(cell: &[u8]) -> bool {
    let is_padding =
        |symbol| matches!(symbol, ':' | '：' | '"') || is_a_mark(symbol) || is_space(symbol);
    let label = trimmed(cell, is_padding);
    WORDS
        .iter()
        .any(|word| label.eq_ignore_ascii_case(word.as_bytes()))
}
